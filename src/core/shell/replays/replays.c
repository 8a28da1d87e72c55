#include "core/shell/replays/replays.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/scene/dialog.h"
#include "core/scene/keep_replay.h"
#include "core/scene/menu.h"
#include "core/scene/popup.h"
#include "core/scene/tabs.h"
#include "core/scene/theme.h"
#include "core/shell/replays/open_file.h"
#include "core/shell/replays/replay_preview.h"
#include "core/shell/replays/replay_row.h"

#include <stdlib.h>
#include <string.h>

enum { TABS_X = 96, TABS_WIDTH = 290, PREVIEW_WIDTH = 256, PREVIEW_HEIGHT = 192 };
enum { REST_TICKS = 8 }; /* For which the focus must rest before its replay is opened. */
enum { NAMES_A_PAGE = POPUP_MAX_ITEMS - 2, FILTER_EVERYONE = -2, FILTER_MORE = -3 };
enum answer { ANSWER_CANCEL, ANSWER_DELETE };

static const struct rect preview_area = {SCREEN_WIDTH - THEME_MARGIN - PREVIEW_WIDTH,
                                         THEME_HEADER_HEIGHT, PREVIEW_WIDTH, PREVIEW_HEIGHT};

struct replays {
    struct scene scene;
    struct replay_folder_list list;
    struct replay_length *lengths; /* By place in the list, as these are. */
    size_t *shown;
    struct tabs tabs; /* Every game, and then each. */
    struct menu menu;
    int answer;

    char player[REPLAY_NAME_SIZE]; /* Whose replays are shown, or empty for everyone's. */
    int filter_answer;             /* A place in the list times REPLAY_MAX_PLAYERS, plus a seat. */
    int filter_page;

    struct scene *preview;
    struct error preview_error;
    int rest_ticks;
};

static struct replay_folder_entry *entry_at(const struct replays *replays, int row)
{
    return &replays->list.entries[replays->shown[row]];
}

static const char *player_at(const struct replays *replays, int place)
{
    return replay_row_player(replays->scene.host->games,
                             &replays->list.entries[place / REPLAY_MAX_PLAYERS].summary,
                             place % REPLAY_MAX_PLAYERS);
}

static bool is_in_tab(const struct replays *replays, size_t index)
{
    const int tab = replays->tabs.open;
    return tab == 0 || strcmp(replays->list.entries[index].summary.game,
                              replays->scene.host->games->items[tab - 1]->id) == 0;
}

static bool has_player(const struct replays *replays, size_t index, const char *player)
{
    bool found = false;
    for (int seat = 0; seat < REPLAY_MAX_PLAYERS; seat++) {
        found |= strcmp(player_at(replays, (int)index * REPLAY_MAX_PLAYERS + seat), player) == 0;
    }
    return found;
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

static void measure_rows_in_view(struct replays *replays)
{
    for (int row = replays->menu.top; row < menu_end(&replays->menu); row++) {
        struct replay_length *length = &replays->lengths[replays->shown[row]];
        if (length->text[0] == '\0') {
            *length = replay_row_measure(replays->scene.host, entry_at(replays, row));
        }
    }
}

static void filter(struct replays *replays, int focus)
{
    replays->menu.count = 0;
    for (size_t i = 0; i < replays->list.count; i++) {
        if (is_in_tab(replays, i) &&
            (replays->player[0] == '\0' || has_player(replays, i, replays->player))) {
            replays->shown[replays->menu.count++] = i;
        }
    }
    menu_focus(&replays->menu, focus);
    measure_rows_in_view(replays);
    stop_preview(replays);
}

/* Offers a page of those who play in the open tab, the latest first. */
static struct scene *ask_for_player(struct replays *replays)
{
    struct popup popup = {0};
    const int first = replays->filter_page * NAMES_A_PAGE;
    const char **names = memory_new((size_t)first + NAMES_A_PAGE + 1, sizeof *names);
    int count = 0;
    popup_add(&popup, FILTER_EVERYONE, "Everyone", NULL);
    const int places = (int)replays->list.count * REPLAY_MAX_PLAYERS;
    for (int place = 0; place < places && count <= first + NAMES_A_PAGE; place++) {
        const char *name = player_at(replays, place);
        bool listed = name[0] == '\0' || !is_in_tab(replays, (size_t)place / REPLAY_MAX_PLAYERS);
        for (int i = 0; i < count && !listed; i++) {
            listed = strcmp(names[i], name) == 0;
        }
        if (!listed && count >= first) {
            const bool fits = count < first + NAMES_A_PAGE;
            popup_add(&popup, fits ? place : FILTER_MORE, fits ? name : "More" TEXT_ELLIPSIS, NULL);
        }
        if (!listed) {
            names[count++] = name;
        }
    }
    free(names);
    return popup_open(replays->scene.host, "Whose replays?", &popup, &replays->filter_answer);
}

/* Whatever was on top may have added a replay. The focus stays with its own if it can. */
static void resume(struct scene *scene)
{
    struct replays *replays = (struct replays *)scene;
    struct replay_file focused = {0};
    struct error error;
    if (replays->filter_answer >= 0 || replays->filter_answer == FILTER_EVERYONE) {
        utf8_copy(replays->player, sizeof replays->player,
                  replays->filter_answer >= 0 ? player_at(replays, replays->filter_answer) : "");
        replays->filter_answer = POPUP_UNANSWERED;
    }
    if (replays->menu.count > 0) {
        focused = entry_at(replays, replays->menu.focus)->file;
        if (replays->answer == ANSWER_DELETE &&
            !replay_folder_delete(scene->host->store, &focused, &error)) {
            host_notify(scene->host, "%s", error.message);
        }
    }
    replays->answer = DIALOG_UNANSWERED;
    replay_folder_list_free(&replays->list);
    free(replays->shown);
    free(replays->lengths);
    replays->list = replay_folder_list(scene->host->store);
    replays->shown = memory_new(replays->list.count, sizeof *replays->shown);
    replays->lengths = memory_new(replays->list.count, sizeof *replays->lengths);
    filter(replays, replays->menu.focus);
    for (int row = 0; row < replays->menu.count; row++) {
        if (strcmp(entry_at(replays, row)->file.name, focused.name) == 0) {
            menu_focus(&replays->menu, row);
        }
    }
}

static struct scene *watch(struct host *host, const struct replay_folder_entry *entry)
{
    struct error error;
    char *path = replay_folder_path(host->store, &entry->file);
    struct scene *scene = open_file_dropped(host, path, &error);
    free(path);
    return scene != NULL ? scene
                         : dialog_error(host, "This replay cannot be played", error.message);
}

static void play_preview(struct replays *replays)
{
    struct host *host = replays->scene.host;
    const struct replay_folder_entry *entry = entry_at(replays, replays->menu.focus);
    if (replays->rest_ticks < REST_TICKS && ++replays->rest_ticks == REST_TICKS &&
        entry->problem == NULL) {
        char *path = replay_folder_path(host->store, &entry->file);
        replays->preview = replay_preview_new(host, path, preview_area, &replays->preview_error);
        free(path);
    }
    if (replays->preview != NULL) {
        scene_update_preview(replays->preview);
    }
}

static struct scene_change work_entry(struct replays *replays, const struct input *input,
                                      bool chosen)
{
    static const char *const choices[] = {[ANSWER_CANCEL] = "Cancel", [ANSWER_DELETE] = "Delete"};
    struct host *host = replays->scene.host;
    struct replay_folder_entry *entry = entry_at(replays, replays->menu.focus);
    if (chosen || input_clicked(input, preview_area)) {
        stop_preview(replays);
        return scene_push(watch(host, entry));
    }
    if (input_pressed(input, ACTION_EXTRA)) {
        return scene_push(dialog_ask(host, "Delete this replay?", entry->file.name, choices,
                                     (int)COUNT_OF(choices), &replays->answer));
    }
    if (input_pressed(input, ACTION_SPECIAL)) {
        keep_replay_toggle(host, &entry->file);
    }
    measure_rows_in_view(replays);
    play_preview(replays);
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct replays *replays = (struct replays *)scene;
    if (replays->filter_answer == FILTER_MORE || input_pressed(input, ACTION_SWITCH)) {
        replays->filter_page = replays->filter_answer == FILTER_MORE ? replays->filter_page + 1 : 0;
        return scene_push(ask_for_player(replays));
    }
    if (tabs_update(&replays->tabs, input, input_step(input, ACTION_LEFT, ACTION_RIGHT),
                    scene->host)) {
        filter(replays, 0);
    }
    const struct menu_event event = menu_update(&replays->menu, input, scene->host);
    if (event.moved) {
        stop_preview(replays);
    }
    scene->still = replays->menu.count == 0;
    if (event.back || replays->menu.count == 0) {
        return event.back ? scene_pop() : scene_stay();
    }
    return work_entry(replays, input, event.chosen);
}

static void draw_notes(const struct replays *replays, struct canvas *canvas)
{
    const int top = preview_area.y + preview_area.h + THEME_GAP;
    const struct rect panel = {preview_area.x, top, preview_area.w, THEME_CONTENT_HEIGHT - top};
    struct rect inside = rect_inset(panel, THEME_MARGIN);
    char words[160];
    theme_panel(canvas, panel);
    text_draw(canvas, inside.x, inside.y, (struct text_style){.colour = THEME_FAINT}, "Played by");
    text_draw(canvas, inside.x, inside.y + FONT_SMALL_HEIGHT + 1,
              (struct text_style){.colour = replays->player[0] != '\0' ? THEME_GOLD : THEME_TEXT,
                                  .font = FONT_LARGE,
                                  .max_width = inside.w},
              replays->player[0] != '\0' ? replays->player : "Everyone");
    inside.y += FONT_SMALL_HEIGHT + FONT_LARGE_HEIGHT + 2 * THEME_MARGIN;
    snprintf(words, sizeof words,
             "Each game's latest %d stay, and all those marked " TEXT_STAR
             ". A .replay file dropped on this window plays too.",
             REPLAY_FOLDER_RECENT_LIMIT);
    text_draw_wrapped(canvas, inside, (struct text_style){.colour = THEME_DIM}, words);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct replays *replays = (const struct replays *)scene;
    const struct menu *menu = &replays->menu;
    struct canvas *canvas = &screen->canvas;
    const struct text_style remark = {.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE};
    theme_panel(canvas, preview_area);
    if (replays->preview != NULL) {
        replays->preview->type->draw(replays->preview, screen);
    }
    text_draw_wrapped(canvas, rect_inset(preview_area, 3 * THEME_MARGIN), remark,
                      replays->preview_error.message);
    theme_header(canvas, "Replays", NULL);
    tabs_draw(&replays->tabs, canvas);
    theme_panel(canvas, rect_inset(menu->area, -THEME_GAP));
    if (menu->count == 0) {
        text_draw_wrapped(canvas, rect_centred(menu->area, menu->area.w, 3 * FONT_SMALL_HEIGHT),
                          remark, "No replays yet.\n\nEvery match is recorded for you.");
    }
    menu_draw_frame(menu, canvas);
    for (int row = menu->top; row < menu_end(menu); row++) {
        replay_row_draw(canvas, menu_row_rect(menu, row), scene->host->games,
                        entry_at(replays, row), replays->lengths[replays->shown[row]]);
    }
    draw_notes(replays, canvas);
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct replays *replays = (const struct replays *)scene;
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "game");
    hints_add(hints, ACTION_SWITCH, "player");
    if (replays->menu.count > 0) {
        const bool kept = replay_folder_is_kept(&entry_at(replays, replays->menu.focus)->file);
        hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
        hints_add(hints, ACTION_CONFIRM, "watch");
        hints_add(hints, ACTION_SPECIAL, kept ? "let go" : "keep");
        hints_add(hints, ACTION_EXTRA, "delete");
    }
    hints_add(hints, ACTION_BACK, "back");
}

static void destroy(struct scene *scene)
{
    struct replays *replays = (struct replays *)scene;
    stop_preview(replays);
    replay_folder_list_free(&replays->list);
    free(replays->shown);
    free(replays->lengths);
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

struct scene *replays_new(struct host *host)
{
    struct replays *replays = memory_new(1, sizeof *replays);
    struct rect list = THEME_BODY;
    list.w -= PREVIEW_WIDTH + THEME_GAP;
    replays->scene = (struct scene){.type = &replays_type, .host = host};
    replays->menu =
        (struct menu){.area = rect_inset(list, THEME_GAP), .row_height = REPLAY_ROW_HEIGHT};
    replays->filter_answer = POPUP_UNANSWERED;
    replays->tabs.area = (struct rect){TABS_X, THEME_MARGIN, TABS_WIDTH, TABS_HEIGHT};
    tabs_add(&replays->tabs, "All");
    for (size_t i = 0; i < host->games->count; i++) {
        tabs_add(&replays->tabs, host->games->items[i]->title);
    }
    resume(&replays->scene);
    return &replays->scene;
}
