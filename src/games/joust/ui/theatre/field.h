/* The picture of a charge: knights and flags above the ground, the tape beneath their hooves, and
 * the commentary in the sky. It keeps only what is for looks. */
#ifndef GAMES_JOUST_UI_THEATRE_FIELD_H
#define GAMES_JOUST_UI_THEATRE_FIELD_H

#include "core/gfx/canvas.h"
#include "games/joust/analysis/caption.h"

enum {
    FIELD_HEIGHT = 150,     /* The least. Any more is sky. */
    FIELD_TAPE_MARGIN = 48, /* At each end, so that a horse on a flag stops short of the pole. */
};

struct field;

struct field *field_new(struct rect area, const struct match_playback *playback);
void field_free(struct field *field);

/* The headline for a charge that is yet to begin, instead of the usual, unless it is empty. */
void field_introduce(struct field *field, struct caption introduction);

/* After each tick of the playback. While that is paused, nothing moves by itself. */
void field_update(struct field *field, const struct match_playback *playback);

void field_draw(const struct field *field, const struct match_playback *playback,
                struct canvas *canvas, bool calm);

/* Centred in the area's width, with each name in its side's colour. */
void field_draw_caption(const struct caption *caption, struct canvas *canvas, struct rect area,
                        uint32_t colour);

#endif
