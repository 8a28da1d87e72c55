/* A charge as the referee plays it, and the steps that its inner loops share.
 *
 * Each warrior has a cycle count of its own, since one may be played ahead of the other for as long
 * as they cannot touch the same cell. So the tape shows no single moment until the charge is over.
 * The steps take a warrior's place apart from the rest, so that it can stay in registers. */
#ifndef GAMES_JOUST_ENGINE_CHARGE_STATE_H
#define GAMES_JOUST_ENGINE_CHARGE_STATE_H

#include "games/joust/engine/shortcut.h"
#include "games/joust/engine/warrior.h"

#define CHARGE_NO_OP UINT32_MAX

/* What has happened to a counter since the last checkpoint (see recurrence.c). */
enum { COUNTER_ROSE = 1, COUNTER_FELL = 2, COUNTER_RESET = 4 };

struct counter {
    int32_t value;
    uint32_t history;
};

struct place {
    uint32_t op; /* The next one, which need not be an instruction. */
    int cell;
    uint32_t cycle; /* How many it has played. A run of moves may take it past the charge's end. */
};

struct side_state {
    struct place place;
    uint32_t stays_until; /* Left alone, it does not move before this cycle. Never below its own. */
    uint32_t loses_at;    /* The cycle that it is known to lose in, or UINT32_MAX. */
    uint32_t watch;       /* Its op at the last checkpoint, or CHARGE_NO_OP. */
    int low; /* Its range of cells: the tape, or in the opening those it has been on. */
    int high;
    int forward;   /* What its > adds to its cell. */
    unsigned plus; /* What its + adds to a value: 1, or -1 in the kettle. */
    const struct op *ops;
    const struct repeat *repeats;
    struct shortcuts shortcuts;
    struct counter *counters; /* One for each level of repeats. Each is set before it is read. */
    const struct program *program;
};

/* Answers that run_together has worked out in the match in hand. */
enum { LOOP_MEMO_BITS = 9 };
struct loop_memo {
    uint64_t keys[1 << LOOP_MEMO_BITS];
    uint32_t cycles[1 << LOOP_MEMO_BITS];
    uint64_t match;
};

/* Forgets the answers, as a new match must. A zeroed memo needs this too. */
void loop_memo_clear(struct loop_memo *memo);

/* It borrows its warriors and its counters. */
struct charge_state {
    struct side_state sides[2];
    uint32_t end;   /* The cycle limit, or the first cycle that a side is known to lose in. */
    uint32_t pause; /* From this cycle on, the inner loops return for a checkpoint. */
    int last_cell;
    enum cell_kind flag_kind;
    bool opening;       /* The ranges grow, and stay apart: see opening.c. */
    bool opening_ended; /* A warrior's next move would take it into the other's range. */
    uint8_t tape[JOUST_MAX_LENGTH];
    bool tested[JOUST_MAX_LENGTH]; /* Since the last checkpoint. */
};

/* Plays one warrior while the other cannot affect it. Returns true if it only stopped for a
 * checkpoint, and false if it has to wait for the other. */
bool run_alone(struct charge_state *state, struct side_state *self, const struct side_state *other);

/* Plays both on one cell, until a move, the end or a checkpoint. They must be at one cycle, or one
 * must have promised to stay beyond the other's. */
void run_together(struct charge_state *state, struct loop_memo *memo);

/* For moves that would take a warrior out of its range. Returns whether to make them. */
bool charge_leave_range(struct charge_state *state, struct side_state *side, int from, int to,
                        uint32_t cycle);

static inline uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* Or off the tape. */
static inline bool charge_is_flag(const struct charge_state *state, int cell)
{
    return (unsigned)(cell - 1) >= (unsigned)(state->last_cell - 1);
}

static inline enum cell_kind charge_cell_kind(const struct charge_state *state, int cell)
{
    return charge_is_flag(state, cell) ? state->flag_kind : CELL_PLAIN;
}

static inline void charge_lose(struct charge_state *state, struct side_state *side, uint32_t cycle)
{
    side->loses_at = least(side->loses_at, cycle);
    state->end = least(state->end, cycle);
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

static inline bool charge_is_over(const struct charge_state *state)
{
    return state->sides[JOUST_LEFT].place.cycle >= state->end &&
           state->sides[JOUST_RIGHT].place.cycle >= state->end;
}

static inline enum joust_side charge_winner(const struct charge_state *state)
{
    return joust_winner(state->sides[JOUST_LEFT].loses_at == state->end,
                        state->sides[JOUST_RIGHT].loses_at == state->end);
}

/* The repeat of an OP_REPEAT or an OP_NEXT_PASS. */
static inline const struct repeat *side_repeat(const struct side_state *side, uint32_t at)
{
    return &side->repeats[op_operand(side->ops[at])];
}

/* After the pass in hand. */
static inline uint32_t side_passes_left(const struct side_state *side, const struct repeat *repeat)
{
    return (uint32_t)((repeat->last - side->counters[repeat->level].value) * repeat->step);
}

static inline void side_count_passes(const struct side_state *side, const struct repeat *repeat,
                                     uint32_t passes)
{
    struct counter *counter = &side->counters[repeat->level];
    counter->value += (int32_t)passes * repeat->step;
    counter->history |= repeat->step < 0 ? COUNTER_FELL : COUNTER_ROSE;
}

/* These two execute the op of that name, and return the next. */
static inline uint32_t side_start_repeat(const struct side_state *side, uint32_t at)
{
    const struct repeat *repeat = side_repeat(side, at);
    side->counters[repeat->level] = (struct counter){repeat->first, COUNTER_RESET};
    return at + 1;
}

static inline uint32_t side_next_pass(const struct side_state *side, uint32_t at)
{
    const struct repeat *repeat = side_repeat(side, at);
    if (side->counters[repeat->level].value == repeat->last) {
        return at + 1;
    }
    side_count_passes(side, repeat, 1);
    return repeat->start + 1;
}

/* Passes through the ops that take no cycle, and returns the shortcut of the next that does. */
static inline const struct shortcut *side_settle(const struct side_state *side, struct place *place)
{
    const struct shortcut *shortcut = &side->shortcuts.of_ops[place->op];
    while (shortcut->kind < SHORTCUT_MOVES) {
        place->op = shortcut->kind == SHORTCUT_NEXT_PASS ? side_next_pass(side, place->op)
                                                         : side_start_repeat(side, place->op);
        shortcut = &side->shortcuts.of_ops[place->op];
    }
    return shortcut;
}

/* Makes a whole run of moves, which read and write nothing. Returns false if the opening ends
 * instead. */
static inline bool side_move(struct charge_state *state, struct side_state *side,
                             struct place *place, const struct shortcut *run)
{
    const int to = place->cell + run->cycles * run->change * side->forward;
    if ((to < side->low || to > side->high) &&
        !charge_leave_range(state, side, place->cell, to, place->cycle)) {
        return false;
    }
    *place = (struct place){place->op + run->ops, to, place->cycle + run->cycles};
    return true;
}

/* Executes an instruction that is no move, given its cell's value as the cycle began. Returns what
 * it adds. The caller notes that the cell was tested. */
static inline unsigned side_execute(const struct side_state *side, struct place *place,
                                    unsigned value)
{
    const struct op op = side->ops[place->op];
    place->op = op_kind(op) == (value == 0 ? OP_OPEN : OP_CLOSE)
                    ? op_operand(op)
                    : place->op + (op_kind(op) != OP_END);
    place->cycle++;
    return (unsigned)op_change(op) * side->plus;
}

/* Where a warrior stands in a cell loop. */
struct loop_place {
    const struct cell_loop *loop;
    const struct repeat *repeat; /* NULL unless the loop is counted. */
    uint32_t phase;
    uint32_t cycles_left; /* Until its count runs out. */
};

static inline struct loop_place side_loop_place(const struct side_state *side, uint32_t at,
                                                const struct shortcut *shortcut)
{
    const struct cell_loop *loop = &side->shortcuts.loops[shortcut->loop];
    const uint32_t phase = shortcut->phase;
    if (!loop->counted) {
        return (struct loop_place){loop, NULL, phase, CELL_LOOP_NEVER};
    }
    const uint32_t rest_of_pass = loop->period - phase;
    const struct repeat *repeat = side_repeat(side, at + rest_of_pass);
    return (struct loop_place){loop, repeat, phase,
                               rest_of_pass + side_passes_left(side, repeat) * loop->period};
}

/* Executes some cycles of a cell loop, none of which stops it. Returns what they add to the cell.
 * The caller notes that the cell was tested. */
static inline unsigned side_run_loop(const struct side_state *side, struct place *place,
                                     struct loop_place in, uint32_t cycles)
{
    const struct cell_loop *loop = in.loop;
    const uint32_t passes = cell_loop_passes(loop, in.phase + cycles);
    const uint32_t phase = in.phase + cycles - passes * loop->period;
    place->op += phase - in.phase;
    place->cycle += cycles;
    if (in.repeat != NULL && cycles == in.cycles_left) {
        place->op = in.repeat->end + 1;
    } else if (in.repeat != NULL) {
        side_count_passes(side, in.repeat, passes);
    }
    return side->plus * (passes * loop->drift.step + loop->sums[phase] - loop->sums[in.phase]);
}

#endif
