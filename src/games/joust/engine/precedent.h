/* Skips a stretch of a charge that has been played before in the match, on any tape and at any
 * cycle. Stretches start and end with both warriors on one cell, at one cycle. */
#ifndef GAMES_JOUST_ENGINE_PRECEDENT_H
#define GAMES_JOUST_ENGINE_PRECEDENT_H

#include "games/joust/engine/charge_state.h"

/* A stretch that involves more cells or counters is not kept, nor is any once there are this many.
 */
enum { PRECEDENT_CELLS = 12, PRECEDENT_LEVELS = 8, PRECEDENT_COUNT = 512 };

enum { PRECEDENT_LINK_BITS = 11 };

/* What a stretch is looked up by. */
struct landmark {
    uint32_t ops[2];
    unsigned value;
    unsigned plus;
};

/* The counters around an op: how many there are, and the innermost, by level modulo their room. */
struct open_counters {
    int levels;
    int32_t values[PRECEDENT_LEVELS];
};

struct precedent_side {
    struct open_counters before;
    struct open_counters after;
    uint32_t next; /* Its op at the end. */
    int kept;      /* The level of the innermost repeat that was open throughout, or -1. */
    unsigned history;
    int32_t lowest; /* What that counter may start at. */
    int32_t highest;
};

struct precedent {
    struct landmark start;
    uint32_t cycles;
    uint16_t older; /* The link that it took the place of. */
    uint8_t first_cell;
    uint8_t next_cell;
    uint8_t last_cell;
    int cell_count;
    struct precedent_cell {
        uint8_t cell;
        uint8_t before;
        uint8_t change;
        uint8_t tested;
    } cells[PRECEDENT_CELLS]; /* Those that were tested or changed. */
    struct precedent_side sides[2];
};

/* A zeroed one is empty. */
struct precedents {
    int wait;             /* How many more landmarks pass before a stretch starts. */
    bool recording;       /* The one after those that are kept. */
    uint32_t first_cycle; /* Of that stretch. */
    uint8_t first_tape[CHARGE_CELLS];
    int count;
    uint16_t links[1 << PRECEDENT_LINK_BITS]; /* By hash: one more than an index, or 0. */
    struct precedent kept[PRECEDENT_COUNT];
};

void precedents_start_match(struct precedents *precedents);
void precedents_start_charge(struct precedents *precedents);

/* For precedents_follow. */
bool precedents_consult(struct precedents *precedents, struct charge_state *state);

static inline struct landmark landmark_here(const struct charge_state *state)
{
    const struct side_state *left = &state->sides[JOUST_LEFT];
    const struct side_state *right = &state->sides[JOUST_RIGHT];
    return (struct landmark){
        {left->place.op, right->place.op}, state->tape[left->place.cell], right->plus};
}

static inline uint16_t *precedents_link(struct precedents *precedents, struct landmark landmark)
{
    const uint32_t hash = landmark.ops[JOUST_LEFT] * 1237 + landmark.ops[JOUST_RIGHT] * 2851 +
                          landmark.value * 2 + landmark.plus / 2;
    return &precedents->links[hash % (1 << PRECEDENT_LINK_BITS)];
}

/* Call with both warriors on one cell at one cycle. Returns true if it has moved the charge on to
 * another such state, which is before the end. Their visits are then void. */
static inline bool precedents_follow(struct precedents *precedents, struct charge_state *state)
{
    return (--precedents->wait <= 0 || *precedents_link(precedents, landmark_here(state)) != 0) &&
           precedents_consult(precedents, state);
}

#endif
