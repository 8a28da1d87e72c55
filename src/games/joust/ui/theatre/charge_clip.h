/* One charge as a clip to export: the field in motion at the automatic pace, or the whole map. */
#ifndef GAMES_JOUST_UI_THEATRE_CHARGE_CLIP_H
#define GAMES_JOUST_UI_THEATRE_CHARGE_CLIP_H

#include "core/export/clip.h"
#include "core/game/game.h"
#include "games/joust/analysis/match_playback.h"

/* The overlay that exports the charge on show. */
struct scene *charge_clip_export(struct services *services, const struct match_playback *playback);

/* For `ringside export`: see struct hosted_game. */
extern const struct flag charge_clip_flag;
enum console_status charge_clip_open(const struct replay *replay,
                                     const struct clip_request *request, struct clip **clip,
                                     struct error *error);

#endif
