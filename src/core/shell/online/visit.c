#include "core/shell/online/visit.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/game/lineup.h"
#include "core/scene/dialog.h"
#include "core/shell/online/preferences.h"
#include "core/shell/variants/surprise.h"

#include <stdlib.h>

enum knock_answer { LET_IN, TURN_AWAY };

const struct sim *visit_find_sim(const void *games, const char *id)
{
    const struct game *game = game_find(games, id);
    return game != NULL && game->action != NULL ? game->action->sim : NULL;
}

struct visit_request visit_request_make(const struct services *services, enum device device)
{
    return (struct visit_request){
        .options = {.network = services->network, .delay = ONLINE_AUTOMATIC_DELAY},
        .device = device};
}

static struct person person_of(const struct visit *visit, int index)
{
    const struct services *services = visit->services;
    const enum device device = visit->devices[index];
    const struct person *own = &services->party->members[device].person;
    const int player = online_player_of(services, index, device);
    const enum device other = visit->devices[1 - index];
    const bool taken =
        other != DEVICE_NONE && services->party->members[other].person.player == player;
    return player == own->player || taken ? *own : party_person_named(services->store, player);
}

/* A link names its own relay. */
static struct online_options options_of(struct store *store, const struct visit_request *request)
{
    const struct online_options *given = &request->options;
    struct online_options options = *given;
    if (request->game != NULL || code_is_letters(&request->code) || given->relay[0] != '\0') {
        utf8_copy(options.relay, sizeof options.relay,
                  online_relay_named(given->relay[0] != '\0'
                                         ? given->relay
                                         : settings_text(store, &online_relay_setting)));
    }
    if (given->advertise[0] == '\0') {
        utf8_copy(options.advertise, sizeof options.advertise,
                  settings_text(store, &online_advertise_setting));
    }
    options.spares_router |= settings_get(store, &online_upnp_setting) == 0;
    if (given->delay == ONLINE_AUTOMATIC_DELAY) {
        options.delay += settings_get(store, &online_delay_setting);
    }
    return options;
}

static void follow_link(struct visit *visit)
{
    if (visit->state->role == ONLINE_HOST && visit->state->phase == ONLINE_LOBBY) {
        const struct code_text link = code_link(&visit->state->reach.code);
        qr_set(&visit->qr, &link);
    }
}

bool visit_open(struct visit *visit, struct services *services, const struct visit_request *request,
                struct error *error)
{
    struct store *store = services->store;
    const struct game *game = request->game;
    *visit = (struct visit){
        .services = services,
        .game = game,
        .devices = {request->device, DEVICE_NONE},
        .follows_settings = request->setup == NULL,
        .announce = request->announce,
        .knock_answer = DIALOG_UNANSWERED,
    };
    struct online_options options = options_of(store, request);
    options.find_sim = visit_find_sim;
    options.games = services->games;
    options.side = (struct online_side){
        1,
        {online_player_make(SIM_PERSON, players_name(store, person_of(visit, 0).player).text, "")}};
    if (game != NULL) {
        struct sim_setup setup =
            request->setup != NULL ? *request->setup : game_setup(game, store, 0);
        setup.seed = services_take_seed(services);
        if (sim_check_setup(game->action->sim, &setup, error)) {
            visit->online = online_host(&options, game->id, game->action->sim, &setup, error);
        }
    } else {
        visit->online = online_join(&options, &request->code, request->watching, error);
    }
    if (visit->online == NULL) {
        return false;
    }
    visit->state = online_state(visit->online);
    follow_link(visit);
    visit_refresh(visit);
    return true;
}

void visit_close(struct visit *visit)
{
    runner_free(visit->begun);
    online_free(visit->online);
    *visit = (struct visit){0};
}

int visit_team(const struct visit *visit)
{
    if (visit->state->role == ONLINE_WATCHER) {
        return -1;
    }
    return visit->state->role == ONLINE_HOST ? ONLINE_HOST_TEAM : ONLINE_GUEST_TEAM;
}

static struct seats seats_of(const struct visit *visit)
{
    const struct online_terms *terms = &visit->state->terms;
    struct seats seats = {.count = terms->setup.seat_count};
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        const enum sim_player kind = terms->seats[seat].kind;
        const enum device device = visit->devices[seat / SIM_TEAMS];
        seats.of[seat] = sim_is_computer(kind) ? seat_of_computer(kind) : SEAT_REMOTE;
        if (sim_team(seat) == visit_team(visit) && device != DEVICE_NONE) {
            seats.of[seat] = seat_of_device(device);
        }
    }
    return seats;
}

/* A character whose id cannot be sent does not take the colour with it. */
static struct online_player introduce(const struct match_plan *plan, int seat)
{
    const char *label = plan->labels.characters[seat];
    char colour[RECORDING_LABEL_SIZE] = "";
    colour_append_to(colour, sizeof colour, lineup_outfit(label).colour);
    return online_player_make(SIM_PERSON, plan->labels.names[seat],
                              online_is_id(label) ? label : colour);
}

/* Gives this machine's seats their players' names and choices. */
static struct online_side seat_own_players(struct visit *visit)
{
    struct match_plan *plan = &visit->plan;
    struct online_side side = {0};
    for (int i = 0; i < ONLINE_SIDE_SEATS && visit->devices[i] != DEVICE_NONE; i++) {
        const int seat = online_seat(visit_team(visit), i);
        const struct person person = person_of(visit, i);
        struct match_plan own = *plan; /* Its setup is the host's to change. */
        match_plan_seat_person(&own, visit->services, seat, visit->devices[i], &person);
        match_plan_copy_seat(plan, seat, &own, seat);
        side.players[side.count++] = introduce(plan, seat);
    }
    return side;
}

/* One draw stands until its match has been played. */
static void draw_surprise(struct visit *visit, struct sim_setup *setup)
{
    const struct sim *sim = visit->state->sim;
    if (visit->surprise.text[0] == '\0') {
        setup->seed = visit->state->terms.setup.seed;
        surprise_draw(visit->services, sim, setup);
        visit->surprise = variants_write(sim, setup);
    }
    variants_set(sim, setup, visit->surprise.text);
}

void visit_refresh(struct visit *visit)
{
    const struct online_terms *terms = &visit->state->terms;
    if (visit->state->sim == NULL) {
        return;
    }
    visit->game = game_find(visit->services->games, terms->game);
    struct match_plan *plan = &visit->plan;
    *plan = match_plan_make(visit->services->store, visit->game, seats_of(visit));
    if (visit->state->role == ONLINE_HOST) {
        if (plan->surprise && visit->follows_settings) {
            draw_surprise(visit, &plan->setup);
        }
        online_set_options(visit->online, visit->follows_settings ? &plan->setup : &terms->setup,
                           plan->labels.court);
    }
    plan->setup = terms->setup;
    plan->surprise = false;
    utf8_copy(plan->labels.court, sizeof plan->labels.court, terms->court);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        utf8_copy(plan->labels.names[seat], RECORDING_LABEL_SIZE, terms->seats[seat].name);
        utf8_copy(plan->labels.characters[seat], RECORDING_LABEL_SIZE,
                  terms->seats[seat].character);
        plan->players[seat] = PLAYERS_GUEST;
        plan->aided[seat] = false;
    }
    if (visit_team(visit) >= 0) {
        const struct online_side side = seat_own_players(visit);
        online_set_side(visit->online, &side);
    }
}

struct visit_name visit_name(const struct visit *visit, int team)
{
    struct visit_name name;
    const struct view_context context = match_plan_context(&visit->plan, visit->services);
    lineup_name_team(visit->game, game_art(visit->services, visit->game), &context, team, name.text,
                     sizeof name.text);
    return name;
}

static void follow_knocks(struct visit *visit)
{
    const struct online_state *state = visit->state;
    if (visit->knock_answer != DIALOG_UNANSWERED) {
        online_answer_knock(visit->online, visit->asked_about, visit->knock_answer == LET_IN);
        visit->knock_answer = DIALOG_UNANSWERED;
    }
    if (state->has_knock && state->knock.id != visit->knock) {
        visit->knock = state->knock.id;
        services_play(visit->services, UI_SOUND_CHOOSE);
    }
}

void visit_pump(struct visit *visit)
{
    const struct online_state *state = visit->state;
    const bool had_opponent = state->has_opponent;
    follow_knocks(visit);
    if (visit->begun != NULL) { /* Something covers the screen that would start it. */
        online_set_paused(visit->online, true);
    }
    online_set_away(visit->online, visit->services->hidden);
    online_pump(visit->online);
    follow_link(visit);
    if (state->has_opponent && !had_opponent) {
        services_play(visit->services, UI_SOUND_CHOOSE);
    }
    struct runner *begun = online_take_runner(visit->online);
    if (begun != NULL) {
        runner_free(visit->begun);
        visit->begun = begun;
    }
    visit->surprise_is_played |= begun != NULL && visit->surprise.text[0] != '\0';
    const bool surprise_is_spent = visit->surprise_is_played && state->phase == ONLINE_LOBBY;
    if (surprise_is_spent) {
        visit->surprise.text[0] = '\0';
        visit->surprise_is_played = false;
    }
    if (begun != NULL || visit->game == NULL || surprise_is_spent) {
        visit_refresh(visit);
    }
    /* During a match the badges count the watchers, and nothing covers the court. */
    const char *news = online_take_news(visit->online);
    if (news != NULL && state->phase != ONLINE_PLAYING) {
        services_notify(visit->services, _("%s."), news);
    }
    if (visit->announce != NULL && state->reach.is_complete) {
        visit->announce(state);
        visit->announce = NULL;
    }
}

const char *visit_knocker(const struct visit *visit)
{
    return visit->state->knock.name[0] != '\0' ? visit->state->knock.name : _("Someone");
}

struct scene *visit_open_door(struct visit *visit)
{
    const bool asked = visit->answering && visit->state->has_knock;
    visit->answering = false;
    if (!asked) {
        return NULL;
    }
    const struct online_knock *knock = &visit->state->knock;
    const struct dialog_choice choices[] = {
        {.answer = LET_IN, "let-in", _("Let them in")},
        {.answer = TURN_AWAY, "turn-away", _("Turn them away")}};
    char *text = memory_printf(
        knock->watching
            ? _("%s asks to watch. If it is who you think, their screen shows the number %04d.")
            : _("%s asks to play. If it is who you think, their screen shows the number %04d."),
        visit_knocker(visit), knock->check);
    struct scene *dialog = dialog_open(visit->services, _("Someone is at the door"), text, choices,
                                       COUNT_OF(choices), &visit->knock_answer);
    free(text);
    visit->asked_about = knock->id;
    return dialog;
}
