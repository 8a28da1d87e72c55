/* Two screens with packets passing between them, to show how players reach each other. */
#ifndef CORE_SHELL_ONLINE_PICTURE_H
#define CORE_SHELL_ONLINE_PICTURE_H

#include "core/gfx/canvas.h"

enum { PICTURE_HEIGHT = 112 };

struct online_picture {
    const char *labels[2]; /* Under this machine, and under the other. */
    const char *between;   /* The name of what stands between them, or NULL. */
    bool answered;         /* The other's screen is lit, and packets come back from it. */
    int ticks;
};

/* At the top of the area. */
void online_picture_draw(struct canvas *canvas, struct rect area, struct online_picture picture);

#endif
