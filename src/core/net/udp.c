#include "core/net/udp.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/socket/socket.h"

#include <stdlib.h>

/* On every address it has a socket for each family that the machine has, IPv4's first. */
struct udp_endpoint {
    struct endpoint endpoint;
    struct socket *sockets[SOCKET_MAX_WAITED];
    enum address_family families[SOCKET_MAX_WAITED];
    size_t count;
    size_t turn; /* Whose it is to be read, so that neither can starve the other. */
};

static int64_t now(const struct network *network)
{
    (void)network;
    return clock_now();
}

enum { RANKS = 4 };

/* A machine may have more addresses than a list holds. Homes mostly use 192.168, and containers and
 * VPNs the other private ones. */
static int rank(const struct address *address)
{
    const bool ipv4 = address->family == ADDRESS_IPV4;
    if (ipv4 && address->bytes[0] == 192 && address->bytes[1] == 168) {
        return 0;
    }
    if (address_scope(address) == ADDRESS_PUBLIC) {
        return 1;
    }
    return ipv4 && address->bytes[0] == 172 ? 3 : 2;
}

/* An interface keeps making new IPv6 addresses in its network, and one of them will do. */
static bool has_network_of(const struct address_list *list, const struct address *address)
{
    for (size_t i = 0; i < list->count; i++) {
        if (address_same_home(&list->of[i], address)) {
            return true;
        }
    }
    return false;
}

static struct address_list own_addresses(const struct network *network)
{
    (void)network;
    struct socket_interface interfaces[SOCKET_MAX_INTERFACES];
    const size_t count = socket_interfaces(interfaces);
    struct address_list list = {0};
    for (int wanted = 0; wanted < RANKS; wanted++) {
        for (size_t i = 0; i < count; i++) {
            const struct address *address = &interfaces[i].address;
            if (rank(address) == wanted && address_scope(address) >= ADDRESS_PRIVATE &&
                address->zone == 0 && !has_network_of(&list, address)) {
                address_list_add(&list, address);
            }
        }
    }
    return list;
}

static bool add_socket(struct udp_endpoint *udp, enum address_family family, bool shared,
                       struct error *error)
{
    struct address address = udp->endpoint.address;
    address.family = family;
    struct socket *socket = socket_open(&address, shared, error);
    if (socket != NULL) {
        udp->endpoint.address.port = socket_port(socket);
        udp->families[udp->count] = family;
        udp->sockets[udp->count++] = socket;
    }
    return socket != NULL;
}

static struct endpoint *open_endpoint(struct network *network, const struct address *address,
                                      bool shared, struct error *error)
{
    const bool everywhere = address->family == ADDRESS_NONE;
    struct udp_endpoint *udp = memory_new(1, sizeof *udp);
    udp->endpoint = (struct endpoint){network, *address};
    if (!add_socket(udp, everywhere ? ADDRESS_IPV4 : address->family, shared, error)) {
        free(udp);
        return NULL;
    }
    if (everywhere) {
        struct error no_ipv6;
        add_socket(udp, ADDRESS_IPV6, shared, &no_ipv6);
    }
    return &udp->endpoint;
}

static void close_endpoint(struct endpoint *endpoint)
{
    struct udp_endpoint *udp = (struct udp_endpoint *)endpoint;
    for (size_t i = 0; i < udp->count; i++) {
        socket_close(udp->sockets[i]);
    }
    free(udp);
}

/* NULL if it has none of that family. */
static struct socket *socket_for(const struct endpoint *endpoint, const struct address *to)
{
    const struct udp_endpoint *udp = (const struct udp_endpoint *)endpoint;
    for (size_t i = 0; i < udp->count; i++) {
        if (udp->families[i] == to->family) {
            return udp->sockets[i];
        }
    }
    return NULL;
}

static bool send_to(struct endpoint *endpoint, const struct address *to,
                    const struct datagram *datagram)
{
    struct socket *socket = socket_for(endpoint, to);
    return socket != NULL &&
           socket_send(socket, &datagram->local, to, datagram->bytes, datagram->size);
}

static void broadcast(struct endpoint *endpoint, uint16_t port, const struct datagram *datagram)
{
    struct socket_interface interfaces[SOCKET_MAX_INTERFACES];
    const size_t count = socket_interfaces(interfaces);
    for (size_t i = 0; i < count; i++) {
        struct address to = interfaces[i].broadcast;
        to.port = port;
        struct socket *socket = socket_for(endpoint, &to);
        if (socket != NULL && (address_is_any(&endpoint->address) ||
                               address_same_host(&endpoint->address, &interfaces[i].address))) {
            socket_broadcast(socket, &to, datagram->bytes, datagram->size);
        }
    }
}

static bool receive(struct endpoint *endpoint, struct address *from, struct datagram *datagram)
{
    struct udp_endpoint *udp = (struct udp_endpoint *)endpoint;
    for (size_t i = 0; i < udp->count; i++) {
        udp->turn = (udp->turn + 1) % udp->count;
        if (socket_receive(udp->sockets[udp->turn], &datagram->local, from, datagram->bytes,
                           sizeof datagram->bytes, &datagram->size)) {
            return true;
        }
    }
    return false;
}

struct network *udp_network(void)
{
    static const struct network_type type = {
        .now = now,
        .own_addresses = own_addresses,
        .resolve = socket_resolve,
        .open = open_endpoint,
        .close = close_endpoint,
        .send = send_to,
        .broadcast = broadcast,
        .receive = receive,
    };
    static struct network network = {.type = &type};
    return &network;
}

void udp_wait(struct endpoint *endpoint, int64_t nanoseconds)
{
    struct udp_endpoint *udp = (struct udp_endpoint *)endpoint;
    socket_wait(udp->sockets, udp->count, nanoseconds);
}

size_t udp_descriptors(const struct endpoint *endpoint, int descriptors[SOCKET_MAX_WAITED])
{
    const struct udp_endpoint *udp = (const struct udp_endpoint *)endpoint;
    for (size_t i = 0; i < udp->count; i++) {
        descriptors[i] = socket_descriptor(udp->sockets[i]);
    }
    return udp->count;
}
