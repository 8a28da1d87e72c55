#include "core/shell/setup/name_picker.h"

#include "core/base/memory.h"
#include "core/scene/dialog.h"
#include "core/scene/menu.h"
#include "core/scene/text_entry.h"
#include "core/store/players.h"
#include "core/ui/theme.h"

#include <inttypes.h>
#include <string.h>

enum { ROW_NEW, ROW_GUEST, ROW_FIRST_PLAYER };
enum { LIST_WIDTH = 170, RESULTS_WIDTH = 200, ROWS = 10, RESULT_HEIGHT = 14 };
enum { HEIGHT = ROWS * MENU_LARGE_ROW };
enum answer { ANSWER_CANCEL, ANSWER_FORGET };

struct picker {
    struct scene scene;
    const struct game *game;
    int *picked;
    struct player_list list;
    struct menu menu;
    int added; /* The guest, until a new name has been given. */
    int renamed;
    int answer;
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
    struct naming *naming = memory_new(1, sizeof *naming);
    naming->scene = (struct scene){.type = &type, .services = services};
    naming->id = id;
    return &naming->scene;
}

static struct rect window_rect(void)
{
    return theme_window_rect(LIST_WIDTH + THEME_MARGIN + RESULTS_WIDTH, HEIGHT);
}

static int focused_player(const struct picker *picker)
{
    const int place = picker->menu.focus - ROW_FIRST_PLAYER;
    return place >= 0 ? picker->list.ids[place] : PLAYERS_GUEST;
}

static void resume(struct scene *scene)
{
    struct picker *picker = (struct picker *)scene;
    if (picker->answer == ANSWER_FORGET) {
        players_forget(scene->services->store, focused_player(picker));
    }
    picker->answer = DIALOG_UNANSWERED;
    picker->list = players_list(scene->services->store);
    picker->menu.count = ROW_FIRST_PLAYER + picker->list.count;
    menu_focus(&picker->menu, picker->menu.focus);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    static const char *const choices[] = {[ANSWER_CANCEL] = "Cancel", [ANSWER_FORGET] = "Forget"};
    struct picker *picker = (struct picker *)scene;
    struct services *services = scene->services;
    if (picker->added != PLAYERS_GUEST) {
        *picker->picked = picker->added;
        return scene_pop();
    }
    const struct menu_event event = menu_update(&picker->menu, input, services);
    const int player = focused_player(picker);
    if (event.chosen && picker->menu.focus == ROW_NEW) {
        return scene_push(name_picker_ask_name(services, &picker->added));
    }
    if (event.chosen || event.back) {
        *picker->picked = event.chosen ? player : NAME_PICKER_NONE;
        return scene_pop();
    }
    if (player != PLAYERS_GUEST && input_pressed(input, ACTION_SPECIAL)) {
        picker->renamed = player;
        return scene_push(name_picker_ask_name(services, &picker->renamed));
    }
    if (player != PLAYERS_GUEST && input_pressed(input, ACTION_EXTRA)) {
        return scene_push(dialog_ask(services, players_name(services->store, player).text,
                                     "Forget this player, with their controls and results?",
                                     choices, (int)COUNT_OF(choices), &picker->answer));
    }
    return scene_stay();
}

static void draw_results(const struct picker *picker, struct canvas *canvas, struct rect area)
{
    struct store *store = picker->scene.services->store;
    const int self = focused_player(picker);
    const struct text_style words = {.colour = THEME_DIM};
    if (self == PLAYERS_GUEST) {
        text_draw_wrapped(canvas, area, words,
                          "A name keeps your character, your controls and your results against "
                          "the others, whichever pad you pick up.");
        return;
    }
    text_printf(canvas, area.x, area.y, (struct text_style){.colour = THEME_FAINT},
                "%s: won - lost", picker->game->title);
    int y = area.y + RESULT_HEIGHT + THEME_GAP;
    const int first_y = y;
    for (int i = 0; i < picker->list.count && y + RESULT_HEIGHT <= area.y + area.h; i++) {
        const int other = picker->list.ids[i];
        const int32_t won = players_wins(store, picker->game->id, self, other);
        const int32_t lost = players_wins(store, picker->game->id, other, self);
        if (won > 0 || lost > 0) {
            text_draw(canvas, area.x, y,
                      (struct text_style){.colour = THEME_TEXT, .max_width = area.w * 2 / 3},
                      players_name(store, other).text);
            text_printf(canvas, area.x + area.w, y,
                        (struct text_style){.colour = won > lost ? THEME_GOLD : THEME_DIM,
                                            .align = TEXT_ALIGN_RIGHT},
                        "%" PRId32 " - %" PRId32, won, lost);
            y += RESULT_HEIGHT;
        }
    }
    if (y == first_y) {
        text_draw(canvas, area.x, y, words, "No matches with others yet.");
    }
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct picker *picker = (const struct picker *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect inside = theme_window(canvas, window_rect(), "Who is playing?", THEME_GOLD);
    const struct rect results = {inside.x + inside.w - RESULTS_WIDTH, inside.y, RESULTS_WIDTH,
                                 inside.h};
    menu_draw_frame(&picker->menu, canvas);
    for (int row = picker->menu.top; row < menu_end(&picker->menu); row++) {
        struct player_name label = {"New name" TEXT_ELLIPSIS};
        if (row >= ROW_FIRST_PLAYER) {
            label = players_name(scene->services->store, picker->list.ids[row - ROW_FIRST_PLAYER]);
        }
        menu_draw_row(&picker->menu, canvas, row, row == ROW_GUEST ? "No name" : label.text, NULL);
    }
    theme_box(canvas, results, THEME_BACKGROUND);
    draw_results(picker, canvas, rect_inset(results, THEME_MARGIN));
}

static void hints(const struct scene *scene, struct hints *hints)
{
    if (focused_player((const struct picker *)scene) != PLAYERS_GUEST) {
        hints_add(hints, ACTION_SPECIAL, "rename");
        hints_add(hints, ACTION_EXTRA, "forget");
    }
    menu_add_hints(hints, "back");
}

static const struct scene_type picker_type = {
    .name = "name picker",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .resume = resume,
    .destroy = scene_free,
};

struct scene *name_picker_new(struct services *services, const struct game *game, int focus,
                              int *picked)
{
    struct picker *picker = memory_new(1, sizeof *picker);
    picker->scene = (struct scene){.type = &picker_type, .services = services, .still = true};
    picker->game = game;
    picker->picked = picked;
    picker->answer = DIALOG_UNANSWERED;
    picker->menu =
        (struct menu){.area = menu_at_foot(window_rect(), HEIGHT), .row_height = MENU_LARGE_ROW};
    picker->menu.area.w = LIST_WIDTH;
    *picked = NAME_PICKER_NONE;
    resume(&picker->scene);
    for (int i = 0; i < picker->list.count; i++) {
        if (picker->list.ids[i] == focus) {
            menu_focus(&picker->menu, ROW_FIRST_PLAYER + i);
        }
    }
    return &picker->scene;
}
