#include "core/sim/rollback.h"

#include "core/base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static uint32_t confirmed(const struct rollback *rollback)
{
    return rollback->match->recording.ticks;
}

struct rollback *rollback_new(struct match *match)
{
    struct rollback *rollback = memory_new(1, sizeof *rollback);
    rollback->match = match;
    rollback->state = memory_copy(match->state, match->sim->state_size);
    rollback->tick = confirmed(rollback);
    return rollback;
}

void rollback_free(struct rollback *rollback)
{
    if (rollback != NULL) {
        free(rollback->state);
        free(rollback);
    }
}

bool rollback_can_step(const struct rollback *rollback)
{
    return rollback->tick - confirmed(rollback) < ROLLBACK_MAX_TICKS &&
           !match_over(rollback->match);
}

/* A caller who never takes them loses the latest, which are only sights and sounds. */
static void offer(struct rollback *rollback, const struct sim_event *event)
{
    if (rollback->untaken.count < SIM_MAX_EVENTS) {
        sim_emit(&rollback->untaken, *event);
    }
}

/* Whether the event was announced before its tick was undone. If so, that stands again. */
static bool reinstate(struct rollback *rollback, const struct sim_event *event)
{
    struct rollback_announcement *nearest = NULL;
    int least = ROLLBACK_EVENT_SLACK + 1;
    for (size_t i = 0; i < rollback->announced_count; i++) {
        struct rollback_announcement *earlier = &rollback->announced[i];
        const int distance = abs((int)earlier->event.tick - (int)event->tick);
        if (earlier->happens_at == 0 && earlier->event.kind == event->kind &&
            earlier->event.seat == event->seat && distance < least) {
            nearest = earlier;
            least = distance;
        }
    }
    if (nearest != NULL) {
        nearest->happens_at = event->tick;
    }
    return nearest != NULL;
}

static void announce(struct rollback *rollback, const struct sim_events *events)
{
    for (size_t i = 0; i < events->count; i++) {
        const struct sim_event *event = &events->items[i];
        if (!event->decisive && !reinstate(rollback, event) &&
            rollback->announced_count < ROLLBACK_MAX_ANNOUNCED) {
            rollback->announced[rollback->announced_count++] =
                (struct rollback_announcement){*event, event->tick};
            offer(rollback, event);
        }
    }
}

static void play(struct rollback *rollback, uint32_t tick)
{
    const struct sim *sim = rollback->match->sim;
    if (!sim->outcome(rollback->state).over) {
        struct sim_events events;
        sim_step(sim, rollback->state, rollback->inputs[tick % ROLLBACK_MAX_TICKS], tick + 1,
                 &events);
        announce(rollback, &events);
    }
}

void rollback_step(struct rollback *rollback, const uint8_t inputs[SIM_MAX_SEATS])
{
    assert(rollback_can_step(rollback));
    memcpy(rollback->inputs[rollback->tick % ROLLBACK_MAX_TICKS], inputs, SIM_MAX_SEATS);
    play(rollback, rollback->tick++);
}

void rollback_correct(struct rollback *rollback, uint32_t tick, int seat, uint8_t input)
{
    assert(tick >= confirmed(rollback) && tick < rollback->tick);
    uint8_t *guess = &rollback->inputs[tick % ROLLBACK_MAX_TICKS][seat];
    rollback->stale = rollback->stale || *guess != input;
    *guess = input;
}

static void play_again(struct rollback *rollback)
{
    const struct match *match = rollback->match;
    for (size_t i = 0; i < rollback->announced_count; i++) {
        struct rollback_announcement *earlier = &rollback->announced[i];
        if (earlier->happens_at > confirmed(rollback)) {
            earlier->happens_at = 0;
        }
    }
    memcpy(rollback->state, match->state, match->sim->state_size);
    for (uint32_t tick = confirmed(rollback); tick < rollback->tick; tick++) {
        play(rollback, tick);
    }
    rollback->stale = false;
}

static void forget_old_announcements(struct rollback *rollback)
{
    size_t kept = 0;
    for (size_t i = 0; i < rollback->announced_count; i++) {
        if (rollback->announced[i].event.tick + ROLLBACK_EVENT_SLACK > confirmed(rollback)) {
            rollback->announced[kept++] = rollback->announced[i];
        }
    }
    rollback->announced_count = kept;
}

void rollback_confirm(struct rollback *rollback, uint32_t tick)
{
    assert(tick <= rollback->tick);
    struct match *match = rollback->match;
    if (rollback->stale) {
        play_again(rollback);
    }
    while (confirmed(rollback) < tick && !match_over(match)) {
        match_advance(match, rollback->inputs[confirmed(rollback) % ROLLBACK_MAX_TICKS]);
        for (size_t i = 0; i < match->events.count; i++) {
            if (match->events.items[i].decisive) {
                offer(rollback, &match->events.items[i]);
            }
        }
    }
    forget_old_announcements(rollback);
}

struct sim_events rollback_take_events(struct rollback *rollback)
{
    const struct sim_events events = rollback->untaken;
    rollback->untaken.count = 0;
    return events;
}
