/* The referee's state of a charge, which its shortcuts share, and the way on when none applies.
 * A duel borrows its warriors. */
#ifndef GAMES_JOUST_ENGINE_DUEL_H
#define GAMES_JOUST_ENGINE_DUEL_H

#include "games/joust/engine/rider.h"
#include "games/joust/engine/warrior.h"

struct duel {
    struct rider left;
    struct rider right;
    uint32_t cycle;
    uint32_t limit;
    uint32_t pause; /* From this cycle on, loops return to their caller. Never above the limit. */
    int last_cell;
    enum spin_ground flag_ground;
    bool stayed_down[2]; /* The side's flag has been 0 for two cycles. */
    uint8_t tape[JOUST_MAX_LENGTH];
    bool tested[JOUST_MAX_LENGTH];
    struct counter counters[2][WARRIOR_MAX_NESTING]; /* Each is set before it is read. */
};

/* A sieve charge on the longest tape, at cycle 0. Each warrior's range is just its flag. */
void duel_start(struct duel *duel, const struct warrior *left, const struct warrior *right);

/* Plays cycles one by one: at least one, and then until a shortcut may apply or a side may have
 * lost. */
void duel_step(struct duel *duel);

static inline bool duel_is_flag(const struct duel *duel, int cell)
{
    return cell == 0 || cell == duel->last_cell;
}

static inline enum spin_ground duel_ground(const struct duel *duel, int cell)
{
    return duel_is_flag(duel, cell) ? duel->flag_ground : SPIN_ON_CELL;
}

static inline bool duel_in_range(const struct duel *duel, struct place left, struct place right)
{
    return range_holds(duel->left.range, left.cell) && range_holds(duel->right.range, right.cell);
}

/* Whether nobody has lost or is about to: the usual case, and the only one that strides handle. */
static inline bool duel_is_calm(const struct duel *duel, struct place left, struct place right)
{
    return duel->tape[0] != 0 && duel->tape[duel->last_cell] != 0 &&
           duel_in_range(duel, left, right);
}

/* Whether the warriors are placed for a stride: one of them spinning, or on one cell both. */
static inline bool duel_can_stride(const struct duel *duel, struct place left, struct place right)
{
    const bool left_spins = rider_spins(&duel->left, left);
    const bool right_spins = rider_spins(&duel->right, right);
    return left.cell == right.cell ? left_spins && right_spins : left_spins || right_spins;
}

/* Whether both warriors are at the instructions of the last checkpoint. */
static inline bool duel_is_watched(const struct duel *duel, struct place left, struct place right)
{
    return left.op == duel->left.watch && right.op == duel->right.watch;
}

static inline bool duel_has_lost(const struct duel *duel, enum joust_side side)
{
    const struct rider *rider = side == JOUST_LEFT ? &duel->left : &duel->right;
    const int flag = side == JOUST_LEFT ? 0 : duel->last_cell;
    const bool sudden = duel->flag_ground == SPIN_ON_SUDDEN_FLAG;
    return (sudden ? duel->tape[flag] == 0 : duel->stayed_down[side]) ||
           !range_holds((struct range){0, duel->last_cell}, rider->place.cell);
}

static inline bool duel_is_lost(const struct duel *duel)
{
    return duel_has_lost(duel, JOUST_LEFT) || duel_has_lost(duel, JOUST_RIGHT);
}

static inline bool duel_is_over(const struct duel *duel)
{
    return duel->cycle == duel->limit || duel_is_lost(duel);
}

static inline enum joust_side duel_winner(const struct duel *duel)
{
    return joust_winner(duel_has_lost(duel, JOUST_LEFT), duel_has_lost(duel, JOUST_RIGHT));
}

#endif
