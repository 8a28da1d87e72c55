/* What platform.c asks of the system under it: a desktop (desktop.c) or a browser (web/). Each also
 * has its own platform_data_folder, platform_set_audible and platform_run. */
#ifndef CORE_PLATFORM_SYSTEM_H
#define CORE_PLATFORM_SYSTEM_H

#include "core/platform/platform.h"

#include <SDL.h>

/* Types of event, for what SDL has none of its own. */
enum system_event {
    SYSTEM_LINK_COPIED = SDL_USEREVENT,
    SYSTEM_BACK_UP,
    SYSTEM_FINGER_CANCELLED, /* With an SDL_TouchFingerEvent. */
    SYSTEM_COVERED,          /* The `code` of an SDL_UserEvent is now the display's `covered`. */
};

/* It serves for as long as the window is open. */
const struct desktop *system_desktop(struct window *window);

/* Whether the screen is likely to be worked by fingers, before any has touched it. */
bool system_expects_fingers(void);

/* See platform_set_typing. This is told only of changes, and in the window's pixels. */
void system_set_typing(const struct window *window, bool typing, struct rect place);

/* Whether SDL's mapping for the pad at that device index can be believed. In a browser it has one
 * mapping, which it gives to every pad. */
bool system_pad_fits_mapping(int index);

#endif
