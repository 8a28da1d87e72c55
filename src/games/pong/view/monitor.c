#include "games/pong/view/monitor.h"

#include "core/base/translate.h"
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
    ROOMY_PANEL = 80, /* One as wide as this has larger instruments. */
    PANEL_PADDING = 2,
    NARROW_WINDOW = 40,
    ROOMY_WINDOW = 72,
    LOW_WINDOW = 22,
    TALL_WINDOW = 38,
    LABEL_GAP = 3,
    TOP_GAP = 28, /* From the tube's top to the first windows. */
    UNLIT_PERCENT = 7,
    NUMBER_SIZE = 16,
    MARK_SIZE = 9,
    STRIP_WINDOW = 26, /* Its height. */

    FACE_GAP = 3,

    GAUGE_BARS = 13,
    GAUGE_PITCH = 5,
    GAUGE_BAR_HEIGHT = 3,
    GAUGE_INSET = 3,
    GAUGE_FIRST_SPEED = 100, /* Lights one bar. */
    GAUGE_SPEED_STEP = 16,

    SPEED_HEIGHT = 132, /* Of its label, window and gauge. */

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
    const int width = int_min(glass.x - tube->room.x - BEZEL, WIDEST_PANEL);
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

static void draw_window(struct canvas *canvas, struct rect window, uint32_t glass)
{
    canvas_fill(canvas, window, glass);
    draw_recess(canvas, window, 1);
}

/* In the large font if the panel is roomy and the text fits on a line. */
static struct text_style label_style(const struct panel *panel, const char *text, uint32_t colour)
{
    struct text_style style = {.colour = colour, .font = FONT_LARGE, .align = TEXT_ALIGN_CENTRE};
    if (!panel->roomy || text_width(style, text) > panel->area.w - 2 * PANEL_PADDING) {
        style.font = FONT_SMALL;
    }
    return style;
}

/* Returns its height. */
static int draw_label(const struct panel *panel, int y, uint32_t colour, const char *text)
{
    const struct text_style style = label_style(panel, text, colour);
    const struct rect area = rect_inset(panel->area, PANEL_PADDING);
    return text_draw_wrapped(panel->tube->canvas, (struct rect){area.x, y, area.w, area.h}, style,
                             text);
}

/* A window with a number in it, and its label. */
struct instrument {
    const char *label;
    uint32_t label_colour;
    uint32_t glass;
    uint32_t figures;
    char number[NUMBER_SIZE];
};

static struct instrument score_of(const struct pong_readings *readings, int seat)
{
    const uint32_t colour = readings->seats[seat].colour;
    struct instrument score = {readings->names[seat], colour, canvas_mix(0, colour, UNLIT_PERCENT),
                               colour, ""};
    snprintf(score.number, sizeof score.number, "%d", readings->scores[seat]);
    return score;
}

static struct instrument counter_of(const struct pong_tube *tube,
                                    const struct pong_readings *readings)
{
    const uint32_t dark = pong_tube_colour(tube, UNLIT_PERCENT);
    const uint32_t lit = pong_tube_colour(tube, 100);
    struct instrument counter =
        readings->urgent ? (struct instrument){readings->caption, THEME_TEXT, lit, dark, ""}
                         : (struct instrument){readings->caption, THEME_DIM, dark, lit, ""};
    snprintf(counter.number, sizeof counter.number, "%d", readings->number);
    return counter;
}

static struct instrument speedometer_of(const struct pong_tube *tube, int speed)
{
    struct instrument meter = {_("SPEED"), THEME_DIM, pong_tube_colour(tube, UNLIT_PERCENT),
                               pong_tube_colour(tube, 100), ""};
    snprintf(meter.number, sizeof meter.number, "%d.%d", speed / 10, speed % 10);
    return meter;
}

/* In the largest figures that fit. */
static void draw_number(struct canvas *canvas, struct rect window,
                        const struct instrument *instrument)
{
    draw_window(canvas, window, instrument->glass);
    struct text_style style = {
        .colour = instrument->figures, .font = FONT_LARGE, .align = TEXT_ALIGN_CENTRE, .scale = 2};
    if (text_width(style, instrument->number) > window.w || text_cell_height(style) > window.h) {
        style.scale = 1;
    }
    text_draw(canvas, window.x + window.w / 2,
              window.y + (window.h - text_cell_height(style)) / 2 + 1, style, instrument->number);
}

/* Its label stands above it, on two lines at most. */
static void draw_instrument(const struct panel *panel, struct rect window,
                            struct instrument instrument)
{
    const struct text_style style = label_style(panel, instrument.label, instrument.label_colour);
    struct rect label = rect_inset(panel->area, PANEL_PADDING);
    label.h = int_min(text_wrapped_height(label.w, style, instrument.label), 2 * FONT_SMALL_HEIGHT);
    label.y = window.y - LABEL_GAP - label.h;
    text_draw_wrapped(panel->tube->canvas, label, style, instrument.label);
    draw_number(panel->tube->canvas, window, &instrument);
}

static void draw_lamp(struct canvas *canvas, int x, int y, uint32_t colour)
{
    const struct rect lamp = {x - LAMP_SIZE / 2, y - LAMP_SIZE / 2, LAMP_SIZE, LAMP_SIZE};
    canvas_ellipse(canvas, rect_inset(lamp, -BEZEL), CASE_SHADOW);
    canvas_ellipse(canvas, lamp, colour);
}

static int lamp_count(const struct pong_readings *readings)
{
    return readings->sets_to_win > 1 ? readings->sets_to_win : 0;
}

/* The seat's mark and then a lamp for each set, in a row from the middle of the first. */
static void draw_tokens(struct canvas *canvas, const struct pong_readings *readings, int seat,
                        int x, int y)
{
    const uint32_t colour = readings->seats[seat].colour;
    theme_mark(canvas, (struct rect){x - MARK_SIZE / 2, y - MARK_SIZE / 2, MARK_SIZE, MARK_SIZE},
               seat, colour);
    for (int set = 0; set < lamp_count(readings); set++) {
        draw_lamp(canvas, x + (set + 1) * LAMP_PITCH, y,
                  set < readings->sets[seat] ? colour : CASE_LIGHT);
    }
}

static void draw_score(const struct panel *panel, const struct pong_readings *readings, int seat)
{
    const struct rect area = panel->area;
    const int y = seat == PONG_TOP ? area.y + TOP_GAP : area.y + area.h - LAMP_ROW - TALL_WINDOW;
    draw_instrument(panel, window_at(panel, y, TALL_WINDOW), score_of(readings, seat));
    draw_tokens(panel->tube->canvas, readings, seat,
                area.x + (area.w - lamp_count(readings) * LAMP_PITCH) / 2,
                y + TALL_WINDOW + LAMP_ROW / 2);
}

static void draw_middle_window(const struct panel *panel, const struct pong_readings *readings)
{
    const int y = panel->area.y + (panel->area.h - TALL_WINDOW) / 2;
    draw_instrument(panel, window_at(panel, y, TALL_WINDOW), counter_of(panel->tube, readings));
    if (readings->stake != NULL) {
        draw_label(panel, y + TALL_WINDOW + 2 * LABEL_GAP, THEME_GOLD, readings->stake);
    }
}

static void draw_speed(const struct panel *panel, int speed)
{
    const struct pong_tube *tube = panel->tube;
    const struct rect area = panel->area;
    const int middle = area.x + area.w / 2;
    const struct rect window = window_at(
        panel, area.y + (area.h - SPEED_HEIGHT) / 2 + FONT_LARGE_HEIGHT + LABEL_GAP, LOW_WINDOW);
    draw_instrument(panel, window, speedometer_of(tube, speed));
    const int unit_y = window.y + window.h + BEZEL;
    const int gauge_y = unit_y + draw_label(panel, unit_y, THEME_DIM, _("rows/s")) + LABEL_GAP;

    const struct rect gauge = {middle - window.w / 4, gauge_y, window.w / 2,
                               (GAUGE_BARS - 1) * GAUGE_PITCH + GAUGE_BAR_HEIGHT + 2 * GAUGE_INSET};
    draw_window(tube->canvas, gauge, pong_tube_colour(tube, 0));
    const struct rect bars = rect_inset(gauge, GAUGE_INSET);
    for (int bar = 0; bar < GAUGE_BARS; bar++) {
        const bool lit = speed >= GAUGE_FIRST_SPEED + bar * GAUGE_SPEED_STEP;
        const int y = bars.y + (GAUGE_BARS - 1 - bar) * GAUGE_PITCH;
        canvas_fill(tube->canvas, (struct rect){bars.x, y, bars.w, GAUGE_BAR_HEIGHT},
                    pong_tube_colour(tube, lit ? 80 : 2 * UNLIT_PERCENT));
    }
}

static void draw_player(const struct pong_tube *tube, const struct pong_readings *readings,
                        int seat, int x, int y, int scale)
{
    pong_portrait_draw_pose(readings->art, &readings->seats[seat], readings->poses[seat],
                            tube->canvas, x, y, scale);
}

/* At its own end, with a partner nearer to the middle. */
static void draw_team(const struct panel *panel, const struct pong_readings *readings, int team)
{
    const bool pair = readings->seat_count > SIM_TEAMS;
    const int scale = panel->roomy && !pair ? 2 : 1;
    const int size = scale * VIEW_CHARACTER_SIZE;
    const int x = panel->area.x + (panel->area.w - size - (pair ? FACE_GAP + MARK_SIZE : 0)) / 2;
    for (int seat = team; seat < readings->seat_count; seat += SIM_TEAMS) {
        const int depth = FACE_GAP + seat / SIM_TEAMS * (size + FACE_GAP);
        const int y = panel->area.y + (team == PONG_TOP ? depth : panel->area.h - depth - size);
        draw_player(panel->tube, readings, seat, x, y, scale);
        if (pair) {
            theme_mark(panel->tube->canvas,
                       (struct rect){x + size + FACE_GAP, y + (size - MARK_SIZE) / 2, MARK_SIZE,
                                     MARK_SIZE},
                       seat, readings->seats[seat].colour);
        }
    }
}

/* At a player's end of an upright tube: their score and name, and another instrument. */
static void draw_strip(const struct pong_tube *tube, const struct pong_readings *readings, int seat,
                       struct instrument other)
{
    struct canvas *canvas = tube->canvas;
    const struct rect glass = tube->area;
    const int gap = PONG_STRIP_HEIGHT - STRIP_WINDOW;
    const int y = seat == PONG_TOP ? glass.y - PONG_STRIP_HEIGHT : glass.y + glass.h + gap;
    const int far = glass.x + glass.w - NARROW_WINDOW;
    const struct instrument score = score_of(readings, seat);
    draw_number(canvas, (struct rect){glass.x, y, NARROW_WINDOW, STRIP_WINDOW}, &score);
    draw_number(canvas, (struct rect){far, y, NARROW_WINDOW, STRIP_WINDOW}, &other);

    int left = glass.x + NARROW_WINDOW + gap;
    for (int player = seat; player < readings->seat_count; player += SIM_TEAMS) {
        draw_player(tube, readings, player, left, y + (STRIP_WINDOW - VIEW_CHARACTER_SIZE) / 2, 1);
        left += VIEW_CHARACTER_SIZE + FACE_GAP;
    }
    const int right = far - gap;
    struct text_style style = {.colour = other.label_colour, .align = TEXT_ALIGN_RIGHT};
    text_draw(canvas, right, y, style, other.label);
    const int room = right - left - text_width(style, other.label) - gap;
    text_draw(canvas, left, y, (struct text_style){.colour = score.label_colour, .max_width = room},
              score.label);
    const int second = y + STRIP_WINDOW - FONT_SMALL_HEIGHT;
    draw_tokens(canvas, readings, seat, left + MARK_SIZE / 2, second + FONT_SMALL_HEIGHT / 2);
    if (readings->stake != NULL) {
        style.colour = THEME_GOLD;
        text_draw(canvas, right, second, style, readings->stake);
    }
}

void pong_monitor_draw(const struct pong_tube *tube, const struct pong_readings *readings)
{
    surround(tube->canvas, tube->area, draw_face);
    draw_recess(tube->canvas, tube->area, BEZEL);
    if (pong_tube_is_upright(tube)) {
        surround(tube->canvas, rect_inset(tube->area, -PONG_STRIP_HEIGHT), draw_grille);
        draw_strip(tube, readings, PONG_TOP, counter_of(tube, readings));
        draw_strip(tube, readings, PONG_BOTTOM, speedometer_of(tube, readings->speed));
        return;
    }
    const struct panel left = panel_beside(tube, false);
    const struct panel right = panel_beside(tube, true);
    surround(tube->canvas, rect_union(left.area, right.area), draw_grille);
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        draw_score(&left, readings, seat);
        draw_team(&right, readings, seat);
    }
    draw_middle_window(&left, readings);
    draw_speed(&right, readings->speed);
}
