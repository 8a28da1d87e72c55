/* An action game playing itself, match after match, in silence. Nothing of it is recorded. */
#ifndef CORE_SHELL_MATCH_DEMO_H
#define CORE_SHELL_MATCH_DEMO_H

#include "core/game/game.h"

/* For the launcher: as a hosted game's `preview`. */
struct scene *demo_preview(struct services *services, const struct game *game);

/* Likewise with that many seats. */
struct scene *demo_preview_with(struct services *services, const struct game *game, int seat_count);

/* For an idle title screen: the whole screen, until any press. */
struct scene *demo_new(struct services *services, const struct game *game,
                       const struct asset *music);

#endif
