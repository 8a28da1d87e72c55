/* The arcade with BF Joust as its only game, and a pad plugged in, for the tests of its screens. */
#ifndef TESTS_GAMES_JOUST_UI_ARCADE_H
#define TESTS_GAMES_JOUST_UI_ARCADE_H

#include "support/driver.h"

extern const struct game_list arcade_games;

/* At the title screen. */
struct driver *arcade_title(struct scratch *scratch);

/* In the theatre, with those texts saved as "blue.bf" and "gold.bf". */
struct driver *arcade_match(struct scratch *scratch, const char *rules, const char *left,
                            const char *right);

/* Quits, which must succeed, and deletes the scratch folder. */
void arcade_finish(struct driver *driver, struct scratch *scratch);

/* The cycle that the theatre shows. */
int arcade_cycle(struct driver *driver);

size_t arcade_replay_count(struct driver *driver);

#endif
