#include "core/shell/logo.h"

#include "core/ui/theme.h"

enum { RING_SIZE = 44, ICON_SIZE = 64, ICON_MARGIN = 6 };
enum { ROPE_Y = 36, ROPE_SPACING = 4, NAME_GAP = 8 };

/* From above: the mat, two ropes, and a post in each corner, two of them the players'. */
static void draw_ring(struct canvas *canvas, struct rect area)
{
    static const uint32_t posts[] = {THEME_DIM, THEME_SECOND, THEME_FIRST, THEME_DIM};
    const int post = area.w / 4;
    canvas_fill(canvas, rect_inset(area, post / 4), THEME_LINE);
    canvas_outline(canvas, rect_inset(area, post / 4), THEME_TEXT);
    canvas_outline(canvas, rect_inset(area, post * 3 / 4), THEME_TEXT);
    canvas_ellipse(canvas, rect_centred(area, post, post), THEME_GOLD);
    for (int i = 0; i < (int)COUNT_OF(posts); i++) {
        theme_box(canvas,
                  (struct rect){area.x + i % 2 * (area.w - post), area.y + i / 2 * (area.h - post),
                                post, post},
                  posts[i]);
    }
}

void logo_draw(struct canvas *canvas, struct rect area)
{
    const struct rect ring = {area.x + 2, area.y + (area.h - RING_SIZE) / 2, RING_SIZE, RING_SIZE};
    const int x = ring.x + ring.w + NAME_GAP;
    draw_ring(canvas, ring);

    /* A letter at a time, wider apart and twice over, for weight. */
    static const char name[] = "RINGSIDE";
    const int letters = (int)sizeof name - 1;
    const int step = (area.x + area.w - x) / letters;
    for (int pass = 0; pass < 4; pass++) {
        const bool shadow = pass < 2;
        const struct text_style style = {
            .colour = shadow ? THEME_LINE : THEME_TEXT, .font = FONT_LARGE, .scale = 2};
        for (int i = 0; i < letters; i++) {
            text_draw_character(canvas, x + i * step + pass % 2 + shadow, ring.y + 2 + 2 * shadow,
                                style, (uint32_t)name[i]);
        }
    }
    const uint32_t ropes[] = {THEME_FIRST, THEME_SECOND};
    for (int i = 0; i < (int)COUNT_OF(ropes); i++) {
        canvas_fill(canvas,
                    (struct rect){x, ring.y + ROPE_Y - 2 + i * ROPE_SPACING, letters * step - 3, 2},
                    ropes[i]);
    }
}

struct canvas logo_icon(void)
{
    struct canvas icon = canvas_make(ICON_SIZE, ICON_SIZE, NULL);
    canvas_fill(&icon, canvas_bounds(&icon), THEME_BACKGROUND);
    draw_ring(&icon, rect_inset(canvas_bounds(&icon), ICON_MARGIN));
    return icon;
}
