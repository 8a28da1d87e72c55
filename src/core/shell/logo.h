/* The arcade's name, beside a boxing ring. */
#ifndef CORE_SHELL_LOGO_H
#define CORE_SHELL_LOGO_H

#include "core/gfx/canvas.h"

void logo_draw(struct canvas *canvas, struct rect area);

/* The ring alone, for the window. Release it with canvas_free. */
struct canvas logo_icon(void);

#endif
