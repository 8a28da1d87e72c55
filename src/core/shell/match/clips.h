/* Rallies of a match, shown again. Both scenes borrow the playback, and close by themselves. */
#ifndef CORE_SHELL_MATCH_CLIPS_H
#define CORE_SHELL_MATCH_CLIPS_H

#include "core/game/game.h"
#include "core/sim/playback.h"

/* The end of the last rally, in slow motion. Any press skips it. NULL if no point ended. */
struct scene *clips_winning_rally(struct services *services, const struct game *game,
                                  struct playback *playback);

/* Whether the match had a rally at all. */
bool clips_has_highlights(const struct playback *playback);

/* The three best rallies, the best last. */
struct scene *clips_highlights(struct services *services, const struct game *game,
                               struct playback *playback);

#endif
