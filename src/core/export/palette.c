#include "core/export/palette.h"

#include "core/base/memory.h"

#include <limits.h>
#include <stdlib.h>

enum { COMMON_COLOURS = 96 }; /* Of too many, this many are chosen for being common. */

struct entry {
    uint32_t colour;
    uint32_t count; /* 0 in an empty slot. */
    uint32_t slot;
    int error; /* Its distance from the nearest colour chosen so far. */
    uint8_t index;
};

struct palette {
    struct entry *slots; /* A hash table, never more than half full. */
    uint32_t mask;
    struct entry *used; /* A copy of each entry, to sort. */
    size_t used_count;
};

struct palette *palette_new(size_t pixel_count)
{
    struct palette *palette = memory_new(1, sizeof *palette);
    while (palette->mask < 2 * pixel_count) {
        palette->mask = 2 * palette->mask + 1;
    }
    palette->slots = memory_new((size_t)palette->mask + 1, sizeof *palette->slots);
    palette->used = memory_new(pixel_count, sizeof *palette->used);
    return palette;
}

void palette_free(struct palette *palette)
{
    free(palette->slots);
    free(palette->used);
    free(palette);
}

void palette_clear(struct palette *palette)
{
    while (palette->used_count > 0) {
        palette->slots[palette->used[--palette->used_count].slot].count = 0;
    }
}

static uint32_t find_slot(const struct palette *palette, uint32_t colour)
{
    const uint64_t golden_ratio = UINT64_C(0x9E3779B97F4A7C15);
    uint32_t slot = (uint32_t)(colour * golden_ratio >> 32) & palette->mask;
    while (palette->slots[slot].count != 0 && palette->slots[slot].colour != colour) {
        slot = (slot + 1) & palette->mask;
    }
    return slot;
}

void palette_count(struct palette *palette, uint32_t colour)
{
    const uint32_t slot = find_slot(palette, colour);
    if (palette->slots[slot].count++ == 0) {
        palette->slots[slot].colour = colour;
        palette->used[palette->used_count++] = (struct entry){.colour = colour, .slot = slot};
    }
}

static int commonest_first(const void *first, const void *second)
{
    const struct entry *a = first;
    const struct entry *b = second;
    if (a->count != b->count) {
        return a->count > b->count ? -1 : 1;
    }
    return a->colour < b->colour ? -1 : 1;
}

static int distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 3 * CHAR_BIT; shift += CHAR_BIT) {
        const int step = (uint8_t)(a >> shift) - (uint8_t)(b >> shift);
        sum += step * step;
    }
    return sum;
}

/* Gives the newly chosen colour to those that it suits best, and returns the one served worst. */
static uint32_t offer(struct palette *palette, uint32_t colour, int index)
{
    const struct entry *worst = palette->used;
    for (size_t i = 0; i < palette->used_count; i++) {
        struct entry *entry = &palette->used[i];
        const int error = distance(entry->colour, colour);
        if (error < entry->error) {
            entry->error = error;
            palette->slots[entry->slot].index = (uint8_t)index;
        }
        worst = entry->error > worst->error ? entry : worst;
    }
    return worst->colour;
}

int palette_choose(struct palette *palette, uint32_t colours[PALETTE_MAX_COLOURS])
{
    if (palette->used_count <= PALETTE_MAX_COLOURS) {
        for (size_t i = 0; i < palette->used_count; i++) {
            colours[i] = palette->used[i].colour;
            palette->slots[palette->used[i].slot].index = (uint8_t)i;
        }
        return (int)palette->used_count;
    }
    for (size_t i = 0; i < palette->used_count; i++) {
        palette->used[i].count = palette->slots[palette->used[i].slot].count;
        palette->used[i].error = INT_MAX;
    }
    qsort(palette->used, palette->used_count, sizeof *palette->used, commonest_first);
    uint32_t worst = 0;
    for (int i = 0; i < PALETTE_MAX_COLOURS; i++) {
        colours[i] = i < COMMON_COLOURS ? palette->used[i].colour : worst;
        worst = offer(palette, colours[i], i);
    }
    return PALETTE_MAX_COLOURS;
}

uint8_t palette_index(const struct palette *palette, uint32_t colour)
{
    return palette->slots[find_slot(palette, colour)].index;
}
