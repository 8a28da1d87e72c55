/* The arcade's name, beside a boxing ring. */
#ifndef CORE_SHELL_LOGO_H
#define CORE_SHELL_LOGO_H

#include "core/ui/ui.h"

/* As large as fits. It needs no context. */
ui_painter logo_paint;

/* The ring alone, for the window. Release it with canvas_free. */
struct canvas logo_icon(void);

#endif
