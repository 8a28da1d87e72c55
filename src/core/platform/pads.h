/* Gamepads and joysticks: opening them as they come, and reporting what they do. */
#ifndef CORE_PLATFORM_PADS_H
#define CORE_PLATFORM_PADS_H

#include "core/input/devices.h"

#include <SDL.h>

enum { PADS_STICK_AXES = 2 };

struct pad {
    SDL_Joystick *joystick;         /* NULL for a free place. */
    SDL_GameController *controller; /* NULL if SDL has no mapping for it. */
    struct joystick *entry;         /* In struct devices. */
    uint64_t stuck_buttons;         /* Down ever since it came, as a switch may be. */
    Sint16 stick_rests[PADS_STICK_AXES];
};

/* A zeroed one has no pads. */
struct pads {
    struct pad at[DEVICES_MAX_JOYSTICKS];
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
