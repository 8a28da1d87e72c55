#include "core/shell/variants/announcement.h"

#include "core/sim/variants.h"

enum { FIRST_TICKS = 90, TICKS_EACH = 80, MOST_TICKS = 6 * SCENE_TICK_RATE };
enum { WIDTH = 52, LINES_EACH = 5 }; /* In characters, and lines. */

bool announcement_has(const struct action_game *game, const struct sim_setup *setup, size_t variant)
{
    const char *setting = game->variants[variant].setting;
    return setting != NULL ? variants_include(game->sim, setup, setting)
                           : setup->seat_count > SIM_TEAMS;
}

int announcement_count(const struct action_game *game, const struct sim_setup *setup)
{
    int count = 0;
    for (size_t i = 0; i < game->variant_count; i++) {
        count += announcement_has(game, setup, i);
    }
    return count;
}

const char *announcement_names(struct ui *ui, const struct action_game *game,
                               const struct sim_setup *setup)
{
    const char *all = NULL;
    for (size_t i = 0; i < game->variant_count; i++) {
        const char *name = _(game->variants[i].name);
        if (announcement_has(game, setup, i)) {
            all = all != NULL ? ui_format(ui, "%s, %s", all, name) : name;
        }
    }
    return all;
}

struct easel {
    struct services *services;
    struct announcement_picture picture;
};

static void paint(const void *context, const struct ui_place *place)
{
    const struct easel *easel = context;
    const struct announcement_picture *picture = &easel->picture;
    const int scale = picture->scale;
    const struct rect area =
        rect_centred(place->rect, scale * VIEW_VARIANT_WIDTH, scale * VIEW_VARIANT_HEIGHT);
    struct canvas small =
        canvas_make(VIEW_VARIANT_WIDTH, VIEW_VARIANT_HEIGHT, place->canvas->fonts);
    picture->game->action->view->draw_variant(game_art(easel->services, picture->game),
                                              (int)picture->variant, picture->ticks, &small);
    for (int y = 0; y < small.height; y++) {
        for (int x = 0; x < small.width; x++) {
            canvas_fill(place->canvas,
                        (struct rect){area.x + x * scale, area.y + y * scale, scale, scale},
                        canvas_row(&small, y)[x]);
        }
    }
    canvas_free(&small);
}

void announcement_add_picture(struct ui *ui, struct services *services,
                              struct announcement_picture picture)
{
    const struct easel easel = {services, picture};
    ui_picture(ui, (struct ui_box){.width = picture.scale * VIEW_VARIANT_WIDTH,
                                   .height = picture.scale * VIEW_VARIANT_HEIGHT,
                                   .paint = paint,
                                   .context = ui_keep(ui, &easel, sizeof easel)});
}

static void add_one(struct ui *ui, struct services *services, struct announcement_picture picture)
{
    const struct game_variant *variant = &picture.game->action->variants[picture.variant];
    ui_row(ui, (struct ui_box){0});
    announcement_add_picture(ui, services, picture);
    ui_column(ui, (struct ui_box){.width = 1, .grow = 1, .centred = true, .tight = true});
    ui_text(ui, (struct ui_look){THEME_GOLD, .size = UI_HEADING}, _(variant->name));
    ui_text(ui, UI_BODY, _(variant->about));
    ui_end(ui);
    ui_end(ui);
}

void announcement_add(struct ui *ui, struct services *services, const struct game *game,
                      const struct sim_setup *setup, int ticks)
{
    const struct ui_room room = ui_room(ui);
    const int count = announcement_count(game->action, setup);
    const int lines = room.lines / int_max(1, count) / (room.narrow ? 2 : 1);
    ui_modal(ui, (struct ui_dialog){
                     .id = "announcement", .colour = THEME_GOLD, .width = ui_cells(ui, WIDTH)});
    if (lines < LINES_EACH) {
        ui_text(ui, (struct ui_look){THEME_GOLD, UI_HEADING, .align = TEXT_ALIGN_CENTRE},
                announcement_names(ui, game->action, setup));
        return;
    }
    const int scale = !room.narrow && lines >= 2 * LINES_EACH ? 2 : 1;
    for (size_t i = 0; i < game->action->variant_count; i++) {
        if (announcement_has(game->action, setup, i)) {
            add_one(ui, services, (struct announcement_picture){game, i, ticks, scale});
        }
    }
}

int announcement_ticks(const struct action_game *game, const struct sim_setup *setup)
{
    const int count = announcement_count(game, setup);
    return count > 0 ? int_min(MOST_TICKS, FIRST_TICKS + count * TICKS_EACH) : 0;
}
