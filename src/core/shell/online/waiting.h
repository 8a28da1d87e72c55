/* What is seen before the lobby. Each closes when its wait is over, and sets `*leaving` if the user
 * gives up. */
#ifndef CORE_SHELL_ONLINE_WAITING_H
#define CORE_SHELL_ONLINE_WAITING_H

#include "core/shell/online/lookup.h"

struct scene *waiting_for_names(struct services *services, struct lookup *lookup, bool *leaving);

/* For a guest or a watcher, until the host is reached and has let them in. */
struct scene *waiting_for_host(struct visit *visit, bool by_relay, bool *leaving);

#endif
