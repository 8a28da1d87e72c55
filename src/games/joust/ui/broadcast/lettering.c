#include "games/joust/ui/broadcast/lettering.h"

#include "core/base/utf8.h"
#include "games/joust/ui/art/scenery.h"
#include "games/joust/ui/scores/score_view.h"

#include <string.h>

/* A picture is at least so many large lines high, and wide. */
enum { LINES_HIGH = 13, LINES_WIDE = 16 };

enum { CAPTION_CELLS = 140 }; /* The longest, with a long name and in a long language. */

struct poster lettering_poster(const struct ui_place *place)
{
    const struct rect area = place->rect;
    const int line = int_min(area.h / LINES_HIGH, area.w / LINES_WIDE);
    return (struct poster){place->canvas, area, place->room.text,
                           int_max(line, text_cell_height(place->room.text)), area.h > area.w};
}

struct rect lettering_take(struct rect *room, int height)
{
    struct rect part = *room;
    part.h = height < 0 ? -height : height;
    room->h -= part.h;
    if (height < 0) {
        part.y += room->h;
    } else {
        room->y += height;
    }
    return part;
}

struct rect lettering_take_foot(const struct poster *poster, struct rect *room)
{
    const int width = room->w - poster->line;
    const int lines = 1 + CAPTION_CELLS * text_cell_width(poster->plain) / width;
    const int height =
        int_max(poster->line * (poster->upright ? 4 : 2), lines * text_cell_height(poster->plain));
    const struct rect foot = lettering_take(room, -height);
    canvas_fill(poster->canvas, foot, SCENERY_EARTH);
    return rect_centred(foot, width, height);
}

/* The tallest that is no taller than that. The large font is bolder, and so wins a near tie. */
static struct text_style style_within(const struct poster *poster, int height)
{
    const struct text_style small = {THEME_TEXT, FONT_SMALL, .scale = height / FONT_SMALL_HEIGHT};
    const struct text_style large = {THEME_TEXT, FONT_LARGE, .scale = height / FONT_LARGE_HEIGHT};
    if (height < FONT_LARGE_HEIGHT) {
        return poster->plain;
    }
    return 3 * text_cell_height(small) > 4 * text_cell_height(large) ? small : large;
}

struct text_style lettering_fit(const struct poster *poster, struct rect *area, const char *words)
{
    struct text_style style = style_within(poster, poster->line);
    while (text_cell_height(style) > text_cell_height(poster->plain) &&
           (text_least_width(style, words) > area->w ||
            text_wrapped_height(area->w, style, words) > area->h)) {
        style = style_within(poster, text_cell_height(style) - 1);
    }
    *area =
        rect_centred(*area, area->w, int_min(area->h, text_wrapped_height(area->w, style, words)));
    style.align = TEXT_ALIGN_CENTRE;
    return style;
}

void lettering_draw(const struct poster *poster, struct rect area, uint32_t colour,
                    const char *words)
{
    struct text_style style = lettering_fit(poster, &area, words);
    style.colour = colour;
    text_draw_wrapped(poster->canvas, area, style, words);
}

/* Both fonts are twice as tall as they are wide. */
struct text_style lettering_fit_cells(const struct poster *poster, struct rect area, int cells)
{
    return style_within(poster, int_min(area.h, 2 * (area.w / int_max(1, cells))));
}

void lettering_draw_name(struct canvas *canvas, struct rect area, struct text_style style,
                         const char *name)
{
    text_draw(canvas, area.x + area.w * (int)style.align / TEXT_ALIGN_RIGHT,
              area.y + (area.h - text_cell_height(style)) / 2, style,
              score_view_short_name(name, area.w / text_cell_width(style)).text);
}

void lettering_draw_pause(const struct poster *poster)
{
    const int line = poster->line;
    const struct rect sign = rect_centred(poster->area, line, line);
    theme_box(poster->canvas, rect_inset(sign, -line / 3), THEME_SHADOW);
    canvas_fill(poster->canvas, sign, THEME_GOLD);
    canvas_fill(poster->canvas, rect_centred(sign, line / 3, line), THEME_SHADOW);
}

int lettering_cells(const char *name)
{
    return utf8_cells(name, strlen(name));
}
