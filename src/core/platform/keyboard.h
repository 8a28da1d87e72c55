/* The keyboard and the clipboard. */
#ifndef CORE_PLATFORM_KEYBOARD_H
#define CORE_PLATFORM_KEYBOARD_H

#include "core/input/desktop.h"
#include "core/input/devices.h"

#include <SDL.h>

extern const struct desktop keyboard_desktop;

/* Passes over events that are not the keyboard's. */
void keyboard_handle(const SDL_Event *event, struct devices *devices);

/* F11, or Alt+Enter. */
bool keyboard_asks_fullscreen(const SDL_Event *event);

#endif
