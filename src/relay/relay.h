/* A meeting place for players who are behind routers. It gives each host a room, tells host and
 * guest each other's addresses, and carries their packets if they ask. It has none of their keys.
 *
 * It keeps nothing for an address until that has sent back a cookie, which proves that it can
 * receive there; until then it answers with no more bytes than it got. */
#ifndef RELAY_RELAY_H
#define RELAY_RELAY_H

#include "core/net/packet.h"

enum {
    RELAY_DEFAULT_PORT = 27616,
    RELAY_DEFAULT_ROOMS = 1000,
    RELAY_MAX_ROOMS = 10000,
    RELAY_ROOMS_FOR_AN_ADDRESS = 16, /* But for the relay's own machine. */
    RELAY_IDLE_SECONDS = 30,
    RELAY_KEPT_MINUTES = 60,          /* A silent host's room, unless its place is needed. */
    RELAY_BYTES_A_SECOND = 64 * 1024, /* From each member, with each packet's overhead. */
    RELAY_PACKET_OVERHEAD = 64,
    RELAY_REQUESTS_A_MINUTE = 60, /* From an address: for a new room, or to join one. */
};

struct relay_totals {
    size_t rooms; /* Open now. */
    uint64_t carried;
    uint64_t dropped;
};

/* The relay borrows what they point to. */
struct relay_options {
    struct endpoint *endpoint;
    size_t max_rooms;
    const char *url;    /* Where players find the page, if it has been told. Otherwise NULL. */
    uint16_t http_port; /* On which it serves the page, or 0. */
    /* It may drop the datagram, and must if that stream has closed. */
    void (*send_to_stream)(void *context, uint64_t stream, const struct datagram *datagram);
    void *context;
};

struct relay;

struct relay *relay_new(const struct relay_options *options);
void relay_free(struct relay *relay);

/* Deals with the datagrams that are waiting, or a good many of them, and closes idle rooms. */
void relay_update(struct relay *relay);

/* Deals with one message of a stream, which is a WebSocket. Its number is not 0, and is never used
 * for another. Limits go by the client's address. */
void relay_hear_stream(struct relay *relay, uint64_t stream, const struct address *client,
                       const struct datagram *datagram);

struct relay_totals relay_totals(const struct relay *relay);

#endif
