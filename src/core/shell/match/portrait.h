/* The picture that stands for a player outside a match. */
#ifndef CORE_SHELL_MATCH_PORTRAIT_H
#define CORE_SHELL_MATCH_PORTRAIT_H

#include "core/game/game.h"

struct portrait_subject {
    const struct game *game;
    struct view_seat seat; /* With a negative `character`, it has a badge in any game. */
    const char *name;
    int team; /* Whose way it faces. */
    bool cheering;
    bool standing; /* At the foot of its box, and not in the middle. */
    bool hopping;
};

/* The seat's character or, in a game with none, a badge with the name's initial, at the largest
 * whole scale that fits. The box is made large enough for a scale of 1. */
void portrait_add(struct ui *ui, struct services *services, struct portrait_subject subject,
                  struct ui_box box);

#endif
