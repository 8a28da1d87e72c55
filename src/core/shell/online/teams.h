/* The two sides of an online match, as the lobby shows them: who they are, and who is ready. */
#ifndef CORE_SHELL_ONLINE_TEAMS_H
#define CORE_SHELL_ONLINE_TEAMS_H

#include "core/shell/online/visit.h"

void teams_add(struct ui *ui, const struct visit *visit, int ticks);

#endif
