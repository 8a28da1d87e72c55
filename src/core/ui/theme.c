#include "core/ui/theme.h"

enum { KEY_PADDING = 3, WINDOW_TITLE_Y = 9, FADE_TICKS = 16 };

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
    theme_box(canvas, rect, accent != 0 ? accent : THEME_LINE);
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

struct rect theme_window(struct canvas *canvas, struct rect rect, const char *title,
                         uint32_t colour)
{
    const struct rect inside = {rect.x + THEME_MARGIN,
                                rect.y + THEME_WINDOW_EXTRA_HEIGHT - THEME_MARGIN,
                                rect.w - 2 * THEME_MARGIN, rect.h - THEME_WINDOW_EXTRA_HEIGHT};
    theme_box(canvas, rect_inset(rect, -1), THEME_BACKGROUND);
    theme_box(canvas, rect, canvas_mix(THEME_PANEL, colour, 55));
    theme_panel(canvas, rect_inset(rect, 1));
    text_draw(canvas, rect.x + rect.w / 2, rect.y + WINDOW_TITLE_Y,
              (struct text_style){colour, FONT_LARGE, TEXT_ALIGN_CENTRE, 1, inside.w}, title);
    return inside;
}

struct rect theme_window_rect(int width, int height)
{
    return rect_centred((struct rect){0, 0, SCREEN_WIDTH, THEME_CONTENT_HEIGHT},
                        width + 2 * THEME_MARGIN, height + THEME_WINDOW_EXTRA_HEIGHT);
}

void theme_header(struct canvas *canvas, const char *title, const char *remark)
{
    const int right = SCREEN_WIDTH - THEME_MARGIN;
    const int end =
        text_draw(canvas, THEME_MARGIN, THEME_MARGIN,
                  (struct text_style){
                      .colour = THEME_GOLD, .font = FONT_LARGE, .max_width = SCREEN_WIDTH / 2},
                  title);
    if (remark != NULL) {
        text_draw(canvas, right, THEME_MARGIN + 3,
                  (struct text_style){.colour = THEME_DIM,
                                      .align = TEXT_ALIGN_RIGHT,
                                      .max_width = right - end - 2 * THEME_MARGIN},
                  remark);
    }
}

int theme_key_width(const char *name)
{
    return text_width((struct text_style){0}, name) + 2 * KEY_PADDING + 1;
}

int theme_key(struct canvas *canvas, int x, int y, const char *name, bool lit)
{
    const struct rect key = {x, y, theme_key_width(name), THEME_KEY_HEIGHT};
    theme_box(canvas, key, lit ? THEME_GOLD : THEME_LINE);
    text_draw(canvas, x + KEY_PADDING + 1, y + 1,
              (struct text_style){.colour = lit ? THEME_BACKGROUND : THEME_TEXT}, name);
    return x + key.w;
}

int theme_faded(int ticks_left)
{
    return 100 - 100 * int_clamp(ticks_left, 0, FADE_TICKS) / FADE_TICKS;
}

void theme_dissolve(struct screen *screen, struct rect area, int percent)
{
    enum { SIDE = 4 };
    static const uint8_t order[SIDE][SIDE] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const int gone = percent * SIDE * SIDE / 100;
    area = rect_intersect(area, canvas_bounds(&screen->canvas));
    for (int y = area.y; gone > 0 && y < area.y + area.h; y++) {
        uint32_t *row = canvas_row(&screen->canvas, y);
        for (int x = area.x; x < area.x + area.w; x++) {
            row[x] = order[y % SIDE][x % SIDE] < gone ? CANVAS_CLEAR | screen->backdrop : row[x];
        }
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
