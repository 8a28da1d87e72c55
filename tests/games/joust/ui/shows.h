/* Shows from strings, for the tests that need no screen. */
#ifndef TESTS_GAMES_JOUST_UI_SHOWS_H
#define TESTS_GAMES_JOUST_UI_SHOWS_H

#include "games/joust/ui/theatre/show.h"

/* One charge between warriors called "blue" and "gold". Release it with show_free. */
struct show *shows_charge(enum joust_rule_set set, int length, const char *left, const char *right);

#endif
