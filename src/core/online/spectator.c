#include "core/online/spectator.h"

#include "core/base/memory.h"

#include <stdlib.h>

enum {
    BACKLOG = 18,        /* The ticks that it keeps in hand, against late packets. */
    FAR_BEHIND = 180,    /* With more to show than this, it skips. */
    MOST_SKIPPED = 8192, /* In one step, so that a frame stays short. */
    BACKLOG_SLACK = 6,
};

#define PACE_CHANGE 0.03

struct spectator {
    struct round round;
    uint8_t (*inputs)[SIM_MAX_SEATS];
    size_t capacity;
    uint32_t received;
    bool refilling; /* It ran out, and waits until it has a backlog again. */
    enum online_ending ending;
    uint32_t final_ticks;
};

static bool known_inputs(const struct round *round, uint32_t tick, uint8_t inputs[SIM_MAX_SEATS])
{
    const struct spectator *spectator = (const struct spectator *)round;
    for (int seat = 0; seat < SIM_MAX_SEATS && tick < spectator->received; seat++) {
        inputs[seat] = spectator->inputs[tick][seat];
    }
    return tick < spectator->received;
}

static bool at_end(const struct spectator *spectator)
{
    return spectator->ending != ONLINE_UNDER_WAY &&
           round_confirmed(&spectator->round) >= spectator->final_ticks;
}

static bool step(struct spectator *spectator)
{
    struct round *round = &spectator->round;
    const uint32_t tick = round_confirmed(round);
    if (tick >= spectator->received || at_end(spectator) || round->differs_at != 0) {
        return false;
    }
    if (match_over(round->match)) { /* Yet the players went on. */
        round->differs_at = tick;
        return false;
    }
    match_advance(round->match, spectator->inputs[tick]);
    round_note_tick(round);
    round->runner.tick = tick + 1;
    return true;
}

static int backlog(const struct spectator *spectator)
{
    return (int)spectator->received - (int)round_confirmed(&spectator->round);
}

static enum runner_step advance(struct runner *runner, const uint8_t held[SIM_MAX_SEATS])
{
    (void)held;
    struct spectator *spectator = (struct spectator *)runner;
    struct round *round = &spectator->round;
    if (backlog(spectator) > FAR_BEHIND) {
        int skipped = 0;
        while (skipped < MOST_SKIPPED && backlog(spectator) > BACKLOG && step(spectator)) {
            skipped++;
        }
    }
    spectator->refilling = spectator->ending == ONLINE_UNDER_WAY &&
                           backlog(spectator) < (spectator->refilling ? BACKLOG : 1);
    const bool stepped = !spectator->refilling && step(spectator);
    const int surplus = backlog(spectator) - BACKLOG;
    runner->pace = 1 + (abs(surplus) > BACKLOG_SLACK ? int_sign(surplus) * PACE_CHANGE : 0);
    if (round->differs_at != 0) {
        round_stop(round, ONLINE_MISMATCH, round->differs_at);
    } else if (at_end(spectator)) {
        round_stop(round, spectator->ending, spectator->final_ticks);
    }
    return stepped ? RUNNER_STEPPED : RUNNER_WAITING;
}

static void receive(struct round *round, const struct exchange *exchange)
{
    struct spectator *spectator = (struct spectator *)round;
    const struct match *match = round->match;
    while (spectator->received >= exchange->first &&
           spectator->received - exchange->first < exchange->count &&
           spectator->received < RECORDING_MAX_TICKS) {
        const uint8_t *inputs = exchange->inputs[spectator->received - exchange->first];
        spectator->inputs = memory_grow(spectator->inputs, &spectator->capacity,
                                        spectator->received + 1, sizeof *spectator->inputs);
        for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
            spectator->inputs[spectator->received][seat] =
                seat < match->recording.setup.seat_count ? inputs[seat] & match->sim->buttons : 0;
        }
        spectator->received++;
    }
}

static void fill(const struct round *round, struct exchange *exchange)
{
    exchange->received = ((const struct spectator *)round)->received;
}

/* It has still to show what came before the end. */
static void hear_ending(struct round *round, enum online_ending ending, uint32_t ticks)
{
    struct spectator *spectator = (struct spectator *)round;
    spectator->ending = ending;
    spectator->final_ticks = ticks;
}

static void destroy(struct runner *runner)
{
    struct spectator *spectator = (struct spectator *)runner;
    if (round_release(&spectator->round)) {
        free(spectator->inputs);
        free(spectator);
    }
}

static const struct round_type spectator_type = {
    .runner = {.advance = advance, .destroy = destroy},
    .receive = receive,
    .fill = fill,
    .known_inputs = known_inputs,
    .hear_ending = hear_ending,
};

struct round *spectator_new(struct match *match, uint16_t number)
{
    struct spectator *spectator = memory_new(1, sizeof *spectator);
    round_init(&spectator->round, &spectator_type, match, number);
    return &spectator->round;
}
