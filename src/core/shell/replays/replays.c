#include "core/shell/replays/replays.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/scene/dialog.h"
#include "core/scene/saved_replay.h"
#include "core/scene/share.h"
#include "core/shell/replays/deleting.h"
#include "core/shell/replays/open_file.h"
#include "core/shell/replays/replay_preview.h"
#include "core/shell/replays/replay_questions.h"
#include "core/shell/replays/replay_row.h"

#include <stdlib.h>

/* In characters, and lines. */
enum { LIST_WIDTH = 44, PREVIEW_WIDTH = 22, WORDS_WIDTH = 60, LINES_FOR_BOTH = 36 };

/* Of the height, where it stands over the list. */
enum { PREVIEW_PERCENT = 28 };

enum question { ASKING_NOTHING, ASKING_MORE, ASKING_PLAYER, ASKING_DELETE };

struct replays {
    struct scene scene;
    struct replay_list list;
    int tab; /* Every game, and then each. */
    int row;
    struct replay_file current; /* As something came on top. The row stays with it if it can. */
    bool selecting;
    enum question question;
    struct replay_players players;
    struct replay_preview preview;
};

static struct replay_item *current_item(const struct replays *replays)
{
    return replays->list.rows[replays->row];
}

static void note_current(struct replays *replays)
{
    replays->current =
        replays->list.count > 0 ? current_item(replays)->entry->file : (struct replay_file){0};
}

/* After the list has changed. Returns whether the current replay is still in it. */
static bool find_current(struct replays *replays)
{
    const int row = replay_list_find(&replays->list, &replays->current);
    replays->row = row >= 0 ? row : int_max(0, int_min(replays->row, replays->list.count - 1));
    return row >= 0;
}

static void stop_selecting(struct replays *replays)
{
    replays->selecting = false;
    replay_list_select_all(&replays->list, false);
}

static void close_question(struct replays *replays)
{
    if (replays->question == ASKING_DELETE &&
        (!replays->selecting || replay_list_selection(&replays->list).count == 0)) {
        stop_selecting(replays);
    }
    replays->question = ASKING_NOTHING;
    free(replays->players.names);
    replays->players.names = NULL;
    find_current(replays);
    replay_preview_stop(&replays->preview);
}

/* Whatever was on top, or another copy, may have changed the folder. */
static void resume(struct scene *scene)
{
    struct replays *replays = (struct replays *)scene;
    controllers_unseat(scene->services);
    replay_list_reload(&replays->list);
    close_question(replays);
}

static struct scene *watch(struct replays *replays)
{
    replay_preview_stop(&replays->preview);
    replay_folder_follow(replays->scene.services->store, &replays->current);
    return open_file_saved(replays->scene.services, replays->current);
}

/* What the screen holds */

static void add_tabs(struct replays *replays, struct ui *ui)
{
    const struct game_list *games = replays->list.games;
    const char **labels = memory_new(games->count + 1, sizeof *labels);
    labels[0] = _("All");
    for (size_t i = 0; i < games->count; i++) {
        labels[i + 1] = _(games->items[i]->title);
    }
    if (ui_tabs_by_arrows(
            ui, (struct ui_tabs){"game", labels, (int)games->count + 1, .hint = _("Game")},
            &replays->tab)) {
        struct replay_filter filter = replays->list.filter;
        filter.game = replays->tab > 0 ? games->items[replays->tab - 1] : NULL;
        replay_list_filter(&replays->list, &filter);
        replays->row = 0;
        replay_preview_stop(&replays->preview);
    }
    free(labels);
}

static void add_filters(const struct replay_list *list, struct ui *ui)
{
    const int count = list->scoreless_count;
    if (list->filter.player[0] != '\0') {
        ui_text(ui, UI_IN(THEME_GOLD), ui_format(ui, _("Played by %s"), list->filter.player));
    }
    if (count > 0) {
        ui_text(ui, UI_DIM,
                ui_format(ui,
                          list->filter.with_scoreless
                              ? P_("Showing %d match that was quit before a point",
                                   "Showing %d matches that were quit before a point", count)
                              : P_("Hiding %d match that was quit before a point",
                                   "Hiding %d matches that were quit before a point", count),
                          count));
    }
}

static void add_tips(struct ui *ui, enum text_align align)
{
    ui_text(ui, (struct ui_look){THEME_DIM, .align = align},
            _("Every match stays until you delete it."));
    if (!ui_room(ui).touch) {
        ui_text(ui, (struct ui_look){THEME_DIM, .align = align},
                _("Drop a .replay file here to play it."));
    }
}

static void add_emptiness(const struct replay_list *list, struct ui *ui)
{
    ui_column(ui, (struct ui_box){.widest = ui_cells(ui, WORDS_WIDTH), .grow = 1, .centred = true});
    ui_text(ui, (struct ui_look){.colour = THEME_FIRST, UI_HUGE, TEXT_ALIGN_CENTRE},
            TEXT_PLAY_BACK " " TEXT_PAUSE " " TEXT_PLAY);
    ui_text(ui, (struct ui_look){.size = UI_HEADING, TEXT_ALIGN_CENTRE},
            list->folder.count == 0 ? _("No replays yet") : _("No replays to show here"));
    add_tips(ui, TEXT_ALIGN_CENTRE);
    ui_end(ui);
}

/* These two return whether the current replay is to be watched. */

static bool add_rows(struct replays *replays, struct ui *ui)
{
    struct replay_list *list = &replays->list;
    const bool selecting = replays->selecting;
    const struct ui_rows rows =
        ui_list(ui,
                (struct ui_list){{"replays", .grow = 1},
                                 {selecting ? _("Select") : _("Watch"), .first = true},
                                 list->count,
                                 .looks_first = !selecting},
                &replays->row);
    for (int i = rows.first; i < rows.end; i++) {
        replay_list_measure(list, i);
        ui_list_row(ui, i);
        replay_row_add(ui, list->games, list->rows[i], selecting);
        ui_end(ui);
    }
    ui_end(ui);
    if (rows.moved) {
        replay_preview_stop(&replays->preview);
    }
    current_item(replays)->selected ^= rows.chosen && selecting;
    return rows.chosen && !selecting;
}

static bool add_preview(const struct replays *replays, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    const struct replay_folder_entry *entry = current_item(replays)->entry;
    ui_column(ui,
              (struct ui_box){.width = ui_cells(ui, PREVIEW_WIDTH), .grow = room.narrow ? 0 : 2});
    const int height = room.narrow ? ui_lines(ui, room.lines * PREVIEW_PERCENT / 100) : 0;
    const struct ui_box box = {"preview", .height = height, .tallest = height, .grow = 1,
                               .centred = true};
    const bool chosen = ui_card(ui, box, (struct ui_control){.pointer_only = true}).chosen;
    replay_preview_add(&replays->preview, ui, entry);
    ui_end(ui);
    if (!room.narrow && !room.low && entry->problem == NULL) {
        ui_panel(ui, NULL, (struct ui_box){0});
        replay_row_add_sides(ui, replays->list.games, &entry->summary);
        ui_rule(ui);
        add_tips(ui, TEXT_ALIGN_LEFT);
        ui_end(ui);
    }
    ui_end(ui);
    return chosen;
}

/* What can be done */

/* Fingers have no Start, and are offered these as they are any other command. */
static bool add_extra(struct ui *ui, const char *id, const char *label, int count)
{
    if (ui_room(ui).touch) {
        return ui_command(ui, (struct ui_command){.id = id, label}) != 0;
    }
    return ui_button_with(
        ui, (struct ui_button){id, label, .note = count > 0 ? ui_format(ui, "%d", count) : NULL});
}

/* Returns whether one was chosen. */
static bool add_extras(struct replays *replays, struct ui *ui)
{
    struct replay_list *list = &replays->list;
    struct replay_filter filter = list->filter;
    if (list->count > 0 && !replays->selecting &&
        add_extra(ui, "select", _("Select several to delete"), 0)) {
        replays->selecting = true;
    } else if (add_extra(ui, "scoreless",
                         filter.with_scoreless ? _("Hide those quit before a point")
                                               : _("Show those quit before a point"),
                         list->scoreless_count)) {
        filter.with_scoreless = !filter.with_scoreless;
        replay_list_filter(list, &filter);
    } else if (list->scoreless_count > 0 &&
               add_extra(ui, "select-scoreless", _("Select those quit before a point"),
                         list->scoreless_count)) {
        replays->selecting = true;
        replay_list_select_scoreless(list);
    } else if (list->count > 0 && share_is_offered(replays->scene.services) &&
               add_extra(ui, "download", _("Download this replay"), 0)) {
        saved_replay_download(replays->scene.services, &replays->current);
    } else {
        return false;
    }
    return true;
}

/* Returns what is to come on top, or NULL. */
static struct scene *add_row_commands(struct replays *replays, struct ui *ui)
{
    struct replay_list *list = &replays->list;
    if (replays->selecting) {
        const bool all = replay_list_selection(list).count == list->count;
        if (ui_action(ui, "all", ACTION_SPECIAL, all ? _("Select none") : _("Select all"))) {
            replay_list_select_all(list, !all);
        }
    } else if (ui_room(ui).touch &&
               ui_command(ui, (struct ui_command){.id = "watch", _("Watch")}) != 0) {
        return watch(replays);
    } else if (ui_action(ui, "name", ACTION_SPECIAL, C_("verb", "Name"))) {
        return saved_replay_ask_name(replays->scene.services, &replays->current);
    }
    if (ui_action(ui, "delete", ACTION_EXTRA, _("Delete"))) {
        current_item(replays)->selected |= replay_list_selection(list).count == 0;
        replays->question = ASKING_DELETE;
    }
    return NULL;
}

/* Returns whether it has been answered, or left. */
static bool add_question(struct replays *replays, struct ui *ui, bool *deletes)
{
    switch (replays->question) {
    case ASKING_MORE:
        ui_modal(ui, (struct ui_dialog){"more", .title = _("Replays")});
        return add_extras(replays, ui) || ui_back(ui);
    case ASKING_PLAYER:
        return replay_questions_player(ui, &replays->list, &replays->players);
    case ASKING_DELETE:
        return replay_questions_delete(ui, &replays->list, deletes);
    default:
        return false;
    }
}

static struct scene_change add_commands(struct replays *replays, struct ui *ui)
{
    struct scene *next = replays->list.count > 0 ? add_row_commands(replays, ui) : NULL;
    if (next != NULL) {
        return scene_push(next);
    }
    const bool any = replays->list.folder.count > 0;
    if (any && ui_action(ui, "player", ACTION_SWITCH, _("Player"))) {
        replays->players = replay_questions_list_players(&replays->list);
        replays->question = ASKING_PLAYER;
    }
    if (ui_room(ui).touch) {
        if (any && add_extras(replays, ui)) {
            close_question(replays);
        }
    } else if (any && ui_action(ui, "more", ACTION_START, _("More"))) {
        replays->question = ASKING_MORE;
    }
    if (!ui_action(ui, "back", ACTION_BACK, replays->selecting ? _("Cancel") : _("Back"))) {
        return scene_stay();
    }
    const bool leaves = !replays->selecting;
    stop_selecting(replays);
    return leaves ? scene_pop() : scene_stay();
}

static const char *describe_count(const struct replays *replays, struct ui *ui)
{
    const int count = replays->list.count;
    if (replays->selecting) {
        return ui_format(ui, _("%d of %d selected"), replay_list_selection(&replays->list).count,
                         count);
    }
    return ui_format(ui, P_("%d replay", "%d replays", count), count);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct replays *replays = (struct replays *)scene;
    const struct replay_list *list = &replays->list;
    const struct ui_room room = ui_room(ui);
    ui_begin_with(ui, (struct ui_page){_("Replays"), .remark = describe_count(replays, ui)});
    bool watching =
        room.narrow && room.lines >= LINES_FOR_BOTH && list->count > 0 && add_preview(replays, ui);
    ui_row(ui, (struct ui_box){.grow = 1});
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, LIST_WIDTH), .grow = 1});
    add_tabs(replays, ui);
    ui_panel(ui, NULL, (struct ui_box){.grow = 1});
    if (list->count > 0) {
        watching |= add_rows(replays, ui);
    } else {
        add_emptiness(list, ui);
    }
    add_filters(list, ui);
    ui_end(ui);
    ui_end(ui);
    watching |= !room.narrow && list->count > 0 && add_preview(replays, ui);
    ui_end(ui);

    if (ui_has_input(ui)) {
        note_current(replays);
    }
    if (watching) {
        return scene_push(watch(replays));
    }
    const struct scene_change change = add_commands(replays, ui);
    bool deletes = false;
    if (add_question(replays, ui, &deletes)) {
        close_question(replays);
    }
    return deletes ? scene_push(deleting_new(scene->services, list)) : change;
}

/* Rows may go from the list as it is examined, so that waits while a question is about them. */
static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct replays *replays = (struct replays *)scene;
    (void)input;
    scene->still = replays->list.count == 0 || replays->question != ASKING_NOTHING;
    if (scene->still) {
        return scene_stay();
    }
    note_current(replays);
    if (replay_list_examine(&replays->list) && !find_current(replays)) {
        replay_preview_stop(&replays->preview);
    } else {
        replay_preview_play(&replays->preview, scene->services, current_item(replays)->entry);
    }
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    struct replays *replays = (struct replays *)scene;
    replay_preview_stop(&replays->preview);
    replay_list_free(&replays->list);
    free(replays->players.names);
    free(replays);
}

struct scene *replays_new(struct services *services)
{
    static const struct scene_type type = {
        .name = "replays", .frame = frame, .update = update, .resume = resume, .destroy = destroy};
    struct replays *replays = scene_new(&type, services, sizeof *replays);
    replays->list = replay_list_make(services->store, services->games);
    return &replays->scene;
}
