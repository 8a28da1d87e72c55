/* The arcade with BF Joust as its only game, and a pad plugged in, for the tests of its screens. */
#ifndef TESTS_GAMES_JOUST_UI_ARCADE_H
#define TESTS_GAMES_JOUST_UI_ARCADE_H

#include "games/joust/engine/warrior.h"
#include "support/driver.h"

extern const struct game_list arcade_games;

/* A scratch folder whose "temporary" stands in for the system's from now on, and whose "data" for
 * the home folder. */
struct scratch *arcade_scratch(void);

/* At the title screen. */
struct driver *arcade_title(struct scratch *scratch);

/* Chooses that on the title screen, or else under its "more". */
void arcade_open(struct driver *driver, const char *id);

/* The same, from a fresh start. */
struct driver *arcade_visit(struct scratch *scratch, const char *id);

/* In the theatre, with those texts saved as "blue.bf" and "gold.bf". */
struct driver *arcade_match(struct scratch *scratch, const char *rules, const char *left,
                            const char *right);

/* At Watch the hill, with that folder as the chosen hill. */
struct driver *arcade_evening(struct scratch *scratch, const char *folder, const char *rules);

/* Gives the pad a new name. */
void arcade_name_pad(struct driver *driver, int pad, const char *name);

/* Chooses from the menu that Start opens. */
void arcade_command(struct driver *driver, const char *id);

/* Makes "hills/spring", with four warriors that need modern rules, and returns its path. */
const char *arcade_write_modern_hill(struct scratch *scratch);

/* Makes a folder of quick warriors, from "knight-000" up: each waits a cycle longer than the last,
 * and then rides off the tape. Returns its path. */
const char *arcade_write_crowd(struct scratch *scratch, const char *name, int count);

/* Makes a club's hill of 12 from the modern house warriors, ranked by points, and submits so many
 * versions of them under those names, in turn. Returns its path. */
const char *arcade_write_club(struct scratch *scratch, const char *folder, const char *const *names,
                              size_t name_count, size_t submissions);

/* Quits, which must succeed, and deletes the scratch folder. */
void arcade_finish(struct driver *driver, struct scratch *scratch);

/* Runs until the text has gone from the screen, allowing a minute. */
void arcade_await_no(struct driver *driver, const char *text);

/* The cycle that the theatre shows. */
int arcade_cycle(struct driver *driver);

size_t arcade_replay_count(struct driver *driver);
size_t arcade_draft_count(struct driver *driver);

/* The charges that the referee gives a warrior against the house hill of its rules. */
int arcade_house_wins(const struct warrior *warrior);

#endif
