/* The party at the results of a match that takes turns: people come and go, and the next match is
 * for those who have waited longest. For any other plan, these do nothing. */
#ifndef CORE_SHELL_MATCH_NEXT_UP_H
#define CORE_SHELL_MATCH_NEXT_UP_H

#include "core/shell/match/plan.h"

/* When a match has been played to its end. */
void next_up_note_played(struct services *services, const struct match_plan *plan);

/* The pads, by bit, that have a seat neither in this match nor in the next, or have left. The
 * leader is never one. */
uint32_t next_up_bystanders(const struct services *services, const struct match_plan *plan,
                            const struct input *input);

/* Before any control is added. A pad's A joins. In a crowd B twice leaves, but for the leader,
 * whose B is the screen's. */
void next_up_take_presses(struct services *services, const struct match_plan *plan, struct ui *ui);

/* Whether the next match has other people than this one. */
bool next_up_differs(const struct services *services, const struct match_plan *plan);

/* If it has, says who. */
void next_up_add(struct services *services, const struct match_plan *plan, struct ui *ui);

/* Makes the plan that of the next match. */
void next_up_deal(struct services *services, struct match_plan *plan);

#endif
