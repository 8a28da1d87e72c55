#include "relay/relay.h"

#include "core/base/memory.h"
#include "core/net/code.h"
#include "core/os/clock.h"

#include <stdlib.h>
#include <string.h>

#define IDLE_TIME (RELAY_IDLE_SECONDS * CLOCK_SECOND)
#define MINUTE (60 * CLOCK_SECOND)
#define COOKIE_PERIOD (2 * MINUTE) /* One is good for the next period too. */

enum { MAX_DATAGRAMS_AT_ONCE = 1024, REQUEST_METERS = 4096, IPV6_NETWORK_BYTES = 8, HOST = 0 };

struct client {
    struct address address;
    uint64_t stream;
};

struct member {
    bool present;
    uint64_t token;
    struct client client;
    int64_t last_heard;
    int64_t meter;
};

/* It is open while its host is present. */
struct room {
    char code[PACKET_ROOM_LETTERS + 1];
    struct member members[PACKET_ROOM_MEMBERS];
};

struct relay {
    struct relay_options options;
    struct cipher_secret secret;
    struct room *rooms;
    size_t max_rooms;
    size_t rooms_used;                      /* No room from here on has ever been open. */
    int64_t request_meters[REQUEST_METERS]; /* Addresses share them, by a secret hash. */
    int64_t now;
    int64_t next_sweep;
    struct relay_totals totals;
};

struct relay *relay_new(const struct relay_options *options)
{
    struct relay *relay = memory_new(1, sizeof *relay);
    relay->options = *options;
    relay->rooms = memory_new(options->max_rooms, sizeof *relay->rooms);
    relay->max_rooms = options->max_rooms;
    cipher_random(&relay->secret, sizeof relay->secret);
    return relay;
}

void relay_free(struct relay *relay)
{
    free(relay->rooms);
    free(relay);
}

struct relay_totals relay_totals(const struct relay *relay)
{
    return relay->totals;
}

static void send_to(const struct relay *relay, const struct client *to, const struct packet *packet)
{
    struct datagram datagram;
    packet_encode(packet, &datagram);
    if (to->stream != 0) {
        relay->options.send_to_stream(relay->options.context, to->stream, &datagram);
    } else {
        endpoint_send(relay->options.endpoint, &to->address, &datagram);
    }
}

/* A meter is the moment at which all that it has allowed is paid off. It may run `credit` ahead. */
static bool charge(int64_t *meter, int64_t now, int64_t cost, int64_t credit)
{
    const int64_t paid_off = (*meter > now ? *meter : now) + cost;
    if (paid_off - now > credit) {
        return false;
    }
    *meter = paid_off;
    return true;
}

static bool charge_bytes(const struct relay *relay, struct member *member, size_t size)
{
    return charge(&member->meter, relay->now,
                  (int64_t)(size + RELAY_PACKET_OVERHEAD) * CLOCK_SECOND / RELAY_BYTES_A_SECOND,
                  CLOCK_SECOND);
}

/* What limits count by: an IPv4 address, or the IPv6 network that one home is given. */
static struct address origin_of(struct address address)
{
    memset(address.bytes + IPV6_NETWORK_BYTES, 0, ADDRESS_IPV6_SIZE - IPV6_NETWORK_BYTES);
    address.port = 0;
    return address;
}

/* What a cookie is the tag of. */
struct claim {
    uint8_t bytes[32];
    size_t size;
};

static struct claim claim_of(struct address address, int64_t period)
{
    struct claim claim = {0};
    struct wire wire = wire_write(claim.bytes, sizeof claim.bytes);
    packet_code_address(&wire, &address);
    wire_u64(&wire, (uint64_t)period);
    claim.size = wire.used;
    return claim;
}

static bool has_cookie(const struct relay *relay, const struct address *from,
                       const struct packet *ask)
{
    const struct claim fresh = claim_of(*from, relay->now / COOKIE_PERIOD);
    const struct claim older = claim_of(*from, relay->now / COOKIE_PERIOD - 1);
    return cipher_has_tag(&relay->secret, fresh.bytes, fresh.size, ask->tag) ||
           cipher_has_tag(&relay->secret, older.bytes, older.size, ask->tag);
}

static void give_cookie(struct relay *relay, const struct client *to, const struct packet *ask)
{
    const struct claim claim = claim_of(to->address, relay->now / COOKIE_PERIOD);
    struct packet cookie = {.kind = PACKET_COOKIE, .token = ask->token};
    cipher_tag(&relay->secret, claim.bytes, claim.size, cookie.tag);
    send_to(relay, to, &cookie);
}

static bool charge_request(struct relay *relay, const struct address *from)
{
    const struct claim claim = claim_of(origin_of(*from), 0);
    uint8_t tag[PACKET_TAG_SIZE];
    cipher_tag(&relay->secret, claim.bytes, claim.size, tag);
    struct wire wire = wire_read(tag, sizeof tag);
    return address_scope(from) == ADDRESS_LOOPBACK ||
           charge(&relay->request_meters[wire_get_u32(&wire) % REQUEST_METERS], relay->now,
                  MINUTE / RELAY_REQUESTS_A_MINUTE, MINUTE);
}

static void deny(struct relay *relay, const struct client *to, const struct packet *ask,
                 enum packet_reason reason)
{
    send_to(relay, to,
            &(struct packet){.kind = PACKET_DENIAL,
                             .token = ask->token,
                             .protocol = PACKET_RELAY_PROTOCOL,
                             .reason = (uint8_t)reason});
}

static bool is_open(const struct room *room)
{
    return room->members[HOST].present;
}

/* The room that an ask names, or that its sender hosts. */
static struct room *find_room(const struct relay *relay, const char *code, uint64_t token)
{
    for (size_t i = 0; i < relay->rooms_used; i++) {
        struct room *room = &relay->rooms[i];
        if (is_open(room) && (code[0] != '\0' ? strcmp(room->code, code) == 0
                                              : room->members[HOST].token == token)) {
            return room;
        }
    }
    return NULL;
}

static struct member *find_member(struct room *room, uint64_t token)
{
    for (size_t i = 0; room != NULL && i < PACKET_ROOM_MEMBERS; i++) {
        if (room->members[i].present && room->members[i].token == token) {
            return &room->members[i];
        }
    }
    return NULL;
}

static struct room *open_room(struct relay *relay, const struct address *from,
                              enum packet_reason *reason)
{
    const struct address origin = origin_of(*from);
    size_t vacant = relay->rooms_used;
    int held = 0;
    for (size_t i = relay->rooms_used; i-- > 0;) {
        const struct address other = origin_of(relay->rooms[i].members[HOST].client.address);
        held += is_open(&relay->rooms[i]) && address_equal(&origin, &other);
        vacant = is_open(&relay->rooms[i]) ? vacant : i;
    }
    *reason = vacant == relay->max_rooms ? PACKET_RELAY_FULL : PACKET_TOO_MANY;
    if (vacant == relay->max_rooms ||
        (held >= RELAY_ROOMS_FOR_AN_ADDRESS && address_scope(from) != ADDRESS_LOOPBACK)) {
        return NULL;
    }
    struct room *room = &relay->rooms[vacant];
    *room = (struct room){0};
    do {
        for (size_t i = 0; i < PACKET_ROOM_LETTERS; i++) {
            room->code[i] = CODE_ROOM_ALPHABET[cipher_random_below(sizeof CODE_ROOM_ALPHABET - 1)];
        }
    } while (find_room(relay, room->code, 0) != NULL);
    relay->rooms_used += vacant == relay->rooms_used;
    relay->totals.rooms++;
    return room;
}

/* Gives a newcomer the first vacant place, which in a new room is the host's. */
static struct member *take_in(struct relay *relay, struct room **room, const struct address *from,
                              const struct packet *ask, enum packet_reason *reason)
{
    *reason = PACKET_TOO_MANY;
    if (!charge_request(relay, from)) {
        return NULL;
    }
    *reason = PACKET_NO_SUCH_ROOM;
    if (ask->room[0] == '\0') {
        *room = open_room(relay, from, reason);
    }
    for (size_t i = 0; *room != NULL && i < PACKET_ROOM_MEMBERS; i++) {
        struct member *member = &(*room)->members[i];
        *reason = PACKET_ROOM_FULL;
        if (!member->present) {
            *member = (struct member){.present = true, .token = ask->token};
            return member;
        }
    }
    return NULL;
}

static void answer(struct relay *relay, const struct client *from, const struct packet *ask)
{
    if (ask->protocol != PACKET_RELAY_PROTOCOL) {
        deny(relay, from, ask, PACKET_OTHER_PROTOCOL);
        return;
    }
    if (!has_cookie(relay, &from->address, ask)) {
        give_cookie(relay, from, ask);
        return;
    }
    enum packet_reason reason = PACKET_NO_SUCH_ROOM;
    struct room *room = find_room(relay, ask->room, ask->token);
    struct member *member = find_member(room, ask->token);
    member = member != NULL ? member : take_in(relay, &room, &from->address, ask, &reason);
    if (member == NULL) {
        deny(relay, from, ask, reason);
        return;
    }
    member->client = *from;
    member->last_heard = relay->now;
    if (!charge_bytes(relay, member, DATAGRAM_MAX_SIZE)) { /* Dearly, since it causes packets. */
        return;
    }
    const struct member *host = &room->members[HOST];
    struct packet place = {.kind = PACKET_PLACE,
                           .token = ask->token,
                           .room_number = (uint16_t)(room - relay->rooms),
                           .address = host->client.address};
    memcpy(place.room, room->code, sizeof place.room);
    send_to(relay, from, &place);
    if (member != host) {
        send_to(relay, &host->client,
                &(struct packet){
                    .kind = PACKET_INTRODUCTION, .token = host->token, .address = from->address});
    }
}

/* Only between a room's host and one of its guests. */
static bool carry(struct relay *relay, const struct client *from, struct packet *packet)
{
    if (packet->room_number >= relay->rooms_used) {
        return false;
    }
    struct room *room = &relay->rooms[packet->room_number];
    struct member *sender = find_member(room, packet->token);
    const struct member *receiver = &room->members[packet->member];
    if (!is_open(room) || sender == NULL ||
        !address_equal(&sender->client.address, &from->address) ||
        sender->client.stream != from->stream || !receiver->present ||
        (sender == &room->members[HOST]) == (packet->member == HOST) ||
        !charge_bytes(relay, sender, packet->payload_size)) {
        return false;
    }
    sender->last_heard = relay->now;
    packet->token = receiver->token;
    packet->member = (uint8_t)(sender - room->members);
    send_to(relay, &receiver->client, packet);
    return true;
}

static void forget_the_idle(struct relay *relay)
{
    for (size_t i = 0; i < relay->rooms_used; i++) {
        struct room *room = &relay->rooms[i];
        if (!is_open(room)) {
            continue;
        }
        for (size_t j = 0; j < PACKET_ROOM_MEMBERS; j++) {
            struct member *member = &room->members[j];
            member->present = member->present && relay->now - member->last_heard <= IDLE_TIME;
        }
        relay->totals.rooms -= !is_open(room);
    }
}

static void hear(struct relay *relay, const struct client *from, const struct datagram *datagram)
{
    struct packet packet;
    const bool valid = packet_decode(datagram->bytes, datagram->size, &packet) &&
                       address_scope(&from->address) != ADDRESS_UNUSABLE;
    if (valid && packet.kind == PACKET_ASK) {
        answer(relay, from, &packet);
    } else if (valid && packet.kind == PACKET_CARRY && carry(relay, from, &packet)) {
        relay->totals.carried++;
    } else {
        relay->totals.dropped++;
    }
}

void relay_hear_stream(struct relay *relay, uint64_t stream, const struct address *client,
                       const struct datagram *datagram)
{
    relay->now = network_now(relay->options.endpoint->network);
    hear(relay, &(struct client){*client, stream}, datagram);
}

void relay_update(struct relay *relay)
{
    struct endpoint *endpoint = relay->options.endpoint;
    relay->now = network_now(endpoint->network);
    struct client from = {0};
    struct datagram datagram;
    for (int i = 0;
         i < MAX_DATAGRAMS_AT_ONCE && endpoint_receive(endpoint, &from.address, &datagram); i++) {
        hear(relay, &from, &datagram);
    }
    if (relay->now >= relay->next_sweep) {
        relay->next_sweep = relay->now + CLOCK_SECOND;
        forget_the_idle(relay);
    }
}
