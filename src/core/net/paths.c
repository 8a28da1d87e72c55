#include "core/net/paths.h"

#include "core/os/clock.h"

#include <string.h>

#define PROBE_INTERVAL (150 * CLOCK_MILLISECOND)
/* With no echo for the first of these, the others are tried. After the second it is given up. */
#define DOUBTFUL (450 * CLOCK_MILLISECOND)
#define DEAD (900 * CLOCK_MILLISECOND)
/* Long enough for a hole to be punched. */
#define SEARCH_TIME (3 * CLOCK_SECOND)
/* While it is carried, a guest looks this often for a way round the relay. */
#define SEARCH_INTERVAL (20 * CLOCK_SECOND)

enum {
    RELAY_HANDICAP_MS = 50, /* A relay is someone else's, and may go away. */
    LEAST_GAIN_MS = 10,
    STALE_ECHO_MS = 2000,
};

static uint32_t stamp_of(int64_t nanoseconds)
{
    return (uint32_t)(nanoseconds / CLOCK_MILLISECOND);
}

/* The tag is of all that comes before it. */
static size_t tagged_part(const struct packet *packet, struct datagram *datagram)
{
    packet_encode(packet, datagram);
    return datagram->size - PACKET_TAG_SIZE;
}

static void send_tagged(struct transport *transport, const struct connection *connection,
                        const struct route *route, struct packet packet)
{
    struct datagram datagram;
    const size_t size = tagged_part(&packet, &datagram);
    cipher_tag(&connection->cipher.probe_secret, datagram.bytes, size, packet.tag);
    transport_send(transport, route, &packet);
}

static bool is_genuine(const struct connection *connection, const struct packet *packet,
                       enum packet_kind kind)
{
    if (packet->kind != kind || packet->connection != connection->id) {
        return false;
    }
    struct datagram datagram;
    const size_t size = tagged_part(packet, &datagram);
    return cipher_has_tag(&connection->cipher.probe_secret, datagram.bytes, size, packet->tag);
}

void paths_echo(struct transport *transport, const struct connection *connection,
                const struct route *route, const struct packet *packet)
{
    if (is_genuine(connection, packet, PACKET_PROBE)) {
        struct packet echo = *packet;
        echo.kind = PACKET_ECHO;
        send_tagged(transport, connection, route, echo);
    }
}

/* PATHS_MAX if there is none. */
static size_t slot_of(const struct paths *paths, const struct route *route)
{
    if (route->relayed) {
        return PATH_RELAYED;
    }
    size_t slot = PATH_SEEN_BY_RELAY;
    while (slot < PATHS_MAX && !(paths->of[slot].known &&
                                 address_equal(&paths->of[slot].route.address, &route->address))) {
        slot++;
    }
    return slot;
}

static bool has_echoed_within(const struct path *path, int64_t now, int64_t time)
{
    return path->echoed && now - path->last_echo < time;
}

/* An address can be forged, so a new address never takes the place of one that works. */
static void offer(struct paths *paths, const struct transport *transport, size_t slot,
                  const struct address *address)
{
    const int64_t now = transport_now(transport);
    const struct route route = {.address = *address};
    if (!transport_is_in_browser(transport) && address_scope(address) != ADDRESS_UNUSABLE &&
        slot_of(paths, &route) == PATHS_MAX && !has_echoed_within(&paths->of[slot], now, DEAD)) {
        paths->of[slot] = (struct path){.known = true, .route = route};
        paths->search_until = now + SEARCH_TIME;
    }
}

static void follow_relay(struct paths *paths, const struct transport *transport)
{
    if (transport->membership.was_placed) {
        paths->of[PATH_RELAYED].known = true;
        offer(paths, transport, PATH_SEEN_BY_RELAY, &transport->membership.host_address);
    }
}

void paths_start(struct paths *paths, const struct transport *transport,
                 const struct address_list *given)
{
    *paths = (struct paths){.of[PATH_RELAYED].route.relayed = true};
    for (size_t i = 0; i < given->count; i++) {
        offer(paths, transport, PATH_FIRST_GIVEN + i, &given->of[i]);
    }
}

static size_t count_known(const struct paths *paths)
{
    size_t count = 0;
    for (size_t slot = 0; slot < PATHS_MAX; slot++) {
        count += paths->of[slot].known;
    }
    return count;
}

bool paths_have_direct(const struct paths *paths)
{
    return count_known(paths) > paths->of[PATH_RELAYED].known;
}

bool paths_send_on_all(struct paths *paths, struct transport *transport,
                       const struct packet *packet)
{
    bool sent = false;
    follow_relay(paths, transport);
    for (size_t slot = 0; slot < PATHS_MAX; slot++) {
        sent |= paths->of[slot].known && transport_send(transport, &paths->of[slot].route, packet);
    }
    return sent;
}

static void choose(struct paths *paths, size_t slot, int64_t now)
{
    paths->chosen = slot;
    paths->chosen_at = now;
    paths->search_until = now + SEARCH_TIME;
}

void paths_note_source(struct paths *paths, const struct transport *transport,
                       const struct route *route)
{
    if (paths->has_chosen) {
        offer(paths, transport, PATH_HEARD_FROM, &route->address);
        return;
    }
    paths->has_chosen = true;
    if (slot_of(paths, route) == PATHS_MAX) {
        paths->of[PATH_HEARD_FROM] = (struct path){.known = true, .route.address = route->address};
    }
    paths->next_probe = transport_now(transport);
    choose(paths, slot_of(paths, route), paths->next_probe);
}

void paths_hear(struct paths *paths, const struct transport *transport,
                const struct connection *connection, const struct route *route,
                const struct packet *packet)
{
    /* A host whose router gives each destination another port shows in a punch which is ours. */
    if (packet->kind == PACKET_PUNCH &&
        address_same_host(&route->address, &transport->membership.host_address)) {
        offer(paths, transport, PATH_HEARD_FROM, &route->address);
    }
    const int64_t now = transport_now(transport);
    const uint32_t round_trip_ms = stamp_of(now) - packet->counter;
    if (!is_genuine(connection, packet, PACKET_ECHO) || packet->path >= PATHS_MAX ||
        round_trip_ms > STALE_ECHO_MS) {
        return;
    }
    struct path *path = &paths->of[packet->path];
    if (!has_echoed_within(path, now, DEAD) || round_trip_ms < path->round_trip_ms) {
        path->round_trip_ms = round_trip_ms;
    }
    path->echoed = true;
    path->last_echo = now;
}

static uint32_t cost_of(const struct path *path)
{
    return path->round_trip_ms + (path->route.relayed ? RELAY_HANDICAP_MS : 0);
}

static void choose_best(struct paths *paths, int64_t now)
{
    for (size_t slot = 0; slot < PATHS_MAX; slot++) {
        const struct path *path = &paths->of[slot];
        const struct path *chosen = &paths->of[paths->chosen];
        const bool is_better = has_echoed_within(chosen, now, DEAD)
                                   ? cost_of(path) + LEAST_GAIN_MS < cost_of(chosen)
                                   : now - paths->chosen_at > DEAD;
        if (is_better && has_echoed_within(path, now, DOUBTFUL)) {
            choose(paths, slot, now);
        }
    }
}

void paths_update(struct paths *paths, struct transport *transport, struct connection *connection)
{
    const int64_t now = transport_now(transport);
    follow_relay(paths, transport);
    choose_best(paths, now);
    connection->route = paths->of[paths->chosen].route;
    if (now < paths->next_probe || count_known(paths) == 1) {
        return;
    }
    if (paths->chosen == PATH_RELAYED && now - paths->search_until > SEARCH_INTERVAL) {
        paths->search_until = now + SEARCH_TIME;
    }
    const bool searching =
        now < paths->search_until || !has_echoed_within(&paths->of[paths->chosen], now, DOUBTFUL);
    if (searching) {
        membership_hurry(&transport->membership);
    }
    for (size_t slot = 0; slot < PATHS_MAX; slot++) {
        if (paths->of[slot].known && (searching || slot == paths->chosen)) {
            send_tagged(transport, connection, &paths->of[slot].route,
                        (struct packet){.kind = PACKET_PROBE,
                                        .connection = connection->id,
                                        .counter = stamp_of(now),
                                        .path = (uint8_t)slot});
        }
    }
    paths->next_probe = now + PROBE_INTERVAL;
}
