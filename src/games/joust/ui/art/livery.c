#include "games/joust/ui/art/livery.h"

#include "core/ui/theme.h"

enum { STRIPE_PITCH = 4, STRIPE_PERCENT = 45 };

void livery_fill(struct canvas *canvas, struct rect area, enum joust_side side, uint32_t colour)
{
    canvas_fill(canvas, area, colour);
    if (side != JOUST_RIGHT) {
        return;
    }
    const uint32_t stripe = canvas_mix(colour, THEME_BACKGROUND, STRIPE_PERCENT);
    const struct rect shown = rect_intersect(area, canvas->clip);
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        uint32_t *pixels = canvas_row(canvas, y);
        for (int x = shown.x + int_wrap(-shown.x - y, STRIPE_PITCH); x < shown.x + shown.w;
             x += STRIPE_PITCH) {
            pixels[x] = stripe;
        }
    }
}
