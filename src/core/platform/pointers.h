/* The mouse and the fingers, and which of the two works the screen. */
#ifndef CORE_PLATFORM_POINTERS_H
#define CORE_PLATFORM_POINTERS_H

#include "core/gfx/placement.h"
#include "core/input/devices.h"
#include "core/platform/window.h"

#include <SDL.h>

enum pointer_kind { POINTER_NONE, POINTER_MOUSE, POINTER_FINGER };

/* SDL's name for a finger. */
struct finger_name {
    SDL_TouchID screen;
    SDL_FingerID finger;
};

/* Zero all but the window. */
struct pointers {
    const struct window *window;
    struct finger_name names[INPUT_MAX_FINGERS]; /* Of those that are down, by place. */
    enum pointer_kind used;                      /* The last, until the owner clears it. */
};

/* Passes over events that are not theirs. */
void pointers_handle(struct pointers *pointers, const SDL_Event *event,
                     const struct placement *placement, struct devices *devices);

#endif
