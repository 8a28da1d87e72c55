/* Playbacks from strings, for the tests that need no screen. */
#ifndef TESTS_GAMES_JOUST_ANALYSIS_ONE_CHARGE_H
#define TESTS_GAMES_JOUST_ANALYSIS_ONE_CHARGE_H

#include "games/joust/analysis/match_playback.h"

/* One charge between warriors called "blue" and "gold". Release it with match_playback_free. */
struct match_playback *one_charge_playback(enum joust_rule_set set, int length, const char *left,
                                           const char *right);

/* Waits until the charge on show has its log, and stands at its start. */
void one_charge_await_log(struct match_playback *playback);

#endif
