#include "core/shell/online/lobby.h"

#include "core/party/turns.h"
#include "core/scene/controllers.h"
#include "core/shell/online/badges.h"
#include "core/shell/online/invitation.h"
#include "core/shell/online/picture.h"
#include "core/shell/online/preferences.h"
#include "core/shell/online/teams.h"
#include "core/shell/setup/match_settings.h"
#include "core/shell/setup/name_picker.h"

enum { FIRST, PARTNER };

/* In characters. */
enum { MENU_WIDTH = 27, PICTURE_WIDTH = 56 };

struct lobby {
    struct scene scene;
    struct visit *visit;
    bool *leaving;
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
                           online_player_of(services, index, lobby->visit->devices[index]),
                           &lobby->picked);
}

/* Whoever else in the party has waited longest, or DEVICE_NONE. */
static enum device next_member(const struct visit *visit)
{
    const struct party_list queue = turns_queue(visit->services->party);
    const int at = queue.count > 0 && queue.of[0] == visit->devices[FIRST];
    return at < queue.count ? queue.of[at] : DEVICE_NONE;
}

static void toggle_partner(struct visit *visit, const struct input *input)
{
    const struct seats taken = {{seat_of_device(visit->devices[FIRST])}, 1};
    const enum device partner =
        next_member(visit) != DEVICE_NONE ? next_member(visit) : seats_spare_device(taken, input);
    visit->devices[PARTNER] = visit->devices[PARTNER] == DEVICE_NONE ? partner : DEVICE_NONE;
}

/* Whoever works the menu has the first seat, though no outsider takes it from a member of the
 * party; but a second pad's A joins as the partner, unless a member is that. Returns whether one
 * has tried, which uses up its press. */
static bool follow_devices(struct visit *visit, const struct input *input)
{
    const struct party *party = visit->services->party;
    enum device *devices = visit->devices;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const uint32_t pressed = input->devices[device].pressed;
        if (pressed == 0 || device == DEVICE_SECOND_KEYS || device == devices[FIRST] ||
            device == devices[PARTNER]) {
            continue;
        }
        const bool second_pad = device_is_pad(device) && device_is_pad(devices[FIRST]) &&
                                controllers_connected(visit->services, devices[FIRST]);
        const bool kept = party_has(party, devices[FIRST]) && !party_has(party, device);
        if (!second_pad || !has_doubles(visit)) {
            devices[FIRST] = kept ? devices[FIRST] : device;
        } else if ((pressed & action_bit(ACTION_CONFIRM)) != 0) {
            const bool taken = party_has(party, devices[PARTNER]);
            devices[PARTNER] = taken ? devices[PARTNER] : device;
            services_play(visit->services, taken ? UI_SOUND_REFUSE : UI_SOUND_CHOOSE);
            return true;
        }
    }
    return false;
}

static bool is_ready(const struct visit *visit)
{
    return visit_team(visit) >= 0 && visit->state->ready[visit_team(visit)];
}

/* These two return the overlay to open, or NULL. */

/* What each player does with their own pad, wherever the focus is. */
static struct scene *add_own_commands(struct lobby *lobby, struct ui *ui)
{
    const struct visit *visit = lobby->visit;
    ui_command(ui, (struct ui_command){"own-name", _("Your name"), action_bit(ACTION_EXTRA),
                                       .shortcut = true});
    if (has_characters(visit)) {
        ui_command(ui, (struct ui_command){"own-character", _("Character"), action_bit(ACTION_NEXT),
                                           action_bit(ACTION_PREVIOUS), .shortcut = true});
    }
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const int index = device == visit->devices[PARTNER] ? PARTNER : FIRST;
        const int step = ui_given_by(ui, "own-character", device);
        const bool seated = (device == visit->devices[index] || !device_is_pad(device)) &&
                            index < visit->plan.seats.count / SIM_TEAMS;
        if (seated && step != 0) {
            cycle_character(visit, index, step);
        }
        if (seated && ui_given_by(ui, "own-name", device) != 0) {
            return pick_name(lobby, index);
        }
    }
    return NULL;
}

static struct scene *add_choices(struct lobby *lobby, struct ui *ui)
{
    struct visit *visit = lobby->visit;
    struct services *services = visit->services;
    const bool hosts = visit->state->role == ONLINE_HOST;
    if (hosts && ui_button(ui, "copy", _("Copy the link"))) {
        invitation_copy(visit);
    }
    if (hosts && ui_button_with(ui, (struct ui_button){"show-qr", _("QR code"),
                                                       .disabled = !invitation_is_ready(visit)})) {
        return invitation_enlarged(visit);
    }
    if (ui_button(ui, "name", _("Name"))) {
        return pick_name(lobby, FIRST);
    }
    if (has_characters(visit) && ui_button(ui, "character", _("Character"))) {
        cycle_character(visit, FIRST, 1);
    }
    if (has_doubles(visit) &&
        ui_button(ui, "partner",
                  visit->devices[PARTNER] != DEVICE_NONE ? _("Play alone") : _("Add a partner"))) {
        online_set_ready(visit->online, false);
        toggle_partner(visit, ui_input(ui));
    }
    if (hosts && game_setting_count(visit->game) > 0 &&
        ui_button(ui, "settings", _("Match settings"))) {
        visit->follows_settings = true;
        return match_settings_new(services, visit->game);
    }
    return add_own_commands(lobby, ui);
}

/* Going back first takes back readiness, then reaches for Leave, and only then leaves. A finger
 * has no way back that it could press once too often. */
static bool add_way_out(struct visit *visit, struct ui *ui)
{
    if (ui_room(ui).touch) {
        return ui_action(ui, "leave", ACTION_BACK, _("Leave"));
    }
    const bool chosen = ui_button(ui, "leave", _("Leave"));
    if (!ui_action(ui, "back", ACTION_BACK, is_ready(visit) ? _("Not ready") : _("Leave"))) {
        return chosen;
    }
    if (is_ready(visit)) {
        online_set_ready(visit->online, false);
        return false;
    }
    const bool leaves = ui_focused(ui, "leave");
    ui_focus(ui, "leave");
    return leaves;
}

static void add_terms(struct ui *ui, const struct visit *visit)
{
    const struct view_art *art = game_art(visit->services, visit->game);
    const struct ui_look look = UI_IN(THEME_GOOD);
    ui_panel(ui, NULL, (struct ui_box){0});
    if (!match_settings_add_changes(ui, look, &visit->plan)) {
        ui_text(ui, look, _("The usual rules"));
    }
    if (art->court_count > 0) {
        const int court = match_plan_context(&visit->plan, visit->services).court;
        ui_text(ui, look, ui_format(ui, _("Court: %s"), art->courts[court].name));
    }
    if (visit->state->role == ONLINE_GUEST) {
        ui_text(ui, UI_DIM, _("The host chooses the settings."));
    }
    badges_add_link(ui, visit->state);
    ui_end(ui);
}

/* Returns the overlay to open, or NULL. */
static struct scene *add_news(const struct lobby *lobby, struct ui *ui)
{
    const struct online_state *state = lobby->visit->state;
    const bool pictured = state->role != ONLINE_HOST && !ui_room(ui).low;
    if (state->role == ONLINE_GUEST && !pictured) {
        return NULL;
    }
    ui_panel(ui, NULL, (struct ui_box){0});
    if (pictured) {
        ui_column(ui, (struct ui_box){.widest = ui_cells(ui, PICTURE_WIDTH)});
        online_picture_add(ui, (struct online_picture){_("The host"),
                                                       state->link.relayed ? _("Relay") : NULL,
                                                       true, lobby->ticks});
        ui_end(ui);
    }
    struct scene *overlay = state->role == ONLINE_HOST ? invitation_add(ui, lobby->visit) : NULL;
    if (state->role == ONLINE_WATCHER) {
        ui_text(ui, UI_BODY,
                _("You are here to watch. Each match comes on as soon as both sides are ready, and "
                  "its replay is saved for you too."));
    }
    ui_end(ui);
    return overlay;
}

static struct scene_change add_menu(struct lobby *lobby, struct ui *ui)
{
    struct visit *visit = lobby->visit;
    const bool narrow = ui_room(ui).narrow;
    const bool plays = visit_team(visit) >= 0;
    const bool ready = is_ready(visit);
    ui_column(ui, (struct ui_box){.large = true});
    if (plays &&
        ui_button_with(ui, (struct ui_button){"ready", ready ? _("Wait, not yet") : _("Ready"),
                                              .primary = true})) {
        online_set_ready(visit->online, !ready);
    }
    ui_end(ui);
    ui_grid(ui, (struct ui_box){.large = !narrow, .stacked = !narrow});
    struct scene *overlay = plays ? add_choices(lobby, ui) : NULL;
    *lobby->leaving |= add_way_out(visit, ui);
    ui_end(ui);
    if (overlay != NULL) {
        return scene_push(overlay);
    }
    return *lobby->leaving ? scene_pop() : scene_stay();
}

/* The match could begin at any moment, so nobody is ready behind an overlay. */
static struct scene_change unready_for(const struct visit *visit, struct scene_change change)
{
    if (change.kind != SCENE_STAY) {
        online_set_ready(visit->online, false);
    }
    return change;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct lobby *lobby = (struct lobby *)scene;
    struct visit *visit = lobby->visit;
    const bool narrow = ui_room(ui).narrow;
    if (ui_has_input(ui) && visit_team(visit) >= 0 && follow_devices(visit, ui_input(ui))) {
        ui_swallow(ui);
    }
    ui_begin(ui, ui_format(ui, _("%s online"), _(visit->game->title)));
    if (narrow) {
        badges_add_knock(ui, visit);
        teams_add(ui, visit, lobby->ticks);
        const struct scene_change change = add_menu(lobby, ui);
        struct scene *overlay = add_news(lobby, ui);
        add_terms(ui, visit);
        return unready_for(visit, overlay != NULL ? scene_push(overlay) : change);
    }
    ui_row(ui, (struct ui_box){.grow = 1});
    ui_column(ui, (struct ui_box){"menu", ui_cells(ui, MENU_WIDTH), .scrolls = true});
    const struct scene_change change = add_menu(lobby, ui);
    ui_space(ui);
    add_terms(ui, visit);
    ui_end(ui);
    ui_column(ui, (struct ui_box){"room", .grow = 1, .scrolls = true});
    badges_add_knock(ui, visit);
    teams_add(ui, visit, lobby->ticks);
    struct scene *overlay = add_news(lobby, ui);
    return unready_for(visit, overlay != NULL ? scene_push(overlay) : change);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct lobby *lobby = (struct lobby *)scene;
    struct visit *visit = lobby->visit;
    (void)input;
    if (visit->begun != NULL || visit->state->phase == ONLINE_CLOSED) {
        return scene_pop();
    }
    lobby->ticks++;
    if (!controllers_connected(visit->services, visit->devices[PARTNER])) {
        visit->devices[PARTNER] = DEVICE_NONE;
    }
    visit_refresh(visit);
    struct scene *door = visit_open_door(visit);
    return unready_for(visit, door != NULL ? scene_push(door) : scene_stay());
}

static void resume(struct scene *scene)
{
    struct lobby *lobby = (struct lobby *)scene;
    if (lobby->picked != NAME_PICKER_NONE) {
        const struct visit *visit = lobby->visit;
        store_begin(scene->services->store);
        match_plan_hand_over(&visit->plan, scene->services,
                             online_seat(visit_team(visit), lobby->naming), lobby->picked);
        online_save_player(scene->services, lobby->naming, visit->devices[lobby->naming],
                           lobby->picked);
        store_commit_or_hold(scene->services->store);
        lobby->picked = NAME_PICKER_NONE;
    }
}

static const struct scene_type lobby_type = {
    .name = "lobby",
    .frame = frame,
    .update = update,
    .resume = resume,
    .destroy = scene_free,
};

/* The party has this machine's seats to begin with. */
static void seat_party(struct visit *visit)
{
    if (!party_has(visit->services->party, visit->devices[FIRST]) &&
        !device_is_pad(visit->devices[FIRST]) && next_member(visit) != DEVICE_NONE) {
        visit->devices[FIRST] = next_member(visit);
    }
    if (has_doubles(visit)) {
        visit->devices[PARTNER] = next_member(visit);
    }
}

struct scene *lobby_new(struct visit *visit, bool *leaving)
{
    struct lobby *lobby = scene_new(&lobby_type, visit->services, sizeof *lobby);
    lobby->scene.music = game_title_tune(visit->game);
    lobby->scene.keeps_awake = true;
    lobby->visit = visit;
    lobby->leaving = leaving;
    lobby->picked = NAME_PICKER_NONE;
    if (!visit->has_sat && visit_team(visit) >= 0) {
        seat_party(visit);
    }
    visit->has_sat = true;
    visit_refresh(visit);
    return &lobby->scene;
}
