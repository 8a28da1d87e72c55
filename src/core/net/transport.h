/* A player's port, and its place at a relay if it has one. Packets go to a route, and whoever sends
 * them need not know whether the relay carries them. */
#ifndef CORE_NET_TRANSPORT_H
#define CORE_NET_TRANSPORT_H

#include "core/net/packet.h"

struct route {
    struct address address; /* Unless it is relayed. */
    bool relayed;
    uint8_t member;
};

enum transport_relay_state {
    TRANSPORT_NO_RELAY,
    TRANSPORT_ASKING,
    TRANSPORT_PLACED,
    TRANSPORT_FAILED, /* It goes on asking, and may yet be placed. */
};

/* Read the first group freely. */
struct transport {
    struct endpoint *endpoint;
    enum transport_relay_state state;
    struct address relay;
    char room[PACKET_ROOM_LETTERS + 1];
    struct address host_address; /* As the relay sees it. */
    struct error problem;        /* Why the relay has failed. */
    /* A guest sets this while it tries the host's address, so that the host punches back. */
    bool punching;

    bool hosting;
    uint64_t token;
    uint8_t cookie[PACKET_TAG_SIZE];
    uint16_t room_number;
    int64_t next_ask;
    int64_t last_answer;
    struct datagram received;
};

/* Takes the endpoint. */
struct transport *transport_new(struct endpoint *endpoint);
void transport_free(struct transport *transport);

int64_t transport_now(const struct transport *transport);

/* Asks for a place in that room, or with "" for a new room to host. */
void transport_use_relay(struct transport *transport, const struct address *relay,
                         const char *room);
void transport_leave_relay(struct transport *transport);

/* Keeps its place at the relay. Call it often. */
void transport_update(struct transport *transport);

bool transport_send(struct transport *transport, const struct route *route,
                    const struct packet *packet);

/* The next packet from another player, whose payload lasts until the next call. `budget` counts
 * down the datagrams that may be looked at, so that a flood cannot hold up a frame. */
bool transport_receive(struct transport *transport, int *budget, struct route *route,
                       struct packet *packet);

#endif
