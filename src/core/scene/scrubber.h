/* The bar that shows a place in time, and that the mouse can drag. */
#ifndef CORE_SCENE_SCRUBBER_H
#define CORE_SCENE_SCRUBBER_H

#include "core/gfx/canvas.h"
#include "core/input/input.h"

enum { SCRUBBER_HEIGHT = 14 };

struct scrubber {
    struct rect area; /* SCRUBBER_HEIGHT high. */
    int64_t length;
    int held_ticks; /* Of rewind or forward, which gather speed. */
};

/* Whether the user is scrubbing, by mouse or by holding rewind or forward. If so, `*position` has
 * been moved, within 0 to the length. */
bool scrubber_update(struct scrubber *scrubber, const struct input *input, int64_t *position);

void scrubber_draw(const struct scrubber *scrubber, struct canvas *canvas, int64_t position);

/* A tick above the bar, at a moment that matters. */
void scrubber_draw_mark(const struct scrubber *scrubber, struct canvas *canvas, int64_t position,
                        uint32_t colour);

#endif
