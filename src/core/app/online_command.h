/* `ringside host` and `ringside join`. */
#ifndef CORE_APP_ONLINE_COMMAND_H
#define CORE_APP_ONLINE_COMMAND_H

#include "core/app/arguments.h"

extern const struct command online_host_command;
extern const struct command online_join_command;

#endif
