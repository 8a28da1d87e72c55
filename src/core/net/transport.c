#include "core/net/transport.h"

#include "core/base/memory.h"

#include <stdlib.h>

struct transport *transport_new(struct endpoint *endpoint)
{
    struct transport *transport = memory_new(1, sizeof *transport);
    transport->endpoint = endpoint;
    return transport;
}

void transport_free(struct transport *transport)
{
    membership_end(&transport->membership);
    endpoint_close(transport->endpoint);
    free(transport);
}

int64_t transport_now(const struct transport *transport)
{
    return network_now(transport->endpoint->network);
}

bool transport_is_in_browser(const struct transport *transport)
{
    return transport->endpoint->network->page != NULL;
}

bool transport_send(struct transport *transport, const struct route *route,
                    const struct packet *packet)
{
    if (route->relayed) {
        return membership_carry(&transport->membership, route->member, packet);
    }
    if (transport_is_in_browser(transport)) {
        return false;
    }
    struct datagram datagram;
    packet_encode(packet, &datagram);
    datagram.local = route->local;
    /* This machine may have lost the address that was asked, and have another. */
    return endpoint_send(transport->endpoint, &route->address, &datagram) ||
           (route->local.family != ADDRESS_NONE &&
            packet_send(transport->endpoint, &route->address, packet));
}

/* Deals with what is the relay's, and returns whether a player's packet is left. */
static bool unwrap(struct transport *transport, struct route *route, struct packet *packet)
{
    if (packet->kind < PACKET_ASK) {
        return true;
    }
    if (!membership_hear(&transport->membership, &route->address, packet)) {
        return false;
    }
    *route = (struct route){.relayed = true, .member = packet->member};
    return packet_decode(packet->payload, packet->payload_size, packet) &&
           packet->kind < PACKET_ASK;
}

bool transport_receive(struct transport *transport, int *budget, struct route *route,
                       struct packet *packet)
{
    struct datagram *datagram = &transport->received;
    struct address from = {0};
    while (*budget > 0 && endpoint_receive(transport->endpoint, &from, datagram)) {
        --*budget;
        *route = (struct route){.address = from, .local = datagram->local};
        if (packet_decode(datagram->bytes, datagram->size, packet) &&
            unwrap(transport, route, packet)) {
            return true;
        }
    }
    return false;
}
