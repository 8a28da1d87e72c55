#include "games/joust/analysis/ending.h"

#include "core/base/memory.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/analysis/what_if.h"

#include <string.h>

enum { LEAST_PARRIES = 8 }; /* Fewer changes to a flag under attack are no defence. */

static void follow_attack(struct ending_attack *attack, const struct stepper *state,
                          enum joust_side side)
{
    const struct stepper_side *enemy = &state->sides[tape_enemy(side)];
    const int flag = tape_flag_cell(state, tape_enemy(side));
    if (state->sides[side].pointer != flag) {
        attack->under_way = false;
        return;
    }
    if (!attack->under_way) {
        *attack = (struct ending_attack){.start = state->cycle, .under_way = true};
    }
    attack->pressed |= tape_wrote(&state->sides[side]);
    attack->parries += enemy->pointer == flag && tape_wrote(enemy);
    attack->enemy_stirred |= tape_wrote(enemy) || enemy->last_op == '<' || enemy->last_op == '>';
    attack->touched_zero |= enemy->flag_zeroes > 0;
}

static bool is_mostly_locked(const struct lock_log *locks, const struct stepper *end)
{
    return locks->cycles > end->cycle / 2;
}

static enum ending_cause cause_of_draw(const struct ending_watch *watch, const struct stepper *end)
{
    const enum stepper_loss left = end->sides[JOUST_LEFT].loss;
    const enum stepper_loss right = end->sides[JOUST_RIGHT].loss;
    if (left == STEPPER_NOT_LOST) {
        const bool locked = is_mostly_locked(&watch->locks[JOUST_LEFT], end) ||
                            is_mostly_locked(&watch->locks[JOUST_RIGHT], end);
        return locked ? ENDING_TIME_IN_LOCK : ENDING_TIME;
    }
    if ((left == STEPPER_FLAG_FELL) != (right == STEPPER_FLAG_FELL)) {
        return ENDING_FLAG_AND_OFF;
    }
    return left == STEPPER_FLAG_FELL ? ENDING_BOTH_FLAGS : ENDING_BOTH_OFF;
}

static struct ending explain_fallen_flag(const struct ending_watch *watch,
                                         const struct stepper *end)
{
    const enum joust_side winner = end->winner;
    const enum joust_side loser = tape_enemy(winner);
    const struct ending_attack *attack = &watch->attacks[winner];
    const struct lock_log *locks = &watch->locks[loser];
    if (attack->under_way && attack->pressed && attack->parries >= LEAST_PARRIES) {
        return (struct ending){winner, ENDING_DEFENCE, end->cycle - attack->start};
    }
    if (end->writers[tape_flag_cell(end, loser)] == loser) {
        return (struct ending){winner, ENDING_OWN_FLAG, 0};
    }
    if (locks->still_there || is_mostly_locked(locks, end)) {
        return (struct ending){winner, ENDING_LOCKED, locks->cycles};
    }
    if (!attack->enemy_stirred) {
        return (struct ending){winner, ENDING_WAITING, 0};
    }
    struct stepper *copy = memory_new(1, sizeof *copy);
    memcpy(copy, end, stepper_size(end));
    const uint32_t margin = what_if_cycles_short(copy, loser);
    free(copy);
    return (struct ending){winner, margin != 0 ? ENDING_RACE : ENDING_NO_THREAT, margin};
}

static struct ending explain(const struct ending_watch *watch, const struct stepper *end)
{
    if (end->winner == JOUST_NEITHER) {
        return (struct ending){JOUST_NEITHER, cause_of_draw(watch, end), 0};
    }
    const enum joust_side loser = tape_enemy(end->winner);
    if (end->sides[loser].loss == STEPPER_FLAG_FELL) {
        return explain_fallen_flag(watch, end);
    }
    if (end->sides[loser].loss == STEPPER_OFF_OWN_END) {
        return (struct ending){end->winner, ENDING_BACKED_OFF, 0};
    }
    return (struct ending){
        end->winner, watch->attacks[loser].touched_zero ? ENDING_NEAR_MISS : ENDING_OVERSHOT, 0};
}

void ending_watch_observe(struct ending_watch *watch, const struct stepper *state)
{
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        lock_log_observe(&watch->locks[side], state, side);
        follow_attack(&watch->attacks[side], state, side);
    }
    if (state->over) {
        watch->ending = explain(watch, state);
    }
}

void ending_watch_free(struct ending_watch *watch)
{
    lock_log_free(&watch->locks[JOUST_LEFT]);
    lock_log_free(&watch->locks[JOUST_RIGHT]);
    *watch = (struct ending_watch){0};
}
