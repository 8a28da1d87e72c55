#include "games/joust/ui/hill/ground.h"

/* In the art's pixels: what a lone rider's picture needs, and what his horse takes. */
enum { LEAST_WIDTH = 160, LEAST_HEIGHT = 70, HORSE_WIDTH = 50 };

static void paint_pair(const void *context, const struct ui_place *place)
{
    static const enum knight_pose by_winner[][2] = {
        [JOUST_LEFT] = {KNIGHT_REAR, KNIGHT_UNHORSED},
        [JOUST_RIGHT] = {KNIGHT_UNHORSED, KNIGHT_REAR},
        [JOUST_NEITHER] = {KNIGHT_STAND, KNIGHT_STAND},
    };
    tableau_draw(context, place->canvas, place->rect, 0, by_winner[place->index]);
}

void ground_add_pair(struct ui *ui, struct ui_box box, const struct tableau *tableau,
                     enum joust_side winner)
{
    box.height = TABLEAU_HEIGHT;
    box.paint = paint_pair;
    box.context = tableau;
    box.index = (int)winner;
    ui_picture(ui, box);
}

struct rider {
    const struct tableau *tableau;
    enum knight_pose pose;
    int ridden;
};

static void paint_rider(const void *context, const struct ui_place *place)
{
    const struct rider *rider = context;
    const struct tableau *tableau = rider->tableau;
    const struct rect rect = place->rect;
    const int zoom = int_max(1, int_min(rect.w / LEAST_WIDTH, rect.h / LEAST_HEIGHT));
    const int horse = HORSE_WIDTH * zoom;
    const int x = rect.x + horse / 2 + (rect.w - horse) * rider->ridden / 100;
    const int y = rect.y + rect.h - SCENERY_TURF_DEPTH * zoom;
    scenery_draw(tableau->scenery, place->canvas, rect, y, zoom);
    knight_draw(tableau->art, place->canvas, x, y + zoom,
                (struct knight){JOUST_LEFT, rider->pose, 1, tableau->ticks, zoom});
}

void ground_add_rider(struct ui *ui, struct ui_box box, const struct tableau *tableau,
                      enum knight_pose pose, int ridden)
{
    const struct rider rider = {tableau, pose, ridden};
    box.height = TABLEAU_HEIGHT;
    box.paint = paint_rider;
    box.context = ui_keep(ui, &rider, sizeof rider);
    ui_picture(ui, box);
}
