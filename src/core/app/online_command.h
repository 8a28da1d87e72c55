/* `ringside host` and `ringside join`. */
#ifndef CORE_APP_ONLINE_COMMAND_H
#define CORE_APP_ONLINE_COMMAND_H

#include "core/app/arguments.h"

extern const struct command online_host_command;
extern const struct command online_join_command;

/* The real network, if this build has one. No test's arcade is ever given it. */
void online_give_network(struct services *services);

#endif
