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
