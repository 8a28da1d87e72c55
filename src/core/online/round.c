#include "core/online/round.h"

#include <string.h>

enum { OLDEST, NEWEST };

static void show_match(struct round *round)
{
    struct runner *runner = &round->runner;
    runner->recording = &round->match->recording;
    runner->state = runner->confirmed = round->match->state;
    runner->tick = round_confirmed(round);
}

void round_init(struct round *round, const struct round_type *type, struct match *match,
                uint16_t number)
{
    *round = (struct round){
        .runner = {.type = &type->runner, .sim = match->sim, .events = &match->events, .pace = 1},
        .type = type,
        .match = match,
        .holders = 1,
        .number = number,
    };
    show_match(round);
    round_note_tick(round);
}

bool round_release(struct round *round)
{
    if (--round->holders > 0) {
        return false;
    }
    match_free(round->match);
    return true;
}

static void compare(struct round *round, struct round_check check)
{
    if (check.tick <= round->agreed || round->differs_at != 0 ||
        round_confirmed(round) - check.tick >= ROUND_WINDOW) {
        return;
    }
    if (round->hashes[check.tick % ROUND_WINDOW] == check.hash) {
        round->agreed = check.tick;
    } else {
        round->differs_at = check.tick;
    }
}

void round_note_tick(struct round *round)
{
    const struct match *match = round->match;
    const uint32_t tick = round_confirmed(round);
    round->hashes[tick % ROUND_WINDOW] =
        sim_hash(match->sim, &match->recording.setup, match->state);
    for (size_t i = 0; i < COUNT_OF(round->awaited); i++) {
        if (round->awaited[i].tick == tick) {
            compare(round, round->awaited[i]);
        }
    }
}

void round_receive(struct round *round, const struct exchange *exchange)
{
    if (exchange->round != round->number || round->ending != ONLINE_UNDER_WAY) {
        return;
    }
    round->type->receive(round, exchange);
    const struct round_check check = {exchange->confirmed, exchange->hash};
    if (check.tick <= round_confirmed(round)) {
        compare(round, check);
    } else if (check.tick > round->awaited[NEWEST].tick) {
        round->awaited[NEWEST] = check;
        if (round->awaited[OLDEST].tick <= round_confirmed(round)) {
            round->awaited[OLDEST] = check;
        }
    }
    if (round->differs_at != 0) {
        round_stop(round, ONLINE_MISMATCH, round->differs_at);
    }
}

static void begin_exchange(const struct round *round, struct exchange *exchange)
{
    memset(exchange, 0, offsetof(struct exchange, inputs));
    exchange->round = round->number;
    exchange->tick = round->runner.tick;
    exchange->confirmed = round_confirmed(round);
    exchange->hash = round->hashes[exchange->confirmed % ROUND_WINDOW];
}

void round_fill(const struct round *round, struct exchange *exchange)
{
    begin_exchange(round, exchange);
    round->type->fill(round, exchange);
}

void round_fill_for_watcher(const struct round *round, uint32_t from, struct exchange *exchange)
{
    const struct recording *recording = &round->match->recording;
    begin_exchange(round, exchange);
    exchange->seats = (uint8_t)((1 << recording->setup.seat_count) - 1);
    exchange->first = from < recording->ticks ? from : recording->ticks;
    exchange->count =
        (uint32_t)int_min((int)(recording->ticks - exchange->first), EXCHANGE_MAX_TICKS);
    memcpy(exchange->inputs, recording->inputs + exchange->first,
           exchange->count * sizeof *exchange->inputs);
}

/* Plays the first ticks again from the start, so that the record follows from its inputs even if
 * the state had gone astray. The runner's `recording` stays where it is. */
static void cut_match(struct round *round, uint32_t ticks)
{
    struct match *match = round->match;
    const struct recording past = match->recording;
    struct match *again = match_resume(match->sim, &past, 0, past.players);
    while (again->recording.ticks < ticks && !match_over(again)) {
        match_advance(again, past.inputs[again->recording.ticks]);
    }
    memcpy(match->state, again->state, match->sim->state_size);
    match->recording = again->recording;
    match->recording.labels = past.labels;
    again->recording = past;
    match_free(again);
}

void round_stop(struct round *round, enum online_ending ending, uint32_t ticks)
{
    if (round->ending != ONLINE_UNDER_WAY) {
        return;
    }
    uint8_t inputs[SIM_MAX_SEATS];
    while (round_confirmed(round) < ticks && !match_over(round->match) &&
           round->type->known_inputs(round, round_confirmed(round), inputs)) {
        match_advance(round->match, inputs);
        round_note_tick(round);
    }
    const uint32_t confirmed = round_confirmed(round);
    const uint32_t kept = ticks < confirmed && confirmed - ticks < ROUND_WINDOW ? ticks : confirmed;
    if (ending == ONLINE_MISMATCH || round->differs_at != 0) {
        round->ending = ONLINE_MISMATCH;
        cut_match(round, kept);
    } else if (match_over(round->match)) {
        round->ending = ONLINE_FINISHED;
    } else {
        round->ending = ending == ONLINE_FINISHED ? ONLINE_LEFT : ending;
        if (kept < confirmed) {
            cut_match(round, kept);
        }
    }
    show_match(round);
    round->runner.over = true;
}
