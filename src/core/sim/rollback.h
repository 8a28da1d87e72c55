/* Runs ahead of a match on inputs that may prove wrong, and plays those ticks again when they do.
 * The match itself gets only confirmed ticks, so only they are recorded, hashed, or can end it. */
#ifndef CORE_SIM_ROLLBACK_H
#define CORE_SIM_ROLLBACK_H

#include "core/sim/match.h"

enum {
    ROLLBACK_MAX_TICKS = 32, /* Ahead of the match. */
    /* A correction may move an event by this much, and it is still the one that was announced. */
    ROLLBACK_EVENT_SLACK = 3,
    ROLLBACK_MAX_ANNOUNCED = 4 * SIM_MAX_EVENTS,
};

struct rollback_announcement {
    struct sim_event event;
    uint32_t happens_at; /* In the ticks as they were last played, or 0 if it does not. */
};

/* Read the first three freely; change them only through these functions. */
struct rollback {
    struct match *match; /* Borrowed. Its recording's `ticks` is the last confirmed tick. */
    void *state;
    uint32_t tick;

    uint8_t inputs[ROLLBACK_MAX_TICKS][SIM_MAX_SEATS]; /* By the tick that they lead from. */
    bool stale; /* Some have changed since they were played. */
    struct sim_events untaken;
    struct rollback_announcement announced[ROLLBACK_MAX_ANNOUNCED];
    size_t announced_count;
};

struct rollback *rollback_new(struct match *match);
void rollback_free(struct rollback *rollback);

/* False when it is as far ahead as it can be, or the match is over. */
bool rollback_can_step(const struct rollback *rollback);

/* One unconfirmed tick. Ticks go on past an unconfirmed win, in case it does not stand. */
void rollback_step(struct rollback *rollback, const uint8_t inputs[SIM_MAX_SEATS]);

/* Changes what a seat held to leave `tick`, which has been stepped from and not yet confirmed. It
 * takes effect at the next rollback_confirm. */
void rollback_correct(struct rollback *rollback, uint32_t tick, int seat, uint8_t input);

/* Gives the match every step up to `tick`, and plays the rest again if anything was corrected. */
void rollback_confirm(struct rollback *rollback, uint32_t tick);

/* The events since the last call. Each comes once, however often its tick is played; a decisive
 * one, when its tick is confirmed. */
struct sim_events rollback_take_events(struct rollback *rollback);

#endif
