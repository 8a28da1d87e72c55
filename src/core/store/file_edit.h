/* Edits of whole files in the data folder. */
#ifndef CORE_STORE_FILE_EDIT_H
#define CORE_STORE_FILE_EDIT_H

#include "core/store/edit.h"
#include "core/store/store.h"

/* Finds what would stop the edit, as far as that can be known without trying. */
bool file_edit_check(const struct store *store, const struct edit *edit, struct error *error);

/* It makes any folder that it needs. An edit that has been made already succeeds. */
bool file_edit_make(const struct store *store, const struct edit *edit, struct error *error);

#endif
