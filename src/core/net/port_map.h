/* Asking the home's router to forward a UDP port to this machine, for as long as it hosts. */
#ifndef CORE_NET_PORT_MAP_H
#define CORE_NET_PORT_MAP_H

#include "core/os/socket/address.h"

enum port_map_state {
    PORT_MAP_UNASKED,
    PORT_MAP_ASKING,
    PORT_MAP_OPEN,
    PORT_MAP_NO_ROUTER, /* None that speaks UPnP has answered. */
    PORT_MAP_REFUSED,
    PORT_MAP_NESTED, /* The router is itself behind another, so a port of its would not help. */
};

struct port_map_status {
    enum port_map_state state;
    struct address outside; /* While it is open. */
};

struct port_map;

/* None of these waits for the router, but that `close` may for a moment. */
struct port_mapper {
    /* For that port. With no family in the address, on whichever leads to the router. */
    struct port_map *(*open)(const struct address *inside);
    /* Call it often: it also keeps the port. */
    struct port_map_status (*update)(struct port_map *map);
    /* Gives the port back. */
    void (*close)(struct port_map *map);
};

/* The real one, which sends to the machine's own network. Only a program's start-up names it. */
extern const struct port_mapper port_map_upnp;

#endif
