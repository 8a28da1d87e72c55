#include "games/joust/ui/playback/charge_log.h"

#include "core/base/memory.h"
#include "games/joust/ui/playback/tape.h"

/* Events of one kind lie at least this share of the charge apart. */
enum { EVENT_SPACING_DIVISOR = 2 * CHARGE_EVENTS_OF_A_KIND };

struct spotter {
    int order; /* The sign of the right pointer minus the left. */
    bool attacking[2];
    int counts[CHARGE_EVENT_KINDS];
    uint32_t not_before[CHARGE_EVENT_KINDS];
};

static void note(struct charge_log *log, struct spotter *spotter, enum charge_event_kind kind,
                 uint32_t cycle)
{
    if (cycle >= spotter->not_before[kind] && spotter->counts[kind] < CHARGE_EVENTS_OF_A_KIND) {
        log->events[log->event_count++] = (struct charge_event){kind, cycle};
        spotter->counts[kind]++;
        spotter->not_before[kind] = cycle + log->cycles / EVENT_SPACING_DIVISOR;
    }
}

static void spot_events(struct charge_log *log, struct spotter *spotter,
                        const struct stepper *state)
{
    const int order =
        int_sign(state->sides[JOUST_RIGHT].pointer - state->sides[JOUST_LEFT].pointer);
    if (order != spotter->order && spotter->order != 0) {
        note(log, spotter, CHARGE_EVENT_MEETING, state->cycle);
    }
    spotter->order = order;

    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const char op = state->sides[side].last_op;
        if (tape_to_go(state, side) != 0) {
            spotter->attacking[side] = false;
        } else if (!spotter->attacking[side] && (op == '+' || op == '-')) {
            spotter->attacking[side] = true;
            note(log, spotter,
                 side == JOUST_LEFT ? CHARGE_EVENT_LEFT_ATTACKS : CHARGE_EVENT_RIGHT_ATTACKS,
                 state->cycle);
        }
    }
    if (state->over) {
        note(log, spotter, CHARGE_EVENT_END, state->cycle);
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
    log->cells = memory_new((size_t)end->cycle + 1, sizeof *log->cells);
    pace_start(&log->pace, end->cycle);

    struct spotter spotter = {.order = 1};
    struct stepper state;
    stepper_start(&state, end->sides[JOUST_LEFT].warrior, end->sides[JOUST_RIGHT].warrior,
                  end->charge);
    follow_sides(log, &state);
    while (!state.over) {
        stepper_step(&state);
        follow_sides(log, &state);
        pace_observe(&log->pace, &state);
        spot_events(log, &spotter, &state);
    }
    return log;
}

void charge_log_free(struct charge_log *log)
{
    if (log != NULL) {
        activity_log_free(&log->activities[JOUST_LEFT]);
        activity_log_free(&log->activities[JOUST_RIGHT]);
        pace_free(&log->pace);
        free(log->cells);
        free(log);
    }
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
