/* The ladder: a game's rivals, each of whom must be beaten to meet the next. */
#ifndef CORE_SHELL_LADDER_LADDER_H
#define CORE_SHELL_LADDER_LADDER_H

#include "core/shell/match/plan.h"
#include "core/shell/match/portrait.h"

/* For whoever has the plan's first seat. Their progress is saved with their name. */
struct scene *ladder_new(struct services *services, const struct match_plan *plan,
                         const struct asset *music);

/* How one of the game's rivals looks. */
struct portrait_subject ladder_rival(struct services *services, const struct game *game, int index);

#endif
