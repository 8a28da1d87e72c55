/* The ways by which a host can be reached, as they become known, and the code that has them all. */
#ifndef CORE_ONLINE_REACH_H
#define CORE_ONLINE_REACH_H

#include "core/net/code.h"
#include "core/net/transport.h"

/* Who can get in, narrowest first. */
enum reach_extent {
    REACH_NOBODY, /* A browser's host, with no relay. */
    REACH_THIS_MACHINE,
    REACH_THIS_HOME,
    REACH_IPV6,      /* That home, and others with IPv6, if the router lets them in. */
    REACH_UNCHECKED, /* Anyone, if a port is open that Ringside cannot see. */
    REACH_ANYWHERE,
};

/* Read the first group freely. */
struct reach {
    struct code code;
    char letters[PACKET_ROOM_LETTERS + 1]; /* Empty without a room, or if it has none. */
    enum reach_extent extent;
    enum reach_extent browsers; /* Who can open its page. It may be narrower. */
    bool awaits_relay;          /* Until then, the link may yet gain its page. */
    bool is_complete;           /* Nothing at all is awaited. */
    bool has_relay;             /* One is set, whether or not it works. */
    enum port_map_state router;
    const char *relay_problem; /* These two are NULL without one. */
    const char *advertise_problem;

    int64_t started;
    struct address_list own;
    int64_t next_survey;
    struct lookup *lookup;
    struct address_list advertised;
    struct error lookup_error;
    struct port_map *map;
    const struct port_mapper *mapper;
};

struct reach_options {
    const char *relay; /* Each is "HOST:PORT", or empty. */
    const char *advertise;
    bool asks_router;
};

void reach_start(struct reach *reach, struct transport *transport,
                 const struct reach_options *options);

/* Looking at the machine's addresses can take a frame's time, so it is done only `at_leisure`. */
void reach_update(struct reach *reach, const struct transport *transport, bool at_leisure);

/* Gives the router its port back. The code stays. */
void reach_end(struct reach *reach);

#endif
