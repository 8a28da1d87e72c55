/* What platform.c asks of the system under it: a desktop (desktop.c) or a browser (web/). Each also
 * has its own platform_data_folder, platform_set_typing, platform_set_audible and platform_run. */
#ifndef CORE_PLATFORM_SYSTEM_H
#define CORE_PLATFORM_SYSTEM_H

#include "core/platform/platform.h"

#include <SDL.h>

/* Types of event, for what SDL has none of its own. */
enum system_event {
    SYSTEM_LINK_COPIED = SDL_USEREVENT,
    SYSTEM_BACK_UP,
    SYSTEM_FINGER_CANCELLED, /* With an SDL_TouchFingerEvent. */
};

/* It serves for as long as the window is open. */
const struct desktop *system_desktop(struct window *window);

/* Whether SDL's mapping for the pad at that device index can be believed. In a browser it has one
 * mapping, which it gives to every pad. */
bool system_pad_fits_mapping(int index);

#endif
