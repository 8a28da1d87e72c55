#include "games/joust/ui/art/flag.h"

#include "core/ui/theme.h"

enum {
    POLE_HEIGHT = 62,
    FLAG_DIGITS = 3,
    FLAG_TAIL = 4, /* The depth of its swallowtail. */
    FLAG_WAVE_TICKS = 7,
};

static int cloth_width(struct text_style text, int zoom)
{
    return FLAG_DIGITS * text_cell_width(text) + (FLAG_TAIL + 2) * zoom + 2;
}

int flag_pole_inset(struct text_style text, int zoom)
{
    return cloth_width(text, zoom) + 2;
}

/* With an `edge`, it draws instead a dark one that much larger, which sets it off. */
static void draw_cloth(struct canvas *canvas, struct rect cloth, struct flag flag, int edge)
{
    static const int wave[] = {0, 0, 1, 1, 0, 0, -1, -1};
    const uint32_t dye = canvas_mix(flag.spared ? THEME_BAD : theme_side_colour((int)flag.side),
                                    THEME_TEXT, flag.lit ? 55 : 0);
    for (int i = 0; i < cloth.w; i++) {
        const int x = flag.side == JOUST_LEFT ? cloth.x + cloth.w - 1 - i : cloth.x + i;
        const int phase =
            int_wrap(i / (3 * flag.zoom) - flag.ticks / FLAG_WAVE_TICKS, (int)COUNT_OF(wave));
        const int lift = i < 2 || flag.height == 0 ? 0 : wave[phase] * int_max(1, flag.zoom / 2);
        const int notch = int_max(0, 2 * (i - cloth.w + FLAG_TAIL * flag.zoom) - 1);
        const int band = notch == 0 ? cloth.h : (cloth.h - notch) / 2;
        const uint32_t colour =
            edge > 0 ? THEME_BACKGROUND : canvas_mix(dye, THEME_BACKGROUND, lift > 0 ? 12 : 0);
        const struct rect top = {x, cloth.y + lift, 1, band};
        const struct rect foot = {x, top.y + cloth.h - band, 1, band};
        canvas_fill(canvas, rect_inset(top, -edge), colour);
        canvas_fill(canvas, rect_inset(foot, -edge), colour);
    }
}

struct rect flag_draw(struct canvas *canvas, struct rect sky, struct flag flag)
{
    const bool left = flag.side == JOUST_LEFT;
    const int zoom = flag.zoom;
    const int inset = flag_pole_inset(flag.text, zoom);
    const int ground = sky.y + sky.h;
    const int height = int_min(POLE_HEIGHT * zoom, sky.h - 2 * zoom);
    const struct rect pole = {left ? sky.x + inset : sky.x + sky.w - inset - zoom, ground - height,
                              zoom, height};
    canvas_fill(canvas, pole, THEME_TEXT);
    canvas_fill(canvas, (struct rect){pole.x - zoom, pole.y - 2 * zoom, 3 * zoom, 3 * zoom},
                THEME_GOLD);

    const int line = text_cell_height(flag.text);
    struct rect cloth = {.w = cloth_width(flag.text, zoom), .h = line + 4 * zoom - 2};
    cloth.x = left ? pole.x - cloth.w : pole.x + zoom;
    cloth.y =
        ground - cloth.h - flag.height * int_max(0, height - cloth.h - 3 * zoom) / JOUST_FLAG_VALUE;
    draw_cloth(canvas, cloth, flag, (zoom + 1) / 2);
    draw_cloth(canvas, cloth, flag, 0);
    flag.text.colour = THEME_BACKGROUND;
    flag.text.align = TEXT_ALIGN_CENTRE;
    if (!rect_equal(rect_intersect(cloth, canvas->clip), cloth)) {
        return cloth; /* Part of a number would mislead. */
    }
    text_printf(canvas, cloth.x + (cloth.w + (left ? FLAG_TAIL : -FLAG_TAIL) * zoom) / 2,
                cloth.y + (cloth.h - line) / 2, flag.text, "%d", flag.height);
    return cloth;
}
