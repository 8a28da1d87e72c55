#include "games/joust/engine/program.h"

#include <stdlib.h>

enum { NEAR = 24 }; /* Looking at more ops would take longer than a search. */

void program_free(struct program *program)
{
    free(program->ops);
    free(program->repeats);
    *program = (struct program){0};
}

uint32_t program_repeat_at(const struct program *program, uint32_t at)
{
    /* The next op that starts or ends a repeat says so, and there is usually one close by. */
    const struct op *ops = program->ops;
    for (uint32_t next = at; next < at + NEAR && next < program->size; next++) {
        if (op_kind(ops[next]) >= OP_REPEAT) {
            const uint32_t index = op_operand(ops[next]);
            return op_kind(ops[next]) == OP_REPEAT ? program->repeats[index].parent : index;
        }
    }
    uint32_t started = 0;
    for (uint32_t high = program->repeat_count; started < high;) {
        const uint32_t middle = started + (high - started) / 2;
        if (program->repeats[middle].start < at) {
            started = middle + 1;
        } else {
            high = middle;
        }
    }
    uint32_t index = started > 0 ? started - 1 : PROGRAM_NO_REPEAT;
    while (index != PROGRAM_NO_REPEAT && program->repeats[index].end < at) {
        index = program->repeats[index].parent;
    }
    return index;
}
