/* The tour's geography: a coast, its islands, and the berths that the way leads through, from west
 * to east. Upright, the same land runs from the foot to the top. */
#ifndef CORE_SHELL_TOUR_COAST_H
#define CORE_SHELL_TOUR_COAST_H

#include "core/gfx/canvas.h"

enum { COAST_BERTHS = 19 };

/* In pixels: what has all the berths in it, and how far the picture runs on beyond that. */
enum { COAST_LENGTH = 620, COAST_BREADTH = 210, COAST_MARGIN = 115 };

enum { COAST_DEEP_COLOUR = 0x1F4E8C };

struct coast_point {
    int x;
    int y;
};

struct coast {
    bool upright;
    struct canvas picture; /* Points are in its pixels. */
    int16_t *heights;      /* For each pixel, about how far inland it is: negative at sea. */
};

/* Release it with coast_free, which accepts a zeroed one too. */
struct coast coast_make(bool upright);
void coast_free(struct coast *coast);

struct coast_point coast_berth(const struct coast *coast, int berth);

/* Where the foot of its landmark goes. */
struct coast_point coast_site(const struct coast *coast, int berth);

/* On the way from one berth to another. */
struct coast_point coast_between(const struct coast *coast, int from, int to, int percent);

int coast_height(const struct coast *coast, struct coast_point point);

/* Of the ground at a berth, or of the water. */
uint32_t coast_ground_colour(int berth);
bool coast_is_afloat(int berth);

#endif
