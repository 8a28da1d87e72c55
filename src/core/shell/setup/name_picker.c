#include "core/shell/setup/name_picker.h"

#include "core/scene/text_entry.h"
#include "core/shell/setup/profile_card.h"
#include "core/store/players.h"

#include <string.h>

/* In characters. */
enum { DIALOG_WIDTH = 64, LIST_WIDTH = 24, RESULTS_WIDTH = 28 };

enum { FEW_NAMES = 8, PROFILE_LINES = 6 };

struct picker {
    struct scene scene;
    const struct game *game;
    int *picked;
    int row;
    int added; /* The guest, until a new name has been given. */
    int renamed;
    int forgetting; /* The guest, unless that is being asked. */
};

/* A flow of one screen, which holds what the text entry calls back with. */
struct naming {
    struct scene scene;
    int *id;
    struct player_name shown; /* As the asking began. */
    bool asked;
};

static bool accept_name(void *context, const char *name, struct error *error)
{
    const struct naming *naming = context;
    const bool unchanged = naming->shown.text[0] != '\0' && strcmp(name, naming->shown.text) == 0;
    return unchanged || players_set_name(naming->scene.services->store, naming->id, name, error);
}

static struct scene_change ask(struct scene *scene)
{
    struct naming *naming = (struct naming *)scene;
    if (naming->asked) {
        return scene_pop();
    }
    naming->asked = true;
    naming->shown = players_name(scene->services->store, *naming->id);
    return scene_push(text_entry_new(
        scene->services, (struct text_entry){_("Your name"), .text = naming->shown.text,
                                             .longest = PLAYERS_NAME_LENGTH, .accept = accept_name,
                                             .context = naming}));
}

struct scene *name_picker_ask_name(struct services *services, int *id)
{
    static const struct scene_type type = {
        .name = "naming", .overlay = true, .next = ask, .destroy = scene_free};
    struct naming *naming = scene_new(&type, services, sizeof *naming);
    naming->id = id;
    return &naming->scene;
}

/* The list */

int name_picker_row_of(struct store *store, int player)
{
    const struct player_list list = players_list(store);
    int row = list.count;
    while (row > 0 && list.ids[row - 1] != player) {
        row--;
    }
    return row;
}

struct name_row name_picker_add_list(struct ui *ui, struct store *store, struct ui_list shape,
                                     int *row)
{
    const struct player_list list = players_list(store);
    shape.count = list.count + 1;
    const struct ui_rows rows = ui_list(ui, shape, row);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        if (i == 0) {
            ui_text(ui, UI_DIM, _("No name"));
        } else {
            ui_text(ui, (struct ui_look){.cut = true}, players_name(store, list.ids[i - 1]).text);
        }
        ui_end(ui);
    }
    ui_end(ui);
    return (struct name_row){*row > 0 ? list.ids[*row - 1] : PLAYERS_GUEST, rows.chosen};
}

/* The overlay */

static void ask_to_forget(struct picker *picker, struct ui *ui)
{
    struct store *store = picker->scene.services->store;
    const struct player_name name = players_name(store, picker->forgetting);
    const enum ui_answer answer = ui_ask(
        ui, (struct ui_question){"forget", _("Forget this player?"), name.text,
                                 _("Their controls and results go too."), .yes = _("Forget")});
    if (answer == UI_YES) {
        players_forget(store, picker->forgetting);
    }
    if (answer != UI_UNANSWERED) {
        picker->forgetting = PLAYERS_GUEST;
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct picker *picker = (struct picker *)scene;
    struct services *services = scene->services;
    if (picker->forgetting != PLAYERS_GUEST) {
        ask_to_forget(picker, ui);
        return scene_stay();
    }
    const int count = players_list(services->store).count;
    const bool roomy = !ui_room(ui).narrow && !ui_room(ui).low;
    ui_modal(ui, (struct ui_dialog){NULL, _("Who is playing?"), .width = ui_cells(ui, DIALOG_WIDTH),
                                    .tall = count > (roomy ? FEW_NAMES : 0)});
    ui_split(ui, (struct ui_box){.grow = 1});
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, LIST_WIDTH), .grow = 1});
    if (ui_button(ui, "new", _("New name"))) {
        return scene_push(name_picker_ask_name(services, &picker->added));
    }
    const struct ui_list list = {
        .box = {"names", .height = roomy ? ui_lines(ui, FEW_NAMES + PROFILE_LINES) : 0, .grow = 1},
        .control = {.first = count > 0},
        .looks_first = true};
    const struct name_row row = name_picker_add_list(ui, services->store, list, &picker->row);
    ui_end(ui);
    ui_column(ui, (struct ui_box){"results", ui_cells(ui, RESULTS_WIDTH), .grow = 1,
                                  .scrolls = count > 0});
    profile_card_add(ui, services, picker->game, row.player);
    ui_end(ui);
    ui_end(ui);
    /* A finger's first tap only looks. */
    const bool taken =
        ui_room(ui).touch &&
        ui_button_with(ui, (struct ui_button){"choose", _("Choose"), .primary = true});
    if (row.chosen || taken) {
        *picker->picked = row.player;
        return scene_pop();
    }
    if (row.player != PLAYERS_GUEST && ui_action(ui, "rename", ACTION_SPECIAL, _("Rename"))) {
        picker->renamed = row.player;
        return scene_push(name_picker_ask_name(services, &picker->renamed));
    }
    if (row.player != PLAYERS_GUEST && ui_action(ui, "forget", ACTION_EXTRA, _("Forget"))) {
        picker->forgetting = row.player;
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    const struct picker *picker = (struct picker *)scene;
    (void)input;
    if (picker->added == PLAYERS_GUEST) {
        return scene_stay();
    }
    *picker->picked = picker->added;
    return scene_pop();
}

static const struct scene_type picker_type = {.name = "name picker",
                                              .overlay = true,
                                              .frame = frame,
                                              .update = update,
                                              .destroy = scene_free};

struct scene *name_picker_new(struct services *services, const struct game *game, int focus,
                              int *picked)
{
    struct picker *picker = scene_new(&picker_type, services, sizeof *picker);
    picker->scene.still = true;
    picker->game = game;
    picker->picked = picked;
    picker->row = name_picker_row_of(services->store, focus);
    *picked = NAME_PICKER_NONE;
    return &picker->scene;
}
