/* A match as it is shown to an audience: a picture that fills the screen, with one large caption.
 * It is a part of another's screen, and shows nothing of what is still to come. */
#ifndef GAMES_JOUST_UI_BROADCAST_BROADCAST_H
#define GAMES_JOUST_UI_BROADCAST_BROADCAST_H

#include "core/scene/scene.h"
#include "games/joust/analysis/show.h"

struct broadcast;

/* Its owner keeps these from one match to the next. Zeroed, it plays at the usual speed. */
struct broadcast_controls {
    bool paused;
    int haste; /* Each doubles the speed. */
};

/* It borrows the playback and the analysis: see show_start. */
struct broadcast *broadcast_new(struct services *services, struct match_playback *playback,
                                const struct analysis *analysis, enum show_part part, int best);

/* Accepts NULL. */
void broadcast_free(struct broadcast *broadcast);

struct show *broadcast_show(struct broadcast *broadcast);

/* Once a tick. */
void broadcast_update(struct broadcast *broadcast, struct broadcast_controls controls);

struct broadcast_look {
    const char *occasion; /* Over the introductions. */
    const char *question; /* Under them, in place of the rules, unless it is NULL. */
    bool paused;
};

/* The picture, whose id is "broadcast". It grows. */
void broadcast_add(struct ui *ui, const struct broadcast *broadcast, struct broadcast_look look);

/* The commands to pause, to skip and to change the speed. Returns whether to skip. */
bool broadcast_offer_controls(struct ui *ui, struct broadcast_controls *controls);

/* How many ticks of the show go to one of the screen. */
static inline int broadcast_speed(struct broadcast_controls controls)
{
    return controls.paused ? 0 : 1 << controls.haste;
}

#endif
