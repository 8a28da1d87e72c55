/* A strip of tabs with one open. If they do not all fit, it scrolls to keep that one in view. */
#ifndef CORE_SCENE_TABS_H
#define CORE_SCENE_TABS_H

#include "core/gfx/canvas.h"
#include "core/input/input.h"
#include "core/scene/services.h"

enum { TABS_MAX = 24, TABS_HEIGHT = 17 };

/* Fill in `area`, TABS_HEIGHT high, and add the labels. */
struct tabs {
    struct rect area;
    const char *labels[TABS_MAX]; /* Borrowed. */
    int count;
    int open;
};

void tabs_add(struct tabs *tabs, const char *label);

/* Opens the tab that is clicked, or else the one `step` further on, going round. If that is another
 * tab, plays the sound of moving and returns true. */
bool tabs_update(struct tabs *tabs, const struct input *input, int step, struct services *services);

void tabs_draw(const struct tabs *tabs, struct canvas *canvas);

#endif
