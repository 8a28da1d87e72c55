#include "core/shell/party/screen.h"

#include "core/shell/party/cards.h"

#include <stdlib.h>

extern const struct asset_pack shell_assets;

enum { BUTTONS_WIDTH = 64 }; /* In characters. */

struct party_screen {
    struct scene scene;
    struct cards *cards;
};

static bool add_way_out(struct ui *ui)
{
    ui_column(ui, (struct ui_box){0});
    ui_row(ui, (struct ui_box){0});
    const bool chosen = ui_button(ui, "leave", _("Close now"));
    ui_end(ui);
    ui_end(ui);
    return chosen;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct cards *cards = ((struct party_screen *)scene)->cards;
    const struct ui_room room = ui_room(ui);
    const char *remark = _("Join once, and play everything.");
    cards_begin(cards, ui, (struct ui_page){_("The party"), .remark = room.narrow ? NULL : remark});
    cards_add_all(cards, ui);
    ui_row(ui, (struct ui_box){.widest = ui_cells(ui, BUTTONS_WIDTH), .stacked = room.narrow});
    ui_column(ui, (struct ui_box){.grow = 1});
    cards_add_start(cards, ui, "done", _("Done"));
    ui_end(ui);
    const bool closed = cards_need_way_out(cards) && !room.touch && add_way_out(ui);
    ui_end(ui);
    return cards_add_commands(cards, ui) || closed ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct cards *cards = ((struct party_screen *)scene)->cards;
    struct scene *dialog = cards_update(cards, input);
    if (dialog != NULL) {
        return scene_push(dialog);
    }
    return cards_take_start(cards) ? scene_pop() : scene_stay();
}

static void resume(struct scene *scene)
{
    cards_resume(((struct party_screen *)scene)->cards);
}

static void destroy(struct scene *scene)
{
    cards_free(((struct party_screen *)scene)->cards);
    free(scene);
}

struct scene *party_screen_new(struct services *services, const struct game *game,
                               enum device opener)
{
    static const struct scene_type type = {
        .name = "party", .frame = frame, .update = update, .resume = resume, .destroy = destroy};
    struct party_screen *screen = scene_new(&type, services, sizeof *screen);
    screen->scene.music = asset_get(&shell_assets, "launcher.mml");
    screen->cards = cards_new(services, game, opener);
    return &screen->scene;
}
