/* Where the two sides meet between matches: the codes to give out, names, settings and readiness.
 */
#ifndef CORE_SHELL_ONLINE_LOBBY_H
#define CORE_SHELL_ONLINE_LOBBY_H

#include "core/shell/online/visit.h"

/* It closes when a match begins or the session ends. If the user leaves, it sets `*leaving`. */
struct scene *lobby_new(struct visit *visit, bool *leaving);

#endif
