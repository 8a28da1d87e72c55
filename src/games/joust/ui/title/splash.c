#include "games/joust/ui/title/splash.h"

/* In the art's pixels, before the zoom. */
enum {
    LEAST_WIDTH = 120,
    LEAST_HEIGHT = 56,
    FIGURE_HEIGHT = 44, /* With a lance raised. */
    START_PERCENT = 18, /* Of the width, from the edge. */
    LANCE_REACH = 27,
};

enum {
    /* A course is a wait, a ride to the middle, and a ride on to the other's place. */
    WAIT_TICKS = 100,
    RIDE_TICKS = 150,
    COURSE_TICKS = WAIT_TICKS + RIDE_TICKS,
    NAME_SHADOW = 0xA04828,
};

static const char name[] = "BF JOUST";

/* The box's index is the scale. */
static void paint_name(const void *context, const struct ui_place *place)
{
    (void)context;
    const int scale = place->index;
    struct text_style style = {NAME_SHADOW, FONT_LARGE, .scale = scale};
    const int x = place->rect.x + (place->rect.w - text_width(style, name)) / 2;
    for (int i = 0; name[i] != '\0'; i++) {
        text_draw_character(place->canvas, x + i * text_cell_width(style) + (scale + 1) / 2,
                            place->rect.y + scale, style, (uint8_t)name[i]);
    }
    style.colour = THEME_GOLD;
    for (int i = 0; name[i] != '\0'; i++) {
        text_draw_character(place->canvas, x + i * text_cell_width(style), place->rect.y, style,
                            (uint8_t)name[i]);
    }
}

/* The ground is made of instructions, which take the colour of the last knight to ride over. */
static void draw_code(struct canvas *canvas, struct rect area, struct text_style style, int reached,
                      int first_side)
{
    static const char code[] = "(>+>-)*5[>+[-]-]";
    const int pitch = text_cell_width(style) * 3 / 2;
    for (int i = 0; i < area.w / pitch; i++) {
        const int x = area.w % pitch / 2 + i * pitch + pitch / 2;
        const bool by_first = x <= reached;
        const bool by_second = area.w - x <= reached;
        const bool first_last = by_first && (!by_second || 2 * x > area.w);
        const uint32_t colour = theme_side_colour(first_last ? first_side : 1 - first_side);
        style.colour = by_first || by_second ? canvas_mix(SCENERY_EARTH, colour, 70) : THEME_LINE;
        text_draw_character(canvas, area.x + x - text_cell_width(style) / 2,
                            area.y + area.h - text_cell_height(style), style,
                            (uint8_t)code[(size_t)i % (sizeof code - 1)]);
    }
}

/* The box's index is the height of the words at its top. */
static void paint(const void *context, const struct ui_place *place)
{
    const struct tableau *tableau = context;
    const struct rect area = place->rect;
    const int ticks = tableau->ticks;
    const int code_height = text_cell_height(place->room.heading);
    const int zoom = int_max(
        1, int_min(area.w / LEAST_WIDTH, (area.h - place->index - code_height) / LEAST_HEIGHT));
    const int ground = area.y + area.h - code_height - SCENERY_TURF_DEPTH * zoom;
    const int start = area.w * START_PERCENT / 100;
    const int course = int_max(1, area.w - 2 * start);
    const int riding = int_max(0, ticks % COURSE_TICKS - WAIT_TICKS);
    const int reached = start + course * riding / RIDE_TICKS;
    const int first_side = ticks / COURSE_TICKS % 2; /* The one that starts on the left. */

    scenery_draw(tableau->scenery, place->canvas, area, ground, zoom);
    draw_code(place->canvas, area, place->room.heading, reached, first_side);
    for (int side = JOUST_RIGHT; side >= JOUST_LEFT; side--) {
        const bool from_left = side == first_side;
        const struct knight knight = {
            .side = (enum joust_side)side,
            .pose = riding > 0 ? KNIGHT_GALLOP : KNIGHT_STAND,
            .facing = from_left ? 1 : -1,
            .ticks = ticks + 7 * side,
            .scale = zoom,
        };
        knight_draw(tableau->art, place->canvas, area.x + (from_left ? reached : area.w - reached),
                    ground + (side == JOUST_LEFT ? 2 * zoom : 0), knight);
    }
    const int clash_tick = (course / 2 - LANCE_REACH * zoom) * RIDE_TICKS / course;
    knight_draw_sparks(place->canvas, area.x + area.w / 2, ground - KNIGHT_HEIGHT * zoom / 2,
                       riding - clash_tick, zoom);
}

void joust_splash_add(struct ui *ui, const struct tableau *tableau)
{
    enum { NAME_PERCENT = 15, MOTTO_MARGIN = 4, NARROW_MOTTO = 32 };
    const struct ui_room room = ui_room(ui);
    const struct text_style letters = {.font = FONT_LARGE};
    const int width = ui_cells(ui, room.columns - MOTTO_MARGIN);
    const int scale = int_max(
        1, int_min(width / text_width(letters, name),
                   ui_lines(ui, room.lines) * NAME_PERCENT / 100 / text_cell_height(letters)));
    const int name_height = scale * text_cell_height(letters);
    const char *motto = room.low ? "" : _("Two programs. One tape. Bring down the other's flag.");
    const int motto_width = room.narrow ? int_min(width, ui_cells(ui, NARROW_MOTTO)) : width;
    const int words =
        THEME_MARGIN + name_height + text_wrapped_height(motto_width, room.text, motto);
    const int art = room.low ? KNIGHT_HEIGHT : FIGURE_HEIGHT;
    ui_column(ui, (struct ui_box){.height = words + art + SCENERY_TURF_DEPTH +
                                            text_cell_height(room.heading),
                                  .grow = 1,
                                  .tight = true,
                                  .paint = paint,
                                  .context = tableau,
                                  .index = words});
    ui_picture(ui, (struct ui_box){.height = room.low ? THEME_GAP : THEME_MARGIN});
    ui_picture(ui, (struct ui_box){.height = name_height, .paint = paint_name, .index = scale});
    ui_column(ui, (struct ui_box){.widest = motto_width});
    ui_text(ui, UI_CENTRED, motto);
    ui_end(ui);
    ui_end(ui);
}
