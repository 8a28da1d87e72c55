/* The window is a part of the page. SDL has none, and only keeps the queue of events. */
#include "core/platform/window.h"

#include "core/platform/web/page.h"

#include <SDL.h>

struct window {
    char unused;
};

struct window *window_open(struct error *error)
{
    static struct window page;
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        error_format(error, "cannot start SDL: %s", SDL_GetError());
        return NULL;
    }
    return &page;
}

void window_close(struct window *window)
{
    (void)window;
}

SDL_Window *window_handle(const struct window *window)
{
    (void)window;
    return NULL;
}

struct rect window_size(const struct window *window)
{
    (void)window;
    return (struct rect){0, 0, page_width(), page_height()};
}

int window_density(const struct window *window)
{
    (void)window;
    return page_density();
}

struct rect window_mouse_size(const struct window *window)
{
    return window_size(window);
}

bool window_is_fullscreen(const struct window *window)
{
    (void)window;
    return page_is_fullscreen();
}

void window_set_fullscreen(struct window *window, bool fullscreen)
{
    (void)window;
    page_set_fullscreen(fullscreen);
}

bool window_is_unseen(const struct window *window)
{
    (void)window;
    return false;
}

bool window_can_have_focus(const struct window *window)
{
    (void)window;
    return true;
}

int window_refresh_rate(const struct window *window)
{
    (void)window;
    return page_refresh_rate();
}

/* index.html names the page's own. */
void window_set_icon(struct window *window, const struct canvas *icon)
{
    (void)window, (void)icon;
}

void window_show_mouse(bool shown)
{
    page_show_mouse(shown);
}

void window_keep_awake(bool awake)
{
    page_keep_awake(awake);
}
