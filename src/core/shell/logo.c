#include "core/shell/logo.h"

enum { ICON_SIZE = 64, ICON_MARGIN = 6 };

/* At a scale of 1. */
enum { RING_SIZE = 22, NAME_GAP = 4, LETTER_STEP = 10, ROPE_Y = 17, ROPE_SPACING = 2 };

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

void logo_paint(const void *context, const struct ui_place *place)
{
    static const char name[] = "RINGSIDE";
    const int letters = (int)sizeof name - 1;
    const int width = RING_SIZE + NAME_GAP + letters * LETTER_STEP;
    const int scale = int_max(1, int_min(place->rect.w / width, place->rect.h / RING_SIZE));
    const struct rect area = rect_centred(place->rect, width * scale, RING_SIZE * scale);
    const int x = area.x + (RING_SIZE + NAME_GAP) * scale;
    struct canvas *canvas = place->canvas;
    (void)context;
    draw_ring(canvas, (struct rect){area.x, area.y, area.h, area.h});

    /* A letter at a time, wider apart and twice over, for weight. */
    for (int pass = 0; pass < 4; pass++) {
        const bool shadow = pass < 2;
        const struct text_style style = {shadow ? THEME_LINE : THEME_TEXT, FONT_LARGE,
                                         .scale = scale};
        for (int i = 0; i < letters; i++) {
            text_draw_character(canvas, x + i * LETTER_STEP * scale + pass % 2 + shadow,
                                area.y + (1 + shadow) * scale, style, (uint32_t)name[i]);
        }
    }
    for (int side = 0; side < 2; side++) {
        canvas_fill(canvas,
                    (struct rect){x, area.y + (ROPE_Y + side * ROPE_SPACING) * scale,
                                  (letters * LETTER_STEP - 2) * scale, scale},
                    theme_side_colour(side));
    }
}

struct canvas logo_icon(void)
{
    struct canvas icon = canvas_make(ICON_SIZE, ICON_SIZE, NULL);
    canvas_fill(&icon, canvas_bounds(&icon), THEME_BACKGROUND);
    draw_ring(&icon, rect_inset(canvas_bounds(&icon), ICON_MARGIN));
    return icon;
}
