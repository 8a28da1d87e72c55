/* In a browser the data folder is only this tab's mirror of the real one, which can be locked and
 * read between frames alone. So each transaction is made on the mirror and handed over. If another
 * tab turns out to have saved first, the mirror is brought up to date under the real lock, and the
 * transaction is made again. Elsewhere these functions do nothing. */
#ifndef CORE_OS_MIRROR_MIRROR_H
#define CORE_OS_MIRROR_MIRROR_H

#include "core/base/common.h"

/* Makes the edits again. With none, it only reads the folder again. */
typedef void mirror_redo(void *context, const void *edits, size_t size);

/* It may be called at once, for what a closed tab left unsaved. NULL detaches. */
void mirror_attach(mirror_redo *redo, void *context);

/* Whatever changes in the folder between these two is the work of those edits. */
void mirror_begin(void);
void mirror_end(const void *edits, size_t size);

#endif
