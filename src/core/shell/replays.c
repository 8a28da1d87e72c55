#include "core/shell/replays.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/scene/dialog.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "core/shell/open_file.h"
#include "core/store/replay_folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_HEIGHT = 17, HEADINGS_HEIGHT = 20, TAB_GAP = 4, TAB_PADDING = 7, TABS_X = 96 };

/* From the left of a row. */
enum { STAR_X = 8, GAME_X = 22, PLAYERS_X = 114, SCORE_X = 462, DATE_X = 506 };
enum { PLAYERS_WIDTH = SCORE_X - PLAYERS_X - 6 * FONT_SMALL_WIDTH };

enum answer { ANSWER_CANCEL, ANSWER_DELETE };

struct replays {
    struct scene scene;
    struct replay_folder_list list;
    size_t *shown; /* Indexes into the list. */
    int tab;       /* 0 for every game, else the game's place in the list of games plus 1. */
    struct menu menu;
    int answer;
};

static int tab_count(const struct replays *replays)
{
    return (int)replays->scene.host->games->count + 1;
}

static const struct game *tab_game(const struct replays *replays, int tab)
{
    return tab > 0 ? replays->scene.host->games->items[tab - 1] : NULL;
}

static const char *tab_label(const struct replays *replays, int tab)
{
    return tab > 0 ? tab_game(replays, tab)->title : "All";
}

static struct rect tab_rect(const struct replays *replays, int tab)
{
    struct rect rect = {TABS_X - TAB_GAP, THEME_MARGIN, 0, FONT_LARGE_HEIGHT};
    for (int i = 0; i <= tab; i++) {
        rect.x += rect.w + TAB_GAP;
        rect.w = text_width((struct text_style){0}, tab_label(replays, i)) + 2 * TAB_PADDING;
    }
    return rect;
}

static struct replay_folder_entry *entry_at(const struct replays *replays, int row)
{
    return &replays->list.entries[replays->shown[row]];
}

static void filter(struct replays *replays)
{
    const struct game *game = tab_game(replays, replays->tab);
    replays->menu.count = 0;
    for (size_t i = 0; i < replays->list.count; i++) {
        if (game == NULL || strcmp(replays->list.entries[i].summary.game, game->id) == 0) {
            replays->shown[replays->menu.count++] = i;
        }
    }
    menu_focus(&replays->menu, replays->menu.focus);
}

static void delete_focused(struct replays *replays)
{
    struct error error;
    if (!replay_folder_delete(replays->scene.host->store,
                              &entry_at(replays, replays->menu.focus)->file, &error)) {
        host_notify(replays->scene.host, "%s", error.message);
    }
}

/* Whatever was on top may have added a replay. The focus stays with its replay if it
 * can. */
static void resume(struct scene *scene)
{
    struct replays *replays = (struct replays *)scene;
    struct replay_file focused = {0};
    if (replays->menu.count > 0) {
        focused = entry_at(replays, replays->menu.focus)->file;
        if (replays->answer == ANSWER_DELETE) {
            delete_focused(replays);
        }
    }
    replays->answer = DIALOG_UNANSWERED;
    replay_folder_list_free(&replays->list);
    free(replays->shown);
    replays->list = replay_folder_list(scene->host->store);
    replays->shown = memory_new(replays->list.count, sizeof *replays->shown);
    filter(replays);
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

static void toggle_keep(struct host *host, struct replay_folder_entry *entry)
{
    struct error error;
    const bool done =
        replay_folder_keep(host->store, &entry->file, !replay_folder_is_kept(&entry->file), &error);
    host_play(host, done ? HOST_SOUND_CHOOSE : HOST_SOUND_REFUSE);
    if (!done) {
        host_notify(host, "%s", error.message);
    }
}

static void work_tabs(struct replays *replays, int step, const struct input *input)
{
    int tab = int_wrap(replays->tab + step, tab_count(replays));
    for (int i = 0; i < tab_count(replays); i++) {
        tab = input_clicked(input, tab_rect(replays, i)) ? i : tab;
    }
    if (tab != replays->tab) {
        replays->tab = tab;
        replays->menu.focus = 0;
        filter(replays);
        host_play(replays->scene.host, HOST_SOUND_MOVE);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    static const char *const choices[] = {[ANSWER_CANCEL] = "Cancel", [ANSWER_DELETE] = "Delete"};
    struct replays *replays = (struct replays *)scene;
    work_tabs(replays, input_step(input, ACTION_LEFT, ACTION_RIGHT), input);
    const struct menu_event event = menu_update(&replays->menu, input, scene->host);
    if (event.back || replays->menu.count == 0) {
        return event.back ? scene_pop() : scene_stay();
    }
    struct replay_folder_entry *entry = entry_at(replays, replays->menu.focus);
    if (event.chosen) {
        return scene_push(watch(scene->host, entry));
    }
    if (input_pressed(input, ACTION_EXTRA)) {
        return scene_push(dialog_ask(scene->host, "Delete this replay?", entry->file.name, choices,
                                     (int)COUNT_OF(choices), &replays->answer));
    }
    if (input_pressed(input, ACTION_SPECIAL)) {
        toggle_keep(scene->host, entry);
    }
    return scene_stay();
}

/* An action game's replay names its players by kind: "Bottom", or "Top (hard)". */
static void name_player(const struct game *game, const struct replay_summary *summary, int side,
                        char *text, size_t capacity)
{
    const char *player = summary->players[side];
    if (game == NULL || game->action == NULL) {
        snprintf(text, capacity, "%s", player);
    } else if (strcmp(player, sim_player_name(SIM_PERSON)) == 0) {
        snprintf(text, capacity, "%s", game->action->sides[side]);
    } else {
        snprintf(text, capacity, "%s (%s)", game->action->sides[side], player);
    }
}

static void draw_match(const struct game_list *games, const struct replay_summary *summary,
                       struct canvas *canvas, int x, int y)
{
    const struct game *game = game_find(games, summary->game);
    struct text_style style = {.colour = THEME_TEXT, .max_width = PLAYERS_X - GAME_X - THEME_GAP};
    text_draw(canvas, x + GAME_X, y, style, game != NULL ? game->title : summary->game);

    int name_x = x + PLAYERS_X;
    for (int side = 0; side < 2; side++) {
        char name[REPLAY_NAME_SIZE];
        name_player(game, summary, side, name, sizeof name);
        style.colour = summary->winner == side + 1 ? theme_side_colour(side) : THEME_DIM;
        style.max_width = PLAYERS_WIDTH / 2 - FONT_SMALL_WIDTH;
        name_x = text_draw(canvas, name_x, y, style, name);
        if (side == 0) {
            name_x =
                text_draw(canvas, name_x, y, (struct text_style){.colour = THEME_FAINT}, " v ");
        }
    }
    style = (struct text_style){summary->winner != 0 ? THEME_TEXT : THEME_DIM, FONT_SMALL,
                                TEXT_ALIGN_CENTRE, 1, 2 * (DATE_X - SCORE_X - THEME_MARGIN)};
    text_printf(canvas, x + SCORE_X, y, style, "%" PRIu32 " - %" PRIu32, summary->score[0],
                summary->score[1]);
}

static void draw_entry(const struct replays *replays, struct canvas *canvas, int row)
{
    const struct replay_folder_entry *entry = entry_at(replays, row);
    const struct rect area = menu_row_rect(&replays->menu, row);
    const int y = area.y + (area.h - FONT_SMALL_HEIGHT + 1) / 2;
    if (entry->problem != NULL) {
        const struct text_style style = {.colour = THEME_BAD, .max_width = DATE_X / 3};
        const int x = text_draw(canvas, area.x + GAME_X, y, style, entry->file.name);
        text_printf(canvas, x, y,
                    (struct text_style){.colour = THEME_DIM,
                                        .max_width = area.x + DATE_X - THEME_MARGIN - x},
                    ": %s", entry->problem);
    } else {
        if (replay_folder_is_kept(&entry->file)) {
            text_draw(canvas, area.x + STAR_X, y, (struct text_style){.colour = THEME_GOLD},
                      TEXT_STAR);
        }
        draw_match(replays->scene.host->games, &entry->summary, canvas, area.x, y);
    }
    char date[32];
    clock_format_date(entry->summary.date, date, sizeof date);
    text_draw(canvas, area.x + DATE_X, y,
              (struct text_style){.colour = THEME_DIM, .max_width = area.w - DATE_X}, date);
}

static void draw_headings(const struct replays *replays, struct canvas *canvas)
{
    const int x = replays->menu.area.x;
    const int y = THEME_BODY.y + THEME_GAP + 1;
    const struct text_style style = {.colour = THEME_FAINT};
    text_draw(canvas, x + GAME_X, y, style, "Game");
    text_draw(canvas, x + PLAYERS_X, y, style, "Players");
    text_draw(canvas, x + SCORE_X, y,
              (struct text_style){.colour = THEME_FAINT, .align = TEXT_ALIGN_CENTRE}, "Score");
    text_draw(canvas, x + DATE_X, y, style, "Date");
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct replays *replays = (const struct replays *)scene;
    struct canvas *canvas = &screen->canvas;
    char remark[64];
    snprintf(remark, sizeof remark, "Kept: " TEXT_STAR ", and each game's latest %d",
             REPLAY_FOLDER_RECENT_LIMIT);
    theme_header(canvas, "Replays", remark);
    for (int tab = 0; tab < tab_count(replays); tab++) {
        const struct rect rect = tab_rect(replays, tab);
        const bool open = tab == replays->tab;
        theme_box(canvas, rect, open ? THEME_LINE : THEME_PANEL);
        text_draw(canvas, rect.x + TAB_PADDING, rect.y + 3,
                  (struct text_style){.colour = open ? THEME_TEXT : THEME_DIM},
                  tab_label(replays, tab));
    }
    theme_panel(canvas, THEME_BODY);
    if (replays->menu.count == 0) {
        text_draw_wrapped(canvas, rect_centred(THEME_BODY, SCREEN_WIDTH / 2, 4 * FONT_SMALL_HEIGHT),
                          (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                          "No replays yet.\n\nEvery match is recorded for you. A .replay file "
                          "dropped on this window plays too.");
        return;
    }
    draw_headings(replays, canvas);
    menu_draw_frame(&replays->menu, canvas);
    for (int row = replays->menu.top; row < menu_end(&replays->menu); row++) {
        draw_entry(replays, canvas, row);
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct replays *replays = (const struct replays *)scene;
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "game");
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
    replay_folder_list_free(&replays->list);
    free(replays->shown);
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
    replays->scene = (struct scene){.type = &replays_type, .host = host, .still = true};
    replays->menu =
        (struct menu){.area = rect_inset(THEME_BODY, THEME_GAP), .row_height = ROW_HEIGHT};
    replays->menu.area.y += HEADINGS_HEIGHT - THEME_GAP;
    replays->menu.area.h -= HEADINGS_HEIGHT - THEME_GAP;
    resume(&replays->scene);
    return &replays->scene;
}
