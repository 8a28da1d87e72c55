/* A named player's own bindings, which follow them to whichever device they pick up. They have one
 * set for keys, one for pads and one for unmapped joysticks. */
#ifndef CORE_SHELL_MATCH_PLAYER_CONTROLS_H
#define CORE_SHELL_MATCH_PLAYER_CONTROLS_H

#include "core/input/bindings.h"
#include "core/shell/match/plan.h"

void player_controls_save(struct host *host, int player, enum device device,
                          const struct bindings *bindings);

/* Puts those of the plan's players in force, and every other device's own. NULL is nobody. */
void player_controls_apply(struct host *host, const struct match_plan *plan);

#endif
