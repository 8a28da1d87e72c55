#include "games/joust/breed/mutate.h"

#include "games/joust/breed/patterns.h"

/* Percentages. */
enum { ANOTHER_CHANGE = 25, LONGER_SPAN = 45 };

/* How many genes are looked at, to find one that a change applies to. */
enum { TRIES = 12 };

struct edit {
    struct genome *genome;
    const struct genome *mate;
    const struct joust_rules *rules;
    struct rng *rng;
};

static int pick_gap(const struct genome *genome, struct rng *rng)
{
    return rng_range(rng, 0, genome->size);
}

/* -1 if none was found. */
static int pick_gene(const struct genome *genome, struct rng *rng, bool (*suits)(struct gene))
{
    for (int i = 0; i < TRIES && genome->size > 0; i++) {
        const int at = rng_range(rng, 0, genome->size - 1);
        if (suits(genome->genes[at])) {
            return at;
        }
    }
    return -1;
}

/* A few whole items in a row. */
static struct span pick_span(const struct genome *genome, struct rng *rng)
{
    struct span span = {0, 0};
    for (int i = 0; i < TRIES && span.start == span.end; i++) {
        span = genome_item(genome, pick_gap(genome, rng));
    }
    while (rng_chance(rng, LONGER_SPAN)) {
        span.end = genome_item(genome, span.end).end;
    }
    return span;
}

/* From a gap to the end of whatever encloses it. */
static struct span rest_from(const struct genome *genome, int start)
{
    struct span span = {start, start};
    while (genome_item(genome, span.end).end > span.end) {
        span.end = genome_item(genome, span.end).end;
    }
    return span;
}

static void insert(struct genome *genome, int at, char symbol, int count)
{
    genome_splice(genome, (struct span){at, at}, &(struct gene){symbol, count}, 1);
}

static void copy_span(struct genome *genome, struct span to, const struct genome *source,
                      struct span from)
{
    if (from.end > from.start) {
        genome_splice(genome, to, source->genes + from.start, from.end - from.start);
    }
}

static bool has_finite_count(struct gene gene)
{
    return gene_has_count(gene) && gene.count > 0;
}

static bool has_large_count(struct gene gene)
{
    return gene_has_count(gene) && gene.count > 2;
}

static void change_count(const struct edit *edit)
{
    struct rng *rng = edit->rng;
    const int at =
        pick_gene(edit->genome, rng, rng_chance(rng, 60) ? has_large_count : has_finite_count);
    if (at < 0) {
        return;
    }
    int32_t *count = &edit->genome->genes[at].count;
    const int reaches[] = {1, 3, 1 + *count / 8, 2 + *count / 3, 4 + *count};
    const int change = rng_range(rng, 1, reaches[rng_range(rng, 0, COUNT_OF(reaches) - 1)]);
    const bool down = rng_chance(rng, 50) && *count > 1;
    *count = int_clamp(*count + (down ? -change : change), 1, GENOME_MAX_COUNT);
}

static void swap_signs(const struct edit *edit)
{
    const struct span span = pick_span(edit->genome, edit->rng);
    for (int at = span.start; at < span.end; at++) {
        char *symbol = &edit->genome->genes[at].symbol;
        if (*symbol == '+' || *symbol == '-') {
            *symbol = *symbol == '+' ? '-' : '+';
        }
    }
}

static void add_instruction(const struct edit *edit)
{
    static const char symbols[] = "+++--->><.";
    const char symbol = symbols[rng_range(edit->rng, 0, sizeof symbols - 2)];
    insert(edit->genome, pick_gap(edit->genome, edit->rng), symbol, 1);
}

static void remove_span(const struct edit *edit)
{
    genome_splice(edit->genome, pick_span(edit->genome, edit->rng), NULL, 0);
}

static void put_pattern(const struct edit *edit, enum pattern pattern, struct span span)
{
    struct genome added = {0};
    pattern_append(&added, pattern, genome_cell_at(edit->genome, span.start), edit->rules,
                   edit->rng);
    genome_splice(edit->genome, span, added.genes, added.size);
    genome_free(&added);
}

static void add_snippet(const struct edit *edit)
{
    struct span span = pick_span(edit->genome, edit->rng);
    span.end = rng_chance(edit->rng, 30) ? span.end : span.start;
    put_pattern(edit, PATTERN_SNIPPET, span);
}

static void new_attack(const struct edit *edit)
{
    put_pattern(edit, PATTERN_ATTACK, rest_from(edit->genome, pick_gap(edit->genome, edit->rng)));
}

/* A gap that nothing encloses. */
static int pick_outer_gap(const struct genome *genome, struct rng *rng)
{
    int gap = 0;
    int seen = 1;
    for (int at = 0; genome_item(genome, at).end > at; at = genome_item(genome, at).end) {
        gap = rng_range(rng, 0, seen++) == 0 ? at : gap;
    }
    return gap;
}

/* Replaces the genes before `end`, and leaves the pointer where they did. */
static void replace_start(struct genome *genome, int end, const struct genome *start, int size)
{
    const int moves = genome_cell_at(genome, end) - genome_cell_at(start, size);
    if (moves != 0) {
        insert(genome, end, moves > 0 ? '>' : '<', moves > 0 ? moves : -moves);
    }
    genome_splice(genome, (struct span){0, end}, start->genes, size);
}

static void new_opening(const struct edit *edit)
{
    struct genome opening = {0};
    pattern_append(&opening, PATTERN_OPENING, 0, edit->rules, edit->rng);
    replace_start(edit->genome, pick_outer_gap(edit->genome, edit->rng), &opening, opening.size);
    genome_free(&opening);
}

static void take_mates_opening(const struct edit *edit)
{
    const int size = pick_outer_gap(edit->mate, edit->rng);
    replace_start(edit->genome, pick_outer_gap(edit->genome, edit->rng), edit->mate, size);
}

static void copy_code(const struct edit *edit)
{
    const struct genome *source = rng_chance(edit->rng, 50) ? edit->mate : edit->genome;
    struct span to = pick_span(edit->genome, edit->rng);
    to.end = rng_chance(edit->rng, 40) ? to.end : to.start;
    copy_span(edit->genome, to, source, pick_span(source, edit->rng));
}

/* A test that, if it passes, goes straight to some later part of the warrior. */
static void add_branch(const struct edit *edit)
{
    struct genome *genome = edit->genome;
    const int at = pick_gap(genome, edit->rng);
    const struct span rest = rest_from(genome, pick_outer_gap(genome, edit->rng));
    const int moves = genome_cell_at(genome, rest.start) - genome_cell_at(genome, at) +
                      rng_range(edit->rng, -2, 2);
    copy_span(genome, (struct span){at, at}, genome, rest);
    insert(genome, at + rest.end - rest.start, ']', 1);
    if (moves != 0) {
        insert(genome, at, moves > 0 ? '>' : '<', moves > 0 ? moves : -moves);
    }
    insert(genome, at, '[', 1);
}

static void wrap_span(const struct edit *edit)
{
    static const char *const pairs[] = {"[]", "[]", "()", "><", "<>"};
    const char *pair = pairs[rng_range(edit->rng, 0, COUNT_OF(pairs) - 1)];
    const struct span span = pick_span(edit->genome, edit->rng);
    insert(edit->genome, span.end, pair[1], pair[1] == ')' ? rng_range(edit->rng, 2, 4) : 1);
    insert(edit->genome, span.start, pair[0], 1);
}

static void unwrap(const struct edit *edit)
{
    const int at = pick_gene(edit->genome, edit->rng, gene_opens);
    if (at >= 0) {
        genome_unwrap(edit->genome, at);
    }
}

static void swap_neighbours(const struct edit *edit)
{
    const struct span first = pick_span(edit->genome, edit->rng);
    const struct span second = genome_item(edit->genome, first.end);
    copy_span(edit->genome, (struct span){second.end, second.end}, edit->genome, first);
    genome_splice(edit->genome, first, NULL, 0);
}

static bool starts_group(struct gene gene)
{
    return gene.symbol == '(';
}

/* Gives a group's first passes a copy of their own, and changes that. */
static void split_group(const struct edit *edit)
{
    struct genome *genome = edit->genome;
    const int at = pick_gene(genome, edit->rng, starts_group);
    const struct span group = genome_item(genome, at >= 0 ? at : genome->size);
    if (at < 0 || genome->genes[group.end - 1].symbol != ')') {
        return;
    }
    struct genome first = {0};
    genome_splice(&first, (struct span){0, 0}, genome->genes + at, group.end - at);
    int32_t *count = &genome->genes[group.end - 1].count;
    const int passes = rng_range(edit->rng, 1, int_min(*count > 0 ? *count : TRIES, TRIES));
    first.genes[first.size - 1].count = passes;
    *count = *count > 0 ? int_max(1, *count - passes) : *count;
    const struct edit inner = {&first, edit->mate, edit->rules, edit->rng};
    void (*const ways[])(const struct edit *) = {change_count, change_count, swap_signs,
                                                 add_instruction};
    ways[rng_range(edit->rng, 0, COUNT_OF(ways) - 1)](&inner);
    genome_splice(genome, (struct span){at, at}, first.genes, first.size);
    genome_free(&first);
}

static const struct {
    void (*apply)(const struct edit *edit);
    int percent;
} changes[] = {
    {change_count, 30},   {swap_signs, 7},  {add_instruction, 10}, {remove_span, 9},
    {add_snippet, 12},    {new_attack, 4},  {new_opening, 2},      {take_mates_opening, 2},
    {copy_code, 8},       {add_branch, 4},  {wrap_span, 3},        {unwrap, 2},
    {swap_neighbours, 3}, {split_group, 4},
};

void mutate(struct genome *genome, const struct genome *mate, const struct joust_rules *rules,
            struct rng *rng)
{
    const struct edit edit = {genome, mate, rules, rng};
    do {
        size_t change = 0;
        for (int roll = rng_range(rng, 0, 99); (roll -= changes[change].percent) >= 0;) {
            change++;
        }
        changes[change].apply(&edit);
    } while (rng_chance(rng, ANOTHER_CHANGE));
    genome_tidy(genome);
}

void mutate_counts(struct genome *genome, struct rng *rng)
{
    do {
        change_count(&(struct edit){.genome = genome, .rng = rng});
    } while (rng_chance(rng, ANOTHER_CHANGE));
}
