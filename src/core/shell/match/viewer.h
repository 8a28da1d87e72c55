/* The replay viewer for action games. */
#ifndef CORE_SHELL_MATCH_VIEWER_H
#define CORE_SHELL_MATCH_VIEWER_H

#include "core/game/game.h"
#include "core/shell/match/answer.h"
#include "core/sim/playback.h"

/* Borrows the playback, and plays it from its start. If it answers MATCH_TAKE_OVER, it has set
 * `takers`, and left the playback at the tick to go on from. */
struct scene *viewer_new(struct services *services, const struct game *game,
                         struct playback *playback, enum match_answer *answer,
                         struct seats *takers);

#endif
