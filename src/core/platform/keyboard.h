/* The keyboard, input methods and the clipboard. */
#ifndef CORE_PLATFORM_KEYBOARD_H
#define CORE_PLATFORM_KEYBOARD_H

#include "core/input/desktop.h"
#include "core/input/devices.h"

#include <SDL.h>

/* A zeroed one is ready. */
struct keyboard {
    SDL_Keysym pressed; /* The key that any text comes from. */
};

/* It serves for as long as the window is open. */
const struct desktop *keyboard_desktop(SDL_Window *window);

/* Passes over events that are not the keyboard's. */
void keyboard_handle(struct keyboard *keyboard, const SDL_Event *event, struct devices *devices);

/* F11, or Alt+Enter. */
bool keyboard_asks_fullscreen(const SDL_Event *event);

#endif
