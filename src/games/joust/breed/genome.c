#include "games/joust/breed/genome.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A run up to this long is written out, and a longer one gets a count. */
enum { LONGEST_WRITTEN_RUN = 4 };

void genome_free(struct genome *genome)
{
    free(genome->genes);
    *genome = (struct genome){0};
}

void genome_copy(struct genome *genome, const struct genome *original)
{
    genome_splice(genome, (struct span){0, genome->size}, original->genes, original->size);
}

void genome_splice(struct genome *genome, struct span span, const struct gene *genes, int count)
{
    struct gene *added = memory_copy(genes, (size_t)count * sizeof *genes);
    const int rest = genome->size - span.end;
    genome->size = span.start + count + rest;
    genome->genes =
        memory_grow(genome->genes, &genome->capacity, (size_t)genome->size, sizeof *genes);
    memmove(genome->genes + span.start + count, genome->genes + span.end,
            (size_t)rest * sizeof *genes);
    memcpy(genome->genes + span.start, added, (size_t)count * sizeof *genes);
    free(added);
}

static void append(struct genome *genome, struct gene gene)
{
    genome->genes =
        memory_grow(genome->genes, &genome->capacity, (size_t)genome->size + 1, sizeof gene);
    genome->genes[genome->size++] = gene;
}

void genome_append_code(struct genome *genome, const char *code)
{
    while (*code != '\0') {
        struct gene gene = {*code++, 1};
        if (gene.symbol == ',') {
            gene.symbol = '.';
        } else if (gene.symbol == ')') {
            char *end = NULL;
            const long long count = strtoll(code + 1, &end, 10);
            gene.count = count < 0 || count > INT32_MAX / 2 ? GENOME_FOR_EVER : (int32_t)count;
            code = end;
        }
        append(genome, gene);
    }
}

void genome_append_warrior(struct genome *genome, const struct warrior *warrior)
{
    struct buffer code = {0};
    for (size_t at = 0; at < warrior_text_size(warrior); at++) {
        if (warrior_role(warrior, at) != WARRIOR_COMMENT) {
            buffer_append(&code, warrior_text(warrior) + at, 1);
        }
    }
    genome_append_code(genome, buffer_text(&code));
    buffer_free(&code);
}

struct span genome_item(const struct genome *genome, int start)
{
    if (start == genome->size || gene_closes(genome->genes[start])) {
        return (struct span){start, start};
    }
    int end = start;
    int depth = 0;
    do {
        depth += gene_opens(genome->genes[end]) - gene_closes(genome->genes[end]);
    } while (++end < genome->size && depth > 0);
    return (struct span){start, end};
}

static void remove_gene(struct genome *genome, int at)
{
    genome_splice(genome, (struct span){at, at + 1}, NULL, 0);
}

/* The { of the group that starts there, or -1. Braces pair with groups from the inside out. */
static int find_brace(const struct genome *genome, int start)
{
    int groups = 1;
    for (int at = start + 1; at < genome->size && groups > 0; at++) {
        const char symbol = genome->genes[at].symbol;
        groups += (symbol == '(' || symbol == '}') - (symbol == ')' || symbol == '{');
        if (groups == 0 && symbol == '{') {
            return at;
        }
    }
    return -1;
}

/* The closer of the same kind, which a tangled genome may lack: then its size. */
static int find_closer(const struct genome *genome, int start)
{
    const char opener = genome->genes[start].symbol;
    const char closer = strchr("()[]{}", opener)[1];
    int at = start;
    for (int depth = 1; depth > 0 && ++at < genome->size;) {
        depth += (genome->genes[at].symbol == opener) - (genome->genes[at].symbol == closer);
    }
    return at;
}

static void remove_pair(struct genome *genome, int start)
{
    const int closer = find_closer(genome, start);
    if (closer < genome->size) {
        remove_gene(genome, closer);
    }
    remove_gene(genome, start);
}

void genome_unwrap(struct genome *genome, int start)
{
    const int brace = genome->genes[start].symbol == '(' ? find_brace(genome, start) : -1;
    if (brace >= 0) {
        remove_pair(genome, brace);
    }
    remove_pair(genome, start);
}

static bool is_countable(int64_t count)
{
    return count > 0 && count <= GENOME_MAX_COUNT;
}

/* Simplifies the genome by one step at its last gene, if it can. */
static bool tidy_last(struct genome *genome)
{
    struct gene *last = &genome->genes[genome->size - 1];
    if (genome->size < 2) {
        return false;
    }
    if (gene_is_plain(*last) && last[-1].symbol == last->symbol && last->count > 0 &&
        last[-1].count > 0 && is_countable((int64_t)last->count + last[-1].count)) {
        last[-1].count += last->count;
        genome->size--;
        return true;
    }
    if (last->symbol == ')' && last[-1].symbol == '(') {
        genome->size -= 2;
        return true;
    }
    if (last->symbol != ')' || genome->size < 3 || last[-2].symbol != '(' ||
        !gene_is_plain(last[-1]) ||
        (last[-1].count != 1 &&
         (last->count < 0 || !is_countable((int64_t)last->count * last[-1].count)))) {
        return false;
    }
    last[-2] = (struct gene){last[-1].symbol, last[-1].count * last->count};
    genome->size -= 2;
    return true;
}

void genome_tidy(struct genome *genome)
{
    for (int at = genome->size - 1; at >= 0; at--) {
        if (genome->genes[at].symbol == '(') {
            const int closer = find_closer(genome, at);
            if (closer < genome->size && genome->genes[closer].count == 1) {
                genome_unwrap(genome, at);
            }
        }
    }
    const int size = genome->size;
    genome->size = 0;
    for (int at = 0; at < size; at++) {
        genome->genes[genome->size++] = genome->genes[at];
        while (genome->size > 0 && tidy_last(genome)) {
        }
    }
}

int genome_cell_at(const struct genome *genome, int at)
{
    enum { DEEPEST = 64 };
    int starts[DEEPEST] = {0};
    int depth = 0;
    int cell = 0;
    for (const struct gene *gene = genome->genes; gene < genome->genes + at; gene++) {
        const int count = int_clamp(gene->count, 0, JOUST_MAX_LENGTH);
        if (gene_opens(*gene)) {
            starts[depth++ % DEEPEST] = cell;
        } else if (gene_closes(*gene) && depth > 0) {
            const int start = starts[--depth % DEEPEST];
            cell = start + (gene->symbol == ')' ? (cell - start) * count : 0);
        } else {
            cell += count * ((gene->symbol == '>') - (gene->symbol == '<'));
        }
        cell = int_clamp(cell, -JOUST_MAX_LENGTH, JOUST_MAX_LENGTH);
    }
    return cell;
}

static bool closes_braced_group(const struct genome *genome, int end)
{
    int groups = 1;
    while (groups > 0 && end > 0) {
        const char symbol = genome->genes[--end].symbol;
        groups += (symbol == ')' || symbol == '{') - (symbol == '(' || symbol == '}');
    }
    return genome->genes[end].symbol == '}';
}

void genome_print(const struct genome *genome, struct span span, struct buffer *out)
{
    for (int at = span.start; at < span.end; at++) {
        const struct gene gene = genome->genes[at];
        if (gene.symbol == ')') {
            buffer_printf(out, ")%c%d", closes_braced_group(genome, at) ? '%' : '*',
                          (int)gene.count);
        } else if (gene.count < 0 || gene.count > LONGEST_WRITTEN_RUN) {
            buffer_printf(out, "(%c)*%d", gene.symbol, (int)gene.count);
        } else {
            for (int i = 0; i < gene.count; i++) {
                buffer_append(out, &gene.symbol, 1);
            }
        }
    }
}
