/* The host's half of the handshake. A guest's dialer sends a hello, this answers with a welcome,
 * and the guest sends its proof. Only the guest repeats itself. */
#ifndef CORE_NET_ACCEPTOR_H
#define CORE_NET_ACCEPTOR_H

#include "core/net/connection.h"

enum { ACCEPTOR_MAX_WELCOMED = 32 };

struct acceptor_welcome {
    uint32_t id;
    bool used;
    bool proven;
    enum connection_entry entry;
    uint8_t key_hash[PACKET_KEY_SIZE];
    struct cipher_key_pair keys;
};

/* Start from a zeroed one, and set the first two. */
struct acceptor {
    struct cipher_secret secret;
    bool takes_knocks; /* A guest needs no secret to get as far as asking. */
    struct acceptor_welcome welcomed[ACCEPTOR_MAX_WELCOMED];
    size_t next;
    int64_t next_stranger;
};

/* True, with the connection, when the packet completes one. */
bool acceptor_hear(struct acceptor *acceptor, struct transport *transport,
                   const struct route *route, const struct packet *packet,
                   struct connection *connection);

#endif
