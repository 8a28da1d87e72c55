/* The sound of a contest. It follows play only, so seeking is silent. */
#ifndef GAMES_JOUST_UI_CONTEST_SOUNDS_H
#define GAMES_JOUST_UI_CONTEST_SOUNDS_H

#include "core/audio/cues.h"
#include "games/joust/ui/contest/contest.h"

/* Zeroed at first. */
struct sounds {
    int quiet_ticks; /* Until the knights may be heard again. */
    enum joust_side turn;
};

/* After each tick of the contest. */
void sounds_update(struct sounds *sounds, const struct contest *contest, struct cues *cues);

#endif
