#include "games/joust/engine/stepper.h"

#include "games/joust/engine/program.h"

#include <assert.h>
#include <string.h>

static int flag_cell(const struct stepper *stepper, enum joust_side side)
{
    return side == JOUST_LEFT ? 0 : stepper->charge.length - 1;
}

/* Goes to an op, and on through the repeats there, to the next instruction. */
static inline void go_to(struct stepper *stepper, enum joust_side side, uint32_t at)
{
    const struct program *program = stepper->sides[side].program;
    for (; op_kind(program->ops[at]) >= OP_REPEAT; at++) {
        const struct repeat *repeat = &program->repeats[op_operand(program->ops[at])];
        int32_t *counter = &stepper->counters[repeat->level][side];
        if (op_kind(program->ops[at]) == OP_REPEAT) {
            *counter = repeat->first;
        } else if (*counter != repeat->last) {
            *counter += repeat->step;
            at = repeat->start;
        }
    }
    stepper->sides[side].next = at;
}

static size_t size_for(const struct program *left, const struct program *right)
{
    const size_t levels = (size_t)int_max(left->levels, right->levels);
    return offsetof(struct stepper, counters) + levels * sizeof(int32_t[2]);
}

size_t stepper_size(const struct stepper *stepper)
{
    return size_for(stepper->sides[JOUST_LEFT].program, stepper->sides[JOUST_RIGHT].program);
}

void stepper_start(struct stepper *stepper, const struct warrior *left, const struct warrior *right,
                   struct joust_charge charge)
{
    assert(warrior_rules(left) == warrior_rules(right));
    assert(charge.length >= 2 && charge.length <= JOUST_MAX_LENGTH);
    memset(stepper, 0, size_for(warrior_program(left), warrior_program(right)));
    memset(stepper->writers, JOUST_NEITHER, sizeof stepper->writers);
    stepper->rules = warrior_rules(left);
    stepper->charge.length = charge.length;
    stepper->charge.kettle = charge.kettle;
    stepper->winner = JOUST_NEITHER;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const int flag = flag_cell(stepper, side);
        struct stepper_side *self = &stepper->sides[side];
        self->warrior = side == JOUST_LEFT ? left : right;
        self->program = warrior_program(self->warrior);
        self->pointer = flag;
        stepper->tape[flag] = JOUST_FLAG_VALUE;
        stepper->writers[flag] = (uint8_t)side;
        go_to(stepper, side, 0);
    }
}

/* Executes a side's instruction, but for its effect on the tape, which it returns. */
static inline int execute(struct stepper *stepper, enum joust_side side)
{
    static const char symbols[OP_REPEAT] = "+-.,[]\0\0><";
    struct stepper_side *self = &stepper->sides[side];
    const struct op op = self->program->ops[self->next];
    const int forward = side == JOUST_LEFT ? 1 : -1;
    const bool zero = stepper->tape[self->pointer] == 0;
    uint32_t next = self->next + 1;
    int change = 0;
    self->last_op = symbols[op_kind(op)];
    if (op_kind(op) == OP_PLUS || op_kind(op) == OP_MINUS) {
        const bool swapped = side == JOUST_RIGHT && stepper->charge.kettle;
        change = (op_kind(op) == OP_PLUS) != swapped ? 1 : -1;
        self->last_op = symbols[change > 0 ? OP_PLUS : OP_MINUS];
    } else if (op_kind(op) == OP_ADVANCE || op_kind(op) == OP_RETREAT) {
        self->pointer += op_kind(op) == OP_ADVANCE ? forward : -forward;
    } else if (op_kind(op) == (zero ? OP_OPEN : OP_CLOSE)) {
        next = op_operand(op);
    } else if (op_kind(op) == OP_END) {
        next = self->next;
    }
    go_to(stepper, side, next);
    return change;
}

static void write_cell(struct stepper *stepper, int cell, int change, enum joust_side writer)
{
    if (change != 0) {
        stepper->tape[cell] = (uint8_t)(stepper->tape[cell] + change);
        stepper->writers[cell] = (uint8_t)writer;
    }
}

static inline bool has_lost(struct stepper *stepper, enum joust_side side)
{
    struct stepper_side *self = &stepper->sides[side];
    self->flag_zeroes = stepper->tape[flag_cell(stepper, side)] == 0 ? self->flag_zeroes + 1 : 0;
    if (self->flag_zeroes == stepper->rules->flag_cycles) {
        self->loss = STEPPER_FLAG_FELL;
    } else if (self->pointer < 0 || self->pointer >= stepper->charge.length) {
        const bool own_end = (self->pointer < 0) == (side == JOUST_LEFT);
        self->loss = own_end ? STEPPER_OFF_OWN_END : STEPPER_OFF_FAR_END;
    }
    return self->loss != STEPPER_NOT_LOST;
}

void stepper_step(struct stepper *stepper)
{
    if (stepper->over) {
        return;
    }
    /* Both act before either writes, so both tests see the tape as the cycle began. */
    const int left_change = execute(stepper, JOUST_LEFT);
    const int right_change = execute(stepper, JOUST_RIGHT);
    const int left_cell = stepper->sides[JOUST_LEFT].pointer;
    const int right_cell = stepper->sides[JOUST_RIGHT].pointer;
    if (left_cell == right_cell && left_change != 0 && right_change != 0) {
        write_cell(stepper, left_cell, left_change + right_change,
                   left_cell == flag_cell(stepper, JOUST_RIGHT) ? JOUST_LEFT : JOUST_RIGHT);
    } else {
        write_cell(stepper, left_cell, left_change, JOUST_LEFT);
        write_cell(stepper, right_cell, right_change, JOUST_RIGHT);
    }
    stepper->cycle++;

    const bool left_lost = has_lost(stepper, JOUST_LEFT);
    const bool right_lost = has_lost(stepper, JOUST_RIGHT);
    stepper->over = left_lost || right_lost || stepper->cycle == stepper->rules->cycle_limit;
    stepper->winner = joust_winner(left_lost, right_lost);
}

void stepper_run(struct stepper *stepper, uint32_t cycle)
{
    while (!stepper->over && stepper->cycle < cycle) {
        stepper_step(stepper);
    }
}

size_t stepper_offset(const struct stepper *stepper, enum joust_side side)
{
    return warrior_op_offset(stepper->sides[side].warrior, stepper->sides[side].next);
}

size_t stepper_repeats(const struct stepper *stepper, enum joust_side side,
                       struct stepper_repeat *repeats, size_t capacity)
{
    const struct program *program = stepper->sides[side].program;
    uint32_t index = program_repeat_at(program, stepper->sides[side].next);
    size_t count = 0;
    for (; count < capacity && index != PROGRAM_NO_REPEAT; index = program->repeats[index].parent) {
        const struct repeat *repeat = &program->repeats[index];
        const int32_t counter = stepper->counters[repeat->level][side];
        repeats[count++] = (struct stepper_repeat){
            .done = (uint32_t)((counter - repeat->first) * repeat->step),
            .total = repeat_count(repeat),
            .offset = repeat->offset,
        };
    }
    return count;
}
