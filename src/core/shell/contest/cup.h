/* The cup: four rounds of short matches, with a bout half way, and a final. Each result says who
 * played, so the choosing of line-ups can be improved freely. */
#ifndef CORE_SHELL_CONTEST_CUP_H
#define CORE_SHELL_CONTEST_CUP_H

#include "core/shell/contest/schedule.h"
#include "core/shell/match/plan.h"

enum { CUP_ROUND_MATCHES = 3, CUP_ROUNDS = 6, CUP_STARTING_POINTS = 10 };

/* Places in the order of play. */
enum { CUP_BOUT = 2 * CUP_ROUND_MATCHES, CUP_FINAL = 4 * CUP_ROUND_MATCHES + 1, CUP_LENGTH };

/* It has a match for every place, but only those that have been played, and the next, have people.
 */
struct schedule cup_schedule(const struct contest *contest);

/* A win is so many points up and a loss as many down, so a match fewer is no handicap. It doubles
 * at the bout, so that whoever is last by then can still reach the final. */
int cup_stake(int match);

/* From 0. The bout and the final are a round each. */
int cup_round(int match);

/* The action games take turns, and the bout is a hosted game's. NULL if there is no such game. */
const struct game *cup_game(const struct game_list *games, int match);

/* The same for a whole round: more if play has been quick so far, and fewer if it has been slow, so
 * that any company takes about twenty minutes. */
int cup_points_to_win(const struct contest *contest, int match);

/* Gives a plan, with its seats, the points and the variants of that match. */
void cup_set_rules(struct match_plan *plan, const struct contest *contest, int match);

#endif
