/* A ranked hill on the screen: its matrix, and beside or under that the card of what the cursor is
 * on. With the card is a map of the matrix or, if all of that shows, the source of the row's
 * warrior. */
#ifndef GAMES_JOUST_UI_HILL_RANKED_H
#define GAMES_JOUST_UI_HILL_RANKED_H

#include "games/joust/ui/art/tableau.h"
#include "games/joust/ui/hill/hill_job.h"
#include "games/joust/ui/hill/matrix.h"
#include "games/joust/ui/source/source_view.h"

struct ranked {
    const struct hill_report *report; /* These two are borrowed. */
    const struct tableau *ground;
    struct matrix matrix;
    struct source_view source;
};

/* The report must have a hill. Release the result with ranked_free, which takes a zeroed one too.
 */
struct ranked ranked_make(const struct hill_report *report, enum ranking_method method,
                          const struct tableau *ground);
void ranked_free(struct ranked *ranked);

void ranked_rank_by(struct ranked *ranked, enum ranking_method method);

struct ranked_event {
    bool chosen; /* What the cursor is on has been, by the mouse or a finger. */
    int charge;  /* Of a match, the one to begin with. */
};

struct ranked_event ranked_add(struct ui *ui, struct ranked *ranked);

#endif
