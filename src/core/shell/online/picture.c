#include "core/shell/online/picture.h"

#include "core/ui/theme.h"

#include <stdlib.h>

enum { MONITOR_WIDTH = 96, MONITOR_HEIGHT = 74, BEZEL = 5, NECK = 7, FOOT = 4 };
enum { PADDLE_WIDTH = 3, PADDLE_HEIGHT = 16, BALL = 4, DASH = 4 };
enum { PACKET_WIDTH = 8, PACKET_HEIGHT = 5, PACKET_SPACING = 36, LANE_GAP = 7, BOX_HEIGHT = 34 };

/* From 0 up to `most` and back. */
static int bounce(int ticks, int most)
{
    return abs(ticks % (2 * most) - most);
}

/* Both screens show the same rally. */
static void draw_rally(struct canvas *canvas, struct rect glass, int ticks)
{
    const struct rect court = rect_inset(glass, THEME_GAP);
    const int height = bounce(ticks * 2 / 3, court.h - BALL);
    const int paddle =
        court.y + int_clamp(height - (PADDLE_HEIGHT - BALL) / 2, 0, court.h - PADDLE_HEIGHT);
    for (int y = court.y; y + DASH <= court.y + court.h; y += 2 * DASH) {
        canvas_fill(canvas, (struct rect){court.x + court.w / 2, y + DASH / 2, 1, DASH},
                    THEME_LINE);
    }
    for (int side = 0; side < 2; side++) {
        canvas_fill(canvas,
                    (struct rect){court.x + side * (court.w - PADDLE_WIDTH), paddle, PADDLE_WIDTH,
                                  PADDLE_HEIGHT},
                    theme_side_colour(side));
    }
    const int across = bounce(ticks + court.w / 3, court.w - 2 * PADDLE_WIDTH - BALL);
    canvas_fill(canvas,
                (struct rect){court.x + PADDLE_WIDTH + across, court.y + height, BALL, BALL},
                THEME_TEXT);
}

static void draw_monitor(struct canvas *canvas, int x, int y, int side,
                         const struct online_picture *picture)
{
    const struct rect body = {x, y, MONITOR_WIDTH, MONITOR_HEIGHT};
    const int middle = x + MONITOR_WIDTH / 2;
    const int below = y + MONITOR_HEIGHT;
    canvas_fill(canvas, (struct rect){middle - NECK, below, 2 * NECK, NECK}, THEME_LINE);
    theme_box(canvas,
              (struct rect){middle - MONITOR_WIDTH / 4, below + NECK, MONITOR_WIDTH / 2, FOOT},
              THEME_FAINT);
    theme_box(canvas, body, THEME_FAINT);
    theme_box(canvas, rect_inset(body, BEZEL), THEME_BACKGROUND);
    if (side == 0 || picture->answered) {
        draw_rally(canvas, rect_inset(body, BEZEL), picture->ticks);
    } else {
        text_draw(canvas, middle, y + MONITOR_HEIGHT / 2 - FONT_LARGE_HEIGHT,
                  (struct text_style){THEME_FAINT, FONT_LARGE, TEXT_ALIGN_CENTRE, 2, 0}, "?");
    }
    text_draw(canvas, middle, below + NECK + FOOT + THEME_MARGIN,
              (struct text_style){theme_side_colour(side), FONT_LARGE, TEXT_ALIGN_CENTRE, 1,
                                  MONITOR_WIDTH + 2 * THEME_MARGIN},
              picture->labels[side]);
}

static void draw_lane(struct canvas *canvas, struct rect lane, int side, int ticks, bool busy)
{
    const struct rect clip = canvas_clip(canvas, lane);
    canvas_fill(canvas, (struct rect){lane.x, lane.y + lane.h / 2, lane.w, 1}, THEME_LINE);
    const int shift = int_wrap(side == 0 ? ticks : -ticks, PACKET_SPACING);
    for (int x = shift - PACKET_SPACING; busy && x < lane.w; x += PACKET_SPACING) {
        theme_box(canvas, (struct rect){lane.x + x, lane.y, PACKET_WIDTH, lane.h},
                  theme_side_colour(side));
    }
    canvas->clip = clip;
}

void online_picture_draw(struct canvas *canvas, struct rect area, struct online_picture picture)
{
    const int level = area.y + MONITOR_HEIGHT / 2;
    for (int side = 0; side < 2; side++) {
        const struct rect lane = {area.x + MONITOR_WIDTH,
                                  level + (2 * side - 1) * LANE_GAP - PACKET_HEIGHT / 2,
                                  area.w - 2 * MONITOR_WIDTH, PACKET_HEIGHT};
        draw_lane(canvas, lane, side, picture.ticks, side == 0 || picture.answered);
        draw_monitor(canvas, area.x + side * (area.w - MONITOR_WIDTH), area.y, side, &picture);
    }
    if (picture.between != NULL) {
        const struct text_style style = {.colour = THEME_GOLD, .align = TEXT_ALIGN_CENTRE};
        const int width = text_width(style, picture.between) + 2 * THEME_MARGIN;
        const struct rect box = {area.x + (area.w - width) / 2, level - BOX_HEIGHT / 2, width,
                                 BOX_HEIGHT};
        theme_box(canvas, box, THEME_FAINT);
        theme_box(canvas, rect_inset(box, 1), THEME_BACKGROUND);
        text_draw(canvas, box.x + box.w / 2, level - FONT_SMALL_HEIGHT / 2, style, picture.between);
    }
}
