/* One point of an action game's replay, as a clip: the play from the point before to its end. */
#ifndef CORE_EXPORT_POINT_CLIP_H
#define CORE_EXPORT_POINT_CLIP_H

#include "core/export/clip.h"
#include "core/game/game.h"
#include "core/sim/playback.h"

/* Of a longer point, the start is hurried through, so that the clip lasts this long. */
enum { POINT_CLIP_MAX_SECONDS = 90 };

/* `point` is an index of the playback's points. The clip borrows the playback, which it leaves at
 * the tick where it was, and the art. It is drawn with the host's settings or, if that is NULL,
 * with the default ones. A still is the point's last frame. */
struct clip *point_clip_new(const struct services *services, const struct game *game,
                            const struct view_art *art, struct playback *playback, size_t point,
                            enum clip_kind kind);

#endif
