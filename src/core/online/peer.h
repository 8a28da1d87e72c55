/* The other end of one connection: its latest status, ours until it has that, and how good the link
 * between us is. */
#ifndef CORE_ONLINE_PEER_H
#define CORE_ONLINE_PEER_H

#include "core/net/connection.h"
#include "core/online/message.h"

/* Read the first group freely. */
struct peer {
    struct connection connection;
    bool has_status;
    struct status status;
    int64_t last_heard;
    int64_t last_sent;
    double ping_ms; /* 0 until it is known. */
    int loss_percent;

    uint16_t revision; /* Of `status`. */
    struct status own;
    uint8_t own_bytes[PACKET_MAX_MESSAGE];
    size_t own_size;
    uint16_t own_revision;
    bool own_seen;
    int64_t next_own_status;

    bool has_stamp;
    uint16_t stamp;
    int64_t stamp_heard;
    uint32_t counted_from; /* The counter at which the present count of packets began. */
    uint32_t counted;
};

void peer_init(struct peer *peer, const struct connection *connection, int64_t now);

/* True if the packet is this peer's, and holds a message. */
bool peer_receive(struct peer *peer, int64_t now, const struct route *route,
                  const struct packet *packet, struct message *message);

/* What we have to say. It is sent only if it has changed, and then until it is acknowledged. */
void peer_publish(struct peer *peer, const struct status *status);

/* Whether it is time for a packet, with that long between them unless our status is waiting. */
bool peer_is_due(const struct peer *peer, int64_t now, int64_t interval);

/* Fill in `has_exchange` and the exchange; this does the rest. */
void peer_send(struct peer *peer, struct transport *transport, struct message *message);

/* The same, several times over and with our status, for when there will be no other chance. */
void peer_send_last(struct peer *peer, struct transport *transport, struct message *message);

#endif
