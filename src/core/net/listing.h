/* Open games on a home network. A host broadcasts an announcement each second, and whoever is
 * looking only listens. */
#ifndef CORE_NET_LISTING_H
#define CORE_NET_LISTING_H

#include "core/net/packet.h"
#include "core/os/clock.h"

#define LISTING_INTERVAL CLOCK_SECOND

enum { LISTING_PORT = 27614, LISTING_MAX_GAMES = 32 };

struct listing_game {
    struct address_list addresses; /* One for each network and family that it is heard on. */
    struct announcement announcement;
    uint16_t protocol;
    int64_t heard;
};

/* Read its members freely. */
struct listing {
    struct endpoint *endpoint;
    struct listing_game games[LISTING_MAX_GAMES]; /* In the order in which they were found. */
    size_t count;
};

/* From the endpoint that guests are to come to. */
void listing_announce(struct endpoint *endpoint, const struct announcement *announcement);

struct listing *listing_open(struct network *network, struct error *error);

/* Accepts NULL. */
void listing_close(struct listing *listing);

/* Takes in announcements, and forgets games that have fallen silent. */
void listing_update(struct listing *listing);

#endif
