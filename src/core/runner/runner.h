/* Where a match's inputs come from. A runner is asked for ticks; it never draws, and whoever shows
 * it need not know which kind it is.
 *
 * To write a kind, make `struct runner` the first member of a struct of your own, and keep its
 * members up to date. */
#ifndef CORE_RUNNER_RUNNER_H
#define CORE_RUNNER_RUNNER_H

#include "core/sim/recording.h"

struct runner;

enum runner_step {
    RUNNER_STEPPED,
    RUNNER_WAITING, /* It cannot step yet. */
    RUNNER_OVER,
};

struct runner_type {
    /* One step, with what the people here hold, by seat. Never called once it is over. */
    enum runner_step (*advance)(struct runner *runner, const uint8_t held[SIM_MAX_SEATS]);
    void (*destroy)(struct runner *runner);

    /* Optional: called every frame, whichever scene is on top. */
    void (*pump)(struct runner *runner);
    /* Optional: goes to that tick, or to the nearer end. */
    void (*seek)(struct runner *runner, int64_t tick);
};

struct runner {
    const struct runner_type *type;
    const struct sim *sim;
    const struct recording *recording; /* Of confirmed ticks only. */
    const void *state;                 /* At `tick`. It may rest on guesses. */
    const void *confirmed;             /* The latest state that cannot change. */
    const struct sim_events *events;   /* Of the last step. */
    uint32_t tick;
    uint32_t waits; /* Steps that it could not take, between the first tick and the last. */
    bool over;
    double pace; /* 0, or it keeps time with others, at this multiple of the game's own speed. */
};

enum runner_step runner_advance(struct runner *runner, const uint8_t held[SIM_MAX_SEATS]);
void runner_pump(struct runner *runner);

/* False if this kind cannot. */
bool runner_seek(struct runner *runner, int64_t tick);

/* Accepts NULL. */
void runner_free(struct runner *runner);

#endif
