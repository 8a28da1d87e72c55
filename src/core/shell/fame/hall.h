/* The hall of fame: every cup and tournament, and every name. */
#ifndef CORE_SHELL_FAME_HALL_H
#define CORE_SHELL_FAME_HALL_H

#include "core/scene/scene.h"

struct scene *hall_new(struct services *services);

#endif
