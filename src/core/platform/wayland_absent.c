/* wayland.h, for a system that has no Wayland. */
#include "core/platform/wayland.h"

const bool wayland_is_built_in = false;

struct wayland *wayland_open(SDL_Window *window)
{
    (void)window;
    return NULL;
}

void wayland_close(struct wayland *wayland)
{
    (void)wayland;
}

void wayland_start_frame(struct wayland *wayland)
{
    (void)wayland;
}

void wayland_show(struct wayland *wayland, const SDL_Surface *picture)
{
    (void)wayland;
    (void)picture;
}

bool wayland_is_hidden(const struct wayland *wayland)
{
    (void)wayland;
    return false;
}

bool wayland_has_keyboard(const struct wayland *wayland)
{
    (void)wayland;
    return true;
}
