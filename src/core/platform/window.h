/* The window as the desktop sees it, and the renderer that draws in it. video.h fills it. */
#ifndef CORE_PLATFORM_WINDOW_H
#define CORE_PLATFORM_WINDOW_H

#include "core/base/error.h"
#include "core/gfx/canvas.h"

struct window;
struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Window;

/* Fails if there is no display. */
struct window *window_open(struct error *error);
void window_close(struct window *window);

struct SDL_Window *window_handle(const struct window *window);

/* In pixels. */
struct rect window_size(const struct window *window);

/* How many pixels make a hundred points. */
int window_density(const struct window *window);

/* The size in which SDL places the mouse. On some dense displays it is smaller than window_size. */
struct rect window_mouse_size(const struct window *window);

/* With no graphics card, the window's own pixels, as 0xFFRRGGBB. They last from frame to frame,
 * until it is resized. If this is NULL, draw with the renderer. */
struct SDL_Surface *window_pixels(struct window *window);
struct SDL_Renderer *window_renderer(const struct window *window);

/* Shows what has been drawn. */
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
