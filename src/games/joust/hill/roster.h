/* Warriors from files and folders. A roster owns its warriors and strings; a zeroed one is empty.
 */
#ifndef GAMES_JOUST_HILL_ROSTER_H
#define GAMES_JOUST_HILL_ROSTER_H

#include "games/joust/engine/warrior.h"

#include <stdatomic.h>

enum { ROSTER_MAX_WARRIORS = 2000 };

struct roster_reject {
    char *path;
    struct diagnostic error; /* It has no place if the file could not be read. */
};

struct roster {
    struct warrior **warriors;
    char **paths; /* One for each warrior; NULL for a bundled one. */
    size_t count;
    struct roster_reject *rejects;
    size_t reject_count;
};

/* One file, named after it without its last extension. NULL comes with an error. */
struct warrior *roster_load_file(const char *path, const struct joust_rules *rules,
                                 struct diagnostic *error);

/* Loads the files in the order given, and the files directly in each folder in byte order, but not
 * its hidden files or READMEs. A file met twice is taken once. Files that would share a name are
 * named by their paths. One that cannot be read or parsed becomes a reject.
 *
 * Fails, leaving the roster empty, only when there are too many files, or once another thread sets
 * `*stop`, which may be NULL. It takes as long as the disk does. */
bool roster_load(struct roster *roster, const char *const *paths, size_t path_count,
                 const struct joust_rules *rules, const atomic_bool *stop, struct error *error);

/* The same, on that many threads: see crew.h. */
bool roster_load_on(int jobs, struct roster *roster, const char *const *paths, size_t path_count,
                    const struct joust_rules *rules, const atomic_bool *stop, struct error *error);

/* Takes over the warrior, and copies the path, which may be NULL. */
void roster_add(struct roster *roster, struct warrior *warrior, const char *path);

void roster_free(struct roster *roster);

#endif
