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

/* Nearly everyone can reach IPv4, so any of that which leaves the machine comes before IPv6. */
static int rank(const struct address *address)
{
    const enum address_scope scope = address_scope(address);
    const bool preferred = scope >= ADDRESS_PRIVATE && address->family == ADDRESS_IPV4;
    return (int)scope + (preferred ? ADDRESS_PUBLIC : 0);
}

static struct address own_address(const struct network *network, enum address_family family)
{
    (void)network;
    struct socket_interface interfaces[SOCKET_MAX_INTERFACES];
    const size_t count = socket_interfaces(interfaces);
    struct address best;
    address_parse(family == ADDRESS_IPV6 ? "::1" : "127.0.0.1", &best);
    for (size_t i = 0; i < count; i++) {
        if ((family == ADDRESS_NONE || interfaces[i].address.family == family) &&
            rank(&interfaces[i].address) > rank(&best)) {
            best = interfaces[i].address;
        }
    }
    return best;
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

static bool send_to(struct endpoint *endpoint, const struct address *to,
                    const struct datagram *datagram)
{
    struct udp_endpoint *udp = (struct udp_endpoint *)endpoint;
    for (size_t i = 0; i < udp->count; i++) {
        if (udp->families[i] == to->family) {
            return socket_send(udp->sockets[i], to, datagram->bytes, datagram->size);
        }
    }
    return false;
}

static void broadcast(struct endpoint *endpoint, uint16_t port, const struct datagram *datagram)
{
    struct udp_endpoint *udp = (struct udp_endpoint *)endpoint;
    struct socket_interface interfaces[SOCKET_MAX_INTERFACES];
    const size_t count = udp->families[0] == ADDRESS_IPV4 ? socket_interfaces(interfaces) : 0;
    for (size_t i = 0; i < count; i++) {
        struct address to = interfaces[i].broadcast;
        to.port = port;
        if (to.family != ADDRESS_NONE &&
            (address_is_any(&endpoint->address) ||
             address_same_host(&endpoint->address, &interfaces[i].address))) {
            socket_broadcast(udp->sockets[0], &to, datagram->bytes, datagram->size);
        }
    }
}

static bool receive(struct endpoint *endpoint, struct address *from, struct datagram *datagram)
{
    struct udp_endpoint *udp = (struct udp_endpoint *)endpoint;
    for (size_t i = 0; i < udp->count; i++) {
        udp->turn = (udp->turn + 1) % udp->count;
        if (socket_receive(udp->sockets[udp->turn], from, datagram->bytes, sizeof datagram->bytes,
                           &datagram->size)) {
            return true;
        }
    }
    return false;
}

struct network *udp_network(void)
{
    static const struct network_type type = {
        .now = now,
        .own_address = own_address,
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
