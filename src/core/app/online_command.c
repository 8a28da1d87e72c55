#include "core/app/online_command.h"

#include "core/app/app.h"
#include "core/app/match_flags.h"
#include "core/app/online_headless.h"
#include "core/base/utf8.h"
#include "core/net/udp.h"
#include "core/online/remote.h"
#include "core/os/signals.h"
#include "core/shell/online/flow.h"
#include "core/shell/online/preferences.h"

#include <string.h>

static const struct flag host_flags[] = {
    {"bind", .kind = FLAG_VALUE},      {"port", .kind = FLAG_VALUE},
    {"advertise", .kind = FLAG_VALUE}, {"no-upnp", .kind = FLAG_SWITCH},
    {"relay", .kind = FLAG_VALUE},     {"set", .kind = FLAG_VALUE},
    {"delay", .kind = FLAG_VALUE},     {"play", .kind = FLAG_VALUE},
    {"record", .kind = FLAG_VALUE},    {OUTPUT_FORCE_FLAG},
};

static const struct flag join_flags[] = {
    {"bind", .kind = FLAG_VALUE},  {"relay", .kind = FLAG_VALUE}, {"watch", .kind = FLAG_SWITCH},
    {"delay", .kind = FLAG_VALUE}, {"play", .kind = FLAG_VALUE},  {"record", .kind = FLAG_VALUE},
    {OUTPUT_FORCE_FLAG},
};

static struct network *real_network(void)
{
    struct network *network = udp_network();
    network->mapper = &port_map_upnp;
    return network;
}

static bool read_address(const struct arguments *arguments, const char *flag,
                         const struct online_options *options, char address[ADDRESS_HOST_SIZE],
                         struct error *error)
{
    const char *text = arguments_value(arguments, flag);
    if (text == NULL) {
        return true;
    }
    const bool is_none = address == options->relay && strcmp(text, ONLINE_NO_RELAY) == 0;
    struct error cause;
    utf8_copy(address, ADDRESS_HOST_SIZE, text);
    return is_none || lookup_check(text, &options->bind, &cause) ||
           ERROR_FAIL(error, "--%s: %s", flag, cause.message);
}

/* With no window there are no settings, and so only the build's own relay to fall back on. */
static void settle_relay(struct online_options *options)
{
    const struct online_options given = *options;
    utf8_copy(options->relay, sizeof options->relay, online_relay_named(given.relay));
}

static bool read_options(const struct arguments *arguments, struct online_options *options,
                         struct error *error)
{
    *options =
        (struct online_options){.network = real_network(),
                                .spares_router = arguments_value(arguments, "no-upnp") != NULL,
                                .find_sim = visit_find_sim,
                                .games = arguments->games};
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
                      read_address(arguments, "relay", options, options->relay, error) &&
                      read_address(arguments, "advertise", options, options->advertise, error);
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
        settle_relay(&options);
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
        error_format(error, "join needs one link or code");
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
        const struct visit_request request = {.options = options,
                                              .device = DEVICE_CURSOR_KEYS,
                                              .code = code,
                                              .watching = watching,
                                              .or_watching = true};
        return open_window(arguments, &request, error);
    }
    if (code_is_letters(&code) || options.relay[0] != '\0') {
        settle_relay(&options);
    }
    if (code_is_letters(&code) && options.relay[0] == '\0') {
        error_format(error, "%s is a room's code, and needs --relay with the host's relay",
                     code.room.letters);
        return CONSOLE_BAD_USAGE;
    }
    return online_headless_join(arguments, &options, &code, error);
}

void online_give_network(struct services *services)
{
    services->network = real_network();
}

const struct command online_host_command = {
    .name = "host",
    .usage =
        "       ringside host GAME [--bind ADDRESS] [--port N] [--advertise ADDRESS:PORT]\n"
        "                [--relay ADDRESS:PORT] [--no-upnp] [--set KEY=VALUE]... [--delay TICKS]\n"
        "                [--play WHO [--record FILE [--force]]]\n"
        "                                       play online; with --play, the computer does\n",
    .flags = host_flags,
    .flag_count = COUNT_OF(host_flags),
    .run = run_host,
};

const struct command online_join_command = {
    .name = "join",
    .usage = "       ringside join LINK|CODE [--bind ADDRESS] [--relay ADDRESS:PORT] [--watch]\n"
             "                [--delay TICKS] [--play WHO] [--record FILE [--force]]\n"
             "                                       play or watch the game that it leads to\n",
    .flags = join_flags,
    .flag_count = COUNT_OF(join_flags),
    .run = run_join,
};
