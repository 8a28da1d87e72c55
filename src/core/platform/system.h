/* What platform.c asks of the system under it: a desktop (desktop.c) or a browser (web/). Each also
 * has its own platform_data_folder, platform_set_typing and platform_run. */
#ifndef CORE_PLATFORM_SYSTEM_H
#define CORE_PLATFORM_SYSTEM_H

#include "core/platform/platform.h"

/* It serves for as long as the window is open. */
const struct desktop *system_desktop(struct window *window);

#endif
