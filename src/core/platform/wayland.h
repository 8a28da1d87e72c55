/* What SDL 2 does not offer on Wayland: whether the window can be seen, whether there is a
 * keyboard, and a way to show pixels without OpenGL. */
#ifndef CORE_PLATFORM_WAYLAND_H
#define CORE_PLATFORM_WAYLAND_H

#include "core/base/common.h"

#include <SDL.h>

struct wayland;

extern const bool wayland_is_built_in;

/* NULL unless the window is Wayland's. The others need one that is not NULL. */
struct wayland *wayland_open(SDL_Window *window);
void wayland_close(struct wayland *wayland);

/* Call it before each frame is shown, by whatever means. */
void wayland_start_frame(struct wayland *wayland);

/* Shows an RGB888 picture as large as the window. It is dropped if the compositor is behind. */
void wayland_show(struct wayland *wayland, const SDL_Surface *picture);

/* A compositor says that a window is out of sight only by asking for no more frames. */
bool wayland_is_hidden(const struct wayland *wayland);

/* With none, no window ever has the focus. */
bool wayland_has_keyboard(const struct wayland *wayland);

#endif
