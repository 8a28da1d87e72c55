#include "core/online/remote.h"

#include "core/base/memory.h"
#include "core/sim/rollback.h"

#include <stdlib.h>
#include <string.h>

enum { RING = 2 * ROUND_WINDOW, PING_MS_FOR_EACH_DELAY_TICK = 60 };

_Static_assert((int)REMOTE_MAX_GUESSES < (int)ROLLBACK_MAX_TICKS, "every guess can be undone");

#define LEAD_SMOOTHING 0.05
/* Within this many ticks of the other, the pace is exactly the game's. */
#define LEVEL 0.75
#define PACE_FOR_EACH_TICK 0.01
#define MOST_PACE_CHANGE 0.05

struct remote {
    struct round round;
    struct rollback *rollback;
    struct sim_events events;
    void *foreseen; /* A state for the computer to look at. */
    int team;

    /* By the tick that they lead from. Each side's are known up to its count. */
    uint8_t inputs[RING][SIM_MAX_SEATS];
    uint32_t own_count;
    uint32_t other_count;
    uint32_t acknowledged;

    /* Each side sees the other late, and so seems ahead by the same. The difference is real. */
    uint32_t other_tick;
    double lead;
    double other_lead;
};

int remote_delay_for(int ping_ms)
{
    return int_clamp(ping_ms / PING_MS_FOR_EACH_DELAY_TICK, 0, REMOTE_MAX_DELAY);
}

static int seat_count(const struct remote *remote)
{
    return remote->round.match->recording.setup.seat_count;
}

/* Known or guessed. This side's must be known. */
static void inputs_at(const struct remote *remote, uint32_t tick, uint8_t inputs[SIM_MAX_SEATS])
{
    const uint32_t others = tick < remote->other_count ? tick : remote->other_count - 1;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        inputs[seat] =
            remote->inputs[(sim_team(seat) == remote->team ? tick : others) % RING][seat];
    }
}

static bool known_inputs(const struct round *round, uint32_t tick, uint8_t inputs[SIM_MAX_SEATS])
{
    const struct remote *remote = (const struct remote *)round;
    inputs_at(remote, tick, inputs);
    return tick < remote->own_count && tick < remote->other_count;
}

/* Puts right what was guessed, and confirms each tick whose inputs are all known. */
static void settle(struct remote *remote)
{
    struct round *round = &remote->round;
    struct rollback *rollback = remote->rollback;
    for (uint32_t tick = round_confirmed(round); tick < rollback->tick; tick++) {
        uint8_t inputs[SIM_MAX_SEATS];
        inputs_at(remote, tick, inputs);
        for (int seat = 1 - remote->team; seat < seat_count(remote); seat += SIM_TEAMS) {
            rollback_correct(rollback, tick, seat, inputs[seat]);
        }
    }
    rollback_confirm(rollback, round_confirmed(round));
    while (round_confirmed(round) < rollback->tick &&
           round_confirmed(round) < remote->other_count && !match_over(round->match)) {
        rollback_confirm(rollback, round_confirmed(round) + 1);
        round_note_tick(round);
    }
}

/* The computer chooses for the tick at which its input will count, so a delay does not blunt it. */
static uint8_t ask_computer(struct remote *remote, int seat)
{
    struct match *match = remote->round.match;
    const struct sim *sim = match->sim;
    memcpy(remote->foreseen, remote->rollback->state, sim->state_size);
    for (uint32_t tick = remote->rollback->tick; !sim->outcome(remote->foreseen).over; tick++) {
        if (tick == remote->own_count) {
            return sim->bot(remote->foreseen, &match->bots[seat]);
        }
        uint8_t inputs[SIM_MAX_SEATS];
        struct sim_events unseen;
        inputs_at(remote, tick, inputs);
        sim_step(sim, remote->foreseen, inputs, tick + 1, &unseen);
    }
    return 0;
}

static void take_own_inputs(struct remote *remote, const uint8_t held[SIM_MAX_SEATS])
{
    const struct match *match = remote->round.match;
    for (int seat = remote->team; seat < seat_count(remote); seat += SIM_TEAMS) {
        const enum sim_player player = match->recording.players[seat];
        uint8_t input = player == SIM_IDLE ? 0 : held[seat];
        if (sim_is_computer(player)) {
            input = ask_computer(remote, seat);
        }
        remote->inputs[remote->own_count % RING][seat] = input & match->sim->buttons;
    }
    remote->own_count++;
}

static bool can_step(const struct remote *remote)
{
    return !remote->round.held && rollback_can_step(remote->rollback) &&
           remote->rollback->tick < remote->other_count + REMOTE_MAX_GUESSES &&
           remote->own_count - remote->acknowledged < EXCHANGE_MAX_RUNS;
}

static double pace_for(double ahead)
{
    const double size = ahead < 0 ? -ahead : ahead;
    double change = size > LEVEL ? size * PACE_FOR_EACH_TICK : 0;
    change = change < MOST_PACE_CHANGE ? change : MOST_PACE_CHANGE;
    return ahead < 0 ? 1 + change : 1 - change;
}

static enum runner_step advance(struct runner *runner, const uint8_t held[SIM_MAX_SEATS])
{
    struct remote *remote = (struct remote *)runner;
    struct round *round = &remote->round;
    settle(remote);
    const bool steps = can_step(remote);
    if (steps) {
        uint8_t inputs[SIM_MAX_SEATS];
        take_own_inputs(remote, held);
        inputs_at(remote, remote->rollback->tick, inputs);
        rollback_step(remote->rollback, inputs);
        settle(remote);
        runner->tick = remote->rollback->tick;
        runner->pace = pace_for((remote->lead - remote->other_lead) / 2);
    }
    if (round->differs_at != 0) {
        round_stop(round, ONLINE_MISMATCH, round->differs_at);
    } else if (match_over(round->match) && round->agreed == round_confirmed(round)) {
        round_stop(round, ONLINE_FINISHED, round->agreed);
    } else if (!steps) {
        return RUNNER_WAITING;
    }
    remote->events = rollback_take_events(remote->rollback);
    if (round->stepped != NULL) {
        round->stepped(round->context);
    }
    return RUNNER_STEPPED;
}

static void receive(struct round *round, const struct exchange *exchange)
{
    struct remote *remote = (struct remote *)round;
    if (exchange->received > remote->acknowledged && exchange->received <= remote->own_count) {
        remote->acknowledged = exchange->received;
    }
    while (remote->other_count >= exchange->first &&
           remote->other_count - exchange->first < exchange->count &&
           remote->other_count < round_confirmed(round) + ROUND_WINDOW) {
        const uint8_t *inputs = exchange->inputs[remote->other_count - exchange->first];
        for (int seat = 1 - remote->team; seat < seat_count(remote); seat += SIM_TEAMS) {
            remote->inputs[remote->other_count % RING][seat] =
                inputs[seat] & round->match->sim->buttons;
        }
        remote->other_count++;
    }
    if (exchange->tick >= remote->other_tick && exchange->tick <= remote->other_count) {
        const int lead = int_min((int)remote->rollback->tick - (int)exchange->tick, ROUND_WINDOW);
        remote->other_tick = exchange->tick;
        remote->lead += (lead - remote->lead) * LEAD_SMOOTHING;
        remote->other_lead = (double)exchange->lead / EXCHANGE_LEAD_SCALE;
    }
}

static void fill(const struct round *round, struct exchange *exchange)
{
    const struct remote *remote = (const struct remote *)round;
    exchange->received = remote->other_count;
    exchange->lead = (int16_t)(remote->lead * EXCHANGE_LEAD_SCALE);
    exchange->first = remote->acknowledged;
    exchange->count = remote->own_count - remote->acknowledged;
    memset(exchange->inputs, 0, exchange->count * sizeof *exchange->inputs);
    for (int seat = remote->team; seat < seat_count(remote); seat += SIM_TEAMS) {
        exchange->seats |= (uint8_t)(1 << seat);
        for (uint32_t i = 0; i < exchange->count; i++) {
            exchange->inputs[i][seat] = remote->inputs[(exchange->first + i) % RING][seat];
        }
    }
}

/* A finish needs no help: this side is about to see it for itself, with its sights and sounds. */
static void hear_ending(struct round *round, enum online_ending ending, uint32_t ticks)
{
    if (ending != ONLINE_FINISHED || !match_over(round->match)) {
        round_stop(round, ending, ticks);
    }
}

static void destroy(struct runner *runner)
{
    struct remote *remote = (struct remote *)runner;
    if (round_release(&remote->round)) {
        rollback_free(remote->rollback);
        free(remote->foreseen);
        free(remote);
    }
}

static const struct round_type remote_type = {
    .runner = {.advance = advance, .destroy = destroy},
    .receive = receive,
    .fill = fill,
    .known_inputs = known_inputs,
    .hear_ending = hear_ending,
};

struct round *remote_new(struct match *match, uint16_t number, int team, int delay)
{
    struct remote *remote = memory_new(1, sizeof *remote);
    round_init(&remote->round, &remote_type, match, number);
    remote->rollback = rollback_new(match);
    remote->foreseen = memory_new(1, match->sim->state_size);
    remote->team = team;
    remote->own_count = (uint32_t)delay; /* Nothing is held until then. */
    remote->round.runner.state = remote->rollback->state;
    remote->round.runner.events = &remote->events;
    return &remote->round;
}
