/* The picture of a charge: knights and flags above the ground, the tape beneath their hooves, and
 * the commentary in the sky. It fits any rectangle, with knights as large as that has room for,
 * and keeps only what is for looks. */
#ifndef GAMES_JOUST_UI_THEATRE_FIELD_H
#define GAMES_JOUST_UI_THEATRE_FIELD_H

#include "core/ui/ui.h"
#include "games/joust/analysis/caption.h"

struct field;

/* It takes the playback over, and lends it back. */
struct field *field_new(struct match_playback *playback);
struct match_playback *field_playback(const struct field *field);

/* Accepts NULL. */
void field_free(struct field *field);

/* The headline for a charge that is yet to begin, instead of the usual, unless it is empty. */
void field_introduce(struct field *field, struct caption introduction);

/* After each tick of the playback. While that is paused, nothing moves by itself. */
void field_update(struct field *field);

/* In place of both: a tick of a charge that plays once and stays at its end, where the caption says
 * how it was decided. Returns whether it has come to that. */
bool field_play_once(struct field *field);

struct field_look {
    bool calm;   /* Nothing blinks. */
    bool silent; /* No commentary, for a small box. */
};

void field_draw(struct field *field, struct canvas *canvas, struct rect area,
                struct text_style text, struct field_look look);

/* A box that grows, and draws it. */
struct ui_box field_box(struct ui *ui, struct field *field, struct field_look look);

#endif
