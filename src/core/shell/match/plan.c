#include "core/shell/match/plan.h"

#include "core/base/utf8.h"
#include "core/game/lineup.h"
#include "core/game/tour.h"
#include "core/shell/variants/saved_variants.h"
#include "core/sim/scoring.h"
#include "core/sim/variants.h"

#include <string.h>

_Static_assert((int)PLAYERS_NAME_SIZE <= (int)RECORDING_LABEL_SIZE, "a replay keeps a name whole");

static const char character_key[] = "character";
static const char aid_key[] = "aid";

static struct setting player_setting(const struct game *game, int seat)
{
    static const char *const keys[] = {"player1", "player2", "player3", "player4"};
    return (struct setting){.section = game->id, .key = keys[seat], .count = INT32_MAX};
}

int match_plan_usual_player(struct store *store, const struct game *game, int seat)
{
    const struct setting setting = player_setting(game, seat);
    return settings_get(store, &setting);
}

void match_plan_forget_usual_player(struct store *store, const struct game *game, int seat)
{
    const struct setting setting = player_setting(game, seat);
    if (settings_get(store, &setting) != PLAYERS_GUEST) {
        settings_set(store, &setting, PLAYERS_GUEST);
    }
}

static struct setting character_setting(const struct game *game, int seat)
{
    static const char *const keys[] = {"character1", "character2", "character3", "character4"};
    return (struct setting){.section = game->id, .key = keys[seat]};
}

static struct setting aid_setting(const struct game *game, int seat)
{
    static const char *const keys[] = {"aid1", "aid2", "aid3", "aid4"};
    return (struct setting){.section = game->id,
                            .key = keys[seat],
                            .choices = choice_off_on,
                            .count = 2,
                            .fallback = 1};
}

static struct setting court_setting(const struct game *game)
{
    return (struct setting){.section = game->id, .key = "court"};
}

static void dress(struct match_plan *plan, int seat, const char *character, enum colour colour)
{
    utf8_copy(plan->labels.characters[seat], RECORDING_LABEL_SIZE, character);
    colour_append_to(plan->labels.characters[seat], RECORDING_LABEL_SIZE, colour);
}

static struct lineup_outfit outfit_of(const struct match_plan *plan, int seat)
{
    return lineup_outfit(plan->labels.characters[seat]);
}

bool match_plan_seat(struct match_plan *plan, struct store *store, int seat, int player)
{
    const struct game *game = plan->game;
    const bool person = seat_player(plan->seats.of[seat]) == SIM_PERSON;
    const struct player_name name = players_name(store, person ? player : PLAYERS_GUEST);
    const struct setting character = character_setting(game, seat);
    const struct setting aid = aid_setting(game, seat);
    const char *own_character = "";
    int aided = settings_get(store, &aid);
    plan->players[seat] = name.text[0] != '\0' ? player : PLAYERS_GUEST;
    if (plan->players[seat] != PLAYERS_GUEST) {
        own_character = players_text(store, player, game->id, character_key);
        if (!settings_parse(&aid, players_text(store, player, game->id, aid_key), &aided)) {
            players_reject(store, player, game->id, aid_key, "off or on");
            aided = aid.fallback;
        }
    }
    utf8_copy(plan->labels.names[seat], RECORDING_LABEL_SIZE, name.text);
    dress(plan, seat, own_character[0] != '\0' ? own_character : settings_text(store, &character),
          party_person_named(store, plan->players[seat]).colour);
    plan->aided[seat] = person && aided != 0;
    return own_character[0] != '\0';
}

static void note_seats(struct match_plan *plan)
{
    enum sim_player kinds[SIM_MAX_SEATS];
    seats_players(plan->seats, kinds);
    plan->setup.seat_count = (uint8_t)plan->seats.count;
    plan->setup.versus = sim_is_versus(kinds, plan->seats.count);
}

void match_plan_seat_person(struct match_plan *plan, struct services *services, int seat,
                            enum device device, const struct person *person)
{
    const struct view_art *art = game_art(services, plan->game);
    plan->seats.of[seat] = seat_of_device(device);
    note_seats(plan);
    match_plan_seat(plan, services->store, seat, person->player);
    const struct lineup_outfit usual = outfit_of(plan, seat);
    const char *own = lineup_guest_character(art, person);
    dress(plan, seat, own != NULL ? own : usual.character, person->colour);
}

void match_plan_seat_member(struct match_plan *plan, struct services *services, int seat,
                            enum device device)
{
    match_plan_seat_person(plan, services, seat, device, &services->party->members[device].person);
}

void match_plan_give_seat(struct match_plan *plan, struct services *services, int seat,
                          enum seat holder)
{
    if (seat_device(holder) != DEVICE_NONE) {
        match_plan_seat_member(plan, services, seat, seat_device(holder));
        return;
    }
    plan->seats.of[seat] = holder;
    note_seats(plan);
    match_plan_seat(plan, services->store, seat, PLAYERS_GUEST);
}

struct match_plan match_plan_make(struct store *store, const struct game *game, struct seats seats)
{
    struct match_plan plan = {.game = game, .seats = seats, .setup = game_setup(game, store, 0)};
    plan.surprise = saved_variants_surprise(store, game);
    const struct setting court = court_setting(game);
    utf8_copy(plan.labels.court, sizeof plan.labels.court, settings_text(store, &court));
    note_seats(&plan);
    for (int seat = 0; seat < seats.count; seat++) {
        match_plan_seat(&plan, store, seat, PLAYERS_GUEST);
    }
    return plan;
}

struct match_plan match_plan_make_seatless(struct store *store, const struct game *game)
{
    const struct seats nobody = {{SEAT_EMPTY, SEAT_EMPTY, SEAT_EMPTY, SEAT_EMPTY}, SIM_MAX_SEATS};
    struct match_plan plan = match_plan_make(store, game, nobody);
    plan.seatless = true;
    return plan;
}

void match_plan_copy_seat(struct match_plan *plan, int seat, const struct match_plan *from,
                          int from_seat)
{
    plan->seats.of[seat] = from->seats.of[from_seat];
    plan->players[seat] = from->players[from_seat];
    plan->aided[seat] = from->aided[from_seat];
    utf8_copy(plan->labels.names[seat], RECORDING_LABEL_SIZE, from->labels.names[from_seat]);
    utf8_copy(plan->labels.characters[seat], RECORDING_LABEL_SIZE,
              from->labels.characters[from_seat]);
}

void match_plan_set_option(struct match_plan *plan, const char *key, uint8_t value)
{
    const struct sim *sim = plan->game->action->sim;
    for (size_t i = 0; i < sim->option_count; i++) {
        if (strcmp(sim->options[i].key, key) == 0) {
            plan->setup.options[i] = value;
        }
    }
    sim_choose_rules(sim, &plan->setup);
}

void match_plan_set_rules(struct match_plan *plan, int points, const char *variants)
{
    const struct action_game *game = plan->game->action;
    memcpy(plan->setup.options, sim_default_setup(game->sim, 0).options,
           sizeof plan->setup.options);
    plan->surprise = false;
    variants_set(game->sim, &plan->setup, variants);
    if (game->shortcut != NULL) {
        match_plan_set_option(plan, game->shortcut->option, game->shortcut->value);
    }
    match_plan_set_option(plan, SCORING_POINTS_KEY, (uint8_t)points);
}

struct view_context match_plan_context(const struct match_plan *plan, struct services *services)
{
    enum sim_player kinds[SIM_MAX_SEATS];
    seats_players(plan->seats, kinds);
    struct view_context context =
        lineup_context(game_art(services, plan->game), kinds, plan->seats.count, &plan->labels);
    lineup_apply_settings(&context, services, plan->game);
    return context;
}

static void save(const struct match_plan *plan, struct store *store, int seat,
                 struct setting of_seat, const char *key, const char *text)
{
    if (plan->players[seat] != PLAYERS_GUEST) {
        players_set_text(store, plan->players[seat], plan->game->id, key, text);
    } else if (!plan->seatless) {
        settings_set_text(store, &of_seat, text);
    }
}

static bool lacks(struct store *store, const struct match_plan *plan, int seat, const char *key)
{
    return plan->players[seat] != PLAYERS_GUEST &&
           players_text(store, plan->players[seat], plan->game->id, key)[0] == '\0';
}

static void keep_seat(struct store *store, const struct match_plan *plan, int seat)
{
    const int player = plan->players[seat];
    if (!lacks(store, plan, seat, character_key)) {
        return;
    }
    players_set_text(store, player, plan->game->id, character_key, outfit_of(plan, seat).character);
    if (!plan->aided[seat] && lacks(store, plan, seat, aid_key)) {
        players_set_text(store, player, plan->game->id, aid_key, choice_off_on[false].id);
    }
}

void match_plan_keep_choices(struct match_plan *plan, struct services *services)
{
    const struct view_art *art = game_art(services, plan->game);
    const struct view_context context = match_plan_context(plan, services);
    const bool by_seat = art->character_count > 0 && art->faces == 0;
    bool any_lacks = false;
    for (int seat = 0; seat < plan->seats.count && by_seat; seat++) {
        const struct lineup_outfit outfit = outfit_of(plan, seat);
        if (outfit.character[0] == '\0') {
            dress(plan, seat, art->characters[context.seats[seat].character].id, outfit.colour);
        }
        any_lacks = any_lacks || lacks(services->store, plan, seat, character_key);
    }
    if (any_lacks && !plan->unrecorded) {
        store_begin(services->store);
        for (int seat = 0; seat < plan->seats.count; seat++) {
            keep_seat(services->store, plan, seat);
        }
        store_commit_or_hold(services->store);
    }
}

void match_plan_hand_over(const struct match_plan *plan, struct services *services, int seat,
                          int player)
{
    struct match_plan named = *plan;
    if (plan->players[seat] != PLAYERS_GUEST) {
        match_plan_seat(&named, services->store, seat, PLAYERS_GUEST);
    }
    memset(named.players, 0, sizeof named.players);
    named.players[seat] = player;
    match_plan_keep_choices(&named, services);
}

/* The guest in that seat, if they have a character of their own in the party or could. */
static struct person *guest_in(struct party *party, const struct match_plan *plan, int seat)
{
    const enum device device = seat_device(plan->seats.of[seat]);
    if (plan->players[seat] != PLAYERS_GUEST || device == DEVICE_NONE ||
        seats_find(plan->seats, device) != seat) {
        return NULL;
    }
    struct party_member *member = &party->members[device];
    const bool keeps_one = member->joined || member->person.character[0] != '\0';
    return keeps_one && member->person.player == PLAYERS_GUEST ? &member->person : NULL;
}

void match_plan_save_character(struct services *services, const struct match_plan *plan, int seat,
                               const char *id)
{
    struct person *guest = guest_in(services->party, plan, seat);
    save(plan, services->store, seat, character_setting(plan->game, seat), character_key, id);
    if (guest != NULL) {
        lineup_dress_guest(game_art(services, plan->game), guest, id);
    }
}

void match_plan_cycle_character(struct services *services, const struct match_plan *plan, int seat,
                                int step)
{
    const struct view_art *art = game_art(services, plan->game);
    if (art->character_count == 0) {
        return;
    }
    store_begin(services->store);
    const struct person *guest = guest_in(services->party, plan, seat);
    struct match_plan stored = *plan;
    const bool has_own = match_plan_seat(&stored, services->store, seat, plan->players[seat]);
    const bool is_stored = has_own || (plan->players[seat] == PLAYERS_GUEST && guest == NULL);
    int character = match_plan_context(is_stored ? &stored : plan, services).seats[seat].character;
    do {
        character = int_wrap(character + step, art->character_count);
    } while (!tour_offers(services->store, plan->game, &art->characters[character]));
    match_plan_save_character(services, plan, seat, art->characters[character].id);
    store_commit_or_hold(services->store);
}

void match_plan_save_aid(const struct match_plan *plan, struct store *store, int seat, bool aided)
{
    save(plan, store, seat, aid_setting(plan->game, seat), aid_key, choice_off_on[aided].id);
}

void match_plan_cycle_court(struct services *services, const struct game *game, int step)
{
    const struct view_art *art = game_art(services, game);
    const struct setting setting = court_setting(game);
    store_begin(services->store);
    const int court =
        lineup_find(art->courts, art->court_count, settings_text(services->store, &setting), 0) +
        step;
    settings_set_text(services->store, &setting, art->courts[int_wrap(court, art->court_count)].id);
    store_commit_or_hold(services->store);
}

void match_plan_check_settings(struct store *store, const struct game *game)
{
    const struct seats seats = {.count = SIM_MAX_SEATS};
    struct match_plan plan = match_plan_make(store, game, seats);
    for (int seat = 0; seat < seats.count; seat++) {
        match_plan_seat(&plan, store, seat, match_plan_usual_player(store, game, seat));
    }
}
