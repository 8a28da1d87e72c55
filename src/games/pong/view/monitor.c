#include "games/pong/view/monitor.h"

#include "core/ui/theme.h"

#include <stdio.h>

enum case_colour {
    CASE_FACE = 0x23274A,
    CASE_LIGHT = 0x3B4174,
    CASE_SHADOW = 0x12142A,
};

enum {
    BEZEL = 2,
    WIDEST_PANEL = 136,
    ROOMY_PANEL = 90, /* One as wide as this has larger instruments. */
    PANEL_PADDING = 3,
    NARROW_WINDOW = 40,
    ROOMY_WINDOW = 72,
    LOW_WINDOW = 22,
    TALL_WINDOW = 38,
    LABEL_GAP = 3,
    TOP_GAP = 24, /* From the tube's top to the first windows. */
    UNLIT_PERCENT = 7,
    NUMBER_SIZE = 16,

    GAUGE_BARS = 26,
    GAUGE_PITCH = 6,
    GAUGE_BAR_HEIGHT = 4,
    GAUGE_INSET = 3,
    GAUGE_FIRST_SPEED = 100, /* Lights one bar. */
    GAUGE_SPEED_STEP = 8,

    VENT_PITCH = 6,
    GRILLE_MARGIN = 12,
    LAMP_SIZE = 6,
    LAMP_PITCH = 13,
    LAMP_ROW = 18, /* The height that a row of lamps takes. */
};

/* The strip of the case on one side of the tube. */
struct panel {
    const struct pong_tube *tube;
    struct rect area;
    bool roomy;
};

static struct panel panel_beside(const struct pong_tube *tube, bool right)
{
    const struct rect glass = tube->area;
    const int width = int_min(glass.x - BEZEL, WIDEST_PANEL);
    const int x = right ? glass.x + glass.w + BEZEL : glass.x - BEZEL - width;
    return (struct panel){tube, {x, glass.y, width, glass.h}, width >= ROOMY_PANEL};
}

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

static void draw_vents(struct canvas *canvas, struct rect area)
{
    for (int y = area.y; y < area.y + area.h && area.w > GRILLE_MARGIN; y += VENT_PITCH) {
        canvas_fill(canvas, (struct rect){area.x, y, area.w, 2}, CASE_SHADOW);
        canvas_fill(canvas, (struct rect){area.x, y + 2, area.w, 1}, CASE_LIGHT);
    }
}

/* Calls `draw` for each of the four parts of the canvas that lie around a rectangle. */
static void surround(struct canvas *canvas, struct rect in,
                     void (*draw)(struct canvas *canvas, struct rect part))
{
    draw(canvas, (struct rect){0, in.y, in.x, in.h});
    draw(canvas, (struct rect){in.x + in.w, in.y, canvas->width - in.x - in.w, in.h});
    draw(canvas, (struct rect){0, 0, canvas->width, in.y});
    draw(canvas, (struct rect){0, in.y + in.h, canvas->width, canvas->height - in.y - in.h});
}

static void draw_face(struct canvas *canvas, struct rect part)
{
    canvas_fill(canvas, part, CASE_FACE);
}

static void draw_grille(struct canvas *canvas, struct rect part)
{
    draw_vents(canvas, rect_inset(part, GRILLE_MARGIN));
}

static struct rect window_at(const struct panel *panel, int y, int height)
{
    const int width = panel->roomy ? ROOMY_WINDOW : NARROW_WINDOW;
    return (struct rect){panel->area.x + (panel->area.w - width) / 2, y, width, height};
}

static void draw_window(const struct panel *panel, struct rect window, uint32_t glass)
{
    canvas_fill(panel->tube->canvas, window, glass);
    draw_recess(panel->tube->canvas, window, 1);
}

/* In the large font if the panel is roomy and the text fits. */
static struct text_style label_style(const struct panel *panel, const char *text, uint32_t colour)
{
    struct text_style style = {.colour = colour, .font = FONT_LARGE, .align = TEXT_ALIGN_CENTRE};
    const int room = panel->area.w - 2 * PANEL_PADDING;
    if (!panel->roomy || text_width(style, text) > room) {
        style.font = FONT_SMALL;
    }
    style.max_width = room;
    return style;
}

/* Returns its height. */
static int draw_label(const struct panel *panel, int y, const char *text, uint32_t colour)
{
    const struct text_style style = label_style(panel, text, colour);
    text_draw(panel->tube->canvas, panel->area.x + panel->area.w / 2, y, style, text);
    return text_cell_height(style);
}

/* A window with a label over it, and a number in the largest figures that fit. */
struct instrument {
    struct rect window;
    const char *label;
    uint32_t label_colour;
    uint32_t glass;
    uint32_t figures;
};

static void draw_instrument(const struct panel *panel, struct instrument instrument,
                            const char *number)
{
    const struct rect window = instrument.window;
    const int label_height = text_cell_height(label_style(panel, instrument.label, 0));
    draw_label(panel, window.y - LABEL_GAP - label_height, instrument.label,
               instrument.label_colour);
    draw_window(panel, window, instrument.glass);
    struct text_style style = {
        .colour = instrument.figures, .font = FONT_LARGE, .align = TEXT_ALIGN_CENTRE, .scale = 2};
    if (text_width(style, number) > window.w || text_cell_height(style) > window.h) {
        style.scale = 1;
    }
    text_draw(panel->tube->canvas, window.x + window.w / 2,
              window.y + (window.h - text_cell_height(style)) / 2 + 1, style, number);
}

static void draw_lamp(struct canvas *canvas, int x, int y, uint32_t colour)
{
    const struct rect lamp = {x - LAMP_SIZE / 2, y - LAMP_SIZE / 2, LAMP_SIZE, LAMP_SIZE};
    canvas_ellipse(canvas, rect_inset(lamp, -BEZEL), CASE_SHADOW);
    canvas_ellipse(canvas, lamp, colour);
}

static void draw_score(const struct panel *panel, const struct pong_readings *readings, int seat)
{
    const struct rect area = panel->area;
    const int y = seat == PONG_TOP ? area.y + TOP_GAP : area.y + area.h - LAMP_ROW - TALL_WINDOW;
    const struct rect window = window_at(panel, y, TALL_WINDOW);
    const uint32_t colour = readings->colours[seat];
    char number[NUMBER_SIZE];
    snprintf(number, sizeof number, "%d", readings->scores[seat]);
    draw_instrument(panel,
                    (struct instrument){window, readings->names[seat], colour,
                                        canvas_mix(0, colour, UNLIT_PERCENT), colour},
                    number);
    for (int set = 0; set < readings->sets_to_win && readings->sets_to_win > 1; set++) {
        draw_lamp(panel->tube->canvas,
                  window.x + (window.w + (2 * set + 1 - readings->sets_to_win) * LAMP_PITCH) / 2,
                  y + TALL_WINDOW + LAMP_ROW / 2, set < readings->sets[seat] ? colour : CASE_LIGHT);
    }
}

static void draw_middle_window(const struct panel *panel, const struct pong_readings *readings)
{
    const uint32_t dark = pong_tube_colour(panel->tube, UNLIT_PERCENT);
    const uint32_t lit = pong_tube_colour(panel->tube, 100);
    const int y = panel->area.y + (panel->area.h - TALL_WINDOW) / 2;
    const struct rect window = window_at(panel, y, TALL_WINDOW);
    char number[NUMBER_SIZE];
    snprintf(number, sizeof number, "%d", readings->number);
    draw_instrument(panel,
                    readings->urgent
                        ? (struct instrument){window, readings->caption, THEME_TEXT, lit, dark}
                        : (struct instrument){window, readings->caption, THEME_DIM, dark, lit},
                    number);
    if (readings->stake != NULL) {
        const int top = y + TALL_WINDOW + 2 * LABEL_GAP;
        const int height = draw_label(panel, top, readings->stake, THEME_GOLD);
        draw_label(panel, top + height, "POINT", THEME_GOLD);
    }
}

static void draw_speed(const struct panel *panel, int speed)
{
    const struct pong_tube *tube = panel->tube;
    const struct rect area = panel->area;
    const int middle = area.x + area.w / 2;
    const struct rect window =
        window_at(panel, area.y + TOP_GAP, panel->roomy ? TALL_WINDOW : LOW_WINDOW);
    char number[NUMBER_SIZE];
    snprintf(number, sizeof number, "%d.%d", speed / 10, speed % 10);
    draw_instrument(panel,
                    (struct instrument){window, "SPEED", THEME_DIM,
                                        pong_tube_colour(tube, UNLIT_PERCENT),
                                        pong_tube_colour(tube, 100)},
                    number);
    const int unit_y = window.y + window.h + BEZEL;
    text_draw(tube->canvas, middle, unit_y,
              (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE}, "rows/s");

    const struct rect gauge = {middle - window.w / 4, unit_y + LAMP_ROW, window.w / 2,
                               (GAUGE_BARS - 1) * GAUGE_PITCH + GAUGE_BAR_HEIGHT + 2 * GAUGE_INSET};
    draw_window(panel, gauge, pong_tube_colour(tube, 0));
    const struct rect bars = rect_inset(gauge, GAUGE_INSET);
    for (int bar = 0; bar < GAUGE_BARS; bar++) {
        const bool lit = speed >= GAUGE_FIRST_SPEED + bar * GAUGE_SPEED_STEP;
        const int y = bars.y + (GAUGE_BARS - 1 - bar) * GAUGE_PITCH;
        canvas_fill(tube->canvas, (struct rect){bars.x, y, bars.w, GAUGE_BAR_HEIGHT},
                    pong_tube_colour(tube, lit ? 80 : 2 * UNLIT_PERCENT));
    }
    const int vents_y = gauge.y + gauge.h + GRILLE_MARGIN;
    const int lamp_y = area.y + area.h - LAMP_ROW / 2;
    draw_vents(tube->canvas, window_at(panel, vents_y, lamp_y - GRILLE_MARGIN - vents_y));
    draw_lamp(tube->canvas, middle, lamp_y, pong_tube_colour(tube, 100));
}

void pong_monitor_draw(const struct pong_tube *tube, const struct pong_readings *readings)
{
    const struct panel left = panel_beside(tube, false);
    const struct panel right = panel_beside(tube, true);
    surround(tube->canvas, tube->area, draw_face);
    surround(tube->canvas, rect_union(left.area, right.area), draw_grille);
    draw_recess(tube->canvas, tube->area, BEZEL);
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        draw_score(&left, readings, seat);
    }
    draw_middle_window(&left, readings);
    draw_speed(&right, readings->speed);
}
