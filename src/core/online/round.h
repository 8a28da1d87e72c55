/* One match of an online session: what its two kinds of runner, remote.h and spectator.h, have in
 * common. The session carries its exchanges; whoever shows it advances it as any other runner. Both
 * hold it, and each lets go with runner_free. */
#ifndef CORE_ONLINE_ROUND_H
#define CORE_ONLINE_ROUND_H

#include "core/online/message.h"
#include "core/runner/runner.h"

/* No honest side is further from the other than this. */
enum { ROUND_WINDOW = 128 };

struct round;

struct round_type {
    struct runner_type runner;
    void (*receive)(struct round *round, const struct exchange *exchange);
    /* Adds what is its own to an exchange that round_fill has begun. */
    void (*fill)(const struct round *round, struct exchange *exchange);
    /* What every seat holds to leave a tick after the confirmed ones. False if that is unknown. */
    bool (*known_inputs)(const struct round *round, uint32_t tick, uint8_t inputs[SIM_MAX_SEATS]);
    /* The other side says that it has ended so. */
    void (*hear_ending)(struct round *round, enum online_ending ending, uint32_t ticks);
};

struct round_check {
    uint32_t tick;
    uint32_t hash;
};

struct round {
    struct runner runner;
    const struct round_type *type;
    struct match *match;
    int holders;
    uint16_t number;
    enum online_ending ending;

    /* The session sets these: */
    bool held;                      /* It is paused, or counting in. */
    void (*stepped)(void *context); /* So that an input leaves in the frame that it is made. */
    void *context;

    uint32_t hashes[ROUND_WINDOW]; /* Of the latest confirmed ticks. */
    struct round_check awaited[2]; /* The other's oldest and newest, of ticks still to come. */
    uint32_t agreed;               /* The last tick whose hashes were seen to be equal. */
    uint32_t differs_at;           /* If not 0, a tick whose hashes were not. */
};

/* For the kinds. It takes the match, and has one holder. */
void round_init(struct round *round, const struct round_type *type, struct match *match,
                uint16_t number);

/* For the kinds: true if that was the last holder, and the match has been freed. */
bool round_release(struct round *round);

/* For the kinds: call it after each tick that the match gains. It may set `differs_at`. */
void round_note_tick(struct round *round);

static inline uint32_t round_confirmed(const struct round *round)
{
    return round->match->recording.ticks;
}

void round_receive(struct round *round, const struct exchange *exchange);

/* For the other side; or for a watcher who has the first `from` ticks. */
void round_fill(const struct round *round, struct exchange *exchange);
void round_fill_for_watcher(const struct round *round, uint32_t from, struct exchange *exchange);

/* Ends it now, unless it has ended, with as nearly that many ticks as it can: so both sides keep
 * the same replay. A match that was decided stays so. */
void round_stop(struct round *round, enum online_ending ending, uint32_t ticks);

#endif
