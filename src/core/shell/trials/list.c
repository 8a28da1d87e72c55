#include "core/shell/trials/list.h"

#include "core/shell/trials/attempt.h"
#include "core/shell/trials/medal.h"

#include <stdlib.h>

enum { LIST_WIDTH = 34, DETAIL_WIDTH = 40, TASK_LINES = 3 }; /* In characters, and lines. */

struct trial_list {
    struct scene scene;
    struct traveller *traveller;
    int count;
    int row;
    bool onward; /* An attempt's answer: the next trial is wanted. */
    struct trial_game game;
    struct live_match *preview; /* Of the trial in that row: */
    int previewed;
};

static struct trial_best best_at(const struct trial_list *list, struct trial_pick pick)
{
    return trial_best_of(list->scene.services->store, traveller_player(list->traveller), pick.game,
                         pick.trial);
}

static bool add_rows(struct trial_list *list, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    ui_panel(ui, NULL,
             (struct ui_box){.width = ui_cells(ui, LIST_WIDTH), .grow = room.narrow ? 2 : 1});
    const struct ui_list shape = {
        {"trials", .grow = 1}, {_("Play"), .first = true}, list->count, .looks_first = true};
    const struct ui_rows rows = ui_list(ui, shape, &list->row);
    for (int row = rows.first; row < rows.end; row++) {
        const struct trial_pick pick = trial_at(list->scene.services->games, row);
        const int side = room.low || room.narrow ? 0 : ui_lines(ui, 3) / 2;
        ui_list_row(ui, row);
        medal_add(ui, best_at(list, pick).medal, (struct ui_box){.width = side, .height = side});
        ui_column(ui, (struct ui_box){.grow = 1, .centred = true});
        ui_row(ui, (struct ui_box){0});
        ui_text(ui, (struct ui_look){.grow = 1}, _(pick.trial->name));
        if (room.columns > LIST_WIDTH + DETAIL_WIDTH / 4) {
            ui_text(ui, UI_DIM, _(pick.game->title));
        }
        ui_end(ui);
        ui_end(ui);
        ui_end(ui);
    }
    ui_end(ui);
    ui_end(ui);
    return rows.chosen;
}

static bool add_detail(const struct trial_list *list, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    const struct trial_pick pick = trial_at(list->scene.services->games, list->row);
    const struct trial_best best = best_at(list, pick);
    ui_column(ui,
              (struct ui_box){.width = ui_cells(ui, DETAIL_WIDTH), .grow = room.narrow ? 0 : 3});
    if (!room.low && !room.narrow) {
        match_view_add(ui, &list->preview->view, (struct ui_box){.grow = 1, .aspect = 1});
    }
    ui_panel(ui, NULL,
             (struct ui_box){"trial", .grow = room.low, .centred = true,
                             .colour = medal_colour(best.medal)});
    if (!(room.low && room.narrow)) {
        ui_text(ui, (struct ui_look){.size = UI_HEADING, TEXT_ALIGN_CENTRE}, _(pick.trial->name));
    }
    ui_column(ui, (struct ui_box){.height = ui_lines(ui, room.low      ? 0
                                                         : room.narrow ? TASK_LINES
                                                                       : 2),
                                  .centred = true});
    ui_text(ui, UI_CENTRED, _(pick.trial->task));
    ui_end(ui);
    medal_add_terms(ui, pick.trial, best.medal);
    const bool chosen = ui_button_with(
        ui, (struct ui_button){"play", _("Play"),
                               best.count > 0 ? ui_format(ui, _("Best: %d"), best.count) : NULL,
                               .primary = true, .pointer_only = true});
    ui_end(ui);
    ui_end(ui);
    return chosen;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct trial_list *list = (struct trial_list *)scene;
    const struct medal_count medals =
        medal_count_of(scene->services, traveller_player(list->traveller));
    ui_begin_with(
        ui, (struct ui_page){
                _("Trials"),
                .remark = ui_format(ui, P_("%d of %d medal", "%d of %d medals", medals.possible),
                                    medals.held, medals.possible)});
    traveller_listen(list->traveller, ui, false);
    ui_split(ui, (struct ui_box){.grow = 1});
    bool play = add_rows(list, ui);
    play = add_detail(list, ui) || play;
    ui_end(ui);
    if (ui_back(ui)) {
        return scene_pop();
    }
    return play ? scene_push(attempt_new(
                      list->traveller, trial_at(scene->services->games, list->row), &list->onward))
                : scene_stay();
}

/* The trial as it begins, with nobody playing. */
static void start_preview(struct trial_list *list)
{
    live_match_free(list->preview);
    list->previewed = list->row;
    list->preview = attempt_match(list->traveller, trial_at(list->scene.services->games, list->row),
                                  &list->game);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct trial_list *list = (struct trial_list *)scene;
    (void)input;
    if (list->previewed != list->row || list->preview->runner->over) {
        start_preview(list);
    }
    match_view_tick(&list->preview->view, 1, NULL);
    return scene_stay();
}

static void resume(struct scene *scene)
{
    struct trial_list *list = (struct trial_list *)scene;
    list->row = (list->row + list->onward) % list->count;
    list->onward = false;
    start_preview(list);
}

static void destroy(struct scene *scene)
{
    live_match_free(((struct trial_list *)scene)->preview);
    free(scene);
}

static const struct scene_type list_type = {
    .name = "trials", .frame = frame, .update = update, .resume = resume, .destroy = destroy};

struct scene *trial_list_new(struct traveller *traveller, const struct asset *music)
{
    struct trial_list *list = scene_new(&list_type, traveller->services, sizeof *list);
    list->scene.music = music;
    list->traveller = traveller;
    list->count = trial_count(traveller->services->games);
    start_preview(list);
    return &list->scene;
}
