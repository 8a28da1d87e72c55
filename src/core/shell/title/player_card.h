/* A seat's card on the title screen, large enough to read from a sofa. */
#ifndef CORE_SHELL_TITLE_PLAYER_CARD_H
#define CORE_SHELL_TITLE_PLAYER_CARD_H

#include "core/shell/match/plan.h"

/* "seat1" and so on. */
const char *player_card_id(int seat);

/* The whole card, as a control. */
struct ui_event player_card_add(struct ui *ui, struct services *services,
                                const struct match_plan *plan, int seat, struct ui_box box,
                                bool cheering);

/* Only the portrait and the name, which give way to whatever else needs the room. */
void player_card_add_heading(struct ui *ui, struct services *services,
                             const struct match_plan *plan, int seat, bool cheering);

#endif
