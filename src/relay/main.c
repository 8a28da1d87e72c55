#include "core/base/flags.h"
#include "core/net/udp.h"
#include "core/os/clock.h"
#include "core/os/console.h"
#include "core/os/signals.h"
#include "relay/web/web.h"

#include <inttypes.h>
#include <string.h>

#define LONGEST_SLEEP (200 * CLOCK_MILLISECOND)

static const char program[] = "ringside-relay";

enum relay_flag { BIND, PORT, ROOMS, WEB, HTTP_PORT, URL, PROXY, HELP, VERSION, FLAG_COUNT };

static const struct flag table[FLAG_COUNT] = {
    [BIND] = {"bind", .kind = FLAG_VALUE},
    [PORT] = {"port", .kind = FLAG_VALUE},
    [ROOMS] = {"rooms", .kind = FLAG_VALUE},
    [WEB] = {"web", .kind = FLAG_VALUE},
    [HTTP_PORT] = {"http-port", .kind = FLAG_VALUE},
    [URL] = {"url", .kind = FLAG_VALUE},
    [PROXY] = {"proxy", .kind = FLAG_VALUE},
    [HELP] = {"help", .kind = FLAG_SWITCH, .letter = 'h'},
    [VERSION] = {"version", .kind = FLAG_SWITCH},
};

struct request {
    struct address address;
    size_t rooms;
    struct web_options web; /* With no folder, if no page is to be served. */
    const char *url;
};

static void print_help(void)
{
    printf(
        "Usage: ringside-relay [--bind ADDRESS] [--port N] [--rooms N]\n"
        "                      [--web DIR [--http-port N] [--url URL] [--proxy ADDRESS]...]\n"
        "\nHelps Ringside's players to reach each other, and carries their packets if need be.\n"
        "\n  --bind ADDRESS   listen on this address alone, and not on all\n"
        "  --port N         the UDP port: %d unless given, and any free one for 0\n"
        "  --rooms N        the most rooms at once: %d unless given, and up to %d\n"
        "  --web DIR        also serve the browser's arcade from DIR, and its WebSockets\n"
        "  --http-port N    the TCP port for that: %d unless given, and any free one for 0\n"
        "  --url URL        the page's address for links, as behind a proxy\n"
        "  --proxy ADDRESS  believe X-Forwarded-For from this address\n"
        "\nAn address may hold %d rooms and %d connections, and open or join %d rooms a minute.\n"
        "A player may send %d KiB a second, and is forgotten after %d seconds of silence.\n"
        "\nExit status: 0 stopped by a signal, 1 cannot listen or serve, 2 bad usage.\n",
        RELAY_DEFAULT_PORT, RELAY_DEFAULT_ROOMS, RELAY_MAX_ROOMS, RELAY_DEFAULT_PORT,
        RELAY_ROOMS_FOR_AN_ADDRESS, WEB_CONNECTIONS_FOR_A_CLIENT, RELAY_REQUESTS_A_MINUTE,
        RELAY_BYTES_A_SECOND / 1024, RELAY_IDLE_SECONDS);
}

static bool read_address(enum relay_flag flag, const char *text, struct address *address,
                         struct error *error)
{
    return address_parse(text, address) ||
           ERROR_FAIL(error, "--%s: '%s' is not an IPv4 or IPv6 address", table[flag].name, text);
}

static bool read_port(const struct flags *flags, enum relay_flag flag, uint16_t *port,
                      struct error *error)
{
    uint64_t number = RELAY_DEFAULT_PORT;
    const bool read = flags_number(flags, flag, 0, UINT16_MAX, &number, error);
    *port = (uint16_t)number;
    return read;
}

/* Links are made by adding a fragment to it, and must survive being pasted. */
static bool check_url(const char *url, struct error *error)
{
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                  "0123456789-._~:/[]%+=";
    const bool web = strncmp(url, "http://", 7) == 0 || strncmp(url, "https://", 8) == 0;
    if (!web || strcspn(strstr(url, "//") + 2, ":/") == 0 || url[strspn(url, allowed)] != '\0') {
        return ERROR_FAIL(error,
                          "--url: '%s' is not like https://HOST/FOLDER/, in ASCII and with no "
                          "spaces, query or fragment",
                          url);
    }
    return strlen(url) < PACKET_URL_SIZE ||
           ERROR_FAIL(error, "--url: it may have up to %d bytes", PACKET_URL_SIZE - 1);
}

static bool read_proxies(const struct flags *flags, struct web_proxies *proxies,
                         struct error *error)
{
    for (const char *text = NULL; (text = flags_nth(flags, PROXY, proxies->count)) != NULL;) {
        if (proxies->count == WEB_MAX_PROXIES) {
            return ERROR_FAIL(error, "--proxy: there may be up to %d", WEB_MAX_PROXIES);
        }
        if (!read_address(PROXY, text, &proxies->addresses[proxies->count++], error)) {
            return false;
        }
    }
    return true;
}

static bool read_flags(const struct flags *flags, struct request *request, struct error *error)
{
    const char *const *values = flags->values;
    if (flags->word_count > 0) {
        return ERROR_FAIL(error, "'%s' is not an option", flags->words[0]);
    }
    for (size_t flag = HTTP_PORT; flag <= PROXY; flag++) {
        if (values[flag] != NULL && values[WEB] == NULL) {
            return ERROR_FAIL(error, "--%s needs --web", table[flag].name);
        }
    }
    *request = (struct request){.web.folder = values[WEB], .url = values[URL]};
    uint64_t rooms = RELAY_DEFAULT_ROOMS;
    const bool read =
        (values[BIND] == NULL || read_address(BIND, values[BIND], &request->address, error)) &&
        read_port(flags, PORT, &request->address.port, error) &&
        flags_number(flags, ROOMS, 1, RELAY_MAX_ROOMS, &rooms, error) &&
        read_port(flags, HTTP_PORT, &request->web.port, error) &&
        (values[URL] == NULL || check_url(values[URL], error)) &&
        read_proxies(flags, &request->web.proxies, error);
    request->rooms = (size_t)rooms;
    return read;
}

static void announce(const struct relay_options *options)
{
    const struct endpoint *endpoint = options->endpoint;
    printf("listening=%s\n", address_format(&endpoint->address).text);
    if (options->url != NULL) {
        printf("web=%s\n", options->url);
    } else if (options->http_port != 0) {
        struct address page = endpoint_addresses(endpoint).of[0];
        page.port = options->http_port;
        printf("web=http://%s/\n", address_format(&page).text);
    }
    fflush(stdout);
}

static bool serve(struct endpoint *endpoint, struct request *request, struct error *error)
{
    signals_watch();
    request->web.endpoint = endpoint;
    struct web *web = NULL;
    if (request->web.folder != NULL && (web = web_open(&request->web, error)) == NULL) {
        return false;
    }
    const struct relay_options options = {
        .endpoint = endpoint,
        .max_rooms = request->rooms,
        .url = request->url,
        .http_port = web != NULL ? web_port(web) : 0,
        .send_to_stream = web_send,
        .context = web,
    };
    struct relay *relay = relay_new(&options);
    announce(&options);
    while (!signals_asked_to_stop()) {
        if (web != NULL) {
            web_serve(web, relay);
        } else {
            udp_wait(endpoint, LONGEST_SLEEP);
            relay_update(relay);
        }
    }
    const struct relay_totals totals = relay_totals(relay);
    printf("rooms=%zu carried=%" PRIu64 " dropped=%" PRIu64 "\n", totals.rooms, totals.carried,
           totals.dropped);
    web_close(web);
    relay_free(relay);
    return true;
}

static enum console_status run(int argc, char **argv, struct error *error)
{
    struct flags flags;
    struct request request;
    if (!flags_parse(&flags, table, FLAG_COUNT, argc, argv, error) ||
        !read_flags(&flags, &request, error)) {
        return CONSOLE_BAD_USAGE;
    }
    if (flags.values[HELP] != NULL) {
        print_help();
        return CONSOLE_DONE;
    }
    if (flags.values[VERSION] != NULL) {
        printf("%s %s\n", program, RINGSIDE_VERSION);
        return CONSOLE_DONE;
    }
    struct endpoint *endpoint = network_open(udp_network(), &request.address, false, error);
    const bool served = endpoint != NULL && serve(endpoint, &request, error);
    endpoint_close(endpoint);
    return served ? CONSOLE_DONE : CONSOLE_FAILED;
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
