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

bool charter_exists(const char *folder);

/* The errors of these two begin with the file's path. */
bool charter_read(const char *folder, struct charter *charter, struct error *error);
bool charter_write(const char *folder, const struct charter *charter, struct error *error);

/* The folder's own method if it has one, and otherwise that of the rules. It may be NULL. */
enum ranking_method charter_method(const char *folder, const struct joust_rules *rules);

#endif
