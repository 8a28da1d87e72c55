/* bench_relay: the real relay, on loopback, carrying 200 matches for ten seconds. Each player sends
 * 60 packets a second, of the size that a match's are. It reports the relay's processor time. */
#include "core/base/memory.h"
#include "core/net/transport.h"
#include "core/net/udp.h"
#include "core/os/clock.h"
#include "support/process.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { MATCHES = 200, PLAYERS = 2 * MATCHES, SECONDS = 10, RATE = 60, SEALED_SIZE = 72 };
enum { PORT = 27617, PLACING_TRIES = 1000 };

static const struct address loopback = {ADDRESS_IPV4, .bytes = {127, 0, 0, 1}};

/* Returns how many packets it had. */
static long drain(struct transport *player)
{
    int budget = RATE;
    long count = 0;
    struct route route;
    struct packet packet;
    while (transport_receive(player, &budget, &route, &packet)) {
        count += packet.kind == PACKET_SEALED;
    }
    membership_update(&player->membership);
    return count;
}

/* NULL if it gets no place. */
static struct transport *enter(const struct room_name *room)
{
    struct address relay = loopback;
    relay.port = PORT;
    struct error error;
    struct endpoint *endpoint = network_open(udp_network(), &loopback, false, &error);
    if (endpoint == NULL) {
        return NULL;
    }
    struct transport *player = transport_new(endpoint);
    membership_start(&player->membership, endpoint, address_format(&relay).text, room);
    for (int i = 0; i < PLACING_TRIES && player->membership.state == MEMBERSHIP_ASKING; i++) {
        drain(player);
        udp_wait(endpoint, CLOCK_MILLISECOND);
    }
    if (player->membership.state != MEMBERSHIP_PLACED) {
        transport_free(player);
        return NULL;
    }
    return player;
}

/* The players' frames are spread evenly, so the relay wakes for nearly every packet. */
static long play(struct transport *const players[PLAYERS])
{
    static const uint8_t sealed[SEALED_SIZE];
    const struct packet packet = {
        .kind = PACKET_SEALED, .payload = sealed, .payload_size = sizeof sealed};
    const int64_t start = clock_now();
    long arrived = 0;
    for (int turn = 0; turn < SECONDS * RATE * PLAYERS; turn++) {
        const int player = turn % PLAYERS;
        clock_sleep(start + turn * CLOCK_SECOND / RATE / PLAYERS - clock_now());
        arrived += drain(players[player]);
        transport_send(players[player], &(struct route){.relayed = true, .member = player % 2 == 0},
                       &packet);
    }
    printf("%d matches for %.2f s\n", MATCHES, (double)(clock_now() - start) / CLOCK_SECOND);
    clock_sleep(CLOCK_SECOND / 2);
    for (int player = 0; player < PLAYERS; player++) {
        arrived += drain(players[player]);
    }
    return arrived;
}

int main(void)
{
    char *port = memory_printf("--port=%d", PORT);
    struct process relay =
        process_start((const char *const[]){RELAY, "--bind=127.0.0.1", port, NULL}, NULL);
    struct transport *players[PLAYERS];
    int count = 0;
    while (count < PLAYERS &&
           (players[count] = enter(count % 2 == 0 ? NULL : &players[count - 1]->membership.room)) !=
               NULL) {
        count++;
    }
    const long arrived = count == PLAYERS ? play(players) : 0;
    kill(relay.id, SIGTERM);
    process_wait(&relay);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    const double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    printf("%ld of %d packets arrived; the relay used %.1f%% of a core and %ld KiB\n%s", arrived,
           SECONDS * RATE * PLAYERS, 100 * seconds / SECONDS, usage.ru_maxrss,
           buffer_text(&relay.err));
    while (count > 0) {
        transport_free(players[--count]);
    }
    process_free(&relay);
    free(port);
    return arrived > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
