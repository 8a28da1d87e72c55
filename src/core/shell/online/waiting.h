/* What a guest sees until they are in the lobby. */
#ifndef CORE_SHELL_ONLINE_WAITING_H
#define CORE_SHELL_ONLINE_WAITING_H

#include "core/shell/online/visit.h"

/* It closes by itself, or sets `*leaving` if the user gives up. */
struct scene *waiting_for_host(struct visit *visit, const struct code *code, bool *leaving);

#endif
