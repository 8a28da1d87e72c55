#include "core/net/network.h"

enum { HOST_NAME_SIZE = 256 };

int64_t network_now(const struct network *network)
{
    return network->type->now(network);
}

struct address network_own_address(const struct network *network, enum address_family family)
{
    return network->type->own_address(network, family);
}

bool network_resolve(const struct network *network, const char *text, bool names,
                     struct address *address, struct error *error)
{
    char host[HOST_NAME_SIZE];
    uint16_t port = 0;
    if (!address_split(text, host, sizeof host, &port, error)) {
        return false;
    }
    if (!address_parse(host, address)) {
        if (!names) {
            return ERROR_FAIL(error, "'%s' is not an IPv4 or IPv6 address", host);
        }
        if (!network->type->resolve(host, address, error)) {
            return false;
        }
    }
    address->port = port;
    return address_scope(address) != ADDRESS_UNUSABLE ||
           ERROR_FAIL(error, "'%s' is not the address of one machine", host);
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
    if (!endpoint->network->type->receive(endpoint, from, datagram)) {
        return false;
    }
    if (datagram->size > DATAGRAM_MAX_SIZE) {
        datagram->size = 0;
    }
    return true;
}
