#include "games/pong/view/monitor.h"

#include "core/scene/theme.h"

enum case_colour {
    CASE_FACE = 0x23274A,
    CASE_LIGHT = 0x3B4174,
    CASE_SHADOW = 0x12142A,
};

enum {
    BEZEL = 2,
    PANEL_WIDTH = PONG_TUBE_X - BEZEL,
    LEFT_MIDDLE = PANEL_WIDTH / 2 + 1,
    RIGHT_MIDDLE = VIEW_MAX_WIDTH - LEFT_MIDDLE,
    WINDOW_WIDTH = 38,
    SCORE_HEIGHT = 22,
    MIDDLE_HEIGHT = 38,
    LABEL_HEIGHT = FONT_SMALL_HEIGHT + 3,
    TOP_WINDOW_Y = 27,
    BOTTOM_WINDOW_Y = VIEW_MAX_HEIGHT - 13 - SCORE_HEIGHT,
    MIDDLE_WINDOW_Y = (VIEW_MAX_HEIGHT - MIDDLE_HEIGHT) / 2,
    UNLIT_PERCENT = 7,

    GAUGE_Y = 72,
    GAUGE_WIDTH = 20,
    GAUGE_BARS = 26,
    GAUGE_PITCH = 6,
    GAUGE_BAR_HEIGHT = 4,
    GAUGE_INSET = 3,
    GAUGE_FIRST_SPEED = 100, /* Lights one bar. */
    GAUGE_SPEED_STEP = 8,

    VENT_Y = 248,
    VENT_SLOTS = 7,
    VENT_PITCH = 6,
    LAMP_Y = 302,
    LAMP_SIZE = 6,
};

/* A rim just outside the rectangle, lit from the top left, which sinks it into the case. */
static void draw_recess(struct canvas *canvas, struct rect rect, int depth)
{
    for (int ring = 1; ring <= depth; ring++) {
        const struct rect rim = rect_inset(rect, -ring);
        canvas_outline(canvas, rim, CASE_LIGHT);
        canvas_fill(canvas, (struct rect){rim.x, rim.y, rim.w - 1, 1}, CASE_SHADOW);
        canvas_fill(canvas, (struct rect){rim.x, rim.y, 1, rim.h - 1}, CASE_SHADOW);
    }
}

static void draw_case(struct canvas *canvas)
{
    const struct rect tube = PONG_TUBE_AREA;
    const struct rect faces[] = {
        {0, 0, tube.x, VIEW_MAX_HEIGHT},
        {tube.x + tube.w, 0, tube.x, VIEW_MAX_HEIGHT},
        {tube.x, 0, tube.w, tube.y},
        {tube.x, tube.y + tube.h, tube.w, tube.y},
    };
    for (size_t i = 0; i < COUNT_OF(faces); i++) {
        canvas_fill(canvas, faces[i], CASE_FACE);
    }
    canvas_outline(canvas, canvas_bounds(canvas), CASE_LIGHT);
    draw_recess(canvas, tube, BEZEL);
    for (int slot = 0; slot < VENT_SLOTS; slot++) {
        const struct rect vent = {RIGHT_MIDDLE - WINDOW_WIDTH / 2 + 4, VENT_Y + slot * VENT_PITCH,
                                  WINDOW_WIDTH - 8, 1};
        canvas_fill(canvas, vent, CASE_SHADOW);
        draw_recess(canvas, vent, 1);
    }
}

static struct rect window_at(int middle, int y, int height)
{
    return (struct rect){middle - WINDOW_WIDTH / 2, y, WINDOW_WIDTH, height};
}

static void draw_window(struct canvas *canvas, struct rect window, uint32_t glass)
{
    canvas_fill(canvas, window, glass);
    draw_recess(canvas, window, 1);
}

static void draw_label(struct canvas *canvas, struct rect window, const char *text, uint32_t colour)
{
    text_draw(canvas, window.x + window.w / 2, window.y - LABEL_HEIGHT,
              (struct text_style){.colour = colour, .align = TEXT_ALIGN_CENTRE}, text);
}

/* In the largest figures that fit. */
static void draw_number(struct canvas *canvas, struct rect window, int number, uint32_t colour)
{
    const bool large = number < 100 && window.h >= 2 * FONT_LARGE_HEIGHT;
    const struct text_style style = {
        .colour = colour, .font = FONT_LARGE, .align = TEXT_ALIGN_CENTRE, .scale = 1 + large};
    text_printf(canvas, window.x + window.w / 2,
                window.y + (window.h - text_cell_height(style)) / 2 + 1, style, "%d", number);
}

static void draw_scores(struct canvas *canvas, const struct pong_readings *readings,
                        enum pong_phosphor phosphor)
{
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        const struct rect window =
            window_at(LEFT_MIDDLE, seat == PONG_TOP ? TOP_WINDOW_Y : BOTTOM_WINDOW_Y, SCORE_HEIGHT);
        draw_label(canvas, window, readings->names[seat], theme_side_colour(seat));
        draw_window(canvas, window, pong_tube_colour(phosphor, UNLIT_PERCENT));
        draw_number(canvas, window, readings->scores[seat], pong_tube_colour(phosphor, 100));
    }
}

static void draw_middle_window(struct canvas *canvas, const struct pong_readings *readings,
                               enum pong_phosphor phosphor)
{
    const uint32_t dark = pong_tube_colour(phosphor, UNLIT_PERCENT);
    const uint32_t lit = pong_tube_colour(phosphor, 100);
    const struct rect window = window_at(LEFT_MIDDLE, MIDDLE_WINDOW_Y, MIDDLE_HEIGHT);
    draw_label(canvas, window, readings->caption, readings->urgent ? THEME_TEXT : THEME_DIM);
    draw_window(canvas, window, readings->urgent ? lit : dark);
    draw_number(canvas, window, readings->number, readings->urgent ? dark : lit);
}

static void draw_speed(struct canvas *canvas, int speed, enum pong_phosphor phosphor)
{
    const uint32_t dark = pong_tube_colour(phosphor, UNLIT_PERCENT);
    const struct rect window = window_at(RIGHT_MIDDLE, TOP_WINDOW_Y, SCORE_HEIGHT);
    draw_label(canvas, window, "SPEED", THEME_DIM);
    draw_window(canvas, window, dark);
    struct text_style style = {
        .colour = pong_tube_colour(phosphor, 100), .font = FONT_LARGE, .align = TEXT_ALIGN_CENTRE};
    text_printf(canvas, RIGHT_MIDDLE, window.y + (window.h - FONT_LARGE_HEIGHT) / 2 + 1, style,
                "%d.%d", speed / 10, speed % 10);
    style = (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE};
    text_draw(canvas, RIGHT_MIDDLE, window.y + window.h + BEZEL, style, "rows/s");

    const struct rect gauge = {RIGHT_MIDDLE - GAUGE_WIDTH / 2, GAUGE_Y, GAUGE_WIDTH,
                               (GAUGE_BARS - 1) * GAUGE_PITCH + GAUGE_BAR_HEIGHT + 2 * GAUGE_INSET};
    draw_window(canvas, gauge, pong_tube_colour(phosphor, 0));
    const struct rect bars = rect_inset(gauge, GAUGE_INSET);
    for (int bar = 0; bar < GAUGE_BARS; bar++) {
        const bool lit = speed >= GAUGE_FIRST_SPEED + bar * GAUGE_SPEED_STEP;
        const int y = bars.y + (GAUGE_BARS - 1 - bar) * GAUGE_PITCH;
        canvas_fill(canvas, (struct rect){bars.x, y, bars.w, GAUGE_BAR_HEIGHT},
                    pong_tube_colour(phosphor, lit ? 80 : 2 * UNLIT_PERCENT));
    }
}

static void draw_lamp(struct canvas *canvas, enum pong_phosphor phosphor)
{
    const struct rect lamp = {RIGHT_MIDDLE - LAMP_SIZE / 2, LAMP_Y, LAMP_SIZE, LAMP_SIZE};
    canvas_ellipse(canvas, rect_inset(lamp, -BEZEL), CASE_SHADOW);
    canvas_ellipse(canvas, lamp, pong_tube_colour(phosphor, 100));
}

void pong_monitor_draw(const struct pong_readings *readings, enum pong_phosphor phosphor,
                       struct canvas *canvas)
{
    draw_case(canvas);
    draw_scores(canvas, readings, phosphor);
    draw_middle_window(canvas, readings, phosphor);
    draw_speed(canvas, readings->speed, phosphor);
    draw_lamp(canvas, phosphor);
}
