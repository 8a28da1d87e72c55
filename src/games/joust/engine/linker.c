#include "games/joust/engine/linker.h"

#include <stdatomic.h>

static _Atomic uint64_t next_number = 1;

struct program linker_finish(const struct linker *linker, uint32_t size)
{
    linker->ops[size] = op_make(OP_END | OP_IN_LOOP, size);
    return (struct program){.ops = linker->ops,
                            .size = size + 1,
                            .repeats = linker->repeats,
                            .repeat_count = linker->repeat_count,
                            .levels = linker->levels,
                            .number = atomic_fetch_add(&next_number, size + 1)};
}

static void move_ops(struct op *restrict to, const struct op *restrict from, uint32_t count,
                     uint32_t op_shift, uint32_t repeat_shift)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t shift = (op_is_test(from[i]) ? op_shift : 0) +
                               (op_kind(from[i]) >= OP_REPEAT ? repeat_shift : 0);
        to[i].bits = from[i].bits + (shift << OP_OPERAND_SHIFT);
    }
}

void linker_copy(struct linker *linker, struct linked_group group, uint32_t at, uint32_t offset)
{
    linker_reserve(linker, group.repeat_count);
    const struct repeat *restrict from = &linker->repeats[group.first_repeat];
    struct repeat *restrict to = &linker->repeats[linker->repeat_count];
    const struct repeat first = *from;
    const uint32_t op_shift = at - group.first_op;
    const uint32_t repeat_shift = linker->repeat_count - group.first_repeat;
    const uint32_t parent = linker->repeat;
    const int level_shift = linker->level - first.level;
    int deepest = linker->levels - 1;
    for (uint32_t i = 0; i < group.repeat_count; i++) {
        to[i] = from[i];
        to[i].start += op_shift;
        to[i].end += op_shift;
        to[i].offset += offset - first.offset;
        to[i].parent += repeat_shift;
        to[i].level = (uint16_t)(from[i].level + level_shift);
        deepest = int_max(deepest, to[i].level);
        if (from[i].level == first.level) {
            to[i].parent = parent;
        }
    }
    move_ops(&linker->ops[at], &linker->ops[group.first_op], group.op_count, op_shift,
             repeat_shift);
    linker->levels = deepest + 1;
    linker->repeat_count += group.repeat_count;
    linker->straight = at + group.op_count;
}
