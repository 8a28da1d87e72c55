/* What the lobby and a match both show of the session. */
#ifndef CORE_SHELL_ONLINE_BADGES_H
#define CORE_SHELL_ONLINE_BADGES_H

#include "core/shell/online/visit.h"

/* The link's bars, ping and quality, and the watchers, as parts of the open box. */
void badges_add_link(struct ui *ui, const struct online_state *state);

/* Who is waiting to be let in, if anyone is, with the command "answer": see visit_open_door. */
void badges_add_knock(struct ui *ui, struct visit *visit);

/* One or the other in brief, for a small plate beside the court. */
void badges_add_brief(struct ui *ui, struct visit *visit);

#endif
