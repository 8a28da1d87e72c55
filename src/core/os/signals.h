/* Requests from outside to stop: Ctrl+C, a kill that can be caught, or the terminal closing. */
#ifndef CORE_OS_SIGNALS_H
#define CORE_OS_SIGNALS_H

#include "core/base/common.h"

/* From now on such a request is only noted, so that the program can save and leave in good order.
 * A limit on the size of files, or a pipe with no reader, becomes an error in writing, and not the
 * program's end. */
void signals_watch(void);

bool signals_asked_to_stop(void);

#endif
