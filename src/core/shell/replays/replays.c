#include "core/shell/replays/replays.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/scene/dialog.h"
#include "core/scene/menu.h"
#include "core/scene/popup.h"
#include "core/scene/saved_replay.h"
#include "core/scene/share.h"
#include "core/scene/tabs.h"
#include "core/shell/replays/open_file.h"
#include "core/shell/replays/replay_preview.h"
#include "core/shell/replays/replay_questions.h"
#include "core/shell/replays/replay_row.h"
#include "core/ui/theme.h"

#include <stdlib.h>

enum { TABS_X = 96, TABS_WIDTH = 290, PREVIEW_WIDTH = 256, PREVIEW_HEIGHT = 192 };
enum { REST_TICKS = 8 }; /* For which the focus must rest before its replay is opened. */

/* What has no button of its own is in a menu. */
enum command { COMMAND_SELECT, COMMAND_SCORELESS, COMMAND_SELECT_SCORELESS, COMMAND_DOWNLOAD };

static const struct rect preview_area = {SCREEN_WIDTH - THEME_MARGIN - PREVIEW_WIDTH,
                                         THEME_HEADER_HEIGHT, PREVIEW_WIDTH, PREVIEW_HEIGHT};

struct replays {
    struct scene scene;
    struct replay_list list;
    struct tabs tabs; /* Every game, and then each. */
    struct menu menu;
    struct replay_file focused; /* As something came on top. The focus stays with it if it can. */
    bool selecting;
    bool deleting; /* The question is on top. */
    int command;

    struct scene *preview;
    struct error preview_error;
    int rest_ticks;
};

static struct replay_item *focused_item(const struct replays *replays)
{
    return replays->list.rows[replays->menu.focus];
}

static void stop_preview(struct replays *replays)
{
    if (replays->preview != NULL) {
        replays->preview->type->destroy(replays->preview);
    }
    replays->preview = NULL;
    replays->preview_error.message[0] = '\0';
    replays->rest_ticks = 0;
}

static void play_preview(struct replays *replays)
{
    struct services *services = replays->scene.services;
    const struct replay_folder_entry *entry = focused_item(replays)->entry;
    if (replays->rest_ticks < REST_TICKS && ++replays->rest_ticks == REST_TICKS &&
        entry->problem == NULL) {
        char *path = replay_folder_path(services->store, &entry->file);
        replays->preview =
            replay_preview_new(services, path, preview_area, &replays->preview_error);
        free(path);
    }
    if (replays->preview != NULL) {
        scene_update_preview(replays->preview);
    }
}

static void measure_rows_in_view(struct replays *replays)
{
    for (int row = replays->menu.top; row < menu_end(&replays->menu); row++) {
        replay_list_measure(&replays->list, row);
    }
}

static void follow_list(struct replays *replays, int focus)
{
    replays->menu.count = replays->list.count;
    menu_focus(&replays->menu, focus);
    measure_rows_in_view(replays);
    stop_preview(replays);
}

/* Rows may go from the list. The focus stays with its own if it can. */
static void examine(struct replays *replays)
{
    const struct replay_item *before = replays->list.count > 0 ? focused_item(replays) : NULL;
    if (!replay_list_examine(&replays->list)) {
        return;
    }
    const int row = before != NULL ? replay_list_find(&replays->list, &before->entry->file) : -1;
    replays->menu.count = replays->list.count;
    menu_focus(&replays->menu, row >= 0 ? row : replays->menu.focus);
    if (row < 0) {
        stop_preview(replays);
    }
}

static void stop_selecting(struct replays *replays)
{
    replays->selecting = false;
    replay_list_select_all(&replays->list, false);
}

static struct scene *open_menu(struct replays *replays)
{
    const struct replay_list *list = &replays->list;
    struct popup popup = {0};
    char scoreless[16];
    snprintf(scoreless, sizeof scoreless, "%d", list->scoreless_count);
    if (list->count > 0 && !replays->selecting) {
        popup_add(&popup, COMMAND_SELECT, "Select several to delete", NULL);
    }
    popup_add(&popup, COMMAND_SCORELESS,
              list->filter.with_scoreless ? "Hide those left before a point"
                                          : "Show those left before a point",
              scoreless);
    if (list->scoreless_count > 0) {
        popup_add(&popup, COMMAND_SELECT_SCORELESS, "Select those left before a point", scoreless);
    }
    if (list->count > 0 && share_is_offered(replays->scene.services)) {
        popup_add(&popup, COMMAND_DOWNLOAD, "Download this replay", NULL);
    }
    services_play(replays->scene.services, UI_SOUND_CHOOSE);
    return popup_open(replays->scene.services, "Replays", &popup, &replays->command);
}

static void obey(struct replays *replays, enum command command)
{
    struct replay_filter filter = replays->list.filter;
    switch (command) {
    case COMMAND_SELECT:
        replays->selecting = true;
        break;
    case COMMAND_SCORELESS:
        filter.with_scoreless = !filter.with_scoreless;
        replay_list_filter(&replays->list, &filter);
        break;
    case COMMAND_SELECT_SCORELESS:
        replays->selecting = true;
        replay_list_select_scoreless(&replays->list);
        break;
    case COMMAND_DOWNLOAD:
        saved_replay_download(replays->scene.services, &replays->focused);
        break;
    }
}

/* Whatever was on top, or another copy, may have changed the folder. */
static void resume(struct scene *scene)
{
    struct replays *replays = (struct replays *)scene;
    controllers_unseat(scene->services);
    replay_list_reload(&replays->list);
    if (replays->command != POPUP_UNANSWERED) {
        obey(replays, (enum command)replays->command);
        replays->command = POPUP_UNANSWERED;
    }
    if (replays->deleting &&
        (!replays->selecting || replay_list_selection(&replays->list).count == 0)) {
        stop_selecting(replays);
    }
    replays->deleting = false;
    const int row = replay_list_find(&replays->list, &replays->focused);
    follow_list(replays, row >= 0 ? row : replays->menu.focus);
}

static struct scene *watch(struct replays *replays)
{
    struct services *services = replays->scene.services;
    struct error error;
    stop_preview(replays);
    replay_folder_follow(services->store, &replays->focused);
    char *path = replay_folder_path(services->store, &replays->focused);
    struct scene *scene = open_file_dropped(services, path, &error);
    free(path);
    return scene != NULL ? scene
                         : dialog_error(services, "This replay cannot be played", error.message);
}

static struct scene *ask_to_delete(struct replays *replays)
{
    if (replay_list_selection(&replays->list).count == 0) {
        focused_item(replays)->selected = true;
    }
    replays->deleting = true;
    return replay_questions_delete(replays->scene.services, &replays->list);
}

static bool all_are_selected(const struct replays *replays)
{
    return replay_list_selection(&replays->list).count == replays->list.count;
}

/* Returns what is to come on top, or NULL. */
static struct scene *work_rows(struct replays *replays, const struct input *input, bool chosen)
{
    struct services *services = replays->scene.services;
    const bool special = input_pressed(input, ACTION_SPECIAL);
    if (input_pressed(input, ACTION_EXTRA)) {
        return ask_to_delete(replays);
    }
    if ((chosen && !replays->selecting) || input_clicked(input, preview_area)) {
        return watch(replays);
    }
    if (special && !replays->selecting) {
        return saved_replay_ask_name(services, &replays->focused);
    }
    if (special) {
        replay_list_select_all(&replays->list, !all_are_selected(replays));
        services_play(services, UI_SOUND_CHOOSE);
    } else if (chosen) {
        focused_item(replays)->selected = !focused_item(replays)->selected;
    }
    measure_rows_in_view(replays);
    play_preview(replays);
    return NULL;
}

static void follow_tabs(struct replays *replays, const struct input *input)
{
    struct services *services = replays->scene.services;
    if (tabs_update(&replays->tabs, input, input_step(input, ACTION_LEFT, ACTION_RIGHT),
                    services)) {
        struct replay_filter filter = replays->list.filter;
        filter.game =
            replays->tabs.open > 0 ? services->games->items[replays->tabs.open - 1] : NULL;
        replay_list_filter(&replays->list, &filter);
        follow_list(replays, 0);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct replays *replays = (struct replays *)scene;
    examine(replays);
    follow_tabs(replays, input);
    const struct menu_event event = menu_update(&replays->menu, input, scene->services);
    const bool empty = replays->menu.count == 0;
    if (event.moved) {
        stop_preview(replays);
    }
    replays->focused = empty ? (struct replay_file){0} : focused_item(replays)->entry->file;
    scene->still = empty;
    if (event.back && !replays->selecting) {
        return scene_pop();
    }
    struct scene *next = NULL;
    if (event.back) {
        stop_selecting(replays);
    } else if (input_pressed(input, ACTION_SWITCH)) {
        next = replay_questions_player(scene->services, &replays->list);
    } else if (input_pressed(input, ACTION_START)) {
        next = open_menu(replays);
    } else if (!empty) {
        next = work_rows(replays, input, event.chosen);
    }
    return next != NULL ? scene_push(next) : scene_stay();
}

static void draw_notes(const struct replays *replays, struct canvas *canvas)
{
    const struct replay_list *list = &replays->list;
    const bool filtered = list->filter.player[0] != '\0';
    const int top = preview_area.y + preview_area.h + THEME_GAP;
    const struct rect panel = {preview_area.x, top, preview_area.w, THEME_CONTENT_HEIGHT - top};
    struct rect inside = rect_inset(panel, THEME_MARGIN);
    theme_panel(canvas, panel);
    text_draw(canvas, inside.x, inside.y, (struct text_style){.colour = THEME_FAINT}, "Played by");
    text_draw(
        canvas, inside.x, inside.y + FONT_SMALL_HEIGHT + 1,
        (struct text_style){filtered ? THEME_GOLD : THEME_TEXT, FONT_LARGE, .max_width = inside.w},
        filtered ? list->filter.player : "Everyone");
    inside.y += FONT_SMALL_HEIGHT + FONT_LARGE_HEIGHT + THEME_MARGIN;
    if (list->scoreless_count > 0) {
        text_printf(canvas, inside.x, inside.y, (struct text_style){.colour = THEME_TEXT},
                    "%s %d left before a point", list->filter.with_scoreless ? "Showing" : "Hiding",
                    list->scoreless_count);
        inside.y += FONT_SMALL_HEIGHT + THEME_MARGIN;
    }
    text_draw_wrapped(canvas, inside, (struct text_style){.colour = THEME_DIM},
                      "Every match stays until you delete it.\n"
                      "Drop a .replay file on this window to play it.");
}

static void draw_header(const struct replays *replays, struct canvas *canvas)
{
    const int count = replays->list.count;
    char remark[64];
    if (replays->selecting) {
        snprintf(remark, sizeof remark, "%d of %d selected",
                 replay_list_selection(&replays->list).count, count);
    } else {
        snprintf(remark, sizeof remark, "%d replay%s", count, count == 1 ? "" : "s");
    }
    theme_header(canvas, "Replays", count > 0 ? remark : NULL);
    tabs_draw(&replays->tabs, canvas);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct replays *replays = (const struct replays *)scene;
    const struct menu *menu = &replays->menu;
    struct canvas *canvas = &screen->canvas;
    const struct text_style remark = {.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE};
    theme_panel(canvas, preview_area);
    if (replays->preview != NULL && replays->preview->type->draw != NULL) {
        replays->preview->type->draw(replays->preview, screen);
    }
    text_draw_wrapped(canvas, rect_inset(preview_area, 3 * THEME_MARGIN), remark,
                      replays->preview_error.message);
    draw_header(replays, canvas);
    theme_panel(canvas, rect_inset(menu->area, -THEME_GAP));
    if (menu->count == 0) {
        text_draw_wrapped(
            canvas, rect_centred(menu->area, menu->area.w, 3 * FONT_SMALL_HEIGHT), remark,
            replays->list.folder.count == 0 ? "No replays yet.\n\nEvery match is recorded for you."
                                            : "No replays to show here.");
    }
    menu_draw_frame(menu, canvas);
    for (int row = menu->top; row < menu_end(menu); row++) {
        replay_row_draw(canvas, menu_row_rect(menu, row), scene->services->games,
                        replays->list.rows[row], replays->selecting);
    }
    draw_notes(replays, canvas);
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct replays *replays = (const struct replays *)scene;
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "game");
    hints_add(hints, ACTION_SWITCH, "player");
    if (replays->menu.count > 0) {
        const char *all = replays->selecting && all_are_selected(replays) ? "none" : "all";
        hints_add(hints, ACTION_CONFIRM, replays->selecting ? "select" : "watch");
        hints_add(hints, ACTION_SPECIAL, replays->selecting ? all : "name");
        hints_add(hints, ACTION_EXTRA, "delete");
    }
    hints_add(hints, ACTION_START, "more");
    hints_add(hints, ACTION_BACK, replays->selecting ? "cancel" : "back");
}

static void destroy(struct scene *scene)
{
    struct replays *replays = (struct replays *)scene;
    stop_preview(replays);
    replay_list_free(&replays->list);
    free(replays);
}

static const struct scene_type replays_type = {
    .name = "replays",
    .update = update,
    .draw = draw,
    .hints = hints,
    .resume = resume,
    .destroy = destroy,
};

struct scene *replays_new(struct services *services)
{
    struct replays *replays = memory_new(1, sizeof *replays);
    struct rect list = THEME_BODY;
    list.w -= PREVIEW_WIDTH + THEME_GAP;
    replays->scene = (struct scene){.type = &replays_type, .services = services};
    replays->list = replay_list_make(services->store, services->games);
    replays->menu =
        (struct menu){.area = rect_inset(list, THEME_GAP), .row_height = REPLAY_ROW_HEIGHT};
    replays->command = POPUP_UNANSWERED;
    replays->tabs.area = (struct rect){TABS_X, THEME_MARGIN, TABS_WIDTH, TABS_HEIGHT};
    tabs_add(&replays->tabs, "All");
    for (size_t i = 0; i < services->games->count; i++) {
        tabs_add(&replays->tabs, services->games->items[i]->title);
    }
    follow_list(replays, 0);
    return &replays->scene;
}
