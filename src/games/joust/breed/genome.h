/* A warrior in the form that the breeder edits: a list of tokens, with no comments. A zeroed genome
 * is empty; release one with genome_free. */
#ifndef GAMES_JOUST_BREED_GENOME_H
#define GAMES_JOUST_BREED_GENOME_H

#include "games/joust/engine/warrior.h"

enum { GENOME_FOR_EVER = -1, GENOME_MAX_COUNT = 99999 };

struct gene {
    char symbol;   /* One of +-<>.[](){} */
    int32_t count; /* How often an instruction, or the group that a ) ends, is repeated; else 1. */
};

struct genome {
    struct gene *genes;
    int size;
    size_t capacity;
};

/* Genes from `start` up to `end`, which is not included. */
struct span {
    int start;
    int end;
};

void genome_free(struct genome *genome);
void genome_copy(struct genome *genome, const struct genome *original);

/* Appends code that has no comments, and has its counts right after their stars. */
void genome_append_code(struct genome *genome, const char *code);
void genome_append_warrior(struct genome *genome, const struct warrior *warrior);

/* Replaces a span with other genes, which may be the genome's own. */
void genome_splice(struct genome *genome, struct span span, const struct gene *genes, int count);

/* The gene at `start`, with all that it encloses. It is empty at a closer, or at the end. */
struct span genome_item(const struct genome *genome, int start);

/* Removes the opener at `start` and its closer, and a group's own braces. */
void genome_unwrap(struct genome *genome, int start);

/* Joins runs of one instruction, and removes groups that do nothing. It acts as it did. */
void genome_tidy(struct genome *genome);

/* Where the pointer is before a gene, if the loops that have ended left it where it was. */
int genome_cell_at(const struct genome *genome, int at);

/* Appends the span's code, on one line. */
void genome_print(const struct genome *genome, struct span span, struct buffer *out);

static inline bool gene_opens(struct gene gene)
{
    return gene.symbol == '[' || gene.symbol == '(' || gene.symbol == '{';
}

static inline bool gene_closes(struct gene gene)
{
    return gene.symbol == ']' || gene.symbol == ')' || gene.symbol == '}';
}

static inline bool gene_is_plain(struct gene gene)
{
    return !gene_opens(gene) && !gene_closes(gene);
}

static inline bool gene_has_count(struct gene gene)
{
    return gene_is_plain(gene) || gene.symbol == ')';
}

#endif
