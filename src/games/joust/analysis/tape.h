/* A charge's tape as the spectators read it. */
#ifndef GAMES_JOUST_ANALYSIS_TAPE_H
#define GAMES_JOUST_ANALYSIS_TAPE_H

#include "games/joust/engine/stepper.h"

#include <stdlib.h>

static inline enum joust_side tape_enemy(enum joust_side side)
{
    return side == JOUST_LEFT ? JOUST_RIGHT : JOUST_LEFT;
}

/* 1 or -1: the way to the enemy. */
static inline int tape_forward(enum joust_side side)
{
    return side == JOUST_LEFT ? 1 : -1;
}

/* From -127 to 128, so that its size is how far the cell is from 0. */
static inline int tape_value(const struct stepper *state, int cell)
{
    const int value = state->tape[cell];
    return value > JOUST_FLAG_VALUE ? value - 2 * JOUST_FLAG_VALUE : value;
}

static inline int tape_flag_cell(const struct stepper *state, enum joust_side side)
{
    return side == JOUST_LEFT ? 0 : state->charge.length - 1;
}

static inline int tape_flag_height(const struct stepper *state, enum joust_side side)
{
    return abs(tape_value(state, tape_flag_cell(state, side)));
}

/* A side's cell, or the one from which it left the tape. */
static inline int tape_cell(const struct stepper *state, enum joust_side side)
{
    return int_clamp(state->sides[side].pointer, 0, state->charge.length - 1);
}

/* How many cells lie between a side and the enemy's flag. */
static inline int tape_to_go(const struct stepper *state, enum joust_side side)
{
    return abs(tape_flag_cell(state, tape_enemy(side)) - tape_cell(state, side));
}

/* Whether the enemy stands at its flag. */
static inline bool tape_is_besieged(const struct stepper *state, enum joust_side side)
{
    return tape_to_go(state, tape_enemy(side)) == 0;
}

/* Whether it added or subtracted in the last cycle. */
static inline bool tape_wrote(const struct stepper_side *side)
{
    return side->last_op == '+' || side->last_op == '-';
}

#endif
