#include "core/ui/theme.h"

uint32_t theme_side_colour(int side)
{
    return side == 0 ? THEME_FIRST : THEME_SECOND;
}

void theme_box(struct canvas *canvas, struct rect rect, uint32_t colour)
{
    canvas_fill(canvas, (struct rect){rect.x + 1, rect.y, rect.w - 2, 1}, colour);
    canvas_fill(canvas, (struct rect){rect.x, rect.y + 1, rect.w, rect.h - 2}, colour);
    canvas_fill(canvas, (struct rect){rect.x + 1, rect.y + rect.h - 1, rect.w - 2, 1}, colour);
}

void theme_panel(struct canvas *canvas, struct rect rect)
{
    theme_box(canvas, rect, THEME_PANEL);
}

void theme_plate(struct canvas *canvas, struct rect rect, uint32_t accent, bool focused)
{
    if (focused) {
        theme_box(canvas, rect, THEME_GOLD);
        theme_box(canvas, rect_inset(rect, 2), THEME_PLATE);
        return;
    }
    const int edge = accent != 0 ? 2 : 1;
    theme_box(canvas, (struct rect){rect.x, rect.y, rect.w, edge + 2},
              accent != 0 ? accent : THEME_LINE);
    theme_panel(canvas, (struct rect){rect.x, rect.y + edge, rect.w, rect.h - edge});
}

void theme_raised(struct canvas *canvas, struct rect rect, uint32_t colour)
{
    theme_box(canvas, rect, canvas_mix(colour, THEME_SHADOW, 45));
    theme_box(canvas, (struct rect){rect.x, rect.y, rect.w, rect.h - 2}, colour);
    canvas_fill(canvas, (struct rect){rect.x + 1, rect.y, rect.w - 2, 1},
                canvas_mix(colour, 0xFFFFFF, colour == THEME_GOLD ? 60 : 14));
}

void theme_frame(struct canvas *canvas, struct rect rect, uint32_t colour)
{
    theme_box(canvas, rect_inset(rect, -1), THEME_SHADOW);
    theme_box(canvas, rect, canvas_mix(THEME_PANEL, colour, 70));
    theme_panel(canvas, rect_inset(rect, 1));
}

void theme_backdrop(struct canvas *canvas, struct rect rect)
{
    enum { PITCH = 8 };
    for (int y = rect.y + PITCH / 2; y < rect.y + rect.h; y += PITCH) {
        for (int x = rect.x + y / PITCH % 2 * PITCH; x < rect.x + rect.w; x += 2 * PITCH) {
            canvas_plot(canvas, x, y, THEME_PANEL);
        }
    }
}

/* Under it run the two ropes of the arcade's sign, which fade toward the right. */
void theme_band(struct canvas *canvas, struct rect rect)
{
    enum { STEP = 8, MOST_FADED = 85 };
    canvas_fill(canvas, rect, THEME_PANEL);
    for (int x = 0; x < rect.w; x += STEP) {
        for (int rope = 0; rope < 2; rope++) {
            canvas_fill(
                canvas,
                (struct rect){rect.x + x, rect.y + rect.h - THEME_ROPES_HEIGHT + 2 * rope, STEP, 1},
                canvas_mix(theme_side_colour(rope), THEME_PANEL, MOST_FADED * x / rect.w));
        }
    }
}

void theme_mark(struct canvas *canvas, struct rect rect, int seat, uint32_t colour)
{
    enum { DISC, DIAMOND, SQUARE };
    if (seat == DISC) {
        canvas_ellipse(canvas, rect, colour);
        return;
    }
    if (seat == SQUARE) {
        canvas_fill(canvas, rect_inset(rect, rect.w / 8), colour);
        return;
    }
    for (int y = 0; y < rect.h; y++) {
        const int from_tip = seat == DIAMOND ? 2 * int_min(y, rect.h - 1 - y) : y;
        const int side = (rect.w - 1) * (rect.h - 1 - from_tip) / int_max(1, rect.h - 1) / 2;
        canvas_fill(canvas, (struct rect){rect.x + side, rect.y + y, rect.w - 2 * side, 1}, colour);
    }
}

void theme_progress(struct canvas *canvas, struct rect rect, int64_t done, int64_t total,
                    uint32_t colour)
{
    canvas_fill(canvas, rect, THEME_LINE);
    if (total > 0) {
        rect.w = (int)(rect.w * (done < total ? done : total) / total);
        canvas_fill(canvas, rect, colour);
    }
}
