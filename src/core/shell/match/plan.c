#include "core/shell/match/plan.h"

#include "core/base/utf8.h"
#include "core/scene/lineup.h"

#include <string.h>

_Static_assert((int)PLAYERS_NAME_SIZE <= (int)RECORDING_LABEL_SIZE, "a replay keeps a name whole");

static const char character_key[] = "character";
static const char aid_key[] = "aid";

static struct setting player_setting(const struct game *game, int seat)
{
    static const char *const keys[] = {"player1", "player2", "player3", "player4"};
    return (struct setting){.section = game->id, .key = keys[seat], .count = INT32_MAX};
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
                            .names = settings_off_on,
                            .count = 2,
                            .fallback = 1};
}

static struct setting court_setting(const struct game *game)
{
    return (struct setting){.section = game->id, .key = "court"};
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
    utf8_copy(plan->labels.characters[seat], RECORDING_LABEL_SIZE,
              own_character[0] != '\0' ? own_character : settings_text(store, &character));
    plan->aided[seat] = person && aided != 0;
    return own_character[0] != '\0';
}

struct match_plan match_plan_make(struct store *store, const struct game *game, struct seats seats)
{
    struct match_plan plan = {.game = game, .seats = seats, .setup = game_setup(game, store, 0)};
    const struct setting court = court_setting(game);
    utf8_copy(plan.labels.court, sizeof plan.labels.court, settings_text(store, &court));
    enum sim_player kinds[SIM_MAX_SEATS];
    seats_players(seats, kinds);
    plan.setup.seat_count = (uint8_t)seats.count;
    plan.setup.versus = sim_is_versus(kinds, seats.count);
    for (int seat = 0; seat < seats.count; seat++) {
        const struct setting setting = player_setting(game, seat);
        int player = settings_get(store, &setting);
        for (int earlier = 0; earlier < seat; earlier++) {
            player = plan.players[earlier] == player ? PLAYERS_GUEST : player;
        }
        match_plan_seat(&plan, store, seat, player);
    }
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

struct view_context match_plan_context(const struct match_plan *plan, struct host *host)
{
    enum sim_player kinds[SIM_MAX_SEATS];
    seats_players(plan->seats, kinds);
    struct view_context context =
        lineup_context(game_art(host, plan->game), kinds, plan->seats.count, &plan->labels);
    lineup_apply_settings(&context, host, plan->game);
    return context;
}

void match_plan_save_player(const struct match_plan *plan, struct store *store, int seat,
                            int player)
{
    for (int other = 0; other < SIM_MAX_SEATS; other++) {
        const struct setting setting = player_setting(plan->game, other);
        if (other == seat) {
            settings_set(store, &setting, player);
        } else if (player != PLAYERS_GUEST && settings_get(store, &setting) == player) {
            settings_set(store, &setting, PLAYERS_GUEST);
        }
    }
}

static void save(const struct match_plan *plan, struct store *store, int seat,
                 struct setting of_seat, const char *key, const char *text)
{
    if (plan->players[seat] != PLAYERS_GUEST) {
        players_set_text(store, plan->players[seat], plan->game->id, key, text);
    } else {
        settings_set_text(store, &of_seat, text);
    }
}

void match_plan_save_character(const struct match_plan *plan, struct store *store, int seat,
                               const char *character)
{
    save(plan, store, seat, character_setting(plan->game, seat), character_key, character);
}

void match_plan_cycle_character(struct host *host, const struct match_plan *plan, int seat,
                                int step)
{
    const struct view_art *art = game_art(host, plan->game);
    if (art->character_count > 0) {
        const int character = match_plan_context(plan, host).seats[seat].character + step;
        match_plan_save_character(plan, host->store, seat,
                                  art->characters[int_wrap(character, art->character_count)].id);
    }
}

void match_plan_save_aid(const struct match_plan *plan, struct store *store, int seat, bool aided)
{
    save(plan, store, seat, aid_setting(plan->game, seat), aid_key, aided ? "on" : "off");
}

void match_plan_save_court(const struct match_plan *plan, struct store *store, const char *court)
{
    const struct setting setting = court_setting(plan->game);
    settings_set_text(store, &setting, court);
}

void match_plan_check_settings(struct store *store, const struct game *game)
{
    const struct seats seats = {.count = SIM_MAX_SEATS};
    struct match_plan plan = match_plan_make(store, game, seats);
    for (int seat = 0; seat < seats.count; seat++) {
        match_plan_seat(&plan, store, seat, PLAYERS_GUEST);
    }
}
