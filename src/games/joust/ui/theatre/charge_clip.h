/* One charge as a clip to export: the field in motion at the automatic pace, or the whole map. */
#ifndef GAMES_JOUST_UI_THEATRE_CHARGE_CLIP_H
#define GAMES_JOUST_UI_THEATRE_CHARGE_CLIP_H

#include "core/export/clip.h"
#include "core/scene/game.h"
#include "games/joust/engine/warrior.h"

/* Becomes an owner of the warriors. `charge` counts from 0. */
struct clip *charge_clip_new(struct warrior *left, struct warrior *right,
                             const struct joust_plan *plan, int charge, enum clip_kind kind);

/* For `ringside export`: see struct hosted_game. */
extern const struct flag charge_clip_flag;
enum console_status charge_clip_open(const struct replay *replay,
                                     const struct clip_request *request, struct clip **clip,
                                     struct error *error);

#endif
