/* What makes a folder a club's hill: the file hill.ini, which the first submission writes.
 * docs/developers/formats.md describes it. */
#ifndef GAMES_JOUST_HILL_CLUB_CHARTER_H
#define GAMES_JOUST_HILL_CLUB_CHARTER_H

#include "games/joust/engine/rules.h"

#define CHARTER_FILE "hill.ini"

struct charter {
    size_t size; /* How many warriors the hill keeps. */
    const struct joust_rules *rules;
    enum ranking_method method;
};

/* A file of that name that cannot be read is a damaged charter if a journal is beside it. Otherwise
 * it is someone's own, and the folder is a plain one. */
bool charter_exists(const char *folder);

/* The errors of these two begin with the file's path. */
bool charter_read(const char *folder, struct charter *charter, struct error *error);
bool charter_write(const char *folder, const struct charter *charter, struct error *error);

/* Whether the folder, which may be NULL, has one that can be read. If not, the charter has those
 * rules, their usual method, and no size. */
bool charter_find(const char *folder, const struct joust_rules *rules, struct charter *charter);

#endif
