/* x11.h, for a system that has no X11. */
#include "core/platform/x11.h"

bool x11_get_fullscreen(SDL_Window *window, bool *fullscreen)
{
    (void)window;
    *fullscreen = false;
    return false;
}

bool x11_get_dpi(SDL_Window *window, float *dpi)
{
    (void)window;
    *dpi = 0;
    return false;
}

bool x11_clipboard_has_owner(SDL_Window *window)
{
    (void)window;
    return false;
}
