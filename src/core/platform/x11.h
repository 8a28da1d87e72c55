/* What SDL 2 does not tell on X11. Each answers false for a window that is not X11's. */
#ifndef CORE_PLATFORM_X11_H
#define CORE_PLATFORM_X11_H

#include "core/base/common.h"

#include <SDL.h>

/* Sets `fullscreen` to what the window manager says, which may not be what SDL asked of it. */
bool x11_get_fullscreen(SDL_Window *window, bool *fullscreen);

/* Sets `dpi` to what the desktop asks programs to scale by, if it does. */
bool x11_get_dpi(SDL_Window *window, float *dpi);

/* Whether any program offers something to paste. */
bool x11_clipboard_has_owner(SDL_Window *window);

#endif
