#include "core/shell/online/lobby.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/scene/menu.h"
#include "core/shell/online/badges.h"
#include "core/shell/online/lobby_view.h"
#include "core/shell/online/preferences.h"
#include "core/shell/setup/match_settings.h"
#include "core/shell/setup/name_picker.h"

enum row {
    ROW_READY,
    ROW_COPY,
    ROW_NAME,
    ROW_CHARACTER,
    ROW_PARTNER,
    ROW_SETTINGS,
    ROW_LEAVE,
    ROW_COUNT
};

enum { ROW_HEIGHT = 25, KNOCK_Y = 160, FIRST = 0, PARTNER = 1 };

struct lobby {
    struct scene scene;
    struct visit *visit;
    bool *leaving;
    enum row rows[ROW_COUNT];
    struct menu menu;
    int naming; /* Which of this side's players the name picker is for. */
    int picked;
    int ticks;
};

static bool has_doubles(const struct visit *visit)
{
    return visit->state->sim->max_seats > SIM_TEAMS;
}

static bool has_characters(const struct visit *visit)
{
    return game_art(visit->services, visit->game)->character_count > 0;
}

static void cycle_character(const struct visit *visit, int index, int step)
{
    match_plan_cycle_character(visit->services, &visit->plan, online_seat(visit_team(visit), index),
                               step);
}

static struct scene *pick_name(struct lobby *lobby, int index)
{
    struct services *services = lobby->scene.services;
    lobby->naming = index;
    return name_picker_new(services, lobby->visit->game,
                           settings_get(services->store, &online_player_settings[index]),
                           &lobby->picked);
}

static void toggle_partner(struct visit *visit, const struct input *input)
{
    const struct seats taken = {{seat_of_device(visit->devices[FIRST])}, 1};
    visit->devices[PARTNER] =
        visit->devices[PARTNER] == DEVICE_NONE ? seats_spare_device(taken, input) : DEVICE_NONE;
}

/* Whoever works the menu has the first seat; but a second pad's A joins as the partner. Returns
 * whether one has, which uses up its press. */
static bool follow_devices(struct visit *visit, const struct input *input)
{
    enum device *devices = visit->devices;
    if (devices[PARTNER] != DEVICE_NONE &&
        !controllers_connected(visit->services, devices[PARTNER])) {
        devices[PARTNER] = DEVICE_NONE;
    }
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const uint32_t pressed = input->devices[device].pressed;
        if (pressed == 0 || device == DEVICE_SECOND_KEYS || device == devices[FIRST] ||
            device == devices[PARTNER]) {
            continue;
        }
        const bool second_pad = device_is_pad(device) && device_is_pad(devices[FIRST]) &&
                                controllers_connected(visit->services, devices[FIRST]);
        if (!second_pad || !has_doubles(visit)) {
            devices[FIRST] = device;
        } else if ((pressed & action_bit(ACTION_CONFIRM)) != 0) {
            devices[PARTNER] = device;
            services_play(visit->services, UI_SOUND_CHOOSE);
            return true;
        }
    }
    return false;
}

/* What each player does with their own pad, wherever the focus is. */
static struct scene *work_own_seats(struct lobby *lobby, const struct input *input)
{
    const struct visit *visit = lobby->visit;
    for (int i = 0; i < visit->plan.seats.count / SIM_TEAMS && visit->devices[i] != DEVICE_NONE;
         i++) {
        const uint32_t pressed = input->devices[visit->devices[i]].pressed;
        const int step = ((pressed & action_bit(ACTION_NEXT)) != 0) -
                         ((pressed & action_bit(ACTION_PREVIOUS)) != 0);
        if (step != 0 && has_characters(visit)) {
            cycle_character(visit, i, step);
            services_play(visit->services, UI_SOUND_MOVE);
        }
        if ((pressed & action_bit(ACTION_EXTRA)) != 0) {
            return pick_name(lobby, i);
        }
    }
    return NULL;
}

static bool is_ready(const struct visit *visit)
{
    return visit_team(visit) >= 0 && visit->state->ready[visit_team(visit)];
}

static struct scene_change choose(struct lobby *lobby, enum row row, const struct input *input)
{
    struct visit *visit = lobby->visit;
    struct services *services = visit->services;
    /* The match could begin at any moment, so nobody is ready behind an overlay. */
    online_set_ready(visit->online,
                     is_ready(visit) ? row == ROW_COPY || row == ROW_CHARACTER : row == ROW_READY);
    switch (row) {
    case ROW_COPY:
        services->desktop->copy(code_format(&visit->state->code).text);
        services_notify(services, "The code is on the clipboard.");
        break;
    case ROW_NAME:
        return scene_push(pick_name(lobby, FIRST));
    case ROW_CHARACTER:
        cycle_character(visit, FIRST, 1);
        break;
    case ROW_PARTNER:
        toggle_partner(visit, input);
        break;
    case ROW_SETTINGS:
        visit->follows_settings = true;
        return scene_push(match_settings_new(services, visit->game));
    case ROW_LEAVE:
        *lobby->leaving = true;
        return scene_pop();
    default:
        break;
    }
    return scene_stay();
}

static struct scene_change work(struct lobby *lobby, const struct input *input)
{
    struct visit *visit = lobby->visit;
    if (visit_team(visit) >= 0 && follow_devices(visit, input)) {
        return scene_stay();
    }
    struct scene *overlay = visit_answer_knock(visit, input);
    if (overlay == NULL && visit_team(visit) >= 0) {
        overlay = work_own_seats(lobby, input);
    }
    if (overlay != NULL) {
        online_set_ready(visit->online, false);
        return scene_push(overlay);
    }
    struct input unpaged = *input;
    unpaged.repeated &= ~(action_bit(ACTION_PREVIOUS) | action_bit(ACTION_NEXT));
    const struct menu_event event = menu_update(&lobby->menu, &unpaged, visit->services);
    const enum row row = lobby->rows[lobby->menu.focus];
    /* Going back first takes back readiness, then reaches for Leave, and only then leaves. */
    if (event.back && is_ready(visit)) {
        online_set_ready(visit->online, false);
    } else if (event.back && row != ROW_LEAVE) {
        menu_focus(&lobby->menu, lobby->menu.count - 1);
    } else if (event.back || event.chosen) {
        return choose(lobby, row, input);
    }
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct lobby *lobby = (struct lobby *)scene;
    struct visit *visit = lobby->visit;
    if (visit->begun != NULL || visit->state->phase == ONLINE_CLOSED) {
        return scene_pop();
    }
    lobby->ticks++;
    const struct scene_change change = work(lobby, input);
    visit_refresh(visit);
    return change;
}

static void resume(struct scene *scene)
{
    struct lobby *lobby = (struct lobby *)scene;
    if (lobby->picked != NAME_PICKER_NONE) {
        const struct visit *visit = lobby->visit;
        store_begin(scene->services->store);
        match_plan_hand_over(&visit->plan, scene->services,
                             online_seat(visit_team(visit), lobby->naming), lobby->picked);
        online_save_player(scene->services->store, lobby->naming, lobby->picked);
        store_commit_or_hold(scene->services->store);
        lobby->picked = NAME_PICKER_NONE;
    }
}

static const char *label_of(const struct visit *visit, enum row row)
{
    static const char *const labels[ROW_COUNT] = {
        "Ready", "Copy the code", "Name", "Character", "Add a partner", "Match settings", "Leave"};
    if (row == ROW_READY && is_ready(visit)) {
        return "Wait, not yet";
    }
    return row == ROW_PARTNER && visit->devices[PARTNER] != DEVICE_NONE ? "Play alone"
                                                                        : labels[row];
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct lobby *lobby = (const struct lobby *)scene;
    const struct visit *visit = lobby->visit;
    struct canvas *canvas = &screen->canvas;
    const char *labels[ROW_COUNT];
    for (int i = 0; i < lobby->menu.count; i++) {
        labels[i] = label_of(visit, lobby->rows[i]);
    }
    lobby_view_draw(canvas, visit, lobby->ticks);
    menu_draw(&lobby->menu, canvas, labels);
    if (visit->state->role != ONLINE_HOST) {
        const int used = lobby->menu.count * ROW_HEIGHT + THEME_GAP;
        struct rect note = rect_inset(LOBBY_MENU_PANEL, THEME_MARGIN);
        note.y += used;
        note.h -= used;
        text_draw_wrapped(canvas, note, (struct text_style){.colour = THEME_DIM},
                          visit_team(visit) >= 0
                              ? "The host chooses the settings."
                              : "You are here to watch. Each match comes on as soon as both sides "
                                "are ready, and its replay is saved for you too.");
    }
    badges_draw_knock(canvas, visit, KNOCK_Y);
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct visit *visit = ((const struct lobby *)scene)->visit;
    menu_add_hints(hints, is_ready(visit) ? "not ready" : "leave");
    if (visit_team(visit) >= 0) {
        hints_add(hints, ACTION_EXTRA, "your name");
    }
    if (visit_team(visit) >= 0 && has_characters(visit)) {
        hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "character");
    }
    visit_add_knock_hint(visit, hints);
}

static const struct scene_type lobby_type = {
    .name = "lobby",
    .update = update,
    .draw = draw,
    .hints = hints,
    .resume = resume,
    .destroy = scene_free,
};

struct scene *lobby_new(struct visit *visit, bool *leaving)
{
    const struct action_game *game = visit->game->action;
    const bool plays = visit_team(visit) >= 0;
    const bool hosts = visit->state->role == ONLINE_HOST;
    const bool offered[ROW_COUNT] = {
        [ROW_READY] = plays,
        [ROW_COPY] = hosts,
        [ROW_NAME] = plays,
        [ROW_CHARACTER] = plays && has_characters(visit),
        [ROW_PARTNER] = plays && has_doubles(visit),
        [ROW_SETTINGS] = hosts && game_setting_count(visit->game) > 0,
        [ROW_LEAVE] = true,
    };
    struct lobby *lobby = memory_new(1, sizeof *lobby);
    lobby->scene = (struct scene){
        .type = &lobby_type,
        .services = visit->services,
        .music = game->title_tune != NULL ? asset_get(game->assets, game->title_tune) : NULL,
        .keeps_awake = true,
    };
    lobby->visit = visit;
    lobby->leaving = leaving;
    lobby->picked = NAME_PICKER_NONE;
    lobby->menu =
        (struct menu){.area = rect_inset(LOBBY_MENU_PANEL, THEME_GAP), .row_height = ROW_HEIGHT};
    for (enum row row = 0; row < ROW_COUNT; row++) {
        if (offered[row]) {
            lobby->rows[lobby->menu.count++] = row;
        }
    }
    visit_refresh(visit);
    return &lobby->scene;
}
