/* A match as a strip of blocks, one for each charge. Kettle charges get a row of their own. */
#ifndef GAMES_JOUST_UI_SCORES_STRIP_H
#define GAMES_JOUST_UI_SCORES_STRIP_H

#include "core/ui/ui.h"
#include "games/joust/engine/rules.h"

struct strip {
    struct joust_result result;
    const struct joust_plan *plan;
    int picked; /* The charge to frame, or -1. */
};

/* It is lit from the top if the left side won, from the foot if the right did, and across its
 * middle for a draw: so many percent as brightly as it can be. */
void strip_draw_block(struct canvas *canvas, struct rect block, enum joust_side winner,
                      int percent);

/* A box of one line that draws it. */
struct ui_box strip_box(struct ui *ui, struct strip strip);

/* The charge whose block is nearest to where an event in such a box happened. */
int strip_charge_at(const struct ui *ui, const struct joust_plan *plan, struct ui_event event);

/* Adds a larger one for the mouse or a finger. Returns the charge that they choose, or -1. */
int strip_add(struct ui *ui, const char *id, struct strip strip);

#endif
