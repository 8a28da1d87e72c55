/* Both warriors on one cell. */
#ifndef GAMES_JOUST_ENGINE_MEETING_H
#define GAMES_JOUST_ENGINE_MEETING_H

#include "games/joust/engine/scheduler.h"

/* Plays from the cycle in which one joins the other, which must be within the visit of the one that
 * came first. It ends when they part, or with the charge. */
void meeting_play(struct scheduler *scheduler, struct charge_state *state, struct side_state *first,
                  uint32_t cycle);

#endif
