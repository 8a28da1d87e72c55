#include "games/joust/ui/scores/strip.h"

#include "games/joust/ui/scores/score_view.h"

enum { DRAW_PERCENT = 55 };

void strip_draw_block(struct canvas *canvas, struct rect block, enum joust_side winner, int percent)
{
    struct rect lit = {block.x, block.y, block.w, (2 * block.h + 1) / 3};
    if (winner == JOUST_RIGHT) {
        lit.y += block.h - lit.h;
    } else if (winner == JOUST_NEITHER) {
        lit = rect_centred(block, block.w, block.h - 2 * (block.h / 3));
        percent = percent * DRAW_PERCENT / 100;
    }
    canvas_fill(canvas, block, THEME_LINE);
    canvas_fill(canvas, lit, canvas_mix(THEME_LINE, score_view_winner_colour(winner), percent));
}

/* Where the blocks lie, each with the gap that follows it. */
struct grid {
    int x;
    int y;
    int columns;
    int rows;
    int width;
    int height;
};

/* A finger's needs may have made the box much taller than the strip. */
static struct grid grid_in(struct rect box, struct ui_room room, const struct joust_plan *plan)
{
    const int height = int_min(box.h, 2 * text_cell_height(room.text));
    struct grid grid = {.rows = score_view_has_kettle(plan) ? 2 : 1};
    grid.columns = int_max(1, plan->count / grid.rows);
    grid.width = int_max(1, (box.w - 1) / grid.columns);
    grid.height = int_max(1, (height - 1) / grid.rows);
    grid.x = box.x + (box.w + 1 - grid.width * grid.columns) / 2;
    grid.y = box.y + (box.h + 1 - grid.height * grid.rows) / 2;
    return grid;
}

static struct rect block_of(struct grid grid, int charge)
{
    return (struct rect){grid.x + charge % grid.columns * grid.width,
                         grid.y + charge / grid.columns * grid.height, grid.width - 1,
                         grid.height - 1};
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct strip *strip = context;
    const int count = strip->plan->count;
    const struct grid grid = grid_in(place->rect, place->room, strip->plan);
    canvas_fill(place->canvas,
                rect_inset(rect_union(block_of(grid, 0), block_of(grid, count - 1)), -1),
                THEME_SHADOW);
    for (int i = 0; i < count; i++) {
        strip_draw_block(place->canvas, block_of(grid, i), joust_result_charge(&strip->result, i),
                         100);
    }
    if (strip->picked >= 0) {
        canvas_outline(place->canvas, rect_inset(block_of(grid, strip->picked), -1), THEME_TEXT);
    }
}

struct ui_box strip_box(struct ui *ui, struct strip strip)
{
    return (struct ui_box){
        .height = ui_lines(ui, 1), .paint = paint, .context = ui_keep(ui, &strip, sizeof strip)};
}

int strip_charge_at(const struct ui *ui, const struct joust_plan *plan, struct ui_event event)
{
    const struct grid grid = grid_in(event.rect, ui_room(ui), plan);
    return int_clamp((event.y - grid.y) / grid.height, 0, grid.rows - 1) * grid.columns +
           int_clamp((event.x - grid.x) / grid.width, 0, grid.columns - 1);
}

int strip_add(struct ui *ui, const char *id, struct strip strip)
{
    struct ui_box box = strip_box(ui, strip);
    box.id = id;
    box.height += ui_room(ui).low ? 0 : box.height / 2;
    const struct ui_event event = ui_custom(ui, box, (struct ui_control){.pointer_only = true});
    return event.chosen ? strip_charge_at(ui, strip.plan, event) : -1;
}
