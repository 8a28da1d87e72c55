#include "core/net/connection.h"

void connection_send(struct connection *connection, struct transport *transport,
                     const uint8_t *message, size_t size)
{
    uint8_t sealed[PACKET_MAX_MESSAGE + PACKET_TAG_SIZE];
    const uint32_t counter = cipher_seal(&connection->cipher, message, size, sealed);
    transport_send(transport, &connection->route,
                   &(struct packet){.kind = PACKET_SEALED,
                                    .connection = connection->id,
                                    .counter = counter,
                                    .payload = sealed,
                                    .payload_size = size + PACKET_TAG_SIZE});
}

bool connection_open(struct connection *connection, const struct route *route,
                     const struct packet *packet, uint8_t message[PACKET_MAX_MESSAGE], size_t *size)
{
    if (packet->kind != PACKET_SEALED || packet->connection != connection->id ||
        !cipher_open(&connection->cipher, packet->counter, packet->payload, packet->payload_size,
                     message)) {
        return false;
    }
    if (packet->counter == connection->cipher.newest) {
        connection->route = *route;
    }
    *size = packet->payload_size - PACKET_TAG_SIZE;
    return true;
}
