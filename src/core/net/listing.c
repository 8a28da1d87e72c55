#include "core/net/listing.h"

#include "core/base/memory.h"

#include <stdlib.h>

#define FORGET_AFTER (4 * LISTING_INTERVAL)

enum { MAX_DATAGRAMS_AT_ONCE = 256 };

void listing_announce(struct endpoint *endpoint, const struct announcement *announcement)
{
    struct datagram datagram;
    packet_encode(&(struct packet){.kind = PACKET_ANNOUNCEMENT,
                                   .protocol = PACKET_PROTOCOL,
                                   .announcement = *announcement},
                  &datagram);
    endpoint_broadcast(endpoint, LISTING_PORT, &datagram);
}

struct listing *listing_open(struct network *network, struct error *error)
{
    const struct address any = {.port = LISTING_PORT};
    struct endpoint *endpoint = network_open(network, &any, true, error);
    if (endpoint == NULL) {
        return NULL;
    }
    struct listing *listing = memory_new(1, sizeof *listing);
    listing->endpoint = endpoint;
    return listing;
}

void listing_close(struct listing *listing)
{
    if (listing != NULL) {
        endpoint_close(listing->endpoint);
        free(listing);
    }
}

/* A game of another protocol has no number, and is known by its address. */
static bool is_game(const struct listing_game *game, const struct address *from, uint32_t host)
{
    return address_list_has(&game->addresses, from) ||
           (host != 0 && game->announcement.host == host);
}

static void note(struct listing *listing, const struct address *from, const struct packet *packet,
                 int64_t now)
{
    size_t i = 0;
    while (i < listing->count && !is_game(&listing->games[i], from, packet->announcement.host)) {
        i++;
    }
    if (i == LISTING_MAX_GAMES) {
        return;
    }
    struct listing_game *game = &listing->games[i];
    if (i == listing->count) {
        game->addresses.count = 0;
        listing->count++;
    }
    address_list_add(&game->addresses, from);
    game->announcement = packet->announcement;
    game->protocol = packet->protocol;
    game->heard = now;
}

void listing_update(struct listing *listing)
{
    const int64_t now = network_now(listing->endpoint->network);
    struct address from;
    struct datagram datagram;
    for (int i = 0;
         i < MAX_DATAGRAMS_AT_ONCE && endpoint_receive(listing->endpoint, &from, &datagram); i++) {
        struct packet packet;
        if (packet_decode(datagram.bytes, datagram.size, &packet) &&
            packet.kind == PACKET_ANNOUNCEMENT) {
            note(listing, &from, &packet, now);
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < listing->count; i++) {
        if (now - listing->games[i].heard < FORGET_AFTER) {
            listing->games[kept++] = listing->games[i];
        }
    }
    listing->count = kept;
}
