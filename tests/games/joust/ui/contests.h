/* Contests from strings, for the tests that need no screen. */
#ifndef TESTS_GAMES_JOUST_UI_CONTESTS_H
#define TESTS_GAMES_JOUST_UI_CONTESTS_H

#include "games/joust/ui/contest/contest.h"

/* One charge between warriors called "blue" and "gold". Release it with contest_free. */
struct contest *contests_charge(enum joust_rule_set set, int length, const char *left,
                                const char *right);

/* Waits until the charge on show has its story, and stands at its start. */
void contests_rehearse(struct contest *contest);

#endif
