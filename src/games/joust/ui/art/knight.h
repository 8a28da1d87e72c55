/* The knight on his horse, in every pose and in either side's colours. */
#ifndef GAMES_JOUST_UI_ART_KNIGHT_H
#define GAMES_JOUST_UI_ART_KNIGHT_H

#include "core/gfx/canvas.h"
#include "games/joust/engine/rules.h"

enum { KNIGHT_HEIGHT = 31 }; /* To the top of the plume. */

enum knight_pose {
    KNIGHT_STAND,
    KNIGHT_GALLOP,
    KNIGHT_DIG,
    KNIGHT_THRUST,
    KNIGHT_SLEEP,
    KNIGHT_REAR,
    KNIGHT_UNHORSED,
};

struct knight {
    enum joust_side side;
    enum knight_pose pose;
    int facing; /* 1 for right, -1 for left. */
    int ticks;  /* Any steady count, which animates the pose. */
    int scale;
};

struct knight_art;

/* Release it with free(). */
struct knight_art *knight_art_new(void);

/* With the middle of the horse at x, and its hooves just above y. */
void knight_draw(const struct knight_art *art, struct canvas *canvas, int x, int y,
                 struct knight knight);

/* A burst of sparks, for lances that meet. It is gone once `age` passes about twenty ticks. */
void knight_draw_sparks(struct canvas *canvas, int x, int y, int age, int scale);

/* Falling about that knight, in its colours. */
void knight_draw_confetti(struct canvas *canvas, int x, int y, struct knight knight);

/* With its middle at x, and its foot at y. */
void knight_draw_crown(struct canvas *canvas, int x, int y, int scale);

#endif
