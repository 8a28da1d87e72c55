/* A host's codes, and whom each will serve. */
#ifndef CORE_SHELL_ONLINE_INVITATION_H
#define CORE_SHELL_ONLINE_INVITATION_H

#include "core/shell/online/visit.h"

void invitation_add(struct ui *ui, const struct online_state *state);

#endif
