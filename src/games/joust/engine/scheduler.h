/* Gives the two warriors of a charge their turns. */
#ifndef GAMES_JOUST_ENGINE_SCHEDULER_H
#define GAMES_JOUST_ENGINE_SCHEDULER_H

#include "games/joust/engine/recurrence.h"

/* Working space. */
struct scheduler {
    struct recurrence recurrence;
    struct loop_memo memo;
};

/* Plays until the charge is over or its opening has ended. */
void scheduler_run(struct scheduler *scheduler, struct charge_state *state);

#endif
