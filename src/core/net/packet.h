/* Every kind of datagram, as it is on the wire. docs/developers/protocol.md gives the layouts,
 * which are fixed for each protocol version. */
#ifndef CORE_NET_PACKET_H
#define CORE_NET_PACKET_H

#include "core/base/wire.h"
#include "core/net/network.h"

enum { PACKET_PROTOCOL = 2, PACKET_RELAY_PROTOCOL = 2 };

enum {
    PACKET_KEY_SIZE = 32,
    PACKET_TAG_SIZE = 16,
    PACKET_ROOM_LETTERS = 6,
    PACKET_ID_SIZE = 32,   /* Of a game's or a character's, with its NUL. */
    PACKET_NAME_SIZE = 49, /* Likewise. */
    PACKET_URL_SIZE = 200, /* Of the address of a relay's page. */
    PACKET_SEALED_HEADER = 11,
    PACKET_CARRY_HEADER = 14,
    /* What a sealed packet can hold, and still be carried by a relay. */
    PACKET_MAX_MESSAGE =
        DATAGRAM_MAX_SIZE - PACKET_CARRY_HEADER - PACKET_SEALED_HEADER - PACKET_TAG_SIZE,
    PACKET_ROOM_MEMBERS = 16, /* The host is member 0. */
};

enum packet_kind {
    /* Between a guest and a host. */
    PACKET_HELLO = 1,
    PACKET_REFUSAL,
    PACKET_WELCOME,
    PACKET_PROOF,
    PACKET_SEALED,
    PACKET_PUNCH,
    PACKET_ANNOUNCEMENT,
    PACKET_PROBE,
    PACKET_ECHO,
    /* To and from a relay. */
    PACKET_ASK = 16,
    PACKET_DENIAL,
    PACKET_COOKIE,
    PACKET_PLACE,
    PACKET_INTRODUCTION,
    PACKET_CARRY,
    PACKET_LEAVE,
};

/* Of a refusal or a denial. One that this version does not know is still read. */
enum packet_reason {
    PACKET_OTHER_PROTOCOL = 1,
    PACKET_WRONG_SECRET,
    PACKET_NO_SUCH_ROOM,
    PACKET_ROOM_FULL,
    PACKET_RELAY_FULL,
    PACKET_TOO_MANY,
    PACKET_HOST_AWAY,
};

/* An open game, as a home network hears of it. */
struct announcement {
    char game[PACKET_ID_SIZE];
    char name[PACKET_NAME_SIZE];
    bool can_play;
    bool can_watch;
    uint32_t host; /* Drawn at random, and the same on each of the host's networks. */
};

/* What a room at a relay is known by. A guest needs only one of the two. */
struct room_name {
    uint64_t id; /* Or 0. Only its host can claim it: see room.h. */
    char letters[PACKET_ROOM_LETTERS + 1];
};

/* How else a relay can be reached. */
struct relay_front {
    uint16_t udp_port;
    uint16_t http_port;        /* 0 if it serves no page. */
    char url[PACKET_URL_SIZE]; /* Of the page, if it has been told. */
};

/* Each kind uses a few of the members. */
struct packet {
    enum packet_kind kind;
    uint16_t protocol;
    uint8_t reason;
    uint32_t connection;          /* The guest draws it. */
    uint32_t counter;             /* Of a sealed packet; or a probe's time, in ms. */
    uint8_t path;                 /* Which of the guest's a probe is for. */
    uint8_t key[PACKET_KEY_SIZE]; /* A public key, or in a hello its hash. */
    uint8_t tag[PACKET_TAG_SIZE]; /* Or a relay's cookie. */
    struct announcement announcement;

    uint64_t token;        /* A relay's client draws it, and is known by it. */
    struct room_name room; /* Empty in a host's ask. */
    struct relay_front front;
    uint16_t room_number;
    uint8_t member; /* To a relay, whom it is for; from one, who sent it. */
    struct address address;

    const uint8_t *payload; /* Borrowed. */
    size_t payload_size;
};

void packet_encode(const struct packet *packet, struct datagram *datagram);

/* False for anything that is cut, too long or foreign. The payload points into the bytes. Of a
 * hello, ask or announcement of another protocol, only what every protocol shares is read. */
bool packet_decode(const uint8_t *bytes, size_t size, struct packet *packet);

bool packet_send(struct endpoint *endpoint, const struct address *to, const struct packet *packet);

/* Fields that messages and codes have too, for either direction. */

/* A byte of length, and then UTF-8 with no control character. */
void packet_code_text(struct wire *wire, char *text, size_t capacity);

/* Its family and then, unless that is none, its 4 or 16 bytes and its port. */
void packet_code_address(struct wire *wire, struct address *address);

/* Copies as much of any text as fits, with a '?' for whatever packet_code_text would refuse. */
void packet_copy_text(char *out, size_t capacity, const char *text);

#endif
