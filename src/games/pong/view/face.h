/* Pong has no characters, so outside a match a player is a small monitor with a face in ASCII. */
#ifndef GAMES_PONG_VIEW_FACE_H
#define GAMES_PONG_VIEW_FACE_H

#include "core/game/view.h"

/* A view's draw_character. */
void pong_face_draw(const struct view_art *art, const struct view_seat *seat, int team,
                    struct view_act act, struct canvas *canvas, int x, int y, int scale);

#endif
