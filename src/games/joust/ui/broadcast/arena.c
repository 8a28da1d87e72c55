#include "games/joust/ui/broadcast/arena.h"

#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/acting.h"
#include "games/joust/ui/art/flag.h"
#include "games/joust/ui/art/livery.h"
#include "games/joust/ui/art/scenery.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* In the art's pixels, before the zoom. */
enum {
    LANCE_LENGTH = 18, /* A knight stands this far short of its cell. */
    OVERRUN = 10,      /* And this far beyond the flag, once it has ridden off there. */
    LOWEST_WALL = 3,
    HIGHEST_WALL = 30,
    COURSE = 3,
    CROWN_HEIGHT = 35,
    FLAG_TEXT_HEIGHT = 7,
};

enum { BLINK_TICKS = 10, LONG_AGO = 1000 };

/* One pane's drawing. */
struct view {
    const struct arena *arena;
    const struct poster *poster;
    const struct stepper *now;
    struct camera_pane pane;
    int ground;
    bool calm;
};

void arena_update(struct arena *arena)
{
    const struct show *show = arena->show;
    camera_update(&arena->camera, show);
    arena->ticks++;
    arena->since_clash = show->cut ? LONG_AGO : int_min(arena->since_clash + 1, LONG_AGO);
    if ((show->events & 1U << CHARGE_EVENT_MEETING) != 0) {
        arena->since_clash = 0;
    }
}

/* As high as the square root of the value, so that a decoy of 1 shows. */
static void draw_wall(const struct view *view, struct rect stone, int value, enum joust_side writer)
{
    struct canvas *canvas = view->poster->canvas;
    const int zoom = view->pane.zoom;
    const int height = LOWEST_WALL + (int)lround((HIGHEST_WALL - LOWEST_WALL) *
                                                 sqrt((value - 1.0) / JOUST_FLAG_VALUE));
    const struct rect wall = {stone.x, view->ground - height * zoom, stone.w, height * zoom};
    const uint32_t colour = canvas_mix(theme_side_colour((int)writer), THEME_BACKGROUND, 28);
    const int joint = (zoom + 1) / 2;
    canvas_fill(canvas, rect_inset(wall, -joint), THEME_BACKGROUND);
    livery_fill(canvas, wall, writer, colour);
    for (int course = 1; (course - 1) * COURSE < height; course++) {
        const int y = view->ground - int_min(height, course * COURSE) * zoom;
        const int depth = view->ground - (course - 1) * COURSE * zoom - y;
        canvas_tint(canvas, (struct rect){wall.x, y, wall.w, joint}, THEME_TEXT, 22);
        canvas_tint(canvas, (struct rect){wall.x, y + depth - joint, wall.w, joint},
                    THEME_BACKGROUND, 45);
        canvas_tint(canvas, (struct rect){wall.x + wall.w * (1 + course % 2) / 3, y, joint, depth},
                    THEME_BACKGROUND, 45);
    }
}

/* A stone is lit under a pointer, and bears its value if there is room. */
static void draw_cell(const struct view *view, int cell)
{
    const struct stepper *now = view->now;
    struct canvas *canvas = view->poster->canvas;
    const int zoom = view->pane.zoom;
    const int left = camera_x(&view->pane, cell - 0.5);
    const int pitch = camera_x(&view->pane, cell + 0.5) - left;
    const int gap = int_min(zoom, pitch / 4);
    const struct rect stone = {left + gap / 2, view->ground + SCENERY_TURF_DEPTH * zoom,
                               pitch - gap, (CAMERA_TAPE_DEPTH - SCENERY_TURF_DEPTH - 1) * zoom};
    const int value = camera_height(&view->arena->camera, cell);
    const bool flag = cell == 0 || cell == now->charge.length - 1;
    const struct rect shown = rect_intersect(stone, canvas->clip);
    if (rect_empty(shown)) {
        return;
    }
    canvas_fill(canvas, stone, value != 0 ? THEME_LINE : THEME_PLATE);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (now->sides[side].pointer == cell) {
            canvas_fill(canvas,
                        (struct rect){stone.x,
                                      side == JOUST_LEFT ? stone.y + stone.h : stone.y - zoom,
                                      stone.w, zoom},
                        theme_side_colour((int)side));
        }
    }
    if (value == 0 || flag) {
        return;
    }
    draw_wall(view, stone, value, now->writers[cell]);
    char number[sizeof "128"];
    snprintf(number, sizeof number, "%d", value);
    struct text_style style = lettering_fit_cells(view->poster, stone, (int)strlen("128"));
    style.colour = theme_side_colour(now->writers[cell]);
    style.align = TEXT_ALIGN_CENTRE;
    if (rect_equal(shown, stone) && text_width(style, "128") <= stone.w &&
        text_cell_height(style) <= stone.h) {
        lettering_draw_name(canvas, stone, style, number);
    }
}

static void draw_flag(const struct view *view, enum joust_side side)
{
    const struct camera_pane *pane = &view->pane;
    const int cell = tape_flag_cell(view->now, side);
    const int x = camera_x(pane, cell);
    const struct flag flag = {
        .side = side,
        .height = camera_height(&view->arena->camera, cell),
        .ticks = view->arena->ticks,
        .lit = !view->calm && !view->now->over && director_endangered(view->now) == side &&
               view->arena->ticks / BLINK_TICKS % 2 == 0,
        .text = lettering_fit_cells(
            view->poster, (struct rect){.w = pane->room.w, FLAG_TEXT_HEIGHT * pane->zoom}, 1),
        .zoom = pane->zoom,
    };
    const int reach = flag_pole_inset(flag.text, flag.zoom) + flag.zoom / 2;
    flag_draw(view->poster->canvas,
              (struct rect){x - reach, pane->room.y, 2 * reach, view->ground - pane->room.y}, flag);
}

/* The left knight has the nearer lane. */
static void draw_knight(const struct view *view, enum joust_side side)
{
    const struct arena *arena = view->arena;
    const struct stepper *now = view->now;
    struct canvas *canvas = view->poster->canvas;
    const int zoom = view->pane.zoom;
    const int place = camera_x(&view->pane, arena->camera.knights[side]);
    const int behind = camera_x(&view->pane, now->sides[side].pointer) - place;
    const struct knight knight =
        acting_knight(arena->show->playback, side, abs(behind) > 4 * zoom, arena->ticks, zoom);
    const int offset = now->sides[side].loss == STEPPER_OFF_FAR_END ? OVERRUN : -LANCE_LENGTH;
    const int x =
        int_clamp(place + tape_forward(side) * offset * zoom,
                  camera_x(&view->pane, 0) - (LANCE_LENGTH + 1) * zoom,
                  camera_x(&view->pane, now->charge.length - 1) + (LANCE_LENGTH + 1) * zoom);
    const int y = view->ground + (side == JOUST_LEFT ? 3 : 1) * zoom;
    knight_draw(arena->art, canvas, x, y, knight);
    if (now->over && now->winner == side) {
        knight_draw_confetti(canvas, x, y, knight);
    } else if (!now->over && arena->show->part == SHOW_CHARGE &&
               arena->show->director.leader == side) {
        knight_draw_crown(canvas, x, y - CROWN_HEIGHT * zoom, zoom);
    }
}

static bool is_cheered(const struct view *view, enum joust_side side)
{
    const struct stepper *now = view->now;
    return !view->calm && (now->over ? now->winner == side : tape_to_go(now, side) == 0);
}

static void draw_pane(const struct view *view, int top)
{
    const struct camera_pane *pane = &view->pane;
    const struct camera *camera = &view->arena->camera;
    struct canvas *canvas = view->poster->canvas;
    const struct rect whole = {pane->room.x, top, pane->room.w, pane->room.y + pane->room.h - top};
    const struct rect old_clip =
        canvas_clip(canvas, (struct rect){pane->area.x, top, pane->area.w, whole.h});
    scenery_draw_shot(
        canvas, whole,
        (struct scenery_shot){view->ground,
                              pane->width,
                              pane->scroll,
                              pane->zoom,
                              view->arena->ticks,
                              {is_cheered(view, JOUST_LEFT), is_cheered(view, JOUST_RIGHT)}});
    canvas_clip(canvas, pane->area);
    for (int cell = 0; cell < view->now->charge.length; cell++) {
        draw_cell(view, cell);
    }
    draw_knight(view, JOUST_RIGHT);
    draw_knight(view, JOUST_LEFT);
    draw_flag(view, JOUST_LEFT);
    draw_flag(view, JOUST_RIGHT);
    knight_draw_sparks(
        canvas, camera_x(pane, (camera->knights[JOUST_LEFT] + camera->knights[JOUST_RIGHT]) / 2),
        view->ground - KNIGHT_HEIGHT * pane->zoom / 2, view->arena->since_clash, pane->zoom);
    canvas->clip = old_clip;
}

void arena_draw(const struct arena *arena, const struct poster *poster, struct rect room, bool calm)
{
    struct camera_pane panes[2];
    const int count = camera_frame(&arena->camera, arena->show, room, calm, panes);
    for (int i = 0; i < count; i++) {
        const struct rect area = panes[i].area;
        const struct view view = {arena,
                                  poster,
                                  arena->show->playback->now,
                                  panes[i],
                                  area.y + area.h - CAMERA_TAPE_DEPTH * panes[i].zoom,
                                  calm};
        draw_pane(&view, area.y == room.y ? poster->area.y : area.y);
    }
    /* The cut between two parts widens with the ground that it leaves out. */
    if (count == 2 && panes[1].area.x > room.x) {
        const int reach = int_min(panes[1].zoom, (panes[1].scroll - panes[0].scroll + 3) / 4);
        const struct rect cut = {panes[1].area.x - reach, room.y, 2 * reach, room.h};
        canvas_fill(poster->canvas, cut, THEME_SHADOW);
        canvas_fill(poster->canvas, rect_centred(cut, (reach + 1) / 2, cut.h), THEME_DIM);
    }
}
