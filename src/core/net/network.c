#include "core/net/network.h"

int64_t network_now(const struct network *network)
{
    return network->type->now(network);
}

struct endpoint *network_open(struct network *network, const struct address *address, bool shared,
                              struct error *error)
{
    return network->type->open(network, address, shared, error);
}

void endpoint_close(struct endpoint *endpoint)
{
    if (endpoint != NULL) {
        endpoint->network->type->close(endpoint);
    }
}

struct address_list endpoint_addresses(const struct endpoint *endpoint)
{
    const struct network *network = endpoint->network;
    const struct address *bound = &endpoint->address;
    struct address_list addresses = {0};
    if (network->page != NULL) {
        return addresses;
    }
    if (!address_is_any(bound)) {
        address_list_add(&addresses, bound);
        return addresses;
    }
    const struct address_list own = network->type->own_addresses(network);
    for (size_t i = 0; i < own.count; i++) {
        struct address address = own.of[i];
        address.port = bound->port;
        if (bound->family == ADDRESS_NONE || bound->family == address.family) {
            address_list_add(&addresses, &address);
        }
    }
    if (addresses.count == 0) {
        address_parse(bound->family == ADDRESS_IPV6 ? "::1" : "127.0.0.1", &addresses.of[0]);
        addresses.of[addresses.count++].port = bound->port;
    }
    return addresses;
}

bool endpoint_send(struct endpoint *endpoint, const struct address *to,
                   const struct datagram *datagram)
{
    return endpoint->network->type->send(endpoint, to, datagram);
}

void endpoint_broadcast(struct endpoint *endpoint, uint16_t port, const struct datagram *datagram)
{
    endpoint->network->type->broadcast(endpoint, port, datagram);
}

bool endpoint_receive(struct endpoint *endpoint, struct address *from, struct datagram *datagram)
{
    datagram->local = (struct address){0};
    if (!endpoint->network->type->receive(endpoint, from, datagram)) {
        return false;
    }
    if (datagram->size > DATAGRAM_MAX_SIZE) {
        datagram->size = 0;
    }
    return true;
}
