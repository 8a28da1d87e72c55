/* A row of every character that code is made of, with which a pad or the mouse can write. */
#ifndef GAMES_JOUST_UI_WORKSHOP_PALETTE_H
#define GAMES_JOUST_UI_WORKSHOP_PALETTE_H

#include "core/gfx/canvas.h"
#include "core/input/input.h"

struct palette {
    struct rect area;
    int picked;
};

/* Previous and next pick a character. Returns the one that is confirmed or clicked, or else 0. */
uint32_t palette_update(struct palette *palette, const struct input *input);

void palette_draw(const struct palette *palette, struct canvas *canvas, bool show_pick);

/* What the picked character does. */
const char *palette_meaning(const struct palette *palette);

#endif
