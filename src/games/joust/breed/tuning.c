#include "games/joust/breed/tuning.h"

#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

static bool is_digit(unsigned character)
{
    return character >= '0' && character <= '9';
}

/* Moves `*at` to the first digit of the next count, and returns that count; or 0 at the end. */
static int32_t next_count(const struct warrior *warrior, size_t *at)
{
    const char *text = warrior_text(warrior);
    for (; *at < warrior_text_size(warrior); ++*at) {
        if (is_digit((uint8_t)text[*at]) && warrior_role(warrior, *at) == WARRIOR_ABBREVIATION &&
            !is_digit((uint8_t)text[*at - 1]) && text[*at - 1] != '-') {
            const long long count = strtoll(text + *at, NULL, 10);
            if (count <= GENOME_MAX_COUNT) {
                return (int32_t)count;
            }
        }
    }
    return 0;
}

void tuning_read(const struct warrior *original, struct genome *counts)
{
    size_t at = 0;
    for (int32_t count; (count = next_count(original, &at)) > 0; at++) {
        genome_splice(counts, (struct span){counts->size, counts->size}, &(struct gene){')', count},
                      1);
    }
}

void tuning_print(const struct warrior *original, const struct genome *counts, struct buffer *out)
{
    const char *text = warrior_text(original);
    size_t copied = 0;
    size_t at = 0;
    for (int i = 0; i < counts->size; i++, at++) {
        if (next_count(original, &at) != counts->genes[i].count) {
            buffer_append(out, text + copied, at - copied);
            buffer_printf(out, "%d", (int)counts->genes[i].count);
            copied = at + strspn(text + at, digits);
        }
    }
    buffer_append(out, text + copied, warrior_text_size(original) - copied);
}

bool tuning_print_like(const struct warrior *original, const struct warrior *other,
                       struct buffer *out)
{
    struct genome own = {0};
    struct genome counts = {0};
    tuning_read(original, &own);
    tuning_read(other, &counts);
    const bool alike = counts.size == own.size;
    if (alike) {
        tuning_print(original, &counts, out);
    }
    genome_free(&own);
    genome_free(&counts);
    return alike;
}
