/* What a guest and a host share once they have shaken hands, and the packets that it seals. */
#ifndef CORE_NET_CONNECTION_H
#define CORE_NET_CONNECTION_H

#include "core/net/cipher.h"
#include "core/net/transport.h"

/* What a guest has shown that it knows. */
enum connection_entry {
    CONNECTION_BY_CODE,
    CONNECTION_BY_ROOM,
    CONNECTION_BY_LIST,
    CONNECTION_ENTRIES,
};

struct connection {
    uint32_t id;
    struct route route;
    struct cipher cipher;
    enum connection_entry entry; /* Known to the host alone. */
};

void connection_send(struct connection *connection, struct transport *transport,
                     const uint8_t *message, size_t size);

/* Opens a sealed packet of this connection. The newest says where the other end now is. */
bool connection_open(struct connection *connection, const struct route *route,
                     const struct packet *packet, uint8_t message[PACKET_MAX_MESSAGE],
                     size_t *size);

#endif
