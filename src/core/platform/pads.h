/* Gamepads and joysticks: opening them as they come, and reporting what they do. */
#ifndef CORE_PLATFORM_PADS_H
#define CORE_PLATFORM_PADS_H

#include "core/input/devices.h"

#include <SDL.h>

struct pad {
    SDL_Joystick *joystick;         /* NULL for a free place. */
    SDL_GameController *controller; /* NULL if SDL has no mapping for it. */
};

/* A zeroed one has no pads. They are indexed by device, so the first places stay free. */
struct pads {
    struct pad at[DEVICE_COUNT];
};

/* `mappings` is the path of a gamecontrollerdb.txt that may not exist, or NULL. Pads that are
 * already there announce themselves by events, like any other. */
void pads_start(const char *mappings);
void pads_close(struct pads *pads);

/* Passes over events that are not a pad's. */
void pads_handle(struct pads *pads, const SDL_Event *event, struct devices *devices);

/* Grants and clears each device's wish to rumble. */
void pads_rumble(const struct pads *pads, struct devices *devices);

#endif
