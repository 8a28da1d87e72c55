#include "games/volleyring/packs/colours.h"

#include "core/base/memory.h"
#include "games/volleyring/packs/planes.h"

#include <limits.h>
#include <stdlib.h>

enum { CHANNELS = 3, ROUNDS = 4 };

struct shade {
    uint32_t colour; /* First, so that shades compare as colours do. */
    int count;
    int nearest; /* Of the palette. */
    int distance;
};

struct reduction {
    struct shade *shades; /* In the order of their colours. */
    size_t shade_count;
    uint32_t palette[VOLLEY_MAX_PLANES];
    int size;
};

static int channel(uint32_t colour, int index)
{
    return (int)(colour >> 8 * index & 0xFF);
}

/* Squared, and weighted roughly as the eye weighs blue, green and red. */
static int distance(uint32_t a, uint32_t b)
{
    static const int weights[CHANNELS] = {2, 4, 3};
    int sum = 0;
    for (int i = 0; i < CHANNELS; i++) {
        sum += weights[i] * (channel(a, i) - channel(b, i)) * (channel(a, i) - channel(b, i));
    }
    return sum;
}

static int compare_colours(const void *a, const void *b)
{
    const uint32_t *first = a;
    const uint32_t *second = b;
    return (*first > *second) - (*first < *second);
}

static void count_shades(struct reduction *reduction, const struct canvas *picture)
{
    const size_t count = (size_t)picture->width * (size_t)picture->height;
    uint32_t *sorted = memory_copy(picture->pixels, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_colours);
    reduction->shades = memory_new(count, sizeof *reduction->shades);
    for (size_t i = 0; i < count && sorted[i] != CANVAS_CLEAR; i++) {
        if (i == 0 || sorted[i] != sorted[i - 1]) {
            reduction->shades[reduction->shade_count++] =
                (struct shade){sorted[i], .distance = INT_MAX};
        }
        reduction->shades[reduction->shade_count - 1].count++;
    }
    free(sorted);
}

static const struct shade *find_shade(const struct reduction *reduction, uint32_t colour)
{
    return bsearch(&colour, reduction->shades, reduction->shade_count, sizeof(struct shade),
                   compare_colours);
}

/* Gives that entry of the palette the shades that are nearer to it than to their own. */
static void attract(struct reduction *reduction, int entry)
{
    for (size_t i = 0; i < reduction->shade_count; i++) {
        struct shade *shade = &reduction->shades[i];
        const int away = distance(shade->colour, reduction->palette[entry]);
        if (entry == 0 || away < shade->distance) {
            shade->nearest = entry;
            shade->distance = away;
        }
    }
}

static void add_entry(struct reduction *reduction, uint32_t colour)
{
    reduction->palette[reduction->size] = colour;
    attract(reduction, reduction->size++);
}

/* The shade that the palette serves worst, by its distance and its area. */
static uint32_t neediest(const struct reduction *reduction)
{
    const struct shade *worst = reduction->shades;
    for (size_t i = 1; i < reduction->shade_count; i++) {
        const struct shade *shade = &reduction->shades[i];
        if ((int64_t)shade->count * shade->distance > (int64_t)worst->count * worst->distance) {
            worst = shade;
        }
    }
    return worst->colour;
}

/* Moves an entry to that one of its shades which is nearest to their mean. */
static void settle(struct reduction *reduction, int entry)
{
    int64_t sums[CHANNELS] = {0};
    int64_t area = 0;
    for (size_t i = 0; i < reduction->shade_count; i++) {
        const struct shade *shade = &reduction->shades[i];
        const int64_t count = shade->nearest == entry ? shade->count : 0;
        area += count;
        for (int c = 0; c < CHANNELS; c++) {
            sums[c] += count * channel(shade->colour, c);
        }
    }
    uint32_t mean = 0;
    for (int c = 0; c < CHANNELS && area > 0; c++) {
        mean |= (uint32_t)(sums[c] / area) << 8 * c;
    }
    uint32_t *colour = &reduction->palette[entry];
    for (size_t i = 0; i < reduction->shade_count; i++) {
        const struct shade *shade = &reduction->shades[i];
        if (shade->nearest == entry && distance(shade->colour, mean) < distance(*colour, mean)) {
            *colour = shade->colour;
        }
    }
}

void volley_colours_reduce(struct canvas *picture, const uint32_t *kept, int kept_count)
{
    struct reduction reduction = {0};
    count_shades(&reduction, picture);
    for (int i = 0; i < kept_count; i++) {
        if (find_shade(&reduction, kept[i]) != NULL) {
            add_entry(&reduction, kept[i]);
        }
    }
    const int fixed = reduction.size;
    while (reduction.size < VOLLEY_MAX_PLANES) {
        add_entry(&reduction, neediest(&reduction));
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (int entry = fixed; entry < reduction.size; entry++) {
            settle(&reduction, entry);
        }
        for (int entry = 0; entry < reduction.size; entry++) {
            attract(&reduction, entry);
        }
    }
    for (int i = 0; i < picture->width * picture->height; i++) {
        if (picture->pixels[i] != CANVAS_CLEAR) {
            picture->pixels[i] =
                reduction.palette[find_shade(&reduction, picture->pixels[i])->nearest];
        }
    }
    free(reduction.shades);
}
