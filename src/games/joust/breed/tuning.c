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

/* The file and the tuned text have the same runs of digits, in the same order. */
void tuning_patch_file(const struct buffer *file, const char *tuned, size_t size,
                       struct buffer *out)
{
    size_t mark = 0;
    const enum utf8_encoding encoding = utf8_detect(file->data, file->size, &mark);
    const size_t width = encoding == UTF8_PLAIN ? 1 : 2;
    const size_t low = encoding == UTF8_UTF16_BE;
    const char *end = tuned + size;
    bool in_run = false;
    size_t at = 0;
    for (; at + width <= file->size; at += width) {
        const uint8_t *unit = (const uint8_t *)file->data + at;
        const bool digit = is_digit(unit[low]) && (width == 1 || unit[1 - low] == 0);
        if (!digit) {
            buffer_append(out, unit, width);
        }
        while (digit && !in_run && tuned < end && !is_digit((uint8_t)*tuned)) {
            tuned++;
        }
        for (; digit && tuned < end && is_digit((uint8_t)*tuned); tuned++) {
            char written[2] = {0};
            written[low] = *tuned;
            buffer_append(out, written, width);
        }
        in_run = digit;
    }
    buffer_append(out, buffer_text(file) + at, file->size - at);
}
