#include "games/joust/analysis/lock.h"

#include "core/base/memory.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/analysis/what_if.h"

#include <string.h>

static void suspect(struct lock_log *locks, const struct stepper *state, int cell)
{
    if (locks->snapshot == NULL) {
        locks->snapshot = memory_new(1, sizeof *locks->snapshot);
    }
    memcpy(locks->snapshot, state, stepper_size(state));
    locks->suspect = (struct lock){state->cycle, state->cycle, cell};
}

static void judge_suspect(struct lock_log *locks, enum joust_side side)
{
    const struct lock lock = locks->suspect;
    locks->suspect.start = 0;
    if (lock.end - lock.start >= LOCK_LEAST_LENGTH &&
        what_if_moves_on(locks->snapshot, side, lock.end - LOCK_LEAST_DELAY)) {
        locks->items = memory_grow(locks->items, &locks->capacity, locks->count + 1, sizeof lock);
        locks->items[locks->count++] = lock;
        locks->cycles += lock.end - lock.start;
        locks->still_there = true;
    }
}

void lock_log_observe(struct lock_log *locks, const struct stepper *state, enum joust_side side)
{
    const int cell = state->sides[side].pointer;
    const struct stepper_side *enemy = &state->sides[tape_enemy(side)];
    const bool finished = state->sides[side].last_op == '\0';
    if (locks->suspect.start != 0 && (cell != locks->suspect.cell || finished || state->over ||
                                      state->cycle - locks->suspect.end > LOCK_LONGEST_GAP)) {
        judge_suspect(locks, side);
    }
    locks->still_there =
        locks->still_there && !finished && cell == locks->items[locks->count - 1].cell;
    if (!finished && enemy->pointer == cell && tape_wrote(enemy)) {
        if (locks->suspect.start == 0) {
            suspect(locks, state, cell);
        }
        locks->suspect.end = state->cycle;
    }
}

const struct lock *lock_log_at(const struct lock_log *locks, uint32_t cycle)
{
    for (size_t i = 0; i < locks->count && locks->items[i].start <= cycle; i++) {
        if (cycle <= locks->items[i].end) {
            return &locks->items[i];
        }
    }
    return NULL;
}

void lock_log_free(struct lock_log *locks)
{
    free(locks->items);
    free(locks->snapshot);
    *locks = (struct lock_log){0};
}
