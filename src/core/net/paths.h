/* Every way by which a guest may reach its host, and which of them is the best for now. The guest
 * probes them and the host echoes; the host then answers by whichever the guest uses. */
#ifndef CORE_NET_PATHS_H
#define CORE_NET_PATHS_H

#include "core/net/connection.h"

/* The rest are the addresses that the guest was given. */
enum path_slot { PATH_RELAYED, PATH_SEEN_BY_RELAY, PATH_HEARD_FROM, PATH_FIRST_GIVEN };
enum { PATHS_MAX = PATH_FIRST_GIVEN + ADDRESS_LIST_MAX };

struct path {
    bool known;
    struct route route;
    bool echoed;
    int64_t last_echo;
    uint32_t round_trip_ms; /* The least since it began to work. */
};

struct paths {
    struct path of[PATHS_MAX];
    bool has_chosen;
    size_t chosen;
    int64_t chosen_at;
    int64_t next_probe;
    int64_t search_until; /* Otherwise only the chosen one is probed. */
};

void paths_start(struct paths *paths, const struct transport *transport,
                 const struct address_list *given);

bool paths_have_direct(const struct paths *paths);

/* Returns whether any left this machine. */
bool paths_send_on_all(struct paths *paths, struct transport *transport,
                       const struct packet *packet);

/* A sealed packet has come by that route. The first such is the one to begin with. */
void paths_note_source(struct paths *paths, const struct transport *transport,
                       const struct route *route);

/* Takes in a punch, or an echo of that connection's. */
void paths_hear(struct paths *paths, const struct transport *transport,
                const struct connection *connection, const struct route *route,
                const struct packet *packet);

/* Probes, and gives the connection the best route. Call it often, once the host has answered. */
void paths_update(struct paths *paths, struct transport *transport, struct connection *connection);

/* For the host: answers the packet if it is a probe of that connection's. */
void paths_echo(struct transport *transport, const struct connection *connection,
                const struct route *route, const struct packet *packet);

#endif
