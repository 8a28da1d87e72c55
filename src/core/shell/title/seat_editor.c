#include "core/shell/title/seat_editor.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "core/shell/match/player_controls.h"
#include "core/shell/options/rebind.h"
#include "core/shell/setup/name_picker.h"
#include "core/shell/title/player_card.h"

#include <string.h>

enum row { ROW_HOLDER, ROW_NAME, ROW_CHARACTER, ROW_AID, ROW_CONTROLS, ROW_DONE, ROW_COUNT };
enum { WIDTH = 310, CARD_HEIGHT = 124, ROW_HEIGHT = MENU_LARGE_ROW };

struct editor {
    struct scene scene;
    struct seating *seating;
    int seat;
    struct match_plan plan;
    enum row rows[ROW_COUNT]; /* Those that apply. */
    struct menu menu;
    int picked;             /* See name_picker_new. */
    struct bindings edited; /* A named player's, for the screen that rebinds them. */
    struct bindings saved;
};

static struct rect window_rect(void)
{
    return theme_window_rect(WIDTH, CARD_HEIGHT + THEME_GAP + ROW_COUNT * ROW_HEIGHT);
}

static void refresh(struct editor *editor)
{
    struct host *host = editor->scene.host;
    const struct game *game = editor->seating->game;
    editor->plan = match_plan_make(host->store, game, editor->seating->seats);
    player_controls_apply(host, &editor->plan);
    const bool person = seat_player(editor->plan.seats.of[editor->seat]) == SIM_PERSON;
    const bool applies[ROW_COUNT] = {
        [ROW_HOLDER] = true,
        [ROW_NAME] = person,
        [ROW_CHARACTER] = game_art(host, game)->character_count > 0,
        [ROW_AID] = person && game->action->aid != NULL,
        [ROW_CONTROLS] = person,
        [ROW_DONE] = true,
    };
    editor->menu.count = 0;
    for (enum row row = 0; row < ROW_COUNT; row++) {
        if (applies[row]) {
            editor->rows[editor->menu.count++] = row;
        }
    }
    menu_focus(&editor->menu, editor->menu.focus);
}

/* Through the guest and every name that has no other seat. */
static void cycle_name(const struct editor *editor, int step)
{
    struct store *store = editor->scene.host->store;
    const struct player_list list = players_list(store);
    int ids[PLAYERS_MAX + 1] = {PLAYERS_GUEST};
    int count = 1;
    int place = 0;
    for (int i = 0; i < list.count; i++) {
        bool elsewhere = false;
        for (int seat = 0; seat < editor->plan.seats.count; seat++) {
            elsewhere |= seat != editor->seat && editor->plan.players[seat] == list.ids[i];
        }
        if (!elsewhere) {
            place = list.ids[i] == editor->plan.players[editor->seat] ? count : place;
            ids[count++] = list.ids[i];
        }
    }
    match_plan_save_player(&editor->plan, store, editor->seat, ids[int_wrap(place + step, count)]);
}

static void adjust(struct editor *editor, enum row row, int step, const struct input *input)
{
    struct host *host = editor->scene.host;
    if (row == ROW_HOLDER) {
        seating_cycle(editor->seating, editor->seat, step, input);
    } else if (row == ROW_NAME) {
        cycle_name(editor, step);
    } else if (row == ROW_CHARACTER) {
        match_plan_cycle_character(host, &editor->plan, editor->seat, step);
    } else if (row == ROW_AID) {
        match_plan_save_aid(&editor->plan, host->store, editor->seat,
                            !editor->plan.aided[editor->seat]);
    }
    refresh(editor);
}

static enum device device_of(const struct editor *editor)
{
    return seat_device(editor->plan.seats.of[editor->seat]);
}

/* Those of the player if they have a name, and otherwise of the device. */
static struct scene *rebind(struct editor *editor)
{
    struct host *host = editor->scene.host;
    if (editor->plan.players[editor->seat] == PLAYERS_GUEST) {
        return rebind_new(host, device_of(editor));
    }
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        editor->edited.roles[role] = *controllers_binding(host, device_of(editor), role);
    }
    editor->saved = editor->edited;
    return rebind_new_editing(host, device_of(editor), &editor->edited);
}

/* Each change is saved as it is made, while the screen that makes it is still on top. */
static void save_bindings(struct scene *scene)
{
    struct editor *editor = (struct editor *)scene;
    if (memcmp(&editor->edited, &editor->saved, sizeof editor->saved) != 0) {
        player_controls_save(scene->host, editor->plan.players[editor->seat], device_of(editor),
                             &editor->edited);
        editor->saved = editor->edited;
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct editor *editor = (struct editor *)scene;
    struct host *host = scene->host;
    const struct menu_event event = menu_update(&editor->menu, input, host);
    const enum row row = editor->rows[editor->menu.focus];
    const int player = editor->plan.players[editor->seat];
    if (event.back || (event.chosen && row == ROW_DONE)) {
        return scene_pop();
    }
    if (event.chosen && row == ROW_NAME && event.step == 0) {
        return scene_push(name_picker_new(host, editor->plan.game, player, &editor->picked));
    }
    if (event.chosen && row == ROW_CONTROLS) {
        return scene_push(rebind(editor));
    }
    const int step = row < ROW_CONTROLS ? menu_adjustment(event, host) : 0;
    if (step != 0) {
        adjust(editor, row, step, input);
    }
    return scene_stay();
}

static void resume(struct scene *scene)
{
    struct editor *editor = (struct editor *)scene;
    if (editor->picked != NAME_PICKER_NONE) {
        match_plan_save_player(&editor->plan, scene->host->store, editor->seat, editor->picked);
        editor->picked = NAME_PICKER_NONE;
    }
    refresh(editor);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct editor *editor = (const struct editor *)scene;
    const struct match_plan *plan = &editor->plan;
    struct canvas *canvas = &screen->canvas;
    const struct view_art *art = game_art(scene->host, plan->game);
    const struct view_seat seat = match_plan_context(plan, scene->host).seats[editor->seat];
    const char *const labels[ROW_COUNT] = {
        "Played by", "Name", "Character", plan->game->action->aid, "Controls", "Done"};
    const char *const values[ROW_COUNT] = {
        [ROW_HOLDER] = seat_label(plan->seats.of[editor->seat]),
        [ROW_NAME] = seat.name[0] != '\0' ? seat.name : "None",
        [ROW_CHARACTER] = art->character_count > 0 ? art->characters[seat.character].name : "",
        [ROW_AID] = plan->aided[editor->seat] ? "On" : "Off",
    };
    char title[32];
    snprintf(title, sizeof title, "Player %d", editor->seat + 1);
    const struct rect inside = theme_window(canvas, window_rect(), title, seat.colour);
    player_card_draw(
        canvas, scene->host, plan,
        (struct player_card){{inside.x, inside.y, inside.w, CARD_HEIGHT}, .seat = editor->seat});
    menu_draw_frame(&editor->menu, canvas);
    for (int i = 0; i < editor->menu.count; i++) {
        menu_draw_row(&editor->menu, canvas, i, labels[editor->rows[i]], values[editor->rows[i]]);
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "change");
    menu_add_hints(hints, "back");
}

static void destroy(struct scene *scene)
{
    save_bindings(scene);
    scene_free(scene);
}

static const struct scene_type editor_type = {
    .name = "seat editor",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .resume = resume,
    .pump = save_bindings,
    .destroy = destroy,
};

struct scene *seat_editor_new(struct host *host, struct seating *seating, int seat)
{
    struct editor *editor = memory_new(1, sizeof *editor);
    editor->scene = (struct scene){.type = &editor_type, .host = host, .still = true};
    editor->seating = seating;
    editor->seat = seat;
    editor->picked = NAME_PICKER_NONE;
    editor->menu = (struct menu){.area = menu_at_foot(window_rect(), ROW_COUNT * ROW_HEIGHT),
                                 .row_height = ROW_HEIGHT};
    refresh(editor);
    return &editor->scene;
}
