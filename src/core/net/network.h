/* A machine's way to send and receive datagrams, and the clock that times them. The real one
 * is udp.h, and tests have a simulated one. Having a network opens nothing; network_open does. */
#ifndef CORE_NET_NETWORK_H
#define CORE_NET_NETWORK_H

#include "core/net/port_map.h"

/* It passes any IPv6 path whole. Longer ones are dropped on arrival. */
enum { DATAGRAM_MAX_SIZE = 1200 };

struct datagram {
    size_t size;
    uint8_t bytes[DATAGRAM_MAX_SIZE + 1]; /* One more, to tell one that is too long. */
    /* The address of this machine's that it came to, or is to leave from. With none, any. */
    struct address local;
};

struct network {
    const struct network_type *type;
    const struct port_mapper *mapper; /* NULL if no router is to be asked for a port. */
    /* In a browser, the page's address. Only the relay that served it can then be reached, so
     * addresses mean nothing, and the type needs only now, open, close, send and receive. */
    const char *page;
};

/* An open port. */
struct endpoint {
    struct network *network;
    struct address address; /* With no family if it is on every address of the machine. */
};

struct network_type {
    int64_t (*now)(const struct network *network);
    struct address_list (*own_addresses)(const struct network *network);
    /* It may be called on any thread, and may take seconds. */
    bool (*resolve)(const char *name, struct address_list *addresses, struct error *error);
    struct endpoint *(*open)(struct network *network, const struct address *address, bool shared,
                             struct error *error);
    void (*close)(struct endpoint *endpoint);
    bool (*send)(struct endpoint *endpoint, const struct address *to,
                 const struct datagram *datagram);
    void (*broadcast)(struct endpoint *endpoint, uint16_t port, const struct datagram *datagram);
    bool (*receive)(struct endpoint *endpoint, struct address *from, struct datagram *datagram);
};

/* In nanoseconds. */
int64_t network_now(const struct network *network);

/* An address with no family opens its port on every address; see socket_open for the rest. */
struct endpoint *network_open(struct network *network, const struct address *address, bool shared,
                              struct error *error);

/* Accepts NULL. */
void endpoint_close(struct endpoint *endpoint);

/* Those at which others may reach it, the likeliest first. There are none in a browser. */
struct address_list endpoint_addresses(const struct endpoint *endpoint);

/* False if it could not even leave this machine. */
bool endpoint_send(struct endpoint *endpoint, const struct address *to,
                   const struct datagram *datagram);

/* To that port of every machine on the home networks that the endpoint is on. */
void endpoint_broadcast(struct endpoint *endpoint, uint16_t port, const struct datagram *datagram);

/* False if nothing is waiting. One that was too long comes out empty. */
bool endpoint_receive(struct endpoint *endpoint, struct address *from, struct datagram *datagram);

#endif
