#include "core/shell/title/title.h"

#include "core/base/memory.h"
#include "core/input/codes.h"
#include "core/scene/controllers.h"
#include "core/shell/ladder/ladder.h"
#include "core/shell/match/demo.h"
#include "core/shell/match/flow.h"
#include "core/shell/setup/match_settings.h"
#include "core/shell/title/seat_editor.h"
#include "core/shell/title/title_view.h"
#include "core/shell/tournament/flow.h"

#include <stdlib.h>

enum { IDLE_TICKS = 20 * SCENE_TICK_RATE, CHEER_TICKS = 40 };
static void refresh(struct scene *scene)
{
    struct title *title = (struct title *)scene;
    title->plan = match_plan_make(scene->services->store, title->game, title->seating.seats);
    controllers_seat(scene->services, title->plan.seats, title->plan.players);
    title->card = int_min(title->card, title->plan.seats.count - 1);
}

static struct scene_change start(const struct title *title, const struct match_plan *plan)
{
    struct services *services = title->scene.services;
    struct error error;
    if (!sim_check_setup(title->game->action->sim, &plan->setup, &error)) {
        services_notify(services, "See the match settings: %s.", error.message);
        services_play(services, UI_SOUND_REFUSE);
        return scene_stay();
    }
    return scene_push(match_flow_play(services, plan, NULL));
}

/* For what one person plays: their device, with the name and choices of their seat if they have
 * one. */
static struct match_plan plan_for_one(const struct title *title, enum device device)
{
    struct store *store = title->scene.services->store;
    /* The whole keyboard works the menus as the cursor keys. */
    if (!seats_include(title->plan.seats, device) && !device_is_pad(device) &&
        seats_include(title->plan.seats, DEVICE_SECOND_KEYS)) {
        device = DEVICE_SECOND_KEYS;
    }
    const int seat = seats_find(title->plan.seats, device);
    struct match_plan plan = match_plan_make(
        store, title->game, (struct seats){{seat_of_device(device), SEAT_EASY}, SIM_TEAMS});
    if (seat >= 0) {
        struct match_plan seated = title->plan;
        match_plan_keep_choices(&seated, title->scene.services);
        match_plan_copy_seat(&plan, 0, &seated, seat);
    }
    return plan;
}

static struct scene_change choose(struct title *title, enum title_row row,
                                  const struct input *input)
{
    struct services *services = title->scene.services;
    const struct action_game *game = title->game->action;
    struct match_plan plan = title->plan;
    switch (row) {
    case TITLE_ROW_START:
        return start(title, &plan);
    case TITLE_ROW_VARIANT:
        match_plan_set_option(&plan, game->variant->option, game->variant->value);
        return start(title, &plan);
    case TITLE_ROW_DOUBLES:
        seating_set_count(&title->seating,
                          plan.seats.count == SIM_TEAMS ? SIM_MAX_SEATS : SIM_TEAMS, input);
        return scene_stay();
    case TITLE_ROW_SETTINGS:
        return scene_push(match_settings_new(services, title->game));
    case TITLE_ROW_TOURNAMENT:
        return scene_push(
            tournament_flow_new(services, title->game, plan.seats, title->scene.music));
    case TITLE_ROW_LADDER:
        plan = plan_for_one(title, input->device);
        return scene_push(ladder_new(services, &plan, title->scene.music));
    case TITLE_ROW_TRAINING:
        plan = plan_for_one(title, input->device);
        return scene_push(match_flow_train(services, &plan));
    default:
        return scene_pop();
    }
}

/* Returns whether the focus has crossed between the menu and the cards, or along the cards. */
static bool move_focus(struct title *title, const struct input *input)
{
    const int count = title->plan.seats.count;
    const int before = title->card;
    const int across = input_step(input, ACTION_LEFT, ACTION_RIGHT);
    const int down = input_pressed(input, ACTION_DOWN) - input_pressed(input, ACTION_UP);
    const int next_row = title->menu.focus + down;
    if (before != TITLE_IN_THE_MENU && down != 0) {
        title->card = TITLE_IN_THE_MENU;
        menu_focus(&title->menu, down > 0 ? 0 : title->menu.count - 1);
    } else if (before != TITLE_IN_THE_MENU) {
        title->card = int_wrap(before + across, count);
    } else if (across != 0 || next_row < 0 || next_row == title->menu.count) {
        title->card = across < 0 ? count - 1 : 0;
    }
    const struct mouse *mouse = &input->mouse;
    for (int place = TITLE_IN_THE_MENU; place < count && (mouse->moved || mouse->clicked);
         place++) {
        if (rect_contains(place == TITLE_IN_THE_MENU ? title->menu.area
                                                     : title_view_card(title, place),
                          mouse->x, mouse->y)) {
            title->card = place;
        }
    }
    return title->card != before && !mouse->clicked;
}

/* What a player does to their own card, wherever the focus is. */
static struct scene *work_own_cards(struct title *title, const struct input *input)
{
    struct services *services = title->scene.services;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const uint32_t pressed = input->devices[device].pressed;
        const int own = seats_find(title->plan.seats, device);
        const int seat = own < 0 && device == DEVICE_CURSOR_KEYS ? 0 : own;
        const int step = ((pressed & action_bit(ACTION_NEXT)) != 0) -
                         ((pressed & action_bit(ACTION_PREVIOUS)) != 0);
        if (seat < 0 || device == DEVICE_SECOND_KEYS) {
            continue;
        }
        if (step != 0 && title->view.art->character_count > 0) {
            match_plan_cycle_character(services, &title->plan, seat, step);
            title->cheer_ticks[seat] = CHEER_TICKS;
            services_play(services, UI_SOUND_MOVE);
        }
        if ((pressed & action_bit(ACTION_EXTRA)) != 0) {
            services_play(services, UI_SOUND_CHOOSE);
            return seat_editor_new(services, &title->seating, seat);
        }
    }
    return NULL;
}

static struct scene_change work_cards(struct title *title, const struct input *input)
{
    struct services *services = title->scene.services;
    if (input_pressed(input, ACTION_BACK)) {
        title->card = TITLE_IN_THE_MENU;
        services_play(services, UI_SOUND_BACK);
    } else if (input_pressed(input, ACTION_CONFIRM) ||
               input_clicked(input, title_view_card(title, title->card))) {
        services_play(services, UI_SOUND_CHOOSE);
        return scene_push(
            seat_editor_new(services, &title->seating, title_view_seat(title, title->card)));
    }
    return scene_stay();
}

static struct scene_change work_menu(struct title *title, const struct input *input)
{
    struct input unpaged = *input;
    unpaged.repeated &= ~(action_bit(ACTION_PREVIOUS) | action_bit(ACTION_NEXT));
    const struct menu_event event = menu_update(&title->menu, &unpaged, title->scene.services);
    if (event.back) {
        return scene_pop();
    }
    return event.chosen ? choose(title, title->rows[title->menu.focus], input) : scene_stay();
}

static struct scene_change work(struct title *title, const struct input *input)
{
    struct services *services = title->scene.services;
    const int joined = seating_update(&title->seating, input);
    refresh(&title->scene);
    if (joined == SEATING_FULL) {
        services_notify(services, "Every seat is taken.");
        services_play(services, UI_SOUND_REFUSE);
        return scene_stay();
    }
    if (joined != SEATING_NOBODY) {
        title->cheer_ticks[joined] = CHEER_TICKS;
        services_play(services, UI_SOUND_CHOOSE);
        return scene_stay();
    }
    if (input_key(input, CODE_KEY_S) ||
        (input_pressed(input, ACTION_START) && device_is_pad(input->device))) {
        return start(title, &title->plan);
    }
    for (int seat = 0; seat < title->plan.seats.count; seat++) {
        if (input_key(input, CODE_KEY_1 + seat)) {
            seating_cycle(&title->seating, seat, 1, input);
            services_play(services, UI_SOUND_MOVE);
        }
    }
    struct scene *editor = work_own_cards(title, input);
    if (editor != NULL) {
        return scene_push(editor);
    }
    if (move_focus(title, input)) {
        services_play(services, UI_SOUND_MOVE);
        return scene_stay();
    }
    return title->card != TITLE_IN_THE_MENU ? work_cards(title, input) : work_menu(title, input);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct title *title = (struct title *)scene;
    title->ticks++;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        title->cheer_ticks[seat] = int_max(0, title->cheer_ticks[seat] - 1);
    }
    title->idle_ticks = input->active ? 0 : title->idle_ticks + 1;
    if (title->idle_ticks > IDLE_TICKS) {
        title->idle_ticks = 0;
        return scene_push(demo_new(scene->services, title->game, scene->music));
    }
    const struct scene_change change = work(title, input);
    if (input->active) {
        refresh(scene);
    }
    return change;
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct title *title = (const struct title *)scene;
    const struct services *services = scene->services;
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    hints_add(hints, ACTION_CONFIRM, "choose");
    hints_add(hints, ACTION_EXTRA, "your card");
    if (title->view.art->character_count > 0) {
        hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "character");
    }
    if (!device_is_pad(controllers_last_used(services))) {
        hints_add_note(hints, title->plan.seats.count > SIM_TEAMS ? "1-4" : "1 2", "who plays");
        hints_add_note(hints, controllers_label(services, DEVICE_CURSOR_KEYS, CODE_KEY_S).text,
                       "start");
    }
    hints_add(hints, ACTION_BACK, "back");
}

static void destroy(struct scene *scene)
{
    controllers_unseat(scene->services);
    match_view_free(&((struct title *)scene)->view);
    free(scene);
}

static const struct scene_type title_type = {
    .name = "title",
    .update = update,
    .draw = title_view_draw,
    .hints = hints,
    .resume = refresh,
    .destroy = destroy,
};

static void list_rows(struct title *title)
{
    const struct action_game *game = title->game->action;
    const bool lacking[TITLE_ROW_COUNT] = {
        [TITLE_ROW_VARIANT] = game->variant == NULL,
        [TITLE_ROW_DOUBLES] = game->sim->max_seats == SIM_TEAMS,
        [TITLE_ROW_SETTINGS] = game_setting_count(title->game) == 0,
        [TITLE_ROW_LADDER] = game->rival_count == 0,
        [TITLE_ROW_TRAINING] = game->training == NULL,
    };
    title->menu = title_view_menu();
    for (enum title_row row = 0; row < TITLE_ROW_COUNT; row++) {
        if (!lacking[row]) {
            title->rows[title->menu.count++] = row;
        }
    }
}

struct scene *title_new(struct services *services, const struct game *game, enum device opener)
{
    if (game->hosted != NULL) {
        return game->hosted->title(services);
    }
    const struct action_game *action = game->action;
    struct title *title = memory_new(1, sizeof *title);
    title->scene = (struct scene){
        .type = &title_type,
        .services = services,
        .music = action->title_tune != NULL ? asset_get(action->assets, action->title_tune) : NULL,
    };
    title->game = game;
    title->view = match_view_make(services, game);
    title->seating = seating_make(services->store, game, opener);
    title->card = TITLE_IN_THE_MENU;
    list_rows(title);
    /* So that the first frame has the seats right. */
    const struct input idle = controllers_idle_input(services);
    seating_update(&title->seating, &idle);
    refresh(&title->scene);
    return &title->scene;
}
