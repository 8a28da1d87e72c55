/* Tells a file of the data folder from one outside it. */
#ifndef CORE_IMPORT_STORED_NAME_H
#define CORE_IMPORT_STORED_NAME_H

#include "core/store/store.h"

/* The name that the store has for a path, for the caller to free, or NULL if the path is outside
 * the data folder. The file need not exist. */
char *stored_name_of(const struct store *store, const char *path);

#endif
