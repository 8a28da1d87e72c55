#include "core/shell/online/picture.h"

#include <stdlib.h>

/* In the picture's own pixels, which are enlarged by a whole scale. Each screen stands in the
 * middle of an outer third. */
enum { WIDTH = 156, HEIGHT = 45, LARGEST_SCALE = 4 };
enum { MONITOR_WIDTH = 48, MONITOR_HEIGHT = 39, BEZEL = 3, CHIN = 5, NECK = 4, FOOT = 2 };
enum { PADDLE_WIDTH = 2, PADDLE_HEIGHT = 8, BALL = 2, DASH = 2 };
enum { PACKET = 4, PACKET_SPACING = 18, LANE_GAP = 4, LEVEL = 18 };
enum { RACK_WIDTH = 20, SHELVES = 3, SHELF_HEIGHT = 8, LIGHTS = 3, BLINK_TICKS = 14 };

struct pen {
    struct canvas *canvas;
    int x;
    int y;
    int scale;
};

static struct rect enlarged(struct pen pen, struct rect rect)
{
    return (struct rect){pen.x + rect.x * pen.scale, pen.y + rect.y * pen.scale, rect.w * pen.scale,
                         rect.h * pen.scale};
}

static void fill(struct pen pen, struct rect rect, uint32_t colour)
{
    canvas_fill(pen.canvas, enlarged(pen, rect), colour);
}

static void fill_rounded(struct pen pen, struct rect rect, uint32_t colour)
{
    fill(pen, (struct rect){rect.x + 1, rect.y, rect.w - 2, rect.h}, colour);
    fill(pen, (struct rect){rect.x, rect.y + 1, rect.w, rect.h - 2}, colour);
}

/* From 0 up to `most` and back. */
static int bounce(int ticks, int most)
{
    return abs(ticks % (2 * most) - most);
}

/* Both screens show the same rally. */
static void draw_rally(struct pen pen, struct rect court, int ticks)
{
    const int height = bounce(ticks / 3, court.h - BALL);
    const int paddle =
        court.y + int_clamp(height - (PADDLE_HEIGHT - BALL) / 2, 0, court.h - PADDLE_HEIGHT);
    for (int y = court.y; y + DASH <= court.y + court.h; y += 2 * DASH) {
        fill(pen, (struct rect){court.x + court.w / 2, y, 1, DASH}, THEME_LINE);
    }
    for (int side = 0; side < 2; side++) {
        fill(pen,
             (struct rect){court.x + side * (court.w - PADDLE_WIDTH), paddle, PADDLE_WIDTH,
                           PADDLE_HEIGHT},
             theme_side_colour(side));
    }
    const int across = bounce(ticks / 2 + court.w / 3, court.w - 2 * PADDLE_WIDTH - BALL);
    fill(pen, (struct rect){court.x + PADDLE_WIDTH + across, court.y + height, BALL, BALL},
         THEME_TEXT);
}

static void draw_dots(struct pen pen, struct rect glass, int ticks)
{
    for (int dot = -1; dot <= 1; dot++) {
        struct rect place = rect_centred(glass, PACKET, PACKET);
        place.x += 2 * PACKET * dot;
        fill_rounded(pen, place, ticks / BLINK_TICKS % 3 == dot + 1 ? THEME_DIM : THEME_LINE);
    }
}

static void draw_monitor(struct pen pen, int side, bool lit, int ticks)
{
    const struct rect body = {-MONITOR_WIDTH / 2, 0, MONITOR_WIDTH, MONITOR_HEIGHT};
    const struct rect glass = {body.x + BEZEL, BEZEL, body.w - 2 * BEZEL, body.h - BEZEL - CHIN};
    fill(pen, (struct rect){-NECK, body.h, 2 * NECK, NECK}, THEME_LINE);
    fill(pen, (struct rect){body.x / 2, body.h + NECK, body.w / 2, FOOT}, THEME_EDGE);
    fill_rounded(pen, body, THEME_EDGE);
    fill(pen, (struct rect){body.x + 1, 0, body.w - 2, 1}, THEME_FAINT);
    fill_rounded(pen, glass, THEME_SHADOW);
    fill(pen, (struct rect){glass.x + glass.w - BEZEL, body.h - BEZEL, BEZEL, 1},
         lit ? theme_side_colour(side) : THEME_LINE);
    (lit ? draw_rally : draw_dots)(pen, rect_inset(glass, 2), ticks);
}

static void draw_rack(struct pen pen, int ticks)
{
    const int top = LEVEL - SHELVES * SHELF_HEIGHT / 2;
    for (int shelf = 0; shelf < SHELVES; shelf++) {
        const struct rect box = {-RACK_WIDTH / 2, top + shelf * SHELF_HEIGHT, RACK_WIDTH,
                                 SHELF_HEIGHT};
        fill_rounded(pen, box, THEME_EDGE);
        fill(pen, rect_inset(box, 1), THEME_SHADOW);
        for (int light = 0; light < LIGHTS; light++) {
            const bool on = (ticks / BLINK_TICKS + shelf * 2 + light) % (LIGHTS + 1) != 0;
            fill(pen, (struct rect){box.x + BEZEL + light * 2 * BALL, box.y + BEZEL, BALL, BALL},
                 on ? THEME_GOOD : THEME_LINE);
        }
    }
}

/* From the pen, for `length` of the canvas's pixels. */
static void draw_lane(struct pen pen, int length, int side, bool busy, int ticks)
{
    struct rect lane = enlarged(pen, (struct rect){0, LEVEL + (2 * side - 1) * LANE_GAP, 0, 1});
    lane.w = length;
    canvas_fill(pen.canvas, lane, THEME_LINE);
    const int spacing = PACKET_SPACING * pen.scale;
    const int size = (PACKET + 1) * pen.scale;
    const int shift = int_wrap((side == 0 ? ticks : -ticks) * pen.scale / 2, spacing);
    for (int x = shift; busy && x < length; x += spacing) {
        theme_mark(pen.canvas,
                   rect_centred((struct rect){lane.x + x, lane.y, 0, lane.h}, size, size), side,
                   theme_side_colour(side));
    }
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct online_picture *picture = context;
    const struct rect rect = place->rect;
    const int scale = int_max(1, int_min(rect.w / WIDTH, rect.h / HEIGHT));
    const int third = rect.w / 3;
    struct pen pen = {place->canvas, rect.x + third / 2, rect.y + rect.h - HEIGHT * scale, scale};
    for (int side = 0; side < 2; side++) {
        draw_lane(pen, 2 * third, side, side == 0 || picture->answered, picture->ticks);
    }
    draw_monitor(pen, 0, true, picture->ticks);
    pen.x += third;
    if (picture->between != NULL) {
        draw_rack(pen, picture->ticks);
    }
    pen.x += third;
    draw_monitor(pen, 1, picture->answered, picture->ticks);
}

void online_picture_add(struct ui *ui, struct online_picture picture)
{
    const char *const labels[] = {_("You"), picture.between != NULL ? picture.between : "",
                                  picture.other};
    const uint32_t colours[] = {THEME_FIRST, THEME_GOOD, THEME_SECOND};
    const int widest = LARGEST_SCALE * WIDTH;
    ui_picture(ui, (struct ui_box){.height = HEIGHT,
                                   .widest = widest,
                                   .aspect = 100 * HEIGHT / WIDTH + 1,
                                   .paint = paint,
                                   .context = ui_keep(ui, &picture, sizeof picture)});
    ui_grid(ui, (struct ui_box){.widest = widest, .tight = true});
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        ui_text(ui, (struct ui_look){colours[i], .align = TEXT_ALIGN_CENTRE, .grow = 1}, labels[i]);
    }
    ui_end(ui);
}
