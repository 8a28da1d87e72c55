/* Warriors from files and folders. A roster owns its warriors and strings; a zeroed one is empty.
 */
#ifndef GAMES_JOUST_HILL_ROSTER_H
#define GAMES_JOUST_HILL_ROSTER_H

#include "core/job/job.h"
#include "games/joust/engine/warrior.h"

enum {
    ROSTER_MAX_WARRIORS = 2000,
    ROSTER_MAX_SIZE = 128 * 1024 * 1024, /* Of all the files together. */
};

struct roster_reject {
    char *path;
    struct diagnostic error; /* It has no place if the file could not be read. */
};

/* Something in a folder that is plainly no warrior. That is worth a note, and is no error. */
struct roster_skip {
    char *path;
    const char *reason; /* Such as "a backup copy". Not to be freed. */
};

struct roster {
    struct warrior **warriors;
    char **paths; /* One for each warrior; NULL for a bundled one. */
    size_t count;
    struct roster_reject *rejects;
    size_t reject_count;
    struct roster_skip *skips;
    size_t skip_count;
    /* What a loader has counted against the limits of a whole hill: */
    uint64_t size;
    size_t expanded;
};

/* One file, named after it without its last extension. NULL comes with an error. */
struct warrior *roster_load_file(const char *path, const struct joust_rules *rules,
                                 struct diagnostic *error);

/* Loads the files in the order given, and the files directly in each folder in byte order, but not
 * its hidden files, its READMEs or a club's own files. A file met twice is taken once. Files that
 * would share a name are named by their paths. One that cannot be read or parsed becomes a reject,
 * and so does one that would take the hill past ROSTER_MAX_SIZE or WARRIOR_HILL_EXPANSION. */
struct roster_loader;

/* It copies the paths. */
struct roster_loader *roster_loader_new(const char *const *paths, size_t path_count,
                                        const struct joust_rules *rules);

/* A job_step, whose context is the loader. */
bool roster_loader_step(struct job *job, void *context);

/* Frees the loader, which may be NULL, and fills the roster. Fails, leaving the roster empty, only
 * when there are too many files or the loader had not finished. */
bool roster_loader_end(struct roster_loader *loader, struct roster *roster, struct error *error);

/* All three at once, on that many threads. */
bool roster_read(struct roster *roster, const char *const *paths, size_t path_count,
                 const struct joust_rules *rules, int workers, struct error *error);

/* Takes over the warrior, and copies the path, which may be NULL. */
void roster_add(struct roster *roster, struct warrior *warrior, const char *path);

/* Namesakes are named by their whole paths, where within one folder the file's name is enough.
 * Returns whether it renamed that warrior, which takes as long as parsing it. */
bool roster_shorten_name(struct roster *roster, size_t index);

/* Gives it another name. */
void roster_rename(struct roster *roster, size_t index, const char *name);

void roster_free(struct roster *roster);

#endif
