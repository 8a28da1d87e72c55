#include "games/joust/ui/broadcast/camera.h"

#include "games/joust/analysis/tape.h"

#include <math.h>

/* In the art's pixels, before the zoom. */
enum {
    USUAL_HEIGHT = 60, /* The least that a pane shows. */
    CLOSE_HEIGHT = 52,
    USUAL_WIDTH = 170,
    CLOSE_WIDTH = 96,
    MARGIN = 38,
    LONGEST_GROUND = 700, /* Longer, it would fly by too fast. */
    WIDEST_PITCH = 13,
    LEAST_WHOLE_PITCH = 8, /* A tape that fits the picture at this pitch is shown whole. */
    KNIGHT_ROOM = 36,      /* Between a pointer and its pane's edge. */
};

enum { LEAN_PERCENT = 12 }; /* Of the width. */

/* The share of the way to its place that each moves in a tick. */
static const double knight_easing = 0.22;
static const double height_easing = 0.3;
static const double aim_easing = 0.08;
static const double lean_easing = 0.06;

static void ease(double *value, double goal, double easing)
{
    *value += (goal - *value) * easing;
}

void camera_update(struct camera *camera, const struct show *show)
{
    static const double leans[] = {[JOUST_LEFT] = -1, [JOUST_RIGHT] = 1, [JOUST_NEITHER] = 0};
    const struct stepper *now = show->playback->now;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        ease(&camera->knights[side], now->sides[side].pointer, show->cut ? 1 : knight_easing);
        ease(&camera->aims[side], camera->knights[side], show->cut ? 1 : aim_easing);
    }
    for (int cell = 0; cell < now->charge.length; cell++) {
        ease(&camera->heights[cell], abs(tape_value(now, cell)), show->cut ? 1 : height_easing);
    }
    ease(&camera->lean, leans[director_endangered(now)], show->cut ? 1 : lean_easing);
}

int camera_height(const struct camera *camera, int cell)
{
    return (int)lround(camera->heights[cell]);
}

int camera_x(const struct camera_pane *pane, double cell)
{
    return pane->room.x + pane->margin - pane->scroll + (int)lround(cell * pane->pitch);
}

static struct camera_pane pane_in(struct rect room, int zoom, int length, bool whole)
{
    struct camera_pane pane = {room, room, int_max(1, zoom), .width = room.w};
    pane.margin = MARGIN * pane.zoom;
    pane.pitch = (double)(room.w - 2 * pane.margin) / (length - 1);
    if (!whole && pane.pitch < LEAST_WHOLE_PITCH * pane.zoom) {
        const int pitch = int_min(WIDEST_PITCH, LONGEST_GROUND / length) * pane.zoom;
        pane.pitch = fmax(pane.pitch, pitch);
        pane.width = 2 * pane.margin + (int)lround(pane.pitch * (length - 1));
    }
    return pane;
}

static void scroll_to(struct camera_pane *pane, int scroll)
{
    pane->scroll = int_clamp(scroll, 0, pane->width - pane->room.w);
}

static int along(const struct camera_pane *pane, double cell)
{
    return pane->margin + (int)lround(cell * pane->pitch);
}

/* The camera trails its knight, but never so far as to lose it from a pane of that width. */
static int aim_at(const struct camera *camera, const struct camera_pane *pane, enum joust_side side,
                  int width)
{
    const int knight = along(pane, camera->knights[side]);
    const int slack = int_max(0, width / 2 - KNIGHT_ROOM * pane->zoom);
    return int_clamp(along(pane, camera->aims[side]), knight - slack, knight + slack);
}

static int split(const struct camera *camera, struct camera_pane panes[2])
{
    const int width = panes[0].room.w;
    const int divide = width / 2 - (int)lround(camera->lean * width * LEAN_PERCENT / 100);
    const int narrower = int_min(divide, width - divide);
    const int blue = aim_at(camera, &panes[0], JOUST_LEFT, narrower);
    const int orange = aim_at(camera, &panes[0], JOUST_RIGHT, narrower);
    /* What would put each knight in the middle of its part, and what is half way between. */
    const int left = int_min(blue, orange) - divide / 2;
    const int right = int_max(blue, orange) - (divide + width) / 2;
    panes[1] = panes[0];
    scroll_to(&panes[0], int_min(left, (left + right) / 2));
    scroll_to(&panes[1], int_max(right, (left + right) / 2));
    if (panes[0].scroll == panes[1].scroll) {
        return 1;
    }
    panes[0].area.w = divide;
    panes[1].area.x += divide;
    panes[1].area.w -= divide;
    return 2;
}

/* The flag that fell, or the cell from which the loser rode off. */
static int decisive_cell(const struct match_playback *playback)
{
    const struct stepper *end = joust_timeline_end(playback->timeline);
    const enum joust_side loser = tape_enemy(end->winner);
    return end->sides[loser].loss == STEPPER_FLAG_FELL ? tape_flag_cell(end, loser)
                                                       : tape_cell(end, loser);
}

int camera_frame(const struct camera *camera, const struct show *show, struct rect room, bool still,
                 struct camera_pane panes[2])
{
    const int length = show->playback->now->charge.length;
    if (show->part == SHOW_REPLAY) {
        const int zoom = int_min(room.h / CLOSE_HEIGHT, room.w / CLOSE_WIDTH);
        panes[0] = pane_in(room, zoom, length, false);
        scroll_to(&panes[0], along(&panes[0], decisive_cell(show->playback)) - room.w / 2);
        return 1;
    }
    if (still || room.w > room.h) {
        const int zoom = int_min(room.h / USUAL_HEIGHT, room.w / USUAL_WIDTH);
        panes[0] = pane_in(room, zoom, length, still);
        return split(camera, panes);
    }
    room.h /= 2;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++, room.y += room.h) {
        const int zoom = int_min(room.h / USUAL_HEIGHT, room.w / CLOSE_WIDTH);
        panes[side] = pane_in(room, zoom, length, false);
        scroll_to(&panes[side], aim_at(camera, &panes[side], side, room.w) - room.w / 2);
    }
    return 2;
}
