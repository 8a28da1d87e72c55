#include "core/app/simulate.h"

#include "core/app/match_flags.h"
#include "core/app/outside_player.h"
#include "core/app/verify.h"
#include "core/base/utf8.h"

enum { LONGEST_SIMULATION_SECONDS = 60 * 60 };

/* The seats' flags come first, in order. */
static const struct flag flags[] = {
    {"p1", .kind = FLAG_VALUE},      {"p2", .kind = FLAG_VALUE},
    {"p3", .kind = FLAG_VALUE},      {"p4", .kind = FLAG_VALUE},
    {"matches", .kind = FLAG_VALUE}, {"record", .kind = FLAG_VALUE},
    {"set", .kind = FLAG_VALUE},     {OUTPUT_FORCE_FLAG},
};

struct simulation {
    const struct game *game;
    struct sim_setup setup;
    struct match_flags_player players[SIM_MAX_SEATS];
    uint64_t matches;
    struct output *record; /* NULL if the match is not to be saved. */
};

static bool read_simulation(const struct arguments *arguments, struct simulation *simulation,
                            struct error *error)
{
    if (arguments->word_count != 1) {
        return ERROR_FAIL(error, "simulate needs one game");
    }
    const struct game *game = game_find(arguments->games, arguments->words[0]);
    if (game == NULL || game->action == NULL) {
        return ERROR_FAIL(error, "'%s' is not a game that can be simulated", arguments->words[0]);
    }
    *simulation = (struct simulation){.game = game, .matches = 1};
    if (arguments_value(arguments, "matches") != NULL &&
        arguments_value(arguments, "record") != NULL) {
        return ERROR_FAIL(error, "--record saves one match, and cannot go with --matches");
    }
    const bool doubles =
        arguments_value(arguments, "p3") != NULL || arguments_value(arguments, "p4") != NULL;
    const int seat_count = doubles ? SIM_MAX_SEATS : SIM_TEAMS;
    if (!match_flags_setup(arguments, game, seat_count, &simulation->setup, error)) {
        return false;
    }
    for (int seat = 0; seat < seat_count; seat++) {
        if (!match_flags_player(arguments, game, flags[seat].name, &simulation->players[seat],
                                error)) {
            return false;
        }
    }
    return flags_number(&arguments->flags, arguments_flag(arguments, "matches"), 1, UINT64_MAX,
                        &simulation->matches, error);
}

static struct match *begin(const struct simulation *simulation)
{
    enum sim_player kinds[SIM_MAX_SEATS];
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        kinds[seat] = simulation->players[seat].kind;
    }
    struct match *match = match_new(simulation->game->action->sim, &simulation->setup, kinds);
    for (int seat = 0; seat < simulation->setup.seat_count; seat++) {
        match->bots[seat].style = simulation->players[seat].style;
        utf8_copy(match->recording.labels.names[seat], RECORDING_LABEL_SIZE,
                  simulation->players[seat].name);
        utf8_copy(match->recording.labels.characters[seat], RECORDING_LABEL_SIZE,
                  simulation->players[seat].character);
    }
    return match;
}

static bool play(struct match *match, struct outside_player *const outsiders[SIM_MAX_SEATS],
                 struct error *error)
{
    const uint32_t limit =
        (uint32_t)(LONGEST_SIMULATION_SECONDS * sim_tick_rate(match->sim, &match->recording.setup));
    uint8_t held[SIM_MAX_SEATS] = {0};
    while (!match_over(match) && match->recording.ticks < limit) {
        for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
            if (outsiders[seat] != NULL &&
                !outside_player_ask(outsiders[seat], match, &held[seat], error)) {
                return false;
            }
        }
        match_step(match, held);
    }
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        if (outsiders[seat] != NULL) {
            outside_player_show_end(outsiders[seat], match);
        }
    }
    return true;
}

static bool report(const struct simulation *simulation, const struct match *match,
                   struct error *error)
{
    struct replay replay = match_replay(match, simulation->game->id);
    const bool saved =
        simulation->record == NULL || match_flags_write_record(simulation->record, &replay, error);
    verify_print_result(&replay.summary);
    replay_free(&replay);
    return saved;
}

static bool simulate(const struct simulation *simulation, struct error *error)
{
    struct outside_player *outsiders[SIM_MAX_SEATS] = {NULL};
    bool ok = true;
    for (int seat = 0; seat < SIM_MAX_SEATS && ok; seat++) {
        if (simulation->players[seat].kind == SIM_OUTSIDE) {
            outsiders[seat] = outside_player_start(simulation->players[seat].path, seat, error);
            ok = outsiders[seat] != NULL;
        }
    }
    struct match *match = begin(simulation);
    ok = ok && play(match, outsiders, error) && report(simulation, match, error);
    match_free(match);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        outside_player_stop(outsiders[seat]);
    }
    return ok;
}

static enum console_status run(const struct arguments *arguments, struct error *error)
{
    struct simulation simulation;
    if (!read_simulation(arguments, &simulation, error)) {
        return CONSOLE_BAD_USAGE;
    }
    const char *path = arguments_value(arguments, "record");
    simulation.record = path != NULL ? match_flags_open_record(arguments, path, error) : NULL;
    bool ok = path == NULL || simulation.record != NULL;
    for (uint64_t i = 0; ok && i < simulation.matches && !ferror(stdout); i++) {
        ok = simulate(&simulation, error);
        simulation.setup.seed++;
    }
    output_close(simulation.record);
    return ok ? CONSOLE_DONE : CONSOLE_FAILED;
}

const struct command simulate_command = {
    .name = "simulate",
    .usage =
        "       ringside simulate GAME --p1 WHO --p2 WHO [--seed N] [--matches N | --record FILE]\n"
        "                [--p3 WHO --p4 WHO] [--set KEY=VALUE]... [--force]\n"
        "                                       let the computer play, and print each result\n",
    .flags = flags,
    .flag_count = COUNT_OF(flags),
    .run = run,
};
