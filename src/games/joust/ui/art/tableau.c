#include "games/joust/ui/art/tableau.h"

#include <stdlib.h>

/* In the art's pixels, before the zoom. */
enum {
    PAIR_WIDTH = 130,
    LEAST_HEIGHT = 52,
    RIDER_WIDTH = 160,
    RIDER_HEIGHT = 70,
    HORSE_WIDTH = 50,
    EARTH_DEPTH = 7,
};

enum { LINES_FOR_A_RIDER = 22 };

enum { OFFSET_PERCENT = 24 }; /* Of the width, from the middle to each knight. */

struct tableau tableau_make(void)
{
    return (struct tableau){.scenery = scenery_new(), .art = knight_art_new()};
}

void tableau_free(struct tableau *tableau)
{
    scenery_free(tableau->scenery);
    free(tableau->art);
}

struct tableau_pair tableau_outcome(enum joust_side winner)
{
    static const struct tableau_pair by_winner[] = {
        [JOUST_LEFT] = {.poses = {KNIGHT_REAR, KNIGHT_UNHORSED}},
        [JOUST_RIGHT] = {.poses = {KNIGHT_UNHORSED, KNIGHT_REAR}},
        [JOUST_NEITHER] = {.poses = {KNIGHT_STAND, KNIGHT_STAND}},
    };
    return by_winner[winner];
}

struct painting {
    const struct tableau *tableau;
    struct tableau_pair pair;
};

static void paint_pair(const void *context, const struct ui_place *place)
{
    const struct painting *painting = context;
    const struct tableau *tableau = painting->tableau;
    const struct rect area = place->rect;
    const int zoom =
        int_max(1, int_min(area.w / PAIR_WIDTH, (area.h - painting->pair.words) / LEAST_HEIGHT));
    const int ground = area.y + area.h - EARTH_DEPTH * zoom;
    scenery_draw(tableau->scenery, place->canvas, area, ground, zoom);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const int facing = side == JOUST_LEFT ? 1 : -1;
        knight_draw(
            tableau->art, place->canvas,
            area.x + area.w / 2 - facing * area.w * OFFSET_PERCENT / 100, ground + zoom,
            (struct knight){side, painting->pair.poses[side], facing, tableau->ticks, zoom});
    }
}

struct ui_box tableau_pair_box(struct ui *ui, struct ui_box box, const struct tableau *tableau,
                               struct tableau_pair pair)
{
    const struct painting painting = {tableau, pair};
    box.height = int_max(box.height, LEAST_HEIGHT + pair.words);
    box.paint = paint_pair;
    box.context = ui_keep(ui, &painting, sizeof painting);
    return box;
}

/* The box's index is how far he has ridden. */
static void paint_rider(const void *context, const struct ui_place *place)
{
    const struct tableau *tableau = context;
    const struct rect area = place->rect;
    const bool resting = place->index == TABLEAU_AT_REST;
    const int zoom = int_max(1, int_min(area.w / RIDER_WIDTH, area.h / RIDER_HEIGHT));
    const int horse = HORSE_WIDTH * zoom;
    const int x = resting ? area.w / 2 : horse / 2 + (area.w - horse) * place->index / 100;
    const int ground = area.y + area.h - SCENERY_TURF_DEPTH * zoom;
    scenery_draw(tableau->scenery, place->canvas, area, ground, zoom);
    knight_draw(tableau->art, place->canvas, area.x + x, ground + zoom,
                (struct knight){JOUST_LEFT, resting ? KNIGHT_STAND : KNIGHT_GALLOP, 1,
                                tableau->ticks, zoom});
}

struct ui_box tableau_rider_box(struct ui_box box, const struct tableau *tableau, int ridden)
{
    box.height = LEAST_HEIGHT;
    box.paint = paint_rider;
    box.context = tableau;
    box.index = ridden;
    return box;
}

void tableau_begin_notice(struct ui *ui, const struct tableau *tableau, int ridden,
                          const char *headline)
{
    const struct ui_room room = ui_room(ui);
    const struct ui_box box = {.grow = 1, .tallest = ui_cells(ui, room.columns * 3 / 4)};
    ui_panel(ui, NULL, (struct ui_box){.grow = 1, .centred = true});
    if (room.lines >= LINES_FOR_A_RIDER) {
        ui_picture(ui, tableau_rider_box(box, tableau, ridden));
    }
    ui_text(ui, (struct ui_look){.size = UI_HEADING, .align = TEXT_ALIGN_CENTRE}, headline);
}
