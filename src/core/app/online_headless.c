#include "core/app/online_headless.h"

#include "core/app/match_flags.h"
#include "core/app/outside_player.h"
#include "core/app/verify.h"
#include "core/os/signals.h"

#include <inttypes.h>

/* Being later than this is a stall, and is not made up for. */
#define MOST_LATENESS (100 * CLOCK_MILLISECOND)

struct headless {
    const struct arguments *arguments;
    const struct code *code; /* A guest's. */
    struct online *online;
    const struct online_state *state;
    bool seated; /* `player` is known. A guest must first hear which game it is. */
    struct match_flags_player player;
    bool announced;
    struct output *record; /* NULL if the match is not to be saved. */

    struct runner *runner;
    struct outside_player *outsider;
    struct match *shown; /* As far as the outsider has seen the match. */
    uint8_t held[SIM_MAX_SEATS];
};

static int own_seat(const struct headless *headless)
{
    return headless->state->role == ONLINE_HOST ? ONLINE_HOST_TEAM : ONLINE_GUEST_TEAM;
}

static struct online_side side_of(const struct match_flags_player *player)
{
    struct online_side side = {1,
                               {online_player_make(player->kind, player->name, player->character)}};
    side.players[0].style = player->style;
    return side;
}

static void print_code(const struct reach *reach, const char *code)
{
    if (reach->relay_problem != NULL) {
        fprintf(stderr, "ringside: %s\n", reach->relay_problem);
    }
    if (reach->advertise_problem != NULL) {
        fprintf(stderr, "ringside: %s\n", reach->advertise_problem);
    }
    printf("code=%s\nlink=%s\n", code, code_link(&reach->code).text);
    fflush(stdout);
}

void online_headless_print_code(const struct online_state *state)
{
    const struct reach *reach = &state->reach;
    print_code(reach, reach->letters[0] != '\0' ? reach->letters : code_format(&reach->code).text);
}

static bool wait_for_match(struct headless *headless, struct error *error)
{
    const struct online_state *state = headless->state;
    if (state->phase == ONLINE_CLOSED) {
        return state->remedy == ONLINE_USE_A_BROWSER
                   ? ERROR_FAIL(error, "%s: %s", state->problem.message,
                                code_link(headless->code).text)
                   : ERROR_FAIL(error, "%s", state->problem.message);
    }
    if (state->phase == ONLINE_KNOCKING && !headless->announced) {
        fprintf(stderr, "ringside: waiting for the host to let you in; your check is %04d\n",
                state->check);
        headless->announced = true;
    }
    if (state->phase == ONLINE_LOBBY && !headless->seated) {
        const struct game *game = game_find(headless->arguments->games, state->terms.game);
        if (!match_flags_player(headless->arguments, game, "play", &headless->player, error)) {
            return false;
        }
        const struct online_side side = side_of(&headless->player);
        online_set_side(headless->online, &side);
        headless->seated = true;
    }
    online_set_ready(headless->online, true);
    if (!headless->announced && state->role == ONLINE_HOST && state->reach.is_complete) {
        print_code(&state->reach, code_format(&state->reach.code).text);
        headless->announced = true;
    }
    return true;
}

/* An outside player sees each confirmed tick once, and holds its latest answer. */
static bool ask_outsider(struct headless *headless, struct error *error)
{
    const struct recording *recording = headless->runner->recording;
    uint8_t *held = &headless->held[own_seat(headless)];
    if (headless->shown == NULL) {
        headless->shown = terms_new_match(&headless->state->terms, headless->runner->sim);
        headless->outsider = outside_player_start(headless->player.path, own_seat(headless), error);
        return headless->outsider != NULL &&
               outside_player_ask(headless->outsider, headless->shown, held, error);
    }
    while (headless->shown->recording.ticks < recording->ticks && !match_over(headless->shown)) {
        match_advance(headless->shown, recording->inputs[headless->shown->recording.ticks]);
        if (match_over(headless->shown)) {
            outside_player_show_end(headless->outsider, headless->shown);
        } else if (!outside_player_ask(headless->outsider, headless->shown, held, error)) {
            return false;
        }
    }
    return true;
}

static bool run_tick(struct headless *headless, struct error *error)
{
    online_pump(headless->online);
    const char *news = online_take_news(headless->online);
    if (headless->runner == NULL) {
        headless->runner = online_take_runner(headless->online);
    }
    if (headless->runner == NULL) {
        if (news != NULL) {
            fprintf(stderr, "ringside: %s\n", news);
        }
        return wait_for_match(headless, error);
    }
    runner_advance(headless->runner, headless->held);
    return headless->player.kind != SIM_OUTSIDE || ask_outsider(headless, error);
}

static int64_t tick_length(const struct runner *runner)
{
    const double rate = runner == NULL
                            ? SIM_TICK_RATE
                            : sim_tick_rate(runner->sim, &runner->recording->setup) * runner->pace;
    return (int64_t)((double)CLOCK_SECOND / rate);
}

static bool play(struct headless *headless, struct error *error)
{
    int64_t next = clock_now();
    while (headless->runner == NULL || !headless->runner->over || !headless->state->settled) {
        if (signals_asked_to_stop()) {
            return ERROR_FAIL(error, "stopped before the match was over");
        }
        if (!run_tick(headless, error)) {
            return false;
        }
        const int64_t now = clock_now();
        next = (now - next > MOST_LATENESS ? now : next) + tick_length(headless->runner);
        clock_sleep(next - now);
    }
    return true;
}

/* Does nothing for a path of NULL. */
static bool open_record(struct headless *headless, const char *path, struct error *error)
{
    if (path == NULL) {
        return true;
    }
    headless->record = match_flags_open_record(headless->arguments, path, error);
    return headless->record != NULL;
}

/* A mismatch is saved even unasked, since it is a fault of ours that someone should look into. */
static bool report(struct headless *headless, struct error *error)
{
    const struct runner *runner = headless->runner;
    const struct online_state *state = headless->state;
    const char *path = arguments_value(headless->arguments, "record");
    char fallback[64];
    bool saved = true;
    if (path == NULL && state->ending == ONLINE_MISMATCH) {
        static const char *const roles[] = {"host", "guest", "watcher"};
        snprintf(fallback, sizeof fallback, "mismatch-%" PRIu64 "-%s.replay",
                 runner->recording->setup.seed, roles[state->role]);
        path = fallback;
        saved = open_record(headless, path, error);
    }
    struct replay replay =
        recording_encode(runner->recording, runner->sim, runner->confirmed, state->terms.game);
    saved = saved && (path == NULL || match_flags_write_record(headless->record, &replay, error));
    verify_print_result(&replay.summary);
    replay_free(&replay);
    if (!saved) {
        return false;
    }
    switch (state->ending) {
    case ONLINE_FINISHED:
        return true;
    case ONLINE_MISMATCH:
        return ERROR_FAIL(error,
                          "mismatch: the two machines disagree about tick %lu"
                          ", so the match was stopped; each side has saved its record, here as %s",
                          (unsigned long)runner->tick, path);
    case ONLINE_LOST:
        return ERROR_FAIL(error, "the match is unfinished: the connection was lost for more than "
                                 "ten seconds");
    default:
        return ERROR_FAIL(error, "the match is unfinished: a player has left");
    }
}

/* Takes the session, which is NULL if it could not be opened. */
static enum console_status run(struct headless *headless, struct error *error)
{
    if (headless->online == NULL) {
        output_close(headless->record);
        return CONSOLE_FAILED;
    }
    signals_watch();
    headless->state = online_state(headless->online);
    bool done = play(headless, error);
    online_leave(headless->online);
    if (headless->runner != NULL) {
        struct error later;
        done = report(headless, done ? error : &later) && done;
    }
    output_close(headless->record);
    outside_player_stop(headless->outsider);
    match_free(headless->shown);
    runner_free(headless->runner);
    online_free(headless->online);
    return done ? CONSOLE_DONE : CONSOLE_FAILED;
}

enum console_status online_headless_host(const struct arguments *arguments,
                                         const struct online_options *options,
                                         const struct game *game, struct error *error)
{
    struct headless headless = {.arguments = arguments, .seated = true};
    struct sim_setup setup;
    if (!match_flags_setup(arguments, game, SIM_TEAMS, &setup, error) ||
        !match_flags_player(arguments, game, "play", &headless.player, error)) {
        return CONSOLE_BAD_USAGE;
    }
    if (!open_record(&headless, arguments_value(arguments, "record"), error)) {
        return CONSOLE_FAILED;
    }
    setup.seed = arguments->seeded ? arguments->seed : (uint32_t)clock_date();
    struct online_options own = *options;
    own.unattended = true;
    own.side = side_of(&headless.player);
    headless.online = online_host(&own, game->id, game->action->sim, &setup, error);
    return run(&headless, error);
}

/* Whether --play names someone who plays any of the games. */
static bool check_player(struct headless *headless, struct error *error)
{
    const struct game_list *games = headless->arguments->games;
    struct error later;
    struct error *first = error;
    for (size_t i = 0; i < games->count; i++) {
        if (games->items[i]->action == NULL) {
            continue;
        }
        if (match_flags_player(headless->arguments, games->items[i], "play", &headless->player,
                               first)) {
            return true;
        }
        first = &later;
    }
    return false;
}

enum console_status online_headless_join(const struct arguments *arguments,
                                         const struct online_options *options,
                                         const struct code *code, struct error *error)
{
    const bool watching = arguments_value(arguments, "watch") != NULL;
    struct headless headless = {.arguments = arguments, .code = code, .seated = watching};
    if (arguments_value(arguments, "play") != NULL && !check_player(&headless, error)) {
        return CONSOLE_BAD_USAGE;
    }
    if (!open_record(&headless, arguments_value(arguments, "record"), error)) {
        return CONSOLE_FAILED;
    }
    if (watching) {
        headless.player =
            (struct match_flags_player){.kind = SIM_IDLE, .name = "", .character = ""};
    }
    struct online_options own = *options;
    own.side = side_of(&headless.player);
    headless.online = online_join(&own, code, watching, error);
    return run(&headless, error);
}
