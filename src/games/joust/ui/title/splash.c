#include "games/joust/ui/title/splash.h"

#include "core/ui/theme.h"
#include "games/joust/ui/art/scenery.h"

#include <stdlib.h>

enum {
    ZOOM = 2,
    EARTH_DEPTH = 17, /* Before the zoom. */
    TITLE_SCALE = 3,
    TITLE_Y = 12,
    START_X = 130, /* From the edge. */
    LANCE_REACH = 27 * ZOOM,
    /* A course is a wait, a ride to the middle, and a ride on to the other's place. */
    WAIT_TICKS = 100,
    RIDE_TICKS = 150,
    COURSE_TICKS = WAIT_TICKS + RIDE_TICKS,
    CODE_PITCH = 12,
};

static void paint_zoomed_scenery(struct canvas *canvas)
{
    struct canvas small = canvas_make(canvas->width / ZOOM, canvas->height / ZOOM, NULL);
    scenery_paint(&small, small.height - EARTH_DEPTH);
    for (int y = 0; y < small.height * ZOOM; y++) {
        for (int x = 0; x < small.width * ZOOM; x++) {
            canvas_plot(canvas, x, y, canvas_row(&small, y / ZOOM)[x / ZOOM]);
        }
    }
    canvas_free(&small);
}

struct splash splash_make(struct rect area)
{
    struct splash splash = {area, canvas_make(area.w, area.h, NULL), knight_art_new()};
    paint_zoomed_scenery(&splash.scenery);
    return splash;
}

void splash_free(struct splash *splash)
{
    canvas_free(&splash->scenery);
    free(splash->art);
}

static void draw_name(const struct splash *splash, struct canvas *canvas)
{
    const int x = splash->area.x + splash->area.w / 2;
    const int y = splash->area.y + TITLE_Y;
    struct text_style style = {0xA04828, FONT_LARGE, TEXT_ALIGN_CENTRE, TITLE_SCALE, 0};
    text_draw(canvas, x + 2, y + 3, style, "BF JOUST");
    style.colour = THEME_GOLD;
    text_draw(canvas, x, y, style, "BF JOUST");
    text_draw(canvas, x, y + text_cell_height(style) - 2,
              (struct text_style){.colour = THEME_TEXT, .align = TEXT_ALIGN_CENTRE},
              "Two programs. One tape. Bring down the other's flag.");
}

/* The ground is made of instructions, which take the colour of the last knight to ride over. */
static void draw_code(const struct splash *splash, struct canvas *canvas, int ridden,
                      int first_side)
{
    static const char code[] = "(>+>-)*5[>+[-]-]";
    const struct rect area = splash->area;
    const int y = area.y + area.h - FONT_LARGE_HEIGHT - THEME_GAP;
    for (int i = 0; i < area.w / CODE_PITCH; i++) {
        const int x = i * CODE_PITCH + CODE_PITCH / 2;
        const bool by_first = x <= START_X + ridden;
        const bool by_second = area.w - x <= START_X + ridden;
        const bool first_last = by_first && (!by_second || 2 * x > area.w);
        const uint32_t colour = theme_side_colour(first_last ? first_side : 1 - first_side);
        const struct text_style style = {
            .colour = by_first || by_second ? canvas_mix(SCENERY_EARTH, colour, 70) : THEME_LINE,
            .font = FONT_LARGE,
        };
        text_draw_character(canvas, area.x + x - FONT_LARGE_WIDTH / 2, y, style,
                            (uint8_t)code[(size_t)i % (sizeof code - 1)]);
    }
}

void splash_draw(const struct splash *splash, struct canvas *canvas, int ticks)
{
    const struct rect area = splash->area;
    const int ground = area.y + area.h - EARTH_DEPTH * ZOOM;
    const int course = area.w - 2 * START_X;
    const int riding = int_max(0, ticks % COURSE_TICKS - WAIT_TICKS);
    const int ridden = course * riding / RIDE_TICKS;
    const int first_side = ticks / COURSE_TICKS % 2; /* The one that starts on the left. */

    const struct rect old_clip = canvas_clip(canvas, area);
    canvas_paste(canvas, area.x, area.y, &splash->scenery);
    draw_name(splash, canvas);
    draw_code(splash, canvas, ridden, first_side);
    for (int side = JOUST_RIGHT; side >= JOUST_LEFT; side--) {
        const bool from_left = side == first_side;
        const struct knight knight = {
            .side = (enum joust_side)side,
            .pose = riding > 0 ? KNIGHT_GALLOP : KNIGHT_STAND,
            .facing = from_left ? 1 : -1,
            .ticks = ticks + 7 * side,
            .scale = ZOOM,
        };
        const int x = from_left ? START_X + ridden : area.w - START_X - ridden;
        knight_draw(splash->art, canvas, area.x + x, ground + (side == JOUST_LEFT ? 2 * ZOOM : 0),
                    knight);
    }
    const int clash_tick = (course / 2 - LANCE_REACH) * RIDE_TICKS / course;
    knight_draw_sparks(canvas, area.x + area.w / 2, ground - KNIGHT_HEIGHT * ZOOM / 2,
                       riding - clash_tick, ZOOM);
    canvas->clip = old_clip;
}
