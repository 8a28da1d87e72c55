#include "core/shell/title/title.h"

#include "core/input/codes.h"
#include "core/scene/controllers.h"
#include "core/shell/match/demo.h"
#include "core/shell/match/flow.h"
#include "core/shell/setup/match_settings.h"
#include "core/shell/title/more.h"
#include "core/shell/title/player_card.h"
#include "core/shell/title/seat_editor.h"
#include "core/shell/title/splash.h"
#include "core/shell/tournament/flow.h"

#include <stdlib.h>

enum { IDLE_TICKS = 20 * SCENE_TICK_RATE, CHEER_TICKS = 40 };

/* In characters. */
enum { CARD_WIDTH = 29, SMALL_CARD_WIDTH = 14 };
enum { THREE_ABREAST = 3 * CARD_WIDTH + 8 };

struct title {
    struct scene scene;
    const struct game *game;
    struct match_view view; /* For its picture only. */
    struct seating seating;
    struct match_plan plan; /* What Start would play. */
    struct seat_editor editors[SIM_MAX_SEATS];
    int cheer_ticks[SIM_MAX_SEATS];
    int ticks;
    int idle_ticks;
};

static void refresh(struct title *title)
{
    title->plan = match_plan_make(title->scene.services->store, title->game, title->seating.seats);
    controllers_seat(title->scene.services, title->plan.seats, title->plan.players);
}

/* The cards that are open */

/* NULL if the device is in none. The keyboard is also in one that the mouse or a finger opened. */
static struct seat_editor *editor_of(struct title *title, enum device device)
{
    struct seat_editor *found = NULL;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        struct seat_editor *editor = &title->editors[seat];
        if ((editor->owners >> device & 1) != 0) {
            return editor;
        }
        if (seat_editor_is_open(editor) && editor->owners == 0 && !device_is_pad(device)) {
            found = editor;
        }
    }
    return found;
}

static bool any_is_open(const struct title *title)
{
    bool open = false;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        open = open || seat_editor_is_open(&title->editors[seat]);
    }
    return open;
}

static void close_cards(struct title *title)
{
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        seat_editor_close(&title->editors[seat]);
    }
}

/* A pad or the keyboard works one card at a time. Pointers, with DEVICE_NONE, need no focus. */
static void open_card(struct title *title, struct ui *ui, int seat, enum device device)
{
    struct seat_editor *former = device != DEVICE_NONE ? editor_of(title, device) : NULL;
    if (former != NULL) {
        seat_editor_close(former);
    }
    if (ui_focused(ui, player_card_id(seat))) {
        ui_focus(ui, "start");
    }
    seat_editor_open(&title->editors[seat], ui, device);
}

/* What each player does, wherever the focus is */

/* A hint that is clicked counts as the keyboard's key. */
static uint32_t presses_of(const struct ui *ui, enum device device, uint32_t commanded)
{
    const struct input *input = ui_input(ui);
    if (device == DEVICE_SECOND_KEYS) {
        return 0;
    }
    const uint32_t pointed = device == DEVICE_CURSOR_KEYS ? commanded & ~input->pressed : 0;
    return (input->devices[device].pressed & commanded) | pointed;
}

/* Returns the actions of those that were given, by anyone. */
static uint32_t add_commands(struct title *title, struct ui *ui)
{
    const bool keyboard = !device_is_pad(ui_input(ui)->device);
    const uint32_t turns = action_bit(ACTION_NEXT) | action_bit(ACTION_PREVIOUS);
    const struct seat_editor *editor = editor_of(title, ui_input(ui)->device);
    const char *extra = editor != NULL ? seat_editor_name_extra(editor) : _("Your card");
    uint32_t given = 0;
    if (ui_command(ui, (struct ui_command){"card", extra, action_bit(ACTION_EXTRA),
                                           .shortcut = true}) != 0) {
        given |= action_bit(ACTION_EXTRA);
    }
    if (title->view.art->character_count > 0) {
        const int step =
            ui_command(ui, (struct ui_command){"character", _("Character"), action_bit(ACTION_NEXT),
                                               action_bit(ACTION_PREVIOUS), .shortcut = true});
        given |= step == 0 ? 0
                           : (ui_input(ui)->pressed & turns) |
                                 action_bit(step > 0 ? ACTION_NEXT : ACTION_PREVIOUS);
    }
    if (keyboard && !ui_room(ui).narrow) {
        ui_note(ui, title->plan.seats.count > SIM_TEAMS ? "1-4" : "1 2", _("Who plays"));
    }
    if (ui_command(ui, (struct ui_command){"start-now", _("Start"), action_bit(ACTION_START),
                                           .key = CODE_KEY_S, .shortcut = true,
                                           .unlisted = !keyboard || ui_room(ui).narrow}) != 0) {
        given |= action_bit(ACTION_START);
    }
    return given | (ui_back(ui) ? action_bit(ACTION_BACK) : 0);
}

static struct scene_change start(struct title *title, struct ui *ui, struct match_plan plan)
{
    struct services *services = title->scene.services;
    struct error error;
    if (!sim_check_setup(title->game->action->sim, &plan.setup, &error)) {
        services_notify(services, _("See the match settings: %s."), error.message);
        ui_play(ui, UI_SOUND_REFUSE);
        return scene_stay();
    }
    close_cards(title);
    return scene_push(match_flow_play(services, &plan, NULL));
}

/* Whose presses are not the title's to answer. */
static uint32_t busy_devices(const struct title *title, bool with_owners)
{
    uint32_t busy = 0;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        const struct seat_editor *editor = &title->editors[seat];
        busy |= seat_editor_listens_to(editor) | (with_owners ? editor->owners : 0);
    }
    return busy;
}

/* From a card to the menu, and from there to the launcher: but one press too many on a pad does not
 * take the screen from other pads that are still at their cards. */
static struct scene_change go_back(const struct title *title, struct ui *ui, enum device device)
{
    for (int seat = 0; seat < title->plan.seats.count && !ui_room(ui).touch; seat++) {
        if (ui_focused(ui, player_card_id(seat))) {
            ui_focus(ui, "start");
            return scene_stay();
        }
    }
    const bool pads_at_work = busy_devices(title, true) >> DEVICE_FIRST_PAD != 0;
    return device_is_pad(device) && pads_at_work ? scene_stay() : scene_pop();
}

static struct scene_change obey(struct title *title, struct ui *ui, enum device device,
                                uint32_t presses)
{
    struct seat_editor *editor = editor_of(title, device);
    const int own = seats_find(title->plan.seats, device);
    const int seat = editor != NULL ? editor->seat : own < 0 && !device_is_pad(device) ? 0 : own;
    const int step =
        ((presses & action_bit(ACTION_NEXT)) != 0) - ((presses & action_bit(ACTION_PREVIOUS)) != 0);
    if (step != 0 && seat >= 0) {
        match_plan_cycle_character(title->scene.services, &title->plan, seat, step);
        title->cheer_ticks[seat] = CHEER_TICKS;
    }
    if (editor != NULL) {
        seat_editor_obey(editor, ui, presses);
    } else if ((presses & action_bit(ACTION_EXTRA)) != 0 && seat >= 0) {
        open_card(title, ui, seat, device);
    } else if ((presses & action_bit(ACTION_START)) != 0) {
        return start(title, ui, title->plan);
    } else if ((presses & action_bit(ACTION_BACK)) != 0) {
        return go_back(title, ui, device);
    }
    return scene_stay();
}

/* Returns the pads whose presses it has used up. */
static uint32_t take_seats(struct title *title, struct ui *ui)
{
    struct services *services = title->scene.services;
    const struct input *input = ui_input(ui);
    const uint32_t busy = busy_devices(title, true);
    uint32_t used = 0;
    title->seating.lead_is_held = any_is_open(title);
    seating_follow(&title->seating, input);
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        const int seat =
            (busy >> pad & 1) == 0 ? seating_join(&title->seating, pad, input) : SEATING_NOBODY;
        if (seat == SEATING_FULL) {
            services_notify(services, "%s", _("Every seat is taken."));
        } else if (seat != SEATING_NOBODY) {
            title->cheer_ticks[seat] = CHEER_TICKS;
        }
        if (seat != SEATING_NOBODY) {
            used |= UINT32_C(1) << pad;
            ui_play(ui, seat == SEATING_FULL ? UI_SOUND_REFUSE : UI_SOUND_CHOOSE);
        }
    }
    const bool keys_are_free = (busy_devices(title, false) >> DEVICE_CURSOR_KEYS & 1) == 0;
    for (int seat = 0; seat < title->seating.seats.count && keys_are_free; seat++) {
        if (input_key(input, CODE_KEY_1 + seat)) {
            seating_cycle(&title->seating, seat, 1, input);
            ui_play(ui, UI_SOUND_MOVE);
        }
    }
    refresh(title);
    return used;
}

/* The screen */

/* One call of `frame`. Several people may act in it, so nothing returns early. */
struct pass {
    struct title *title;
    struct ui *ui;
    bool joining; /* A pad's A has taken a seat, and so has chosen nothing that is shared. */
    struct scene_change change;
};

/* Of two things that are chosen in one tick, the first opens. */
static bool may_open(const struct pass *pass)
{
    return !pass->joining && pass->change.kind == SCENE_STAY;
}

static void add_card(struct pass *pass, int seat, struct ui_box box)
{
    struct title *title = pass->title;
    struct seat_editor *editor = &title->editors[seat];
    const bool cheering = title->cheer_ticks[seat] > 0;
    if (seat_editor_is_open(editor)) {
        seat_editor_add(editor, pass->ui, box, cheering);
        return;
    }
    const struct ui_event event =
        player_card_add(pass->ui, title->scene.services, &title->plan, seat, box, cheering);
    if (event.chosen && !pass->joining) {
        const bool pointed = event.by_finger || ui_input(pass->ui)->mouse.clicked;
        open_card(title, pass->ui, seat, pointed ? DEVICE_NONE : ui_device(pass->ui));
    }
}

/* Whatever about the match is not as usual. */
static void add_remarks(const struct title *title, struct ui *ui)
{
    const struct ui_look look = {THEME_GOOD, .align = TEXT_ALIGN_CENTRE};
    const struct seats seats = title->plan.seats;
    struct buffer settings = {0};
    if (seats.of[0] == seats.of[1] && seat_device(seats.of[0]) != DEVICE_NONE) {
        ui_text(ui, look, _("Practice: you move both at once."));
    }
    match_settings_describe(title->game->action->sim, &title->plan.setup, &settings);
    if (settings.size > 0) {
        ui_text(ui, look, settings.data);
    }
    buffer_free(&settings);
}

/* They stand two to a line, unless their words need more. */
static bool add_row(const struct pass *pass, const char *id, const char *label)
{
    const struct ui_room room = ui_room(pass->ui);
    const int menu_width = room.columns >= THREE_ABREAST ? room.columns / 2 : room.columns;
    ui_row(pass->ui, (struct ui_box){.width = ui_cells(pass->ui, menu_width / 3)});
    const bool chosen = ui_button(pass->ui, id, label);
    ui_end(pass->ui);
    return chosen && may_open(pass);
}

static void add_rows(struct pass *pass)
{
    struct title *title = pass->title;
    struct services *services = title->scene.services;
    const struct action_game *game = title->game->action;
    const bool singles = title->plan.seats.count == SIM_TEAMS;
    if (game->variant != NULL && add_row(pass, "variant", _(game->variant->label))) {
        struct match_plan plan = title->plan;
        match_plan_set_option(&plan, game->variant->option, game->variant->value);
        pass->change = start(title, pass->ui, plan);
    }
    if (game->sim->max_seats > SIM_TEAMS &&
        add_row(pass, "doubles", singles ? _("Two against two") : _("One against one"))) {
        seating_set_count(&title->seating, singles ? SIM_MAX_SEATS : SIM_TEAMS, ui_input(pass->ui));
    }
    if (add_row(pass, "tournament", _("Tournament"))) {
        close_cards(title);
        pass->change = scene_push(
            tournament_flow_new(services, title->game, title->plan.seats, title->scene.music));
    }
    if (game_setting_count(title->game) > 0 && add_row(pass, "settings", _("Match settings"))) {
        pass->change = scene_push(match_settings_new(services, title->game));
    }
    if (add_row(pass, "more", _("More"))) {
        close_cards(title);
        pass->change = scene_push(title_more_new(services, &title->plan, title->scene.music));
    }
}

static void add_menu(struct pass *pass)
{
    struct ui *ui = pass->ui;
    ui_column(ui, (struct ui_box){.large = true});
    if (ui_button_with(ui,
                       (struct ui_button){"start", _("Start"), .primary = true, .first = true}) &&
        may_open(pass)) {
        pass->change = start(pass->title, ui, pass->title->plan);
    }
    ui_end(ui);
    ui_grid(ui, (struct ui_box){0});
    add_rows(pass);
    ui_end(ui);
    add_remarks(pass->title, ui);
}

static void add_team(struct pass *pass, int team)
{
    const struct ui_box column = {team == 0 ? "team1" : "team2", ui_cells(pass->ui, CARD_WIDTH),
                                  .grow = 1, .scrolls = true};
    ui_column(pass->ui, column);
    for (int seat = team; seat < pass->title->plan.seats.count; seat += SIM_TEAMS) {
        add_card(pass, seat, (struct ui_box){.grow = 1});
    }
    ui_end(pass->ui);
}

/* Each team on its own side, with the picture and the menu between them. */
static void add_abreast(struct pass *pass)
{
    struct ui *ui = pass->ui;
    ui_row(ui, (struct ui_box){.grow = 1});
    add_team(pass, 0);
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, ui_room(ui).columns * 2 / 5), .grow = 3});
    splash_add(ui, &pass->title->view, &pass->title->plan, pass->title->ticks);
    add_menu(pass);
    ui_end(ui);
    add_team(pass, 1);
    ui_end(ui);
}

/* An open card needs the whole width, and the picture's room. */
static void add_stacked(struct pass *pass)
{
    struct ui *ui = pass->ui;
    const bool editing = any_is_open(pass->title);
    if (!editing && !ui_room(ui).low) {
        splash_add(ui, &pass->title->view, &pass->title->plan, pass->title->ticks);
    }
    const int columns = ui_room(ui).columns;
    const int width = editing ? CARD_WIDTH : int_max(SMALL_CARD_WIDTH, columns / 3);
    ui_grid(ui,
            (struct ui_box){.grow = editing || ui_room(ui).low, .stacked = columns < 2 * width});
    for (int seat = 0; seat < pass->title->plan.seats.count; seat++) {
        add_card(pass, seat,
                 (struct ui_box){.width = ui_cells(ui, width),
                                 .grow = seat_editor_is_open(&pass->title->editors[seat])});
    }
    ui_end(ui);
    add_menu(pass);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct title *title = (struct title *)scene;
    const struct ui_room room = ui_room(ui);
    const bool abreast = room.columns >= THREE_ABREAST;
    const uint32_t deaf_to = busy_devices(title, false);
    ui_begin_with(ui, (struct ui_page){.title = !abreast && room.low ? _(title->game->title) : NULL,
                                       .deaf_to = deaf_to});
    const uint32_t joined = ui_has_input(ui) ? take_seats(title, ui) : 0;
    struct pass pass = {title, ui, .joining = joined != 0};
    (abreast ? add_abreast : add_stacked)(&pass);
    const uint32_t given = add_commands(title, ui);
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (((deaf_to | joined) >> device & 1) == 0 && pass.change.kind == SCENE_STAY) {
            pass.change = obey(title, ui, device, presses_of(ui, device, given));
        }
    }
    if (ui_has_input(ui)) {
        refresh(title);
    }
    return pass.change;
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct title *title = (struct title *)scene;
    title->ticks++;
    seating_follow(&title->seating, input);
    refresh(title);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        title->cheer_ticks[seat] = int_max(0, title->cheer_ticks[seat] - 1);
        struct scene *asking = seat_editor_update(&title->editors[seat], input);
        if (asking != NULL) {
            return scene_push(asking);
        }
    }
    title->idle_ticks = input->active || any_is_open(title) ? 0 : title->idle_ticks + 1;
    if (title->idle_ticks > IDLE_TICKS) {
        title->idle_ticks = 0;
        return scene_push(demo_new(scene->services, title->game, scene->music));
    }
    return scene_stay();
}

static void resume(struct scene *scene)
{
    struct title *title = (struct title *)scene;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        seat_editor_resume(&title->editors[seat]);
    }
    refresh(title);
}

static void destroy(struct scene *scene)
{
    struct title *title = (struct title *)scene;
    close_cards(title);
    controllers_unseat(scene->services);
    match_view_free(&title->view);
    free(title);
}

static const struct scene_type title_type = {
    .name = "title",
    .frame = frame,
    .update = update,
    .resume = resume,
    .destroy = destroy,
};

struct scene *title_new(struct services *services, const struct game *game, enum device opener)
{
    if (game->hosted != NULL) {
        return game->hosted->title(services);
    }
    const struct action_game *action = game->action;
    struct title *title = scene_new(&title_type, services, sizeof *title);
    title->scene.music =
        action->title_tune != NULL ? asset_get(action->assets, action->title_tune) : NULL;
    title->game = game;
    title->view = match_view_make(services, game);
    title->seating = seating_make(services->store, game, opener);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        title->editors[seat] = seat_editor_make(services, &title->seating, &title->plan, seat);
    }
    /* So that the first frame has the seats right. */
    const struct input idle = controllers_idle_input(services);
    seating_follow(&title->seating, &idle);
    refresh(title);
    return &title->scene;
}
