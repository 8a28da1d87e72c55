/* ringside-relay --web, as browsers, proxies and careless clients find it. */
#include "core/base/memory.h"
#include "core/net/udp.h"
#include "core/os/clock.h"
#include "relay/browser.h"
#include "relay/served.h"
#include "relay/web/web.h"
#include "support/testing.h"

#include <errno.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define PATIENCE (60 * CLOCK_SECOND)
#define RELEASE "ringside-0123456789abcdef"

enum { LARGE_FILE = 3 * 1024 * 1024 + 7, LARGEST_SEALED = PACKET_MAX_MESSAGE + PACKET_TAG_SIZE };

/* Waits for the condition, while the browsers listen. */
#define AWAIT(condition)                                                  \
    for (const int64_t began = clock_now(); browser_pump(), !(condition); \
         clock_sleep(CLOCK_MILLISECOND))                                  \
    assert_true(clock_now() - began < PATIENCE)

static int start_plain(void **state)
{
    *state = served_start("", 0);
    return 0;
}

static int start_behind_proxies(void **state)
{
    *state = served_start("--proxy 127.0.0.1 --proxy 192.0.2.200", 0);
    return 0;
}

/* It then has room for sixteen connections. */
static int start_cramped(void **state)
{
    *state = served_start("", 64);
    return 0;
}

static int stop(void **state)
{
    return served_stop(*state);
}

/* From 127.0.0.`source`. */
static int connect_from(uint16_t port, uint8_t source)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK - 1 + source)};
    const struct timeval patience = {.tv_sec = PATIENCE / CLOCK_SECOND};
    const int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    assert_int_equal(bind(client, (struct sockaddr *)&address, sizeof address), 0);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(port);
    assert_int_equal(connect(client, (struct sockaddr *)&address, sizeof address), 0);
    return client;
}

static void say(int client, const char *text)
{
    send(client, text, strlen(text), MSG_NOSIGNAL);
}

/* All that comes until the relay closes the connection. It lasts until the next call. */
static const struct buffer *hear_out(int client)
{
    static struct buffer answer;
    buffer_resize(&answer, 0);
    char chunk[BUFSIZ];
    ssize_t size = 0;
    while ((size = recv(client, chunk, sizeof chunk, 0)) > 0) {
        buffer_append(&answer, chunk, (size_t)size);
    }
    assert_true(size == 0 || errno == ECONNRESET);
    close(client);
    return &answer;
}

static const char *ask_from(const struct served *served, uint8_t source, const char *request,
                            const char *headers)
{
    const int client = connect_from(served->port, source);
    char *text = memory_printf("%s HTTP/1.1\r\nHost: relay\r\nConnection: close\r\n%s\r\n", request,
                               headers);
    say(client, text);
    free(text);
    return buffer_text(hear_out(client));
}

static const char *ask(const struct served *served, const char *request, const char *headers)
{
    return ask_from(served, 1, request, headers);
}

static bool has_ended(int client)
{
    char chunk[BUFSIZ];
    ssize_t size = 0;
    do {
        size = recv(client, chunk, sizeof chunk, MSG_DONTWAIT);
    } while (size > 0);
    return size == 0 || errno == ECONNRESET;
}

/* The caller frees the bytes. */
static uint8_t *write_large_file(struct scratch *scratch)
{
    uint8_t *bytes = memory_new(LARGE_FILE, 1);
    for (size_t i = 0; i < LARGE_FILE; i++) {
        bytes[i] = (uint8_t)(i * i / 251);
    }
    scratch_write_bytes(scratch, "page/large", bytes, LARGE_FILE);
    return bytes;
}

static void files_have_their_types_and_only_a_release_is_kept(void **state)
{
    static const char *const forever = "cache-control: public, max-age=31536000, immutable\r\n";
    static const char *const checked = "cache-control: no-cache\r\n";
    const struct {
        const char *name;
        const char *type;
        const char *caching;
    } files[] = {
        {"index.html", "text/html; charset=utf-8", checked},
        {"notices/zlib.txt", "text/plain; charset=utf-8", checked},
        {"ringside-0123/main.js", "text/javascript; charset=utf-8", checked},
        {RELEASE "/main.js", "text/javascript; charset=utf-8", forever},
        {RELEASE "/ringside.wasm", "application/wasm", forever},
        {RELEASE "/style.css", "text/css; charset=utf-8", forever},
        {RELEASE "/ringside.svg", "image/svg+xml", forever},
        {RELEASE "/wide-12.otb", "application/octet-stream", forever},
    };
    const struct served *served = *state;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char text[BUFSIZ];
        snprintf(text, sizeof text, "page/%s", files[i].name);
        scratch_write(served->scratch, text, "contents");
        snprintf(text, sizeof text, "GET /%s?query", files[i].name);
        const char *answer = ask(served, text, "");
        char start[BUFSIZ];
        snprintf(start, sizeof start, "HTTP/1.1 200 OK\r\ncontent-type: %s\r\n", files[i].type);
        assert_contains(answer, start);
        assert_contains(answer, files[i].caching);
        assert_contains(answer, "x-content-type-options: nosniff\r\n");
        assert_contains(answer, "content-length: 8\r\n\r\ncontents");
    }
    const char *missing = ask(served, "GET /" RELEASE "/missing.js", "");
    assert_contains(missing, " 404 ");
    assert_contains(missing, "cache-control: no-store");
}

static void a_file_is_sent_again_only_once_it_has_changed(void **state)
{
    const struct served *served = *state;
    const char *head = ask(served, "HEAD /", "");
    assert_string_equal(strstr(head, "content-length:"), "content-length: 11\r\n\r\n");
    const char *tag = strstr(head, "etag: ") + strlen("etag: ");
    char *header = memory_printf("If-None-Match: W/%.*s\r\n", (int)strcspn(tag, "\r"), tag);
    const char *answer = ask(served, "GET /", header);
    assert_contains(answer, " 304 ");
    assert_lacks(answer, "Ringside");
    scratch_write(served->scratch, "page/index.html", "<p>The next release");
    assert_contains(ask(served, "GET /", header), "The next release");
    free(header);
}

static void one_connection_brings_several_files_whole(void **state)
{
    const struct served *served = *state;
    uint8_t *bytes = write_large_file(served->scratch);
    scratch_write(served->scratch, "page/empty", "");
    const int client = connect_from(served->port, 1);
    say(client, "GET / HTTP/1.1\r\nHost: relay\r\n\r\n"
                "GET /missing HTTP/1.1\r\nHost: relay\r\n\r\n"
                "GET /empty HTTP/1.1\r\nHost: relay\r\n\r\n"
                "GET /large HTTP/1.1\r\nHost: relay\r\nConnection: close\r\n\r\n");
    const struct buffer *answer = hear_out(client);
    assert_contains(buffer_text(answer), "<p>RingsideHTTP/1.1 404 ");
    assert_true(answer->size > LARGE_FILE);
    assert_memory_equal(answer->data + answer->size - LARGE_FILE, bytes, LARGE_FILE);
    free(bytes);
}

static void only_regular_files_inside_the_folder_are_served(void **state)
{
    static const char *const paths[] = {
        "/../outside",  "/%2e%2e/outside", "/..%2foutside", "/folder/../../outside",
        "/..\\outside", "../outside",      "/link",         "/inner-link",
        "/up/outside",  "/.hidden",        "/%2ehidden",    "/.git/config",
        "/folder/.env", "/folder",         "/folder/",      "/fifo",
        "/device",      "/folder/file/",   "/relay",        "/outside%00.html",
    };
    const struct served *served = *state;
    struct scratch *scratch = served->scratch;
    const char *outside = scratch_write(scratch, "outside", "secret");
    scratch_write(scratch, "page/.hidden", "secret");
    scratch_write(scratch, "page/.git/config", "secret");
    scratch_write(scratch, "page/folder/.env", "secret");
    scratch_write(scratch, "page/folder/file", "public");
    assert_int_equal(symlink(outside, scratch_path(scratch, "page/link")), 0);
    assert_int_equal(symlink(".hidden", scratch_path(scratch, "page/inner-link")), 0);
    assert_int_equal(symlink("..", scratch_path(scratch, "page/up")), 0);
    assert_int_equal(mkfifo(scratch_path(scratch, "page/fifo"), S_IRWXU), 0);
    struct stat zero;
    assert_int_equal(stat("/dev/zero", &zero), 0);
    if (mknod(scratch_path(scratch, "page/device"), zero.st_mode, zero.st_rdev) != 0) {
        assert_int_equal(symlink("/dev/zero", scratch_path(scratch, "page/device")), 0);
    }
    for (size_t i = 0; i <= COUNT_OF(paths); i++) {
        char *request = i < COUNT_OF(paths) ? memory_printf("GET %s", paths[i])
                                            : memory_printf("GET /%s", outside);
        const char *answer = ask(served, request, "");
        if (strstr(answer, " 200 ") != NULL || strstr(answer, "secret") != NULL) {
            fail_msg("%s: %s", request, answer);
        }
        free(request);
    }
    assert_contains(ask(served, "GET /folder/file", ""), "\r\n\r\npublic");
}

static void other_requests_are_refused(void **state)
{
    const struct served *served = *state;
    assert_contains(ask(served, "POST /", "Content-Length: 0\r\n"), " 405 ");
    assert_contains(ask(served, "GET /", "Content-Length: 99999999\r\n"), " 400 ");
    assert_contains(ask(served, "GET /", "Transfer-Encoding: chunked\r\n"), " 400 ");
    assert_lacks(ask(served, "GET /relay", "Upgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"),
                 " 101 ");
    assert_lacks(ask(served, "\x16\x03\x01 /", ""), " 200 ");
    char *fits = memory_printf("Cookie: %0*d\r\n", WEB_HEADER_BYTES / 2, 0);
    char *too_long = memory_printf("Cookie: %0*d\r\n", WEB_HEADER_BYTES, 0);
    assert_lacks(ask(served, "GET /", too_long), " 200 ");
    assert_contains(ask(served, "GET /", fits), " 200 ");
    free(fits);
    free(too_long);
    struct browser *astray = browser_open(served->port, "/relay2", NULL);
    assert_int_equal(astray->status, 404);
    endpoint_close(&astray->endpoint);
}

static struct browser *browser_of(const struct transport *player)
{
    return (struct browser *)player->endpoint;
}

static bool send_sealed(struct transport *player, uint8_t member, size_t size, uint8_t fill)
{
    uint8_t bytes[LARGEST_SEALED];
    memset(bytes, fill, size);
    return transport_send(
        player, &(struct route){.relayed = true, .member = member},
        &(struct packet){.kind = PACKET_SEALED, .payload = bytes, .payload_size = size});
}

static bool hears(struct transport *player, struct packet *packet)
{
    membership_update(&player->membership);
    return transport_receive(player, &(int){PACKET_ROOM_MEMBERS}, &(struct route){0}, packet);
}

static void assert_carried(struct transport *from, uint8_t member, struct transport *to)
{
    struct packet packet;
    assert_true(send_sealed(from, member, LARGEST_SEALED, 7));
    AWAIT(hears(to, &packet));
    assert_int_equal(packet.payload_size, LARGEST_SEALED);
    assert_int_equal(packet.payload[LARGEST_SEALED - 1], 7);
}

static void browsers_and_native_players_share_a_room(void **state)
{
    const struct served *served = *state;
    struct transport *host = served_enter_by_web(served, NULL, NULL);
    struct transport *native = served_enter_by_udp(served, host);
    struct transport *browser = served_enter_by_web(served, host, NULL);
    assert_int_equal(host->membership.front.http_port, served->port);
    assert_carried(native, 0, host);
    assert_carried(host, 1, native);
    assert_carried(browser, 0, host);
    assert_carried(host, 2, browser);

    /* What is for one who has gone does not reach whoever has their connection's place. */
    browser->membership.was_placed = false;
    transport_free(browser);
    assert_contains(ask(served, "GET /", ""), " 200 ");
    struct browser *next = browser_open(served->port, "/relay", NULL);
    send_sealed(host, 2, PACKET_TAG_SIZE, 0);
    assert_carried(host, 1, native);
    assert_carried(native, 0, host);
    assert_int_equal(next->inbox.size, 0);
    endpoint_close(&next->endpoint);
    transport_free(native);
    transport_free(host);
}

static void a_message_may_come_in_fragments(void **state)
{
    struct browser *browser = browser_open(((struct served *)*state)->port, "/relay", NULL);
    struct datagram datagram;
    packet_encode(
        &(struct packet){.kind = PACKET_ASK, .token = 5, .protocol = PACKET_RELAY_PROTOCOL},
        &datagram);
    browser_write(browser, "", 0, LWS_WRITE_BINARY);
    browser_write(browser, "no packet", 9, LWS_WRITE_BINARY);
    browser_write(browser, datagram.bytes, 3, LWS_WRITE_BINARY | LWS_WRITE_NO_FIN);
    browser_write(browser, datagram.bytes + 3, datagram.size - 3,
                  LWS_WRITE_CONTINUATION | LWS_WRITE_NO_FIN);
    browser_write(browser, "", 0, LWS_WRITE_CONTINUATION);
    AWAIT(endpoint_receive(&browser->endpoint, &(struct address){0}, &datagram));
    struct packet place;
    assert_true(packet_decode(datagram.bytes, datagram.size, &place));
    assert_int_equal(place.kind, PACKET_PLACE);
    endpoint_close(&browser->endpoint);
}

static void text_or_too_much_closes_a_websocket(void **state)
{
    static const uint8_t bytes[DATAGRAM_MAX_SIZE + 1];
    struct browser *browsers[3];
    for (size_t i = 0; i < COUNT_OF(browsers); i++) {
        browsers[i] = browser_open(((struct served *)*state)->port, "/relay", NULL);
    }
    browser_write(browsers[0], "text", 4, LWS_WRITE_TEXT);
    browser_write(browsers[1], bytes, sizeof bytes, LWS_WRITE_BINARY);
    browser_write(browsers[2], bytes, DATAGRAM_MAX_SIZE, LWS_WRITE_BINARY | LWS_WRITE_NO_FIN);
    browser_write(browsers[2], bytes, 1, LWS_WRITE_CONTINUATION);
    for (size_t i = 0; i < COUNT_OF(browsers); i++) {
        AWAIT(browsers[i]->socket == NULL);
        assert_int_equal(browsers[i]->status, i == 0 ? LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE
                                                     : LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE);
        endpoint_close(&browsers[i]->endpoint);
    }
}

static void a_slow_reader_loses_its_own_packets_and_holds_up_nobody(void **state)
{
    enum { GUESTS = PACKET_ROOM_MEMBERS - 1, BURST = 40, LAST = 9 };
    const struct served *served = *state;
    free(write_large_file(served->scratch));
    const int download = connect_from(served->port, 1);
    say(download, "GET /large HTTP/1.1\r\nHost: relay\r\n\r\n");
    struct transport *slow = served_enter_by_web(served, NULL, NULL);
    struct transport *guests[GUESTS];
    for (size_t i = 0; i < GUESTS; i++) {
        guests[i] = served_enter_by_udp(served, slow);
    }
    struct transport *host = served_enter_by_udp(served, NULL);
    struct transport *other = served_enter_by_web(served, host, NULL);

    lws_rx_flow_control(browser_of(slow)->socket, false);
    for (int i = 0; i < BURST; i++) { /* Within what each guest may send at once. */
        for (size_t j = 0; j < GUESTS; j++) {
            assert_true(send_sealed(guests[j], 0, LARGEST_SEALED, 1));
        }
        assert_carried(host, 1, other);
    }
    assert_contains(ask(served, "GET /", ""), " 200 ");

    lws_rx_flow_control(browser_of(slow)->socket, true);
    int heard = 0;
    for (uint8_t fill = 0; fill != LAST; heard += fill == 1) {
        struct packet packet;
        AWAIT((send_sealed(guests[0], 0, PACKET_TAG_SIZE, LAST), hears(slow, &packet)));
        fill = packet.payload[packet.payload_size - 1];
    }
    assert_in_range(heard, WEB_QUEUE_BYTES / DATAGRAM_MAX_SIZE, GUESTS * BURST / 2);
    for (size_t i = 0; i < GUESTS; i++) {
        transport_free(guests[i]);
    }
    transport_free(slow);
    transport_free(host);
    transport_free(other);
    close(download);
}

static bool is_served(const struct served *served, uint8_t source, const char *headers)
{
    return strstr(ask_from(served, source, "GET /", headers), " 200 ") != NULL;
}

/* With that many open from 127.0.0.2, that source is served only once one has closed. */
static void assert_limit(const struct served *served, size_t limit, bool others_are_served)
{
    int clients[WEB_CONNECTIONS_FOR_A_CLIENT];
    for (size_t i = 0; i < limit; i++) {
        clients[i] = connect_from(served->port, 2);
    }
    assert_false(is_served(served, 2, "X-Forwarded-For: 192.0.2.1\r\n"));
    assert_int_equal(is_served(served, 3, ""), others_are_served);
    assert_false(has_ended(clients[limit - 1]));
    close(clients[limit - 1]);
    AWAIT(is_served(served, 2, ""));
    assert_false(has_ended(clients[0]));
    for (size_t i = 0; i < limit - 1; i++) {
        close(clients[i]);
    }
}

static void a_client_has_only_so_many_connections(void **state)
{
    assert_limit(*state, WEB_CONNECTIONS_FOR_A_CLIENT, true);
}

static void all_together_have_only_so_many(void **state)
{
    assert_limit(*state, 16, false);
}

static void behind_a_proxy_connections_count_against_the_real_client(void **state)
{
    static const char *const disguises[] = {
        "X-Forwarded-For: 2001:db8::2\r\n",
        "X-Forwarded-For: 192.0.2.1, 2001:db8::1\r\n",
        "X-Forwarded-For: 192.0.2.1\r\nX-Forwarded-For: 2001:db8::1\r\n",
        "X-Forwarded-For: 192.0.2.1,2001:db8::1, ::ffff:192.0.2.200\r\n",
    };
    const struct served *served = *state;
    struct browser *browsers[WEB_CONNECTIONS_FOR_A_CLIENT + 1];
    for (size_t i = 0; i < COUNT_OF(browsers); i++) {
        browsers[i] = browser_open(served->port, "/relay", "2001:db8::1");
        assert_int_equal(browsers[i]->is_open, i < WEB_CONNECTIONS_FOR_A_CLIENT);
    }
    assert_int_equal(browsers[WEB_CONNECTIONS_FOR_A_CLIENT]->status, 429);
    for (size_t i = 0; i < COUNT_OF(disguises); i++) {
        assert_contains(ask(served, "GET /", disguises[i]), " 429");
    }
    assert_true(is_served(served, 1, "X-Forwarded-For: 2001:db8::1, 2001:db8:0:1::1\r\n"));
    assert_true(is_served(served, 1, "X-Forwarded-For: 2001:db8::1, nonsense\r\n"));
    assert_true(is_served(served, 1, ""));
    assert_true(is_served(served, 2, disguises[0]));
    for (size_t i = 0; i < COUNT_OF(browsers); i++) {
        endpoint_close(&browsers[i]->endpoint);
    }
}

/* Asks for one more than an address may have, and returns how many were opened. */
static int count_rooms(const struct served *served, bool one_client)
{
    struct transport *hosts[RELAY_ROOMS_FOR_AN_ADDRESS + 1];
    int opened = 0;
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        char *client = memory_printf("192.0.2.%zu", one_client ? 100 : i + 1);
        hosts[i] = served_enter_by_web(served, NULL, client);
        opened += hosts[i]->membership.state == MEMBERSHIP_PLACED;
        free(client);
    }
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        transport_free(hosts[i]);
    }
    return opened;
}

static void behind_a_proxy_rooms_count_against_the_real_client(void **state)
{
    assert_int_equal(count_rooms(*state, true), RELAY_ROOMS_FOR_AN_ADDRESS);
    assert_int_equal(count_rooms(*state, false), RELAY_ROOMS_FOR_AN_ADDRESS + 1);
}

static void an_untold_proxy_on_loopback_is_one_client_with_limits(void **state)
{
    assert_int_equal(count_rooms(*state, false), RELAY_ROOMS_FOR_AN_ADDRESS);
}

TEST(bad_flags_are_named)
{
    char *long_url = memory_printf("--url=https://%0*d", PACKET_URL_SIZE - 8, 0);
    struct served *served = served_start("", 0);
    char *page = memory_printf("--web=%s", scratch_path(served->scratch, "page"));
    char *no_page = memory_printf("--web=%s", scratch_path(served->scratch, ""));
    char *taken = memory_printf("--http-port=%u", served->port);
    const struct {
        const char *flags[2];
        int status;
        const char *message;
    } cases[] = {
        {{"--http-port=0"}, 2, "--http-port needs --web"},
        {{"--url=https://example.org/"}, 2, "--url needs --web"},
        {{page, "--http-port=65536"}, 2, "--http-port"},
        {{page, "--url=example.org"}, 2, "--url: 'example.org' is not like"},
        {{page, "--url=https:///"}, 2, "is not like"},
        {{page, "--url=https://example.org/#a"}, 2, "is not like"},
        {{page, long_url}, 2, "up to 199 bytes"},
        {{page, "--proxy=caddy"}, 2, "--proxy: 'caddy' is not an IPv4 or IPv6 address"},
        {{no_page}, 1, "readable index.html"},
        {{page, taken}, 1, "Address already in use"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct process process = PROCESS_RUN(RELAY, "--bind=127.0.0.1", "--port=0",
                                             cases[i].flags[0], cases[i].flags[1]);
        assert_contains(buffer_text(&process.err), cases[i].message);
        assert_int_equal(process.status, cases[i].status);
        assert_int_equal(process.out.size, 0);
        process_free(&process);
    }
    assert_int_equal(served_stop(served), 0);
    free(long_url);
    free(page);
    free(no_page);
    free(taken);
}

/* The last test has the server within this program, on a clock that it can put forward. */
static int64_t skipped;

static int64_t hurried_now(const struct network *network)
{
    (void)network;
    return clock_now() + skipped;
}

static void let_pass(struct web *web, struct relay *relay, int seconds)
{
    skipped += seconds * CLOCK_SECOND;
    for (const int64_t start = clock_now(); clock_now() - start < CLOCK_SECOND / 2;) {
        web_serve(web, relay);
        browser_pump();
    }
}

TEST(the_idle_are_closed)
{
    struct network_type type = *udp_network()->type;
    type.now = hurried_now;
    struct network network = {.type = &type};
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "page/index.html", "");
    free(write_large_file(scratch));
    struct error error;
    struct endpoint *endpoint =
        network_open(&network, &(struct address){.family = ADDRESS_IPV4, .bytes = {127, 0, 0, 1}},
                     false, &error);
    struct web *web = web_open(
        &(struct web_options){.folder = scratch_path(scratch, "page"), .endpoint = endpoint},
        &error);
    assert_non_null(web);
    struct relay *relay = relay_new(&(struct relay_options){
        .endpoint = endpoint, .max_rooms = 1, .send_to_stream = web_send, .context = web});

    struct browser *quiet = browser_start(web_port(web), "/relay", NULL);
    struct browser *talking = browser_start(web_port(web), "/relay", NULL);
    AWAIT((web_serve(web, relay), quiet->is_open && talking->is_open));
    const int dawdling = connect_from(web_port(web), 1);
    const int stalled = connect_from(web_port(web), 1);
    say(dawdling, "GET / HTTP/1.1\r\n");
    say(stalled, "GET /large HTTP/1.1\r\nHost: relay\r\n\r\n");
    let_pass(web, relay, 0);
    say(dawdling, "Host: relay\r\n");
    assert_false(has_ended(dawdling));
    let_pass(web, relay, WEB_REQUEST_SECONDS);
    assert_true(has_ended(dawdling));
    assert_true(quiet->is_open);

    browser_write(talking, "", 0, LWS_WRITE_BINARY);
    let_pass(web, relay, 0);
    let_pass(web, relay, WEB_IDLE_SECONDS - WEB_REQUEST_SECONDS);
    assert_false(quiet->is_open);
    assert_true(talking->is_open);
    assert_in_range(hear_out(stalled)->size, 1, LARGE_FILE / 4);

    close(dawdling);
    endpoint_close(&quiet->endpoint);
    endpoint_close(&talking->endpoint);
    web_close(web);
    relay_free(relay);
    endpoint_close(endpoint);
    scratch_free(scratch);
}

int main(void)
{
#define SERVED(test, start) cmocka_unit_test_setup_teardown(test, start, stop)
    const struct CMUnitTest tests[] = {
        SERVED(files_have_their_types_and_only_a_release_is_kept, start_plain),
        SERVED(a_file_is_sent_again_only_once_it_has_changed, start_plain),
        SERVED(one_connection_brings_several_files_whole, start_plain),
        SERVED(only_regular_files_inside_the_folder_are_served, start_plain),
        SERVED(other_requests_are_refused, start_plain),
        SERVED(browsers_and_native_players_share_a_room, start_plain),
        SERVED(a_message_may_come_in_fragments, start_plain),
        SERVED(text_or_too_much_closes_a_websocket, start_plain),
        SERVED(a_slow_reader_loses_its_own_packets_and_holds_up_nobody, start_plain),
        SERVED(a_client_has_only_so_many_connections, start_plain),
        SERVED(all_together_have_only_so_many, start_cramped),
        SERVED(behind_a_proxy_connections_count_against_the_real_client, start_behind_proxies),
        SERVED(behind_a_proxy_rooms_count_against_the_real_client, start_behind_proxies),
        SERVED(an_untold_proxy_on_loopback_is_one_client_with_limits, start_plain),
        cmocka_unit_test(bad_flags_are_named),
        cmocka_unit_test(the_idle_are_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
