#include "games/joust/analysis/charge_log.h"

#include "core/base/memory.h"
#include "games/joust/analysis/tape.h"

/* Events of one kind lie at least this share of the charge apart. */
enum { EVENT_SPACING_DIVISOR = 2 * CHARGE_EVENTS_OF_A_KIND };

/* The charge as far as it has been logged. */
struct charge_log_writer {
    struct stepper state;
    int order; /* The sign of the right pointer minus the left. */
    bool attacking[2];
    int counts[CHARGE_EVENT_KINDS];
    uint32_t not_before[CHARGE_EVENT_KINDS];
};

static void note(struct charge_log *log, struct charge_log_writer *writer,
                 enum charge_event_kind kind, uint32_t cycle)
{
    if (cycle >= writer->not_before[kind] && writer->counts[kind] < CHARGE_EVENTS_OF_A_KIND) {
        log->events[log->event_count++] = (struct charge_event){kind, cycle};
        writer->counts[kind]++;
        writer->not_before[kind] = cycle + log->cycles / EVENT_SPACING_DIVISOR;
    }
}

bool charge_log_is_close_call(const struct charge_log *log, const struct stepper *state,
                              enum joust_side side)
{
    return state->sides[side].flag_zeroes > 0 && !state->over &&
           !(log->flag_fell[side] && state->cycle + 1 == log->cycles);
}

static void spot_events(struct charge_log *log, struct charge_log_writer *writer,
                        const struct stepper *state)
{
    const int order =
        int_sign(state->sides[JOUST_RIGHT].pointer - state->sides[JOUST_LEFT].pointer);
    if (order != writer->order && writer->order != 0) {
        note(log, writer, CHARGE_EVENT_MEETING, state->cycle);
    }
    writer->order = order;

    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (tape_to_go(state, side) != 0) {
            writer->attacking[side] = false;
        } else if (!writer->attacking[side] && tape_wrote(&state->sides[side])) {
            writer->attacking[side] = true;
            note(log, writer,
                 side == JOUST_LEFT ? CHARGE_EVENT_LEFT_ATTACKS : CHARGE_EVENT_RIGHT_ATTACKS,
                 state->cycle);
        }
        if (charge_log_is_close_call(log, state, side)) {
            note(log, writer,
                 side == JOUST_LEFT ? CHARGE_EVENT_LEFT_CLOSE_CALL : CHARGE_EVENT_RIGHT_CLOSE_CALL,
                 state->cycle);
        }
    }
    if (state->over) {
        note(log, writer, CHARGE_EVENT_END, state->cycle);
    }
}

static void follow_sides(struct charge_log *log, const struct stepper *state)
{
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        log->cells[state->cycle][side] = (uint8_t)tape_cell(state, side);
        activity_log_observe(&log->activities[side], state, side);
    }
}

struct charge_log *charge_log_new(const struct stepper *end)
{
    struct charge_log *log = memory_new(1, sizeof *log);
    log->cycles = end->cycle;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        log->flag_fell[side] = end->sides[side].loss == STEPPER_FLAG_FELL;
    }
    log->cells = memory_new((size_t)end->cycle + 1, sizeof *log->cells);
    pace_start(&log->pace, end->cycle);

    log->writer = memory_new(1, sizeof *log->writer);
    log->writer->order = 1;
    stepper_start(&log->writer->state, end->sides[JOUST_LEFT].warrior,
                  end->sides[JOUST_RIGHT].warrior, end->charge);
    follow_sides(log, &log->writer->state);
    return log;
}

static void dwell_on_first_lock(struct charge_log *log)
{
    const struct lock *first = NULL;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const struct lock_log *locks = &log->watch.locks[side];
        if (locks->count > 0 && (first == NULL || locks->items[0].start < first->start)) {
            first = &locks->items[0];
        }
    }
    if (first != NULL) {
        pace_dwell_on_lock(&log->pace, first->start, first->end);
    }
}

bool charge_log_fill(struct charge_log *log, uint32_t cycles)
{
    struct stepper *state = &log->writer->state;
    for (; cycles > 0 && !state->over; cycles--) {
        stepper_step(state);
        follow_sides(log, state);
        ending_watch_observe(&log->watch, state);
        if (state->over) {
            dwell_on_first_lock(log);
        }
        pace_observe(&log->pace, state);
        spot_events(log, log->writer, state);
    }
    return state->over;
}

void charge_log_free(struct charge_log *log)
{
    if (log != NULL) {
        activity_log_free(&log->activities[JOUST_LEFT]);
        activity_log_free(&log->activities[JOUST_RIGHT]);
        ending_watch_free(&log->watch);
        pace_free(&log->pace);
        free(log->writer);
        free(log->cells);
        free(log);
    }
}

static bool is_locked(const struct charge_log *log, uint32_t cycle, enum joust_side side,
                      uint32_t age)
{
    const struct lock *lock = lock_log_at(&log->watch.locks[side], cycle);
    return lock != NULL && cycle - lock->start >= age;
}

enum activity_kind charge_log_activity(const struct charge_log *log, uint32_t cycle,
                                       enum joust_side side, uint32_t lock_age)
{
    const enum joust_side enemy = tape_enemy(side);
    const enum activity_kind kind = activity_log_at(&log->activities[side], cycle);
    if (is_locked(log, cycle, side, lock_age)) {
        return ACTIVITY_LOCKED;
    }
    if (log->cells[cycle][side] != log->cells[cycle][enemy] || kind == ACTIVITY_RIDE ||
        kind == ACTIVITY_RETREAT || kind == ACTIVITY_FINISHED) {
        return kind;
    }
    if (is_locked(log, cycle, enemy, lock_age)) {
        return ACTIVITY_LOCK;
    }
    return kind == ACTIVITY_DISGUISE ? ACTIVITY_DEFEND : kind;
}

uint32_t charge_log_next_event(const struct charge_log *log, uint32_t cycle, int way)
{
    uint32_t before = cycle == 0 ? log->cycles : 0;
    for (size_t i = 0; i < log->event_count; i++) {
        const uint32_t at = log->events[i].cycle;
        if (at < cycle) {
            before = at;
        } else if (at > cycle && way > 0) {
            return at;
        }
    }
    return way > 0 ? 0 : before;
}
