/* A group can run unexpanded when brackets nest properly with its parentheses and its braces, as in
 * `([{-}])%9`. Otherwise each of its halves that leaves a bracket loose is expanded, and the loose
 * brackets become the concern of the group around it.
 *
 * Groups whose braces lie within each other's interlock, so they are judged together, as a knot,
 * when the outermost closes. Most knots are a single group. */
#include "games/joust/engine/syntax.h"

#include "core/base/memory.h"

#include <stdlib.h>

/* The brackets that a stretch of code leaves loose: some ], and after them some [. */
struct loose {
    uint64_t closes;
    uint64_t opens;
};

/* A mark of a knot that is not yet judged, and what is loose between it and the next. */
struct piece {
    struct op mark;
    struct loose loose;
};

struct balancer {
    struct syntax *syntax;
    struct piece *pieces; /* The first has no mark: it is the top level. */
    size_t piece_count;
    size_t piece_capacity;
    size_t group_starts[WARRIOR_MAX_NESTING]; /* The pieces at which the open groups start. */
    size_t group_count;
    size_t half_starts[WARRIOR_MAX_NESTING + 1]; /* Likewise for halves, after the top level. */
    size_t half_count;
    struct loose stack[2 * WARRIOR_MAX_NESTING + 1];
};

static bool is_loose(struct loose loose)
{
    return loose.closes > 0 || loose.opens > 0;
}

static struct loose join(struct loose a, struct loose b)
{
    const uint64_t paired = a.opens < b.closes ? a.opens : b.closes;
    return (struct loose){a.closes + b.closes - paired, a.opens + b.opens - paired};
}

/* So many loose brackets are far past the limit on expansion, which will refuse the warrior. */
static uint64_t saturate(uint64_t brackets)
{
    return brackets < UINT32_MAX ? brackets : UINT32_MAX;
}

static struct loose repeated(struct loose loose, uint32_t count)
{
    const uint64_t paired = loose.opens < loose.closes ? loose.opens : loose.closes;
    return (struct loose){saturate(paired + saturate(loose.closes - paired) * count),
                          saturate(paired + saturate(loose.opens - paired) * count)};
}

static bool nests_properly(struct balancer *balancer, size_t first)
{
    struct loose *top = balancer->stack;
    for (size_t i = first; i < balancer->piece_count; i++) {
        const struct piece *piece = &balancer->pieces[i];
        if (op_kind(piece->mark) == MARK_GROUP_OPEN || op_kind(piece->mark) == MARK_BRACE_OPEN) {
            *++top = piece->loose;
        } else if (is_loose(*top--)) {
            return false;
        } else {
            *top = join(*top, piece->loose);
        }
    }
    return true;
}

/* Returns what the whole knot leaves loose. */
static struct loose expand_loose_halves(struct balancer *balancer, size_t first)
{
    struct loose *top = balancer->stack;
    *top = (struct loose){0};
    for (size_t i = first; i < balancer->piece_count; i++) {
        const struct piece *piece = &balancer->pieces[i];
        if (token_starts_half(piece->mark)) {
            *++top = piece->loose;
            continue;
        }
        struct group *group = &balancer->syntax->groups[op_operand(piece->mark)];
        const struct loose half = *top--;
        const bool second = group->has_braces && op_kind(piece->mark) == MARK_GROUP_CLOSE;
        group->expanded[second] = is_loose(half);
        balancer->syntax->expands |= is_loose(half);
        *top = join(join(*top, repeated(half, group->count)), piece->loose);
    }
    return *top;
}

static void add_loose(struct balancer *balancer, struct loose loose)
{
    struct piece *last = &balancer->pieces[balancer->piece_count - 1];
    last->loose = join(last->loose, loose);
}

static void close_group(struct balancer *balancer)
{
    const size_t first = balancer->group_starts[--balancer->group_count];
    /* If the half around it began after it did, it holds an outer group's braces. */
    if (balancer->half_starts[balancer->half_count - 1] > first) {
        return;
    }
    const struct loose loose =
        nests_properly(balancer, first) ? (struct loose){0} : expand_loose_halves(balancer, first);
    balancer->piece_count = first;
    add_loose(balancer, loose);
}

static size_t add_piece(struct balancer *balancer, struct op mark)
{
    balancer->pieces = memory_grow(balancer->pieces, &balancer->piece_capacity,
                                   balancer->piece_count + 1, sizeof(struct piece));
    balancer->pieces[balancer->piece_count] = (struct piece){.mark = mark};
    return balancer->piece_count++;
}

static void add_mark(struct balancer *balancer, struct op mark)
{
    const size_t index = add_piece(balancer, mark);
    if (token_starts_half(mark)) {
        balancer->half_starts[balancer->half_count++] = index;
    } else {
        balancer->half_count--;
    }
    if (op_kind(mark) == MARK_GROUP_OPEN) {
        balancer->group_starts[balancer->group_count++] = index;
    } else if (op_kind(mark) == MARK_GROUP_CLOSE) {
        close_group(balancer);
    }
}

void syntax_balance(struct syntax *syntax)
{
    struct balancer *balancer = memory_new(1, sizeof *balancer);
    balancer->syntax = syntax;
    balancer->half_starts[balancer->half_count++] = add_piece(balancer, (struct op){0});
    struct loose loose = {0};
    for (uint32_t i = 0; i < syntax->tokens.size; i++) {
        const struct op token = syntax->tokens.ops[i];
        if (token_is_mark(token)) {
            add_loose(balancer, loose);
            add_mark(balancer, token);
            loose = (struct loose){0};
        } else {
            loose =
                join(loose, (struct loose){op_kind(token) == OP_CLOSE, op_kind(token) == OP_OPEN});
        }
    }
    free(balancer->pieces);
    free(balancer);
}
