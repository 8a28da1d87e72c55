/* Gives the two warriors of a charge their turns. */
#ifndef GAMES_JOUST_ENGINE_SCHEDULER_H
#define GAMES_JOUST_ENGINE_SCHEDULER_H

#include "games/joust/engine/precedent.h"
#include "games/joust/engine/recurrence.h"
#include "games/joust/engine/scuffle.h"
#include "games/joust/engine/visit.h"

/* Working space, and what it remembers. */
struct scheduler {
    struct visit_memo visits;
    struct loop_memo loops;
    struct recurrence recurrence;
    struct precedents precedents;
    struct scuffle scuffle;
};

/* Plays until the charge is over or its opening has ended. */
void scheduler_run(struct scheduler *scheduler, struct charge_state *state);

/* Brings the tape of a charge that is over up to its last cycle. */
void scheduler_finish(struct charge_state *state);

#endif
