#include "games/joust/engine/stepper.h"

#include "games/joust/engine/program.h"

#include <assert.h>
#include <string.h>

static int flag_cell(const struct stepper *stepper, enum joust_side side)
{
    return side == JOUST_LEFT ? 0 : stepper->charge.length - 1;
}

/* Goes to an op, and on through the repeats there, to the next instruction. */
static void go_to(struct stepper *stepper, enum joust_side side, const struct program *program,
                  uint32_t at)
{
    for (; program->ops[at].kind >= OP_REPEAT; at++) {
        const struct repeat *repeat = &program->repeats[program->ops[at].operand];
        uint32_t *counter = &stepper->counters[repeat->level][side];
        const uint32_t highest = repeat->count - 1;
        if (program->ops[at].kind == OP_REPEAT) {
            *counter = repeat->counts_down ? highest : 0;
        } else if (*counter != (repeat->counts_down ? 0 : highest)) {
            *counter = repeat->counts_down ? *counter - 1 : *counter + 1;
            at = repeat->start;
        }
    }
    stepper->sides[side].next = at;
}

void stepper_start(struct stepper *stepper, const struct warrior *left, const struct warrior *right,
                   struct joust_charge charge)
{
    assert(warrior_rules(left) == warrior_rules(right));
    assert(charge.length >= 2 && charge.length <= JOUST_MAX_LENGTH);
    stepper->sides[JOUST_LEFT].warrior = left;
    stepper->sides[JOUST_RIGHT].warrior = right;
    memset(stepper, 0, stepper_size(stepper));
    memset(stepper->writers, JOUST_NEITHER, sizeof stepper->writers);
    stepper->rules = warrior_rules(left);
    stepper->charge.length = charge.length;
    stepper->charge.kettle = charge.kettle;
    stepper->winner = JOUST_NEITHER;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const int flag = flag_cell(stepper, side);
        stepper->sides[side].warrior = side == JOUST_LEFT ? left : right;
        stepper->sides[side].pointer = flag;
        stepper->tape[flag] = JOUST_FLAG_VALUE;
        stepper->writers[flag] = (uint8_t)side;
        go_to(stepper, side, warrior_program(stepper->sides[side].warrior), 0);
    }
}

/* Executes a side's instruction, but for its effect on the tape, which it returns. */
static int execute(struct stepper *stepper, enum joust_side side)
{
    struct stepper_side *self = &stepper->sides[side];
    const struct program *program = warrior_program(self->warrior);
    const struct op op = program->ops[self->next];
    const int forward = side == JOUST_LEFT ? 1 : -1;
    const bool zero = stepper->tape[self->pointer] == 0;
    uint32_t next = self->next + 1;
    int change = 0;
    self->last_op = warrior_text(self->warrior)[program->offsets[self->next]];
    switch (op.kind) {
    case OP_PLUS:
    case OP_MINUS:
        change = (op.kind == OP_PLUS) != (side == JOUST_RIGHT && stepper->charge.kettle) ? 1 : -1;
        self->last_op = change > 0 ? '+' : '-';
        break;
    case OP_ADVANCE:
        self->pointer += forward;
        break;
    case OP_RETREAT:
        self->pointer -= forward;
        break;
    case OP_OPEN:
        next = zero ? op.operand : next;
        break;
    case OP_CLOSE:
        next = zero ? next : op.operand;
        break;
    case OP_END:
        next = self->next;
        break;
    default:
        break;
    }
    go_to(stepper, side, program, next);
    return change;
}

static void write_cell(struct stepper *stepper, int cell, int change, enum joust_side writer)
{
    if (change != 0) {
        stepper->tape[cell] = (uint8_t)(stepper->tape[cell] + change);
        stepper->writers[cell] = (uint8_t)writer;
    }
}

static bool has_lost(struct stepper *stepper, enum joust_side side)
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

size_t stepper_size(const struct stepper *stepper)
{
    const int levels = int_max(warrior_program(stepper->sides[JOUST_LEFT].warrior)->levels,
                               warrior_program(stepper->sides[JOUST_RIGHT].warrior)->levels);
    return offsetof(struct stepper, counters) + (size_t)levels * sizeof stepper->counters[0];
}

size_t stepper_offset(const struct stepper *stepper, enum joust_side side)
{
    return warrior_program(stepper->sides[side].warrior)->offsets[stepper->sides[side].next];
}

size_t stepper_repeats(const struct stepper *stepper, enum joust_side side,
                       struct stepper_repeat *repeats, size_t capacity)
{
    const struct program *program = warrior_program(stepper->sides[side].warrior);
    uint32_t index = program_repeat_at(program, stepper->sides[side].next);
    size_t count = 0;
    for (; count < capacity && index != PROGRAM_NO_REPEAT; index = program->repeats[index].parent) {
        const struct repeat *repeat = &program->repeats[index];
        const uint32_t counter = stepper->counters[repeat->level][side];
        repeats[count++] = (struct stepper_repeat){
            .done = repeat->counts_down ? repeat->count - 1 - counter : counter,
            .total = repeat->count,
            .offset = repeat->offset,
        };
    }
    return count;
}
