/* A player's place in a room at a relay: finding the relay, asking, and asking again for as long as
 * it lasts, whatever becomes of the relay or of this machine's address meanwhile. */
#ifndef CORE_NET_MEMBERSHIP_H
#define CORE_NET_MEMBERSHIP_H

#include "core/net/lookup.h"
#include "core/net/packet.h"

/* In each after the first it goes on asking, and may yet be placed. */
enum membership_state {
    MEMBERSHIP_NONE,
    MEMBERSHIP_ASKING,
    MEMBERSHIP_PLACED,
    /* In these the problem says more: */
    MEMBERSHIP_NOT_FOUND, /* Its name has no address. */
    MEMBERSHIP_UNANSWERED,
    MEMBERSHIP_DENIED,
    MEMBERSHIP_HOST_AWAY,
};

/* A zeroed one has no relay. Read the first group freely. */
struct membership {
    enum membership_state state;
    struct error problem;
    char relay[ADDRESS_HOST_SIZE]; /* As it was given. */
    struct address address;        /* That has answered, or none. */
    struct room_name room;         /* It has letters only once the relay has granted them. */
    struct address host_address;   /* As the relay sees it, or none. */
    struct relay_front front;
    bool was_placed;

    struct endpoint *endpoint;
    struct lookup *lookup;
    struct address_list addresses;
    bool hosting;
    uint64_t token;
    uint8_t cookie[PACKET_TAG_SIZE];
    uint16_t room_number;
    int unanswered; /* Asks, since the last answer. */
    int64_t last_ask;
    int64_t next_ask;
    int64_t last_answer;
    int64_t next_lookup;
};

/* Asks for a place in that room, or with NULL for one to host. A browser has only its own relay,
 * whichever is named. */
void membership_start(struct membership *membership, struct endpoint *endpoint, const char *relay,
                      const struct room_name *room);

/* Gives the place up. */
void membership_end(struct membership *membership);

/* Call it often. */
void membership_update(struct membership *membership);

/* Whether the relay is known to have a public address. */
bool membership_is_public(const struct membership *membership);

/* Asks again soon: something may have changed, or the other side should punch. */
void membership_hurry(struct membership *membership);

/* Deals with a packet of a relay's kind. True if it is one that has been carried to this player. */
bool membership_hear(struct membership *membership, const struct address *from,
                     const struct packet *packet);

/* False until it has been placed. */
bool membership_carry(struct membership *membership, uint8_t member, const struct packet *packet);

#endif
