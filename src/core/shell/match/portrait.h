/* The picture that stands for a player outside a match. */
#ifndef CORE_SHELL_MATCH_PORTRAIT_H
#define CORE_SHELL_MATCH_PORTRAIT_H

#include "core/shell/match/plan.h"

struct portrait_subject {
    const struct game *game;
    struct view_seat seat; /* With a negative `character`, it has a badge in any game. */
    const char *name;
    int team; /* Whose way it faces. */
    struct view_act act;
    bool standing; /* At the foot of its box, and not in the middle. */
    bool hopping;
};

/* Whoever the plan has in that seat. It points into the plan. */
struct portrait_subject portrait_of_seat(struct services *services, const struct match_plan *plan,
                                         int seat);

/* A player who has no seat yet, or the guest. It lasts as ui_format's strings do. */
struct portrait_subject portrait_of_player(struct ui *ui, struct services *services,
                                           const struct game *game, int player);

/* As the game draws them or, if it does not, a badge with the name's initial, at the largest whole
 * scale that fits. The box is made large enough for a scale of 1. */
void portrait_add(struct ui *ui, struct services *services, struct portrait_subject subject,
                  struct ui_box box);

/* The seat's mark and the name, in the middle of a line. */
void portrait_add_name(struct ui *ui, struct portrait_subject subject, int seat, enum ui_size size);

#endif
