/* The screen that ends a match, and says who won it and why. */
#ifndef GAMES_JOUST_UI_THEATRE_SUMMARY_H
#define GAMES_JOUST_UI_THEATRE_SUMMARY_H

#include "core/scene/scene.h"
#include "games/joust/analysis/analysis.h"
#include "games/joust/ui/theatre/recorder.h"

enum summary_choice {
    SUMMARY_STAY,
    SUMMARY_LEAVE,
    SUMMARY_AGAIN,
    SUMMARY_HIGHLIGHTS,
    SUMMARY_EXAMPLE, /* Of one reason. */
};

struct summary_answer {
    enum summary_choice choice;
    int charge; /* Of the example. */
};

/* The playback must be wholly judged. The screen borrows everything from the scene below it, and
 * sets `*answer` as it closes. */
struct scene *summary_open(struct services *services, const struct match_playback *playback,
                           const struct analysis *analysis, struct recorder *recorder,
                           struct summary_answer *answer);

#endif
