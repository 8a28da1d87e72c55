/* Knights on the tournament ground, in boxes that fit whatever room they get. */
#ifndef GAMES_JOUST_UI_ART_TABLEAU_H
#define GAMES_JOUST_UI_ART_TABLEAU_H

#include "core/ui/ui.h"
#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/art/scenery.h"

struct tableau {
    struct scenery *scenery;
    struct knight_art *art;
    int ticks; /* Its owner counts them. */
};

/* Release it with tableau_free. */
struct tableau tableau_make(void);
void tableau_free(struct tableau *tableau);

struct tableau_pair {
    enum knight_pose poses[2];
    int words; /* A height at the top, of which they keep clear. */
};

/* As a match with that winner has left them. */
struct tableau_pair tableau_outcome(enum joust_side winner);

/* These two give back the box, with its painter and the least height that shows a raised lance. */

/* Both knights, facing each other. */
struct ui_box tableau_pair_box(struct ui *ui, struct ui_box box, const struct tableau *tableau,
                               struct tableau_pair pair);

enum { TABLEAU_AT_REST = -1 };

/* One knight, who has galloped so many percent of the way across, or rests in the middle. */
struct ui_box tableau_rider_box(struct ui_box box, const struct tableau *tableau, int ridden);

/* A panel for a screen that has nothing else to show: that knight, if there is room, over a
 * headline. It is closed by ui_end. */
void tableau_begin_notice(struct ui *ui, const struct tableau *tableau, int ridden,
                          const char *headline);

#endif
