/* The window as the desktop sees it, and the renderer that draws in it. video.h fills it. */
#ifndef CORE_PLATFORM_WINDOW_H
#define CORE_PLATFORM_WINDOW_H

#include "core/base/error.h"
#include "core/gfx/canvas.h"

struct window;
struct SDL_Renderer;
struct SDL_Window;

/* Fails if there is no display. */
struct window *window_open(struct error *error);
void window_close(struct window *window);

struct SDL_Window *window_handle(const struct window *window);

/* A resize can make the renderer too small or too large. Free its textures, and then renew it. */
struct SDL_Renderer *window_renderer(const struct window *window);
bool window_renderer_is_stale(const struct window *window);
void window_renew_renderer(struct window *window);

/* Shows what the renderer has drawn. */
void window_present(struct window *window);

/* As it is, whoever made it so. It may follow a request only after some frames. */
bool window_is_fullscreen(const struct window *window);
void window_set_fullscreen(struct window *window, bool fullscreen);

/* Whether it is out of sight, on a desktop that sends no event to say so. */
bool window_is_unseen(const struct window *window);

/* False on a desktop that gives the focus to no window. */
bool window_can_have_focus(const struct window *window);

/* Of the display that the window is on, or 0 if unknown. */
int window_refresh_rate(const struct window *window);

void window_set_icon(struct window *window, const struct canvas *icon);
void window_show_mouse(bool shown);

/* While set, the screensaver does not start. */
void window_keep_awake(bool awake);

#endif
