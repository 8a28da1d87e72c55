#include "core/base/flags.h"
#include "core/net/udp.h"
#include "core/os/clock.h"
#include "core/os/console.h"
#include "core/os/signals.h"
#include "relay/relay.h"

#include <inttypes.h>

#define LONGEST_SLEEP (200 * CLOCK_MILLISECOND)

static const char program[] = "ringside-relay";

enum relay_flag { BIND, PORT, ROOMS, HELP, VERSION, FLAG_COUNT };

static const struct flag table[FLAG_COUNT] = {
    [BIND] = {"bind", .kind = FLAG_VALUE},
    [PORT] = {"port", .kind = FLAG_VALUE},
    [ROOMS] = {"rooms", .kind = FLAG_VALUE},
    [HELP] = {"help", .kind = FLAG_SWITCH, .letter = 'h'},
    [VERSION] = {"version", .kind = FLAG_SWITCH},
};

static void print_help(void)
{
    printf("Usage: ringside-relay [--bind ADDRESS] [--port N] [--rooms N]\n"
           "\nHelps Ringside's players to reach each other, and carries their packets if need be.\n"
           "\n  --bind ADDRESS  listen on this address alone, and not on all\n"
           "  --port N        the UDP port: %d unless given, and any free one for 0\n"
           "  --rooms N       the most rooms at once: %d unless given, and up to %d\n"
           "\nAn address may hold %d rooms, and open or join %d a minute. A player may send\n"
           "%d KiB a second, and is forgotten after %d seconds of silence.\n"
           "\nExit status: 0 stopped by a signal, 1 cannot listen, 2 bad usage.\n",
           RELAY_DEFAULT_PORT, RELAY_DEFAULT_ROOMS, RELAY_MAX_ROOMS, RELAY_ROOMS_FOR_AN_ADDRESS,
           RELAY_REQUESTS_A_MINUTE, RELAY_BYTES_A_SECOND / 1024, RELAY_IDLE_SECONDS);
}

static bool read_flags(const struct flags *flags, struct address *address, uint64_t *rooms,
                       struct error *error)
{
    if (flags->word_count > 0) {
        return ERROR_FAIL(error, "'%s' is not an option", flags->words[0]);
    }
    if (flags->values[BIND] != NULL && !address_parse(flags->values[BIND], address)) {
        return ERROR_FAIL(error, "--bind: '%s' is not an IPv4 or IPv6 address",
                          flags->values[BIND]);
    }
    uint64_t port = RELAY_DEFAULT_PORT;
    const bool read = flags_number(flags, PORT, 0, UINT16_MAX, &port, error) &&
                      flags_number(flags, ROOMS, 1, RELAY_MAX_ROOMS, rooms, error);
    address->port = (uint16_t)port;
    return read;
}

static void serve(struct endpoint *endpoint, size_t rooms)
{
    signals_watch();
    struct relay *relay =
        relay_new(&(struct relay_options){.endpoint = endpoint, .max_rooms = rooms});
    printf("listening=%s\n", address_format(&endpoint->address).text);
    fflush(stdout);
    while (!signals_asked_to_stop()) {
        udp_wait(endpoint, LONGEST_SLEEP);
        relay_update(relay);
    }
    const struct relay_totals totals = relay_totals(relay);
    printf("rooms=%zu carried=%" PRIu64 " dropped=%" PRIu64 "\n", totals.rooms, totals.carried,
           totals.dropped);
    relay_free(relay);
}

static enum console_status run(int argc, char **argv, struct error *error)
{
    struct flags flags;
    struct address address = {0};
    uint64_t rooms = RELAY_DEFAULT_ROOMS;
    if (!flags_parse(&flags, table, FLAG_COUNT, argc, argv, error) ||
        !read_flags(&flags, &address, &rooms, error)) {
        return CONSOLE_BAD_USAGE;
    }
    if (flags.values[HELP] != NULL) {
        print_help();
    } else if (flags.values[VERSION] != NULL) {
        printf("%s %s\n", program, RINGSIDE_VERSION);
    } else {
        struct endpoint *endpoint = network_open(udp_network(), &address, false, error);
        if (endpoint == NULL) {
            return CONSOLE_FAILED;
        }
        serve(endpoint, (size_t)rooms);
        endpoint_close(endpoint);
    }
    return CONSOLE_DONE;
}

int main(int argc, char **argv)
{
    struct error error;
    console_guard_streams();
    const enum console_status status = run(argc, argv, &error);
    if (status != CONSOLE_DONE) {
        error_prefix(&error, program);
        console_report(error.message);
    }
    if (status == CONSOLE_BAD_USAGE) {
        console_report("Try 'ringside-relay --help'.");
    }
    return console_finish(program, status);
}
