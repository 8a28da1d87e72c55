/* A seat's card on the join screen, large enough to read from a sofa. */
#ifndef CORE_SHELL_TITLE_PLAYER_CARD_H
#define CORE_SHELL_TITLE_PLAYER_CARD_H

#include "core/shell/match/plan.h"

struct player_card {
    struct rect area;
    int seat;
    bool focused;
    bool cheering;
};

void player_card_draw(struct canvas *canvas, struct services *services,
                      const struct match_plan *plan, struct player_card card);

#endif
