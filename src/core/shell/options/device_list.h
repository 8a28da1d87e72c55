/* An overlay that lists every joystick that is plugged in, to have the arcade ignore some. */
#ifndef CORE_SHELL_OPTIONS_DEVICE_LIST_H
#define CORE_SHELL_OPTIONS_DEVICE_LIST_H

#include "core/scene/scene.h"

struct scene *device_list_new(struct services *services);

#endif
