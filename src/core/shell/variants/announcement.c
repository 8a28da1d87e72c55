#include "core/shell/variants/announcement.h"

#include "core/sim/variants.h"

enum { FIRST_TICKS = 90, TICKS_EACH = 80, MOST_TICKS = 6 * SCENE_TICK_RATE };
/* The press that began the match, or one just after it, is no answer. */
enum { UNHEEDED_TICKS = 30 };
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

static void add_all(struct ui *ui, struct services *services, const struct game *game,
                    const struct sim_setup *setup, int ticks)
{
    const struct ui_room room = ui_room(ui);
    const int count = announcement_count(game->action, setup);
    const int lines = room.lines / int_max(1, count) / (room.narrow ? 2 : 1);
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

/* Of the seats, those that have one of these devices. */
static int count_seats(struct seats seats, uint32_t devices)
{
    int count = 0;
    for (int seat = 0; seat < seats.count; seat++) {
        const enum device device = seat_device(seats.of[seat]);
        count += device != DEVICE_NONE && (devices & device_bit(device)) != 0;
    }
    return count;
}

/* A pad answers for itself. The keyboard, the mouse or a finger answers for both sets of keys or,
 * if neither has a seat, for everyone. */
static uint32_t answerers(const struct input *input, struct seats seats, bool chosen)
{
    const uint32_t keys = device_bit(DEVICE_CURSOR_KEYS) | device_bit(DEVICE_SECOND_KEYS);
    uint32_t pads = 0;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        pads |=
            (input->devices[pad].pressed & action_bit(ACTION_CONFIRM)) != 0 ? device_bit(pad) : 0;
    }
    if (pads != 0 || !chosen) {
        return pads;
    }
    return count_seats(seats, keys) > 0 ? keys : UINT32_MAX;
}

void announcement_add(struct ui *ui, struct services *services, const struct game *game,
                      const struct sim_setup *setup, struct seats seats,
                      struct announcement_wait *wait)
{
    const int ready = count_seats(seats, wait->ready);
    const char *label =
        ready > 0 ? ui_format(ui, _("Ready: %d of %d"), ready, count_seats(seats, UINT32_MAX))
                  : _("Play");
    ui_modal(ui, (struct ui_dialog){
                     .id = "announcement", .colour = THEME_GOLD, .width = ui_cells(ui, WIDTH)});
    add_all(ui, services, game, setup, wait->ticks);
    const bool chosen = ui_button_with(ui, (struct ui_button){"go", label, .primary = true});
    if (wait->ticks >= UNHEEDED_TICKS) {
        wait->ready |= answerers(ui_input(ui), seats, chosen);
    }
    ui_end(ui);
}

struct announcement_wait announcement_wait_make(const struct action_game *game,
                                                const struct sim_setup *setup)
{
    const int count = announcement_count(game, setup);
    return (struct announcement_wait){
        .length = count > 0 ? int_min(MOST_TICKS, FIRST_TICKS + count * TICKS_EACH) : 0};
}

bool announcement_goes_on(struct announcement_wait *wait, struct seats seats)
{
    const bool answered = wait->ready != 0 && count_seats(seats, ~wait->ready) == 0;
    return ++wait->ticks < wait->length && !answered;
}
