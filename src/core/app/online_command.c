#include "core/app/online_command.h"

#include "core/app/app.h"
#include "core/app/match_flags.h"
#include "core/app/online_headless.h"
#include "core/net/udp.h"
#include "core/online/remote.h"
#include "core/os/signals.h"
#include "core/shell/online/flow.h"

static const struct flag host_flags[] = {
    {"bind", .kind = FLAG_VALUE},
    {"port", .kind = FLAG_VALUE},
    {"advertise", .kind = FLAG_VALUE},
    {"relay", .kind = FLAG_VALUE},
    {"set", .kind = FLAG_VALUE},
    {"delay", .kind = FLAG_VALUE},
    {"play", .kind = FLAG_VALUE},
    {"record", .kind = FLAG_VALUE},
    {OUTPUT_FORCE_FLAG},
};

static const struct flag join_flags[] = {
    {"bind", .kind = FLAG_VALUE},  {"relay", .kind = FLAG_VALUE}, {"watch", .kind = FLAG_SWITCH},
    {"delay", .kind = FLAG_VALUE}, {"play", .kind = FLAG_VALUE},  {"record", .kind = FLAG_VALUE},
    {OUTPUT_FORCE_FLAG},
};

/* Looking up a name would send from an address of the system's choosing, so --bind forbids it. */
static bool read_address(const struct arguments *arguments, const char *flag,
                         const struct online_options *options, struct address *address,
                         struct error *error)
{
    const char *text = arguments_value(arguments, flag);
    const bool bound = !address_is_any(&options->bind);
    struct error cause;
    return text == NULL || network_resolve(options->network, text, !bound, address, &cause) ||
           ERROR_FAIL(error, "--%s: %s", flag, cause.message);
}

static bool read_options(const struct arguments *arguments, struct online_options *options,
                         struct error *error)
{
    *options = (struct online_options){
        .network = udp_network(), .find_sim = visit_find_sim, .games = arguments->games};
    const char *bind = arguments_value(arguments, "bind");
    if (bind != NULL && !address_parse(bind, &options->bind)) {
        return ERROR_FAIL(error, "--bind: '%s' is not an IPv4 or IPv6 address", bind);
    }
    uint64_t port = 0;
    uint64_t delay = UINT64_MAX;
    const bool read = flags_number(&arguments->flags, arguments_flag(arguments, "port"), 0,
                                   UINT16_MAX, &port, error) &&
                      flags_number(&arguments->flags, arguments_flag(arguments, "delay"), 0,
                                   REMOTE_MAX_DELAY, &delay, error) &&
                      read_address(arguments, "relay", options, &options->relay, error) &&
                      read_address(arguments, "advertise", options, &options->advertise, error);
    options->port = (uint16_t)port;
    options->delay = delay == UINT64_MAX ? ONLINE_AUTOMATIC_DELAY : (int)delay;
    return read;
}

/* The session lies over the launcher, so that leaving it leads somewhere. */
static enum console_status open_window(const struct arguments *arguments,
                                       const struct visit_request *request, struct error *error)
{
    if (arguments_value(arguments, "record") != NULL) {
        error_format(error,
                     "--record goes with --play or --watch; a window saves every match in Replays");
        return CONSOLE_BAD_USAGE;
    }
    struct arguments plain = *arguments;
    plain.word_count = 0;
    signals_watch();
    struct app *app = app_open(arguments->games, &plain, error);
    if (app == NULL) {
        return CONSOLE_FAILED;
    }
    app->arcade->services.network = request->options.network;
    struct scene *flow = online_flow_open(&app->arcade->services, request, error);
    if (flow == NULL) {
        app_close(app);
        return CONSOLE_FAILED;
    }
    stack_apply(&app->arcade->stack, scene_push(flow));
    return app_run(app);
}

static enum console_status run_host(const struct arguments *arguments, struct error *error)
{
    if (arguments->word_count != 1) {
        error_format(error, "host needs one game");
        return CONSOLE_BAD_USAGE;
    }
    const struct game *game = game_find(arguments->games, arguments->words[0]);
    if (game == NULL || game->action == NULL) {
        error_format(error, "'%s' is not a game that can be played online", arguments->words[0]);
        return CONSOLE_BAD_USAGE;
    }
    struct online_options options;
    if (!read_options(arguments, &options, error)) {
        return CONSOLE_BAD_USAGE;
    }
    if (arguments_value(arguments, "play") != NULL) {
        return online_headless_host(arguments, &options, game, error);
    }
    struct sim_setup setup;
    if (!match_flags_setup(arguments, game, SIM_TEAMS, &setup, error)) {
        return CONSOLE_BAD_USAGE;
    }
    const struct visit_request request = {
        .options = options,
        .device = DEVICE_CURSOR_KEYS,
        .game = game,
        .setup = arguments_value(arguments, "set") != NULL ? &setup : NULL,
        .announce = online_headless_print_code,
    };
    return open_window(arguments, &request, error);
}

static enum console_status run_join(const struct arguments *arguments, struct error *error)
{
    if (arguments->word_count != 1) {
        error_format(error, "join needs one code");
        return CONSOLE_BAD_USAGE;
    }
    struct code code;
    struct online_options options;
    if (!code_parse(arguments->words[0], &code, error) ||
        !read_options(arguments, &options, error)) {
        return CONSOLE_BAD_USAGE;
    }
    const bool watching = arguments_value(arguments, "watch") != NULL;
    if (arguments_value(arguments, "play") == NULL &&
        !(watching && arguments_value(arguments, "record") != NULL)) {
        const struct visit_request request = {
            .options = options, .device = DEVICE_CURSOR_KEYS, .code = code, .watching = watching};
        return open_window(arguments, &request, error);
    }
    if (code.room[0] != '\0' && options.relay.family == ADDRESS_NONE) {
        error_format(error, "%s is a room's code, and needs --relay with the host's relay",
                     code.room);
        return CONSOLE_BAD_USAGE;
    }
    return online_headless_join(arguments, &options, &code, error);
}

void online_give_network(struct services *services)
{
    services->network = udp_network();
}

const struct command online_host_command = {
    .name = "host",
    .usage = "       ringside host GAME [--bind ADDRESS] [--port N] [--advertise ADDRESS:PORT]\n"
             "                [--relay ADDRESS:PORT] [--set KEY=VALUE]... [--delay TICKS]\n"
             "                [--play WHO [--record FILE [--force]]]\n"
             "                                       play online; with --play, the computer does\n",
    .flags = host_flags,
    .flag_count = COUNT_OF(host_flags),
    .run = run_host,
};

const struct command online_join_command = {
    .name = "join",
    .usage = "       ringside join CODE [--bind ADDRESS] [--relay ADDRESS:PORT] [--watch]\n"
             "                [--delay TICKS] [--play WHO] [--record FILE [--force]]\n"
             "                                       play or watch the game with that code\n",
    .flags = join_flags,
    .flag_count = COUNT_OF(join_flags),
    .run = run_join,
};
