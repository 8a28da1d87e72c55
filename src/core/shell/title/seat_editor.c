#include "core/shell/title/seat_editor.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/scene/menu.h"
#include "core/shell/options/rebind.h"
#include "core/shell/setup/name_picker.h"
#include "core/shell/title/player_card.h"
#include "core/ui/theme.h"

enum row { ROW_HOLDER, ROW_NAME, ROW_CHARACTER, ROW_AID, ROW_CONTROLS, ROW_DONE, ROW_COUNT };
enum { WIDTH = 310, CARD_HEIGHT = 124, ROW_HEIGHT = MENU_LARGE_ROW };

struct editor {
    struct scene scene;
    struct seating *seating;
    int seat;
    struct match_plan plan;
    enum row rows[ROW_COUNT]; /* Those that apply. */
    struct menu menu;
    int picked; /* See name_picker_new. */
};

static struct rect window_rect(void)
{
    return theme_window_rect(WIDTH, CARD_HEIGHT + THEME_GAP + ROW_COUNT * ROW_HEIGHT);
}

static enum device device_of(const struct editor *editor)
{
    return seat_device(editor->plan.seats.of[editor->seat]);
}

static void refresh(struct editor *editor)
{
    struct services *services = editor->scene.services;
    const struct game *game = editor->seating->game;
    editor->plan = match_plan_make(services->store, game, editor->seating->seats);
    controllers_seat(services, editor->plan.seats, editor->plan.players);
    const bool person = seat_player(editor->plan.seats.of[editor->seat]) == SIM_PERSON;
    const bool applies[ROW_COUNT] = {
        [ROW_HOLDER] = true,
        [ROW_NAME] = person,
        [ROW_CHARACTER] = game_art(services, game)->character_count > 0,
        [ROW_AID] = person && game->action->aid != NULL,
        /* In practice, the first seat's controls move both. */
        [ROW_CONTROLS] = seats_find(editor->plan.seats, device_of(editor)) == editor->seat,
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
    struct store *store = editor->scene.services->store;
    store_begin(store);
    const struct match_plan plan = match_plan_make(store, editor->plan.game, editor->plan.seats);
    const struct player_list list = players_list(store);
    int ids[PLAYERS_MAX + 1] = {PLAYERS_GUEST};
    int count = 1;
    int place = 0;
    for (int i = 0; i < list.count; i++) {
        bool elsewhere = false;
        for (int seat = 0; seat < plan.seats.count; seat++) {
            elsewhere |= seat != editor->seat && plan.players[seat] == list.ids[i];
        }
        if (!elsewhere) {
            place = list.ids[i] == plan.players[editor->seat] ? count : place;
            ids[count++] = list.ids[i];
        }
    }
    match_plan_save_player(store, plan.game, editor->seat, ids[int_wrap(place + step, count)]);
    store_commit_or_hold(store);
}

static void adjust(struct editor *editor, enum row row, int step, const struct input *input)
{
    struct services *services = editor->scene.services;
    if (row == ROW_HOLDER) {
        seating_cycle(editor->seating, editor->seat, step, input);
    } else if (row == ROW_NAME) {
        cycle_name(editor, step);
    } else if (row == ROW_CHARACTER) {
        match_plan_cycle_character(services, &editor->plan, editor->seat, step);
    } else if (row == ROW_AID) {
        match_plan_save_aid(&editor->plan, services->store, editor->seat,
                            !editor->plan.aided[editor->seat]);
    }
    refresh(editor);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct editor *editor = (struct editor *)scene;
    struct services *services = scene->services;
    const struct menu_event event = menu_update(&editor->menu, input, services);
    const enum row row = editor->rows[editor->menu.focus];
    const int player = editor->plan.players[editor->seat];
    if (event.back || (event.chosen && row == ROW_DONE)) {
        return scene_pop();
    }
    if (event.chosen && row == ROW_NAME && event.step == 0) {
        return scene_push(name_picker_new(services, editor->plan.game, player, &editor->picked));
    }
    if (event.chosen && row == ROW_CONTROLS) {
        return scene_push(rebind_new_for(services, device_of(editor), player));
    }
    const int step = row < ROW_CONTROLS ? menu_adjustment(event, services) : 0;
    if (step != 0) {
        adjust(editor, row, step, input);
    }
    return scene_stay();
}

static void resume(struct scene *scene)
{
    struct editor *editor = (struct editor *)scene;
    if (editor->picked != NAME_PICKER_NONE) {
        struct store *store = scene->services->store;
        store_begin(store);
        match_plan_hand_over(&editor->plan, scene->services, editor->seat, editor->picked);
        match_plan_save_player(store, editor->plan.game, editor->seat, editor->picked);
        store_commit_or_hold(store);
        editor->picked = NAME_PICKER_NONE;
    }
    refresh(editor);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct editor *editor = (const struct editor *)scene;
    const struct match_plan *plan = &editor->plan;
    struct canvas *canvas = &screen->canvas;
    const struct view_art *art = game_art(scene->services, plan->game);
    const struct view_seat seat = match_plan_context(plan, scene->services).seats[editor->seat];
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
        canvas, scene->services, plan,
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
    match_plan_keep_choices(&((struct editor *)scene)->plan, scene->services);
    scene_free(scene);
}

static const struct scene_type editor_type = {
    .name = "seat editor",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .resume = resume,
    .destroy = destroy,
};

struct scene *seat_editor_new(struct services *services, struct seating *seating, int seat)
{
    struct editor *editor = memory_new(1, sizeof *editor);
    editor->scene = (struct scene){.type = &editor_type, .services = services, .still = true};
    editor->seating = seating;
    editor->seat = seat;
    editor->picked = NAME_PICKER_NONE;
    editor->menu = (struct menu){.area = menu_at_foot(window_rect(), ROW_COUNT * ROW_HEIGHT),
                                 .row_height = ROW_HEIGHT};
    refresh(editor);
    match_plan_keep_choices(&editor->plan, services);
    return &editor->scene;
}
