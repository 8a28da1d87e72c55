#include "games/joust/analysis/what_if.h"

#include "games/joust/analysis/tape.h"
#include "games/joust/engine/program.h"

/* A program's last op waits for ever. */
static void halt(struct stepper_side *side)
{
    side->next = side->program->size - 1;
}

bool what_if_moves_on(struct stepper *copy, enum joust_side side, uint32_t cycle)
{
    const struct stepper_side *self = &copy->sides[side];
    const int cell = self->pointer;
    halt(&copy->sides[tape_enemy(side)]);
    while (!copy->over && copy->cycle < cycle) {
        stepper_step(copy);
        if (self->pointer != cell || self->last_op == '\0' || copy->winner == side) {
            return true;
        }
    }
    return false;
}

uint32_t what_if_cycles_short(struct stepper *copy, enum joust_side side)
{
    const uint32_t end = copy->cycle;
    halt(&copy->sides[tape_enemy(side)]);
    /* A flag falls only as its count of zeroes reaches the rules' number, which is now past. */
    copy->sides[side].loss = STEPPER_NOT_LOST;
    copy->over = false;
    stepper_run(copy, copy->rules->cycle_limit);
    return copy->sides[tape_enemy(side)].loss == STEPPER_FLAG_FELL ? copy->cycle - end : 0;
}
