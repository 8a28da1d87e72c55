/* A player's port, and its place at a relay if it has one. Packets go to a route, and whoever sends
 * them need not know whether the relay carries them. */
#ifndef CORE_NET_TRANSPORT_H
#define CORE_NET_TRANSPORT_H

#include "core/net/membership.h"

struct route {
    struct address address; /* These two, unless it is relayed. */
    struct address local;   /* An answer must come from the address that was asked. */
    bool relayed;
    uint8_t member;
};

/* Use the first two freely. */
struct transport {
    struct endpoint *endpoint;
    struct membership membership;
    struct datagram received;
};

/* Takes the endpoint. */
struct transport *transport_new(struct endpoint *endpoint);
void transport_free(struct transport *transport);

int64_t transport_now(const struct transport *transport);

/* Whether it can send only through the relay. */
bool transport_is_in_browser(const struct transport *transport);

bool transport_send(struct transport *transport, const struct route *route,
                    const struct packet *packet);

/* The next packet from another player, whose payload lasts until the next call. `budget` counts
 * down the datagrams that may be looked at, so that a flood cannot hold up a frame. */
bool transport_receive(struct transport *transport, int *budget, struct route *route,
                       struct packet *packet);

#endif
