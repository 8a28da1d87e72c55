#include "games/joust/engine/duel.h"

#include <string.h>

static void mount(struct duel *duel, struct rider *rider, const struct warrior *warrior)
{
    const bool left = rider == &duel->left;
    const int flag = left ? 0 : duel->last_cell;
    *rider = (struct rider){.range = {flag, flag},
                            .watch = UINT32_MAX,
                            .forward = left ? 1 : -1,
                            .plus = 1,
                            .program = *warrior_program(warrior),
                            .spins = *warrior_spins(warrior),
                            .counters = duel->counters[left ? JOUST_LEFT : JOUST_RIGHT],
                            .tested = duel->tested};
    rider->place = (struct place){rider_settle(rider, 0), flag};
    duel->tape[flag] = JOUST_FLAG_VALUE;
}

void duel_start(struct duel *duel, const struct warrior *left, const struct warrior *right)
{
    const struct joust_rules *rules = warrior_rules(left);
    memset(duel, 0, offsetof(struct duel, counters));
    duel->limit = rules->cycle_limit;
    duel->last_cell = JOUST_MAX_LENGTH - 1;
    duel->flag_ground = rules->flag_cycles == 1 ? SPIN_ON_SUDDEN_FLAG : SPIN_ON_FLAG;
    mount(duel, &duel->left, left);
    mount(duel, &duel->right, right);
}

void duel_step(struct duel *duel)
{
    uint8_t *tape = duel->tape;
    struct place left = duel->left.place;
    struct place right = duel->right.place;
    uint32_t cycle = duel->cycle;
    /* A flag that is 0 now gets one cycle to be saved. */
    const bool left_down = tape[0] == 0;
    const bool right_down = tape[duel->last_cell] == 0;
    const uint32_t pause = left_down || right_down ? 0 : duel->pause;
    do {
        uint8_t *left_value = &tape[left.cell];
        uint8_t *right_value = &tape[right.cell];
        const unsigned left_change = rider_execute(&duel->left, &left, *left_value);
        const unsigned right_change = rider_execute(&duel->right, &right, *right_value);
        *left_value = (uint8_t)(*left_value + left_change);
        *right_value = (uint8_t)(*right_value + right_change);
    } while (++cycle < pause && !duel_can_stride(duel, left, right) &&
             duel_is_calm(duel, left, right) && !duel_is_watched(duel, left, right));
    duel->stayed_down[JOUST_LEFT] = left_down && tape[0] == 0;
    duel->stayed_down[JOUST_RIGHT] = right_down && tape[duel->last_cell] == 0;
    duel->left.place = left;
    duel->right.place = right;
    duel->cycle = cycle;
}
