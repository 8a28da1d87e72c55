/* The one caption of a broadcast, for people who have never seen a joust. While a charge runs it
 * tells only of what has happened. */
#ifndef GAMES_JOUST_ANALYSIS_ANNOUNCER_H
#define GAMES_JOUST_ANALYSIS_ANNOUNCER_H

#include "games/joust/analysis/caption.h"
#include "games/joust/analysis/show.h"

/* A zeroed one is ready for its first update. */
struct announcer {
    struct caption_board board;
    enum joust_side spared;
    int spared_ticks; /* For how long yet that side's escape is told of. */
};

/* After each tick of the show. */
void announcer_update(struct announcer *announcer, const struct show *show);

#endif
