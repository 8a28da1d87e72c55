/* `ringside export`. */
#ifndef CORE_APP_EXPORT_H
#define CORE_APP_EXPORT_H

#include "core/app/arguments.h"

/* It also takes each hosted game's `part_flag`. */
extern const struct command export_command;

#endif
