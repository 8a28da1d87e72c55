/* `ringside simulate`. */
#ifndef CORE_APP_SIMULATE_H
#define CORE_APP_SIMULATE_H

#include "core/app/arguments.h"

extern const struct command simulate_command;

#endif
