/* bench_relay [MATCHES]: the real relay, on loopback, carrying 500 matches for ten seconds, half of
 * them by WebSocket. Each player sends 60 packets a second, of the size that a match's are. The
 * delay is from one player's sending to the other's reading, so it includes this program's own,
 * which needs a core to itself. */
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/net/udp.h"
#include "core/os/clock.h"
#include "core/os/server.h"
#include "relay/browser.h"
#include "relay/relay.h"
#include "relay/served.h"

#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define TARGET (5 * CLOCK_MILLISECOND)
#define LAST_WAIT CLOCK_SECOND

enum { DEFAULT_MATCHES = 500, SECONDS = 10, RATE = 60, SEALED_SIZE = 72, SENT_AT_ONCE = 32 };

/* Even players host, and the next is their guest. The first half use UDP. */
struct bench {
    struct transport **players;
    size_t count;
    struct pollfd *sockets;
    size_t socket_count;
    int64_t *delays;
    size_t arrived;
    size_t expected;
};

static void enter(struct bench *bench, const struct served *served)
{
    for (size_t i = 0; i < bench->count; i++) {
        const struct transport *host = i % 2 == 1 ? bench->players[i - 1] : NULL;
        if (i < bench->socket_count) {
            int descriptors[SOCKET_MAX_WAITED];
            bench->players[i] = served_enter_by_udp(served, host);
            udp_descriptors(bench->players[i]->endpoint, descriptors);
            bench->sockets[i] = (struct pollfd){.fd = descriptors[0], .events = POLLIN};
        } else {
            char *client = memory_printf("10.0.%zu.%zu", i / 256, i % 256);
            bench->players[i] = served_enter_by_web(served, host, client);
            free(client);
        }
    }
}

static void hear(struct bench *bench, struct transport *player, int budget)
{
    struct packet packet;
    while (transport_receive(player, &budget, &(struct route){0}, &packet)) {
        if (packet.kind == PACKET_SEALED && bench->arrived < bench->expected) {
            int64_t sent = 0;
            memcpy(&sent, packet.payload, sizeof sent);
            bench->delays[bench->arrived++] = clock_now() - sent;
        }
    }
}

static void hear_all(struct bench *bench)
{
    poll(bench->sockets, bench->socket_count, 0);
    browser_pump();
    for (size_t i = 0; i < bench->count; i++) {
        if (i >= bench->socket_count) {
            hear(bench, bench->players[i], RATE);
        } else if (bench->sockets[i].revents != 0) {
            hear(bench, bench->players[i], 1);
        }
    }
}

static void speak(struct transport *player)
{
    uint8_t sealed[SEALED_SIZE] = {0};
    membership_update(&player->membership);
    const int64_t now = clock_now();
    memcpy(sealed, &now, sizeof now);
    transport_send(
        player, &(struct route){.relayed = true, .member = player->membership.hosting},
        &(struct packet){.kind = PACKET_SEALED, .payload = sealed, .payload_size = sizeof sealed});
}

/* The players' frames are spread evenly, and the two kinds are mixed. Returns how long it took. */
static int64_t play(struct bench *bench)
{
    const int64_t start = clock_now();
    for (size_t sent = 0; sent < bench->expected;) {
        const size_t due =
            (size_t)((clock_now() - start) * RATE * (int64_t)bench->count / CLOCK_SECOND);
        for (int i = 0; i < SENT_AT_ONCE && sent < due && sent < bench->expected; i++, sent++) {
            const size_t turn = sent % bench->count;
            speak(bench->players[turn / 2 + turn % 2 * (bench->count / 2)]);
        }
        hear_all(bench);
    }
    const int64_t end = clock_now();
    while (bench->arrived < bench->expected && clock_now() - end < LAST_WAIT) {
        hear_all(bench);
    }
    return end - start;
}

static int compare_delays(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* A packet that never came is later than any. */
static double percentile(const struct bench *bench, size_t percent)
{
    const size_t rank = (bench->expected - 1) * percent / 100;
    return rank < bench->arrived ? (double)bench->delays[rank] / CLOCK_MILLISECOND : INFINITY;
}

static bool report(struct bench *bench, int64_t took)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    const double used = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                        (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    qsort(bench->delays, bench->arrived, sizeof *bench->delays, compare_delays);
    const bool kept_pace = took < SECONDS * CLOCK_SECOND * 101 / 100;
    printf("%zu matches, %zu by WebSocket: %zu of %zu packets arrived, sent in %.2f s%s\n"
           "Delay: median %.2f ms, 99th percentile %.2f ms, most %.2f ms\n"
           "The relay used %.0f%% of a core, %.1f µs a packet, and %.1f MiB\n",
           bench->count / 2, (bench->count - bench->socket_count) / 2, bench->arrived,
           bench->expected, (double)took / CLOCK_SECOND,
           kept_pace ? "" : ", which is too slowly for the run to count", percentile(bench, 50),
           percentile(bench, 99), percentile(bench, 100), 100 * used * CLOCK_SECOND / (double)took,
           1e6 * used / (double)bench->expected, (double)usage.ru_maxrss / 1024);
    return kept_pace && percentile(bench, 99) < (double)TARGET / CLOCK_MILLISECOND;
}

int main(int argc, char **argv)
{
    uint64_t matches = DEFAULT_MATCHES;
    struct error error;
    if (argc > 1 && !number_parse(argv[1], 1, RELAY_DEFAULT_ROOMS, &matches, &error)) {
        fprintf(stderr, "bench_relay: %s\n", error.message);
        return EXIT_FAILURE;
    }
    struct bench bench = {.count = 2 * matches,
                          .socket_count = matches / 2 * 2,
                          .expected = 2 * matches * RATE * SECONDS};
    server_reserve_descriptors(2 * bench.count + FOPEN_MAX);
    struct served *served = served_start("--proxy 127.0.0.1", 0);
    bench.players = memory_new(bench.count, sizeof(struct transport *));
    bench.sockets = memory_new(bench.socket_count, sizeof *bench.sockets);
    bench.delays = memory_new(bench.expected, sizeof *bench.delays);
    enter(&bench, served);
    const int64_t took = play(&bench);
    const bool held = served_stop(served) == 0 && report(&bench, took);
    for (size_t i = 0; i < bench.count; i++) {
        transport_free(bench.players[i]);
    }
    free(bench.players);
    free(bench.sockets);
    free(bench.delays);
    return held ? EXIT_SUCCESS : EXIT_FAILURE;
}
