/* The user's own warriors: the files in warriors/ in the data folder. The caller frees every string
 * that these return. */
#ifndef GAMES_JOUST_LIBRARY_LIBRARY_H
#define GAMES_JOUST_LIBRARY_LIBRARY_H

#include "core/store/store.h"

#define LIBRARY_FOLDER "warriors"

/* In bytes, for a name that we give. */
enum { LIBRARY_MAX_NAME = 44 };

/* NULL until the folder exists. */
char *library_folder(const struct store *store);

/* Makes the folder if it can, so that the user can find where warriors go. */
void library_make_folder(const struct store *store);

/* The path for a new warrior of that name, or NULL with the reason that it cannot have one. */
char *library_new_path(const struct store *store, const char *name, struct error *error);

/* A name like the one wanted that is valid and not taken: "hare", or else "hare-2" and so on. */
char *library_free_name(const struct store *store, const char *wanted);

#endif
