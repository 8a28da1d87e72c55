#include "games/joust/ui/contest/story.h"

#include "core/base/memory.h"
#include "games/joust/ui/contest/tape.h"

/* Events of one kind lie at least this share of the charge apart. */
enum { EVENT_SPACING_DIVISOR = 2 * STORY_EVENTS_OF_A_KIND };

struct spotter {
    int order; /* The sign of the right pointer minus the left. */
    bool attacking[2];
    int counts[STORY_EVENT_KINDS];
    uint32_t not_before[STORY_EVENT_KINDS];
};

static void note(struct story *story, struct spotter *spotter, enum story_event_kind kind,
                 uint32_t cycle)
{
    if (cycle >= spotter->not_before[kind] && spotter->counts[kind] < STORY_EVENTS_OF_A_KIND) {
        story->events[story->event_count++] = (struct story_event){kind, cycle};
        spotter->counts[kind]++;
        spotter->not_before[kind] = cycle + story->cycles / EVENT_SPACING_DIVISOR;
    }
}

static void spot_events(struct story *story, struct spotter *spotter, const struct stepper *state)
{
    const int order =
        int_sign(state->sides[JOUST_RIGHT].pointer - state->sides[JOUST_LEFT].pointer);
    if (order != spotter->order && spotter->order != 0) {
        note(story, spotter, STORY_MEETING, state->cycle);
    }
    spotter->order = order;

    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const char op = state->sides[side].last_op;
        if (tape_to_go(state, side) != 0) {
            spotter->attacking[side] = false;
        } else if (!spotter->attacking[side] && (op == '+' || op == '-')) {
            spotter->attacking[side] = true;
            note(story, spotter, side == JOUST_LEFT ? STORY_LEFT_ATTACKS : STORY_RIGHT_ATTACKS,
                 state->cycle);
        }
    }
    if (state->over) {
        note(story, spotter, STORY_END, state->cycle);
    }
}

static void follow_sides(struct story *story, const struct stepper *state)
{
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        story->cells[state->cycle][side] = (uint8_t)tape_cell(state, side);
        deeds_observe(&story->deeds[side], state, side);
    }
}

struct story *story_new(const struct stepper *end)
{
    struct story *story = memory_new(1, sizeof *story);
    story->cycles = end->cycle;
    story->cells = memory_new((size_t)end->cycle + 1, sizeof *story->cells);
    pace_start(&story->pace, end->cycle);

    struct spotter spotter = {.order = 1};
    struct stepper state;
    stepper_start(&state, end->sides[JOUST_LEFT].warrior, end->sides[JOUST_RIGHT].warrior,
                  end->charge);
    follow_sides(story, &state);
    while (!state.over) {
        stepper_step(&state);
        follow_sides(story, &state);
        pace_observe(&story->pace, &state);
        spot_events(story, &spotter, &state);
    }
    return story;
}

void story_free(struct story *story)
{
    if (story != NULL) {
        deeds_free(&story->deeds[JOUST_LEFT]);
        deeds_free(&story->deeds[JOUST_RIGHT]);
        pace_free(&story->pace);
        free(story->cells);
        free(story);
    }
}

uint32_t story_next_event(const struct story *story, uint32_t cycle, int way)
{
    uint32_t before = cycle == 0 ? story->cycles : 0;
    for (size_t i = 0; i < story->event_count; i++) {
        const uint32_t at = story->events[i].cycle;
        if (at < cycle) {
            before = at;
        } else if (at > cycle && way > 0) {
            return at;
        }
    }
    return way > 0 ? 0 : before;
}
