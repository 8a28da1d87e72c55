/* Rectangles of whole pixels. One with no width or height is empty. */
#ifndef CORE_GFX_RECT_H
#define CORE_GFX_RECT_H

#include "core/base/common.h"

struct rect {
    int x;
    int y;
    int w;
    int h;
};

static inline bool rect_empty(struct rect rect)
{
    return rect.w <= 0 || rect.h <= 0;
}

static inline bool rect_equal(struct rect a, struct rect b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static inline bool rect_contains(struct rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

/* Smaller by `margin` on every side. */
static inline struct rect rect_inset(struct rect rect, int margin)
{
    return (struct rect){rect.x + margin, rect.y + margin, rect.w - 2 * margin,
                         rect.h - 2 * margin};
}

/* A rectangle of that size in the middle of `within`. */
static inline struct rect rect_centred(struct rect within, int w, int h)
{
    return (struct rect){within.x + (within.w - w) / 2, within.y + (within.h - h) / 2, w, h};
}

static inline struct rect rect_intersect(struct rect a, struct rect b)
{
    const int x = int_max(a.x, b.x);
    const int y = int_max(a.y, b.y);
    return (struct rect){x, y, int_max(0, int_min(a.x + a.w, b.x + b.w) - x),
                         int_max(0, int_min(a.y + a.h, b.y + b.h) - y)};
}

/* The smallest rectangle that holds both. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
    if (rect_empty(a) || rect_empty(b)) {
        return rect_empty(a) ? b : a;
    }
    const int x = int_min(a.x, b.x);
    const int y = int_min(a.y, b.y);
    return (struct rect){x, y, int_max(a.x + a.w, b.x + b.w) - x,
                         int_max(a.y + a.h, b.y + b.h) - y};
}

#endif
