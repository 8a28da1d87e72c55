/* Some systems ask the user about a program when it first opens a port. This comes before that. */
#ifndef CORE_SHELL_ONLINE_FIREWALL_H
#define CORE_SHELL_ONLINE_FIREWALL_H

#include "core/scene/scene.h"

/* The dialog to show before a socket is opened. NULL if the system asks nothing, or if it has been
 * shown before. */
struct scene *firewall_explain(struct services *services);

bool firewall_is_unexplained(struct services *services);

#endif
