/* One charge, a cycle at a time. This is the definition of the rules: the referee is held to it.
 *
 * A stepper borrows its warriors and owns nothing, so there is nothing to free and a copy is a
 * snapshot. Read its fields freely; only the functions here change them. */
#ifndef GAMES_JOUST_ENGINE_STEPPER_H
#define GAMES_JOUST_ENGINE_STEPPER_H

#include "games/joust/engine/warrior.h"

/* Why a side has lost. If it leaves the tape as its flag falls, the flag is named. */
enum stepper_loss {
    STEPPER_NOT_LOST,
    STEPPER_OFF_OWN_END,
    STEPPER_OFF_FAR_END,
    STEPPER_FLAG_FELL,
};

struct stepper_side {
    const struct warrior *warrior;
    int pointer;     /* From the left flag; -1 or the length once it is off the tape. */
    int flag_zeroes; /* After how many cycles in a row its own flag has been 0. */
    enum stepper_loss loss;
    /* What it did in the last cycle, one of "+-<>[].," with the kettle's swap applied; or NUL at
     * the start, and when it waited at its end. */
    char last_op;
    const struct program *program; /* These two are the stepper's own. */
    uint32_t next;
};

struct stepper {
    const struct joust_rules *rules;
    struct joust_charge charge;
    uint32_t cycle; /* How many have been played. */
    bool over;      /* With neither side lost, the cycle limit ended it. */
    enum joust_side winner;
    struct stepper_side sides[2];
    uint8_t tape[JOUST_MAX_LENGTH];
    /* The enum joust_side that last changed each cell; at first, a flag's owner or JOUST_NEITHER.
     * Two writes that cancel change nothing, and two that agree count as the flag's attacker's
     * on a flag and otherwise as the right side's. */
    uint8_t writers[JOUST_MAX_LENGTH];
    int32_t counters[WARRIOR_MAX_NESTING][2]; /* Last, because most are unused. */
};

/* The warriors must have the same rules, and the length may be any from 2 to JOUST_MAX_LENGTH. */
void stepper_start(struct stepper *stepper, const struct warrior *left, const struct warrior *right,
                   struct joust_charge charge);

/* Plays one cycle, unless the charge is over. */
void stepper_step(struct stepper *stepper);

/* Plays on to that cycle, or to the end if it comes first. */
void stepper_run(struct stepper *stepper, uint32_t cycle);

/* How many of the struct's first bytes hold the state, which is the same throughout a charge.
 * Copying just those is a snapshot too: a few hundred bytes for most warriors. */
size_t stepper_size(const struct stepper *stepper);

/* Where a side's next instruction stands in its text: the text's size once it has ended. */
size_t stepper_offset(const struct stepper *stepper, enum joust_side side);

struct stepper_repeat {
    uint32_t done; /* Whole passes, so from 0 to total - 1. */
    uint32_t total;
    size_t offset; /* Of the group's opening parenthesis. */
};

/* The repeats around a side's next instruction, innermost first; returns how many it wrote. Groups
 * that run once, or were expanded for their brackets, are not among them. */
size_t stepper_repeats(const struct stepper *stepper, enum joust_side side,
                       struct stepper_repeat *repeats, size_t capacity);

#endif
