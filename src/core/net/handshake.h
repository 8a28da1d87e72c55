/* How a guest and a host come to share keys. The guest's dialer sends a hello, the host's acceptor
 * answers with a welcome, and the guest sends its proof. Only the guest repeats itself. */
#ifndef CORE_NET_HANDSHAKE_H
#define CORE_NET_HANDSHAKE_H

#include "core/net/code.h"
#include "core/net/transport.h"

/* What a guest has shown that it knows. */
enum handshake_entry { HANDSHAKE_BY_CODE, HANDSHAKE_BY_ROOM, HANDSHAKE_BY_LIST, HANDSHAKE_ENTRIES };

struct connection {
    uint32_t id;
    struct route route;
    struct cipher cipher;
    enum handshake_entry entry; /* Known to the host alone. */
};

void connection_send(struct connection *connection, struct transport *transport,
                     const uint8_t *message, size_t size);

/* Opens a sealed packet of this connection. The newest says where the other end now is. */
bool connection_open(struct connection *connection, const struct route *route,
                     const struct packet *packet, uint8_t message[PACKET_MAX_MESSAGE],
                     size_t *size);

enum { ACCEPTOR_MAX_WELCOMED = 32 };

struct acceptor_welcome {
    uint32_t id;
    bool used;
    bool proven;
    enum handshake_entry entry;
    uint8_t key_hash[PACKET_KEY_SIZE];
    struct cipher_key_pair keys;
};

/* Start from a zeroed one, and set the first two. */
struct acceptor {
    struct cipher_secret secret;
    bool listed; /* A guest needs no secret to get as far as asking. */
    struct acceptor_welcome welcomed[ACCEPTOR_MAX_WELCOMED];
    size_t next;
    int64_t next_stranger;
};

/* True, with the connection, when the packet completes one. */
bool acceptor_hear(struct acceptor *acceptor, struct transport *transport,
                   const struct route *route, const struct packet *packet,
                   struct connection *connection);

struct dialer {
    struct code code;
    struct cipher_key_pair keys;
    struct connection connection; /* Ready for use once it is welcomed. */
    bool welcomed;
    struct packet proof;
    struct packet refusal; /* Of kind 0 until one comes. */
    bool has_route;        /* Some hello has left this machine. */
    int64_t started;       /* When the host's address became known. */
    int64_t next_try;
};

/* For a room, the transport must be using its relay. */
void dialer_start(struct dialer *dialer, struct transport *transport, const struct code *code);
void dialer_hear(struct dialer *dialer, struct transport *transport, const struct route *route,
                 const struct packet *packet);

/* Call it often, until a sealed packet has come. On false the error says why the host cannot be
 * reached, and what to do about it. */
bool dialer_update(struct dialer *dialer, struct transport *transport, struct error *error);

/* Once a sealed packet has come. */
void dialer_finish(struct dialer *dialer, struct transport *transport);

#endif
