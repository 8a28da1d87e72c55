/* A charge as the referee plays it.
 *
 * Each warrior has a cycle count of its own, since what it does on a cell is carried out only when
 * it leaves, or when the other joins it. So the tape shows no single moment. */
#ifndef GAMES_JOUST_ENGINE_CHARGE_STATE_H
#define GAMES_JOUST_ENGINE_CHARGE_STATE_H

#include "games/joust/engine/machine.h"
#include "games/joust/engine/warrior.h"

#include <stdlib.h>

#define CHARGE_NO_OP UINT32_MAX

/* Loops over the tape go by whole blocks, which the compiler makes into vector instructions. */
enum {
    CHARGE_BLOCK = 16,
    CHARGE_CELLS = (JOUST_MAX_LENGTH + CHARGE_BLOCK - 1) / CHARGE_BLOCK * CHARGE_BLOCK,
};

/* A classic flag falls in the first cycle that it is 0, and a modern one in the second. */
enum cell_kind { CELL_PLAIN, CELL_MODERN_FLAG, CELL_CLASSIC_FLAG, CELL_KIND_COUNT };

struct place {
    uint32_t op; /* The next one, which need not be an instruction. */
    int cell;
    uint32_t cycle; /* How many it has played. A run of moves may take it past the charge's end. */
};

enum visit_kind {
    VISIT_PLAIN,
    VISIT_COUNTING, /* It starts a repeat and ends within it, so it sets that counter. */
    VISIT_FELLING,  /* In the cycle after its own, the flag falls. */
    VISIT_IN_LOOP,  /* A cell loop, of which only the cycles have been worked out. */
};

/* No count is above a cycle limit. */
enum { VISIT_COUNT_BITS = 19, VISIT_LEVEL_BITS = 13 };

/* What a warrior will do on its cell if it is left alone, and how it will leave: see visit.c. */
struct visit {
    uint32_t next;   /* The op after it and its moves. */
    uint32_t cycles; /* Before the moves. */
    /* A repeat that was open already, and that it sends round again. If none, the step is 0. */
    int32_t pass_last;
    uint16_t pass_level;
    int8_t pass_step;
    uint8_t kind;
    unsigned count : VISIT_COUNT_BITS; /* These two are for a VISIT_COUNTING. */
    unsigned level : VISIT_LEVEL_BITS;
    int8_t direction; /* Of the moves: 1 is forward. */
    uint8_t moves;
    uint8_t change;
    uint8_t tested; /* FOR_BOTH if the cell's value has a say in it. */
};

struct side_state {
    struct visit visit;
    struct place place;
    uint32_t stays_until; /* Its cycle, plus those of its visit. */
    uint32_t loses_at;    /* The cycle that it is known to lose in, or UINT32_MAX. */
    uint32_t watch;       /* Its op at the last checkpoint, or CHARGE_NO_OP. */
    int watched_cell;
    int low; /* Its range of cells: the tape, or in the opening those it has been on. */
    int high;
    int forward;   /* What its > adds to its cell. */
    unsigned plus; /* What its + adds to a value: 1, or -1 in the kettle. */
    struct machine machine;
};

/* It borrows its warriors and its counters. */
struct charge_state {
    struct side_state sides[2];
    uint32_t end; /* The cycle limit, or the first cycle that a side is known to lose in. */
    uint32_t
        pause; /* The cycle of the next checkpoint, or the end if that is sooner; 0 stops play. */
    int last_cell;
    bool opening;       /* The ranges grow, and stay apart: see opening.c. */
    bool opening_ended; /* A warrior's next move would take it into the other's range. */
    uint8_t tape[CHARGE_CELLS];
    uint8_t kinds[CHARGE_CELLS];  /* Each an enum cell_kind. */
    uint8_t tested[CHARGE_CELLS]; /* For each enum reader: has the value had a say? */
};

/* For moves from that cycle on that would take a warrior out of its range. In the opening that may
 * widen the range, and then it returns true. Otherwise the opening ends, or the warrior loses and
 * must be left on its cell. */
bool charge_leave_range(struct charge_state *state, struct side_state *side, int from, int to,
                        uint32_t cycle);

/* The cell after the block that has the last. */
static inline int charge_blocks_end(const struct charge_state *state)
{
    return (state->last_cell + CHARGE_BLOCK) & -CHARGE_BLOCK;
}

/* Copies the tape, and clears the reader's marks. */
static inline void charge_note_tape(struct charge_state *restrict state, enum reader reader,
                                    uint8_t *restrict copy)
{
    for (int cell = 0, end = charge_blocks_end(state); cell < end; cell++) {
        copy[cell] = state->tape[cell];
        state->tested[cell] &= (uint8_t)~reader;
    }
}

/* Nothing that happens before this cycle is still to be found out. */
static inline uint32_t charge_now(const struct charge_state *state)
{
    return least(state->sides[JOUST_LEFT].stays_until, state->sides[JOUST_RIGHT].stays_until);
}

static inline bool side_is_watched(const struct side_state *side, struct place place)
{
    return place.op == side->watch && place.cell == side->watched_cell;
}

/* Whether both are where they were at the last checkpoint. */
static inline bool charge_is_watched(const struct charge_state *state)
{
    const struct side_state *left = &state->sides[JOUST_LEFT];
    const struct side_state *right = &state->sides[JOUST_RIGHT];
    return side_is_watched(left, left->place) && side_is_watched(right, right->place);
}

static inline void charge_lose(struct charge_state *state, struct side_state *side, uint32_t cycle)
{
    side->loses_at = least(side->loses_at, cycle);
    state->end = least(state->end, cycle);
    state->pause = least(state->pause, cycle);
}

/* Of a cell's value, the shorter way round. */
static inline int distance_from_zero(unsigned value)
{
    return abs((int8_t)value);
}

/* For a cycle that takes a cell from one value to another. It also serves for several cycles of a
 * loop, given any `before` but 0, since a loop stops short of leaving a flag at 0. */
static inline bool flag_falls(enum cell_kind kind, unsigned before, unsigned after)
{
    return after == 0 && kind != CELL_PLAIN && (before == 0 || kind == CELL_CLASSIC_FLAG);
}

static inline void charge_fell_flag(struct charge_state *state, int cell, uint32_t cycle)
{
    charge_lose(state, &state->sides[cell == 0 ? JOUST_LEFT : JOUST_RIGHT], cycle);
}

static inline enum joust_side charge_winner(const struct charge_state *state)
{
    return joust_winner(state->sides[JOUST_LEFT].loses_at == state->end,
                        state->sides[JOUST_RIGHT].loses_at == state->end);
}

/* Gives it a visit that does nothing, so that at its next turn it looks at its cell afresh. */
static inline void side_forget_visit(struct side_state *side)
{
    side->visit = (struct visit){.next = side->place.op};
    side->stays_until = side->place.cycle;
}

#endif
