/* The screen of a guest who is reaching the host, or waiting to be let in. */
#ifndef CORE_SHELL_ONLINE_WAITING_H
#define CORE_SHELL_ONLINE_WAITING_H

#include "core/shell/online/visit.h"

/* It closes when the waiting is over. If the user gives up, it sets `*leaving` first. */
struct scene *waiting_new(struct visit *visit, bool by_relay, bool *leaving);

#endif
