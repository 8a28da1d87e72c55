#include "core/shell/match/live_match.h"

#include "core/base/memory.h"
#include "core/game/lineup.h"
#include "core/runner/local.h"
#include "core/scene/controllers.h"
#include "core/shell/variants/announcement.h"
#include "core/shell/variants/surprise.h"
#include "core/sim/scoring.h"
#include "core/store/fame.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A serve that nobody returns is no rally. */
enum { SHORTEST_RALLY = 2 };

struct live_match *live_match_with(struct services *services, const struct match_plan *plan,
                                   struct runner *runner)
{
    struct live_match *live = memory_new(1, sizeof *live);
    live->services = services;
    live->plan = *plan;
    live->runner = runner;
    live->inherited_ticks = runner->recording->ticks;
    live->view = match_view_make(services, plan->game);
    memcpy(live->view.aided, plan->aided, sizeof plan->aided);
    match_view_attach(&live->view, runner);
    return live;
}

/* Takes the match. */
static struct live_match *begin(struct services *services, const struct match_plan *plan,
                                struct match *match)
{
    match->recording.labels = plan->labels;
    for (int seat = 0; seat < plan->seats.count; seat++) {
        match->bots[seat].style = plan->styles[seat];
    }
    return live_match_with(services, plan, local_runner_new(match));
}

struct live_match *live_match_new(struct services *services, const struct match_plan *plan)
{
    enum sim_player players[SIM_MAX_SEATS];
    seats_players(plan->seats, players);
    struct sim_setup setup = plan->setup;
    setup.seed = plan->seeded ? setup.seed : services_take_seed(services);
    setup.seat_count = (uint8_t)plan->seats.count;
    setup.versus = sim_is_versus(players, plan->seats.count);
    if (plan->surprise) {
        surprise_draw(services, plan->game->action->sim, &setup);
    }
    return begin(services, plan, match_new(plan->game->action->sim, &setup, players));
}

/* A replay knows a rival by name alone. */
static int style_of(const struct game *game, const char *name)
{
    for (size_t i = 0; i < game->action->rival_count; i++) {
        if (strcmp(game->action->rivals[i].name, name) == 0) {
            return (int)i + 1;
        }
    }
    return 0;
}

struct live_match *live_match_take_over(struct services *services, const struct game *game,
                                        struct seats seats, const struct recording *past,
                                        uint32_t tick)
{
    enum sim_player players[SIM_MAX_SEATS];
    seats_players(seats, players);
    struct match_plan plan = match_plan_make(services->store, game, seats);
    plan.setup = past->setup;
    plan.surprise = false;
    plan.labels = past->labels;
    for (int seat = 0; seat < seats.count; seat++) {
        const bool stays = sim_is_computer(players[seat]) && players[seat] == past->players[seat];
        plan.styles[seat] = stays ? style_of(game, past->labels.names[seat]) : 0;
        /* Whoever takes over may not be the recorded player, so they play as a guest. */
        plan.players[seat] = PLAYERS_GUEST;
        if (!stays) {
            plan.labels.names[seat][0] = '\0';
        }
    }
    struct live_match *live =
        begin(services, &plan, match_resume(game->action->sim, past, tick, players));
    live->taken_over = true;
    return live;
}

/* Results count in singles, played from the start, with a person who has only one of the seats. */
static bool counts(const struct live_match *live)
{
    const struct seats seats = live->plan.seats;
    return seats.count == SIM_TEAMS && !live->taken_over && !live->online &&
           seats.of[0] != seats.of[1] &&
           (seat_device(seats.of[0]) != DEVICE_NONE || seat_device(seats.of[1]) != DEVICE_NONE);
}

/* Returns whether there are two, and then gives the last win that this one follows. */
static bool enter_result_between_names(const struct live_match *live, uint8_t side,
                                       struct replay_file *earlier_win)
{
    struct store *store = live->services->store;
    const char *game = live->plan.game->id;
    const int winner = live->plan.players[side != 1];
    const int loser = live->plan.players[side == 1];
    if (side == 0 || winner == PLAYERS_GUEST || loser == PLAYERS_GUEST) {
        return false;
    }
    *earlier_win = fame_last_win(store, game, winner, loser);
    players_add_win(store, game, winner, loser);
    fame_set_last_win(store, game, winner, loser, &live->file);
    return true;
}

/* Whether any person pressed anything. A paddle that stands still can return a ball too. */
static bool was_played(const struct live_match *live)
{
    bool played = false;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        played |=
            live->runner->recording->players[seat] == SIM_PERSON && live->figures.presses[seat] > 0;
    }
    return played;
}

/* Wins and scores count only against the computer, since between two people they would be neither
 * one's. A rally counts against anyone. */
static void enter_records(struct live_match *live, struct sim_outcome outcome)
{
    const struct game *game = live->plan.game;
    const enum sim_player *players = live->runner->recording->players;
    const int team = players[0] == SIM_PERSON ? 0 : 1;
    const enum sim_player opponent = players[1 - team];
    const int32_t rally = live->playback->longest_rally;
    const int32_t values[RECORDS_MEASURES] = {
        [RECORDS_WINS] = opponent != SIM_PERSON && outcome.winner == team + 1,
        [RECORDS_BEST_SCORE] = opponent != SIM_PERSON ? outcome.score[team] : 0,
        [RECORDS_LONGEST_RALLY] = rally >= SHORTEST_RALLY ? rally : 0,
    };
    /* An option that had no effect may yet have given the match another version. */
    const uint16_t rules = sim_default_setup(live->runner->sim, 0).rules_version;
    for (enum records_measure measure = 0; measure < RECORDS_MEASURES; measure++) {
        const struct record record = {game->id, opponent, measure, rules};
        if ((game->action->measures & RECORDS_BIT(measure)) != 0 &&
            records_submit(live->services->store, record, values[measure])) {
            live->new_records |= RECORDS_BIT(measure);
        }
    }
}

/* The version of the rules that it would have, played to the usual score. */
static uint16_t version_but_for_scoring(const struct sim *sim, struct sim_setup setup)
{
    const struct sim_setup usual = sim_default_setup(sim, 0);
    for (size_t i = 0; i < sim->option_count; i++) {
        if (strcmp(sim->options[i].key, SCORING_POINTS_KEY) == 0) {
            memcpy(&setup.options[i], &usual.options[i], SCORING_OPTION_COUNT);
        }
    }
    sim_choose_rules(sim, &setup);
    return setup.rules_version;
}

/* Whether the seat's controls move an opponent too. */
static bool is_practising(struct seats seats, int seat)
{
    bool shared = false;
    for (int other = 1 - sim_team(seat); other < seats.count; other += SIM_TEAMS) {
        shared |= seats.of[other] == seats.of[seat];
    }
    return shared;
}

/* A name's bests count in doubles too, and to any score, but only as the game is usually played. */
static bool sets_bests(const struct live_match *live, int seat)
{
    const struct sim *sim = live->runner->sim;
    const struct sim_setup *setup = &live->runner->recording->setup;
    return live->plan.players[seat] != PLAYERS_GUEST && live->figures.presses[seat] > 0 &&
           !live->taken_over && !is_practising(live->plan.seats, seat) &&
           announcement_count(live->plan.game->action, setup) == 0 &&
           version_but_for_scoring(sim, *setup) == sim_default_setup(sim, 0).rules_version;
}

static void enter_bests(struct live_match *live, int seat, struct sim_outcome outcome)
{
    const struct recording *recording = live->runner->recording;
    const int team = sim_team(seat);
    const int32_t rally = live->playback->longest_rally;
    const bool scores =
        (live->plan.game->action->measures & RECORDS_BIT(RECORDS_BEST_SCORE)) != 0 &&
        !recording->setup.versus && sim_has_default_rules(live->runner->sim, &recording->setup);
    const int32_t values[FAME_MEASURES] = {
        [FAME_RALLY] = rally >= SHORTEST_RALLY ? rally : 0,
        [FAME_COMEBACK] = figures_comeback(&live->figures, team),
        [FAME_RUN] = live->figures.teams[team].run > 1 ? live->figures.teams[team].run : 0,
        [FAME_SCORE] = scores ? outcome.score[team] : 0,
    };
    for (enum fame_measure measure = 0; measure < FAME_MEASURES; measure++) {
        fame_submit(live->services->store, live->plan.players[seat], live->plan.game->id, measure,
                    &(struct fame_best){values[measure], live->file});
    }
}

static void save(struct live_match *live, struct replay *replay)
{
    struct store *store = live->services->store;
    const struct runner *runner = live->runner;
    const struct sim_outcome outcome = runner->sim->outcome(runner->confirmed);
    store_begin(store);
    replay_folder_add(store, replay, &live->file);
    struct replay_file earlier_win;
    const bool tallied =
        counts(live) && enter_result_between_names(live, outcome.winner, &earlier_win);
    if (counts(live) && sim_has_default_rules(runner->sim, &runner->recording->setup) &&
        was_played(live)) {
        enter_records(live, outcome);
    }
    for (int seat = 0; seat < live->plan.seats.count; seat++) {
        if (sets_bests(live, seat)) {
            enter_bests(live, seat, outcome);
        }
    }
    if (outcome.winner != 0 && live->fixture.decided != NULL) {
        live->fixture.decided(live->fixture.context,
                              &(struct match_result){outcome, runner->recording->ticks, &live->file,
                                                     tallied ? &earlier_win : NULL});
    }
    if (!store_commit_or_hold(store)) {
        live->file = (struct replay_file){0};
    }
}

void live_match_conclude(struct live_match *live)
{
    const struct runner *runner = live->runner;
    if (live->playback != NULL || runner->recording->ticks == live->inherited_ticks) {
        return;
    }
    struct replay replay =
        recording_encode(runner->recording, runner->sim, runner->confirmed, live->plan.game->id);
    struct error error;
    live->playback = playback_open(runner->sim, &replay, &error);
    /* A recording just made can fail its check only if the simulation is not deterministic. */
    assert(live->playback != NULL);
    live->figures = figures_count(live->plan.game->action->figures, live->playback);
    if (!live->plan.unrecorded) {
        save(live, &replay);
    }
    replay_free(&replay);
}

void live_match_free(struct live_match *live)
{
    if (live == NULL) {
        return;
    }
    live_match_conclude(live);
    match_view_free(&live->view);
    runner_free(live->runner);
    playback_free(live->playback);
    free(live);
}

bool live_match_restart_key(const struct live_match *live, const struct input *input)
{
    const int key = live->plan.game->action->restart_key;
    return key != 0 && !live->online && input_key(input, key) &&
           !controllers_key_is_bound(live->services, key);
}

bool live_match_retries(const struct live_match *live, const struct input *input)
{
    return live->extras.retries != NULL && live->extras.retries(live->extras.context, input);
}

const char *live_match_name(const struct live_match *live, int seat)
{
    const struct view_context context = match_view_context(&live->view);
    return lineup_name(live->plan.game, live->view.art, &context, seat);
}
