#include "relay/relay.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/net/cipher.h"
#include "core/net/room.h"
#include "core/os/clock.h"
#include "relay/rooms.h"

#include <stdlib.h>
#include <string.h>

#define MINUTE (60 * CLOCK_SECOND)
#define COOKIE_PERIOD (2 * MINUTE) /* One is good for the next period too. */

enum { MAX_DATAGRAMS_AT_ONCE = 1024, REQUEST_METERS = 4096 };

struct relay {
    struct relay_options options;
    struct relay_front front;
    struct cipher_secret secret;
    struct rooms *rooms;
    int64_t request_meters[REQUEST_METERS]; /* Addresses share them, by a secret hash. */
    int64_t now;
    int64_t next_sweep;
    struct relay_totals totals;
};

struct relay *relay_new(const struct relay_options *options)
{
    struct relay *relay = memory_new(1, sizeof *relay);
    relay->options = *options;
    relay->front = (struct relay_front){.udp_port = options->endpoint->address.port,
                                        .http_port = options->http_port};
    utf8_copy(relay->front.url, sizeof relay->front.url, options->url != NULL ? options->url : "");
    relay->rooms = rooms_new(options->max_rooms, network_now(options->endpoint->network));
    cipher_random(&relay->secret, sizeof relay->secret);
    return relay;
}

void relay_free(struct relay *relay)
{
    rooms_free(relay->rooms);
    free(relay);
}

struct relay_totals relay_totals(const struct relay *relay)
{
    struct relay_totals totals = relay->totals;
    totals.rooms = rooms_count_open(relay->rooms);
    return totals;
}

static void send_to(const struct relay *relay, const struct room_client *to,
                    const struct packet *packet)
{
    struct datagram datagram;
    packet_encode(packet, &datagram);
    datagram.local = to->local;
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

static bool charge_bytes(const struct relay *relay, struct room_member *member, size_t size)
{
    return charge(&member->meter, relay->now,
                  (int64_t)(size + RELAY_PACKET_OVERHEAD) * CLOCK_SECOND / RELAY_BYTES_A_SECOND,
                  CLOCK_SECOND);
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

static void give_cookie(struct relay *relay, const struct room_client *to, const struct packet *ask)
{
    const struct claim claim = claim_of(to->address, relay->now / COOKIE_PERIOD);
    struct packet cookie = {.kind = PACKET_COOKIE, .token = ask->token};
    cipher_tag(&relay->secret, claim.bytes, claim.size, cookie.tag);
    send_to(relay, to, &cookie);
}

static bool charge_request(struct relay *relay, const struct address *from)
{
    const struct claim claim = claim_of(address_home(from), 0);
    uint8_t tag[PACKET_TAG_SIZE];
    cipher_tag(&relay->secret, claim.bytes, claim.size, tag);
    struct wire wire = wire_read(tag, sizeof tag);
    return address_scope(from) == ADDRESS_LOOPBACK ||
           charge(&relay->request_meters[wire_get_u32(&wire) % REQUEST_METERS], relay->now,
                  MINUTE / RELAY_REQUESTS_A_MINUTE, MINUTE);
}

static void deny(struct relay *relay, const struct room_client *to, const struct packet *ask,
                 enum packet_reason reason)
{
    send_to(relay, to,
            &(struct packet){.kind = PACKET_DENIAL,
                             .token = ask->token,
                             .protocol = PACKET_RELAY_PROTOCOL,
                             .reason = (uint8_t)reason});
}

/* A stream has shown already that its address can receive. */
static bool is_proven(const struct relay *relay, const struct room_client *from,
                      const struct packet *ask)
{
    return from->stream != 0 || has_cookie(relay, &from->address, ask);
}

/* A phone freezes the page of a host who has gone to send the link, and they will be back. */
static bool host_is_away(const struct relay *relay, const struct room *room)
{
    const struct room_member *host = &room->members[ROOM_HOST];
    return host->client.stream != 0 && room_member_seems_gone(host, relay->now);
}

/* Nobody could guess an id, so a guest who waits for its room to come back is not charged. */
static struct room_member *take_in(struct relay *relay, struct room **room,
                                   const struct address *from, const struct packet *ask, bool hosts,
                                   enum packet_reason *reason)
{
    const bool away = !hosts && *room != NULL && host_is_away(relay, *room);
    const bool enters = hosts || (*room != NULL && room_is_open(*room) && !away);
    if ((enters || (ask->room.id == 0 && !away)) && !charge_request(relay, from)) {
        *reason = PACKET_TOO_MANY;
        return NULL;
    }
    if (hosts) {
        *room = rooms_open(relay->rooms, ask->token, from, relay->now, reason);
        return room_find_member(*room, ask->token);
    }
    *reason = enters ? PACKET_ROOM_FULL : away ? PACKET_HOST_AWAY : PACKET_NO_SUCH_ROOM;
    return enters ? room_add_guest(*room, ask->token, relay->now) : NULL;
}

/* Only two who both use UDP can find a way round the relay. */
static void give_place(struct relay *relay, const struct room *room,
                       const struct room_member *member)
{
    const struct room_member *host = &room->members[ROOM_HOST];
    const bool introduces =
        member != host && member->client.stream == 0 && host->client.stream == 0;
    send_to(relay, &member->client,
            &(struct packet){.kind = PACKET_PLACE,
                             .token = member->token,
                             .room = rooms_name(relay->rooms, room),
                             .room_number = room->number,
                             .address = introduces ? host->client.address : (struct address){0},
                             .front = member == host ? relay->front : (struct relay_front){0}});
    if (introduces) {
        send_to(relay, &host->client,
                &(struct packet){.kind = PACKET_INTRODUCTION,
                                 .token = host->token,
                                 .address = member->client.address});
    }
}

static void answer(struct relay *relay, const struct room_client *from, const struct packet *ask)
{
    if (ask->protocol != PACKET_RELAY_PROTOCOL) {
        deny(relay, from, ask, PACKET_OTHER_PROTOCOL);
        return;
    }
    if (!is_proven(relay, from, ask)) {
        give_cookie(relay, from, ask);
        return;
    }
    const bool hosts = ask->room.id == 0 && ask->room.letters[0] == '\0';
    const struct room_name name = hosts ? room_name_of(ask->token) : ask->room;
    enum packet_reason reason = PACKET_HOST_AWAY;
    struct room *room = rooms_find(relay->rooms, &name);
    struct room_member *member = room_find_member(room, ask->token);
    member = member != NULL ? member : take_in(relay, &room, &from->address, ask, hosts, &reason);
    if (member == NULL) {
        deny(relay, from, ask, reason);
        return;
    }
    member->client = *from;
    member->last_heard = relay->now;
    if (!charge_bytes(relay, member, DATAGRAM_MAX_SIZE)) { /* Dearly, since it causes packets. */
        return;
    }
    if (host_is_away(relay, room)) {
        deny(relay, from, ask, PACKET_HOST_AWAY);
    } else {
        give_place(relay, room, member);
    }
}

/* NULL unless the packet is from a member of that room, and from where they last asked. */
static struct room_member *find_sender(struct room *room, const struct room_client *from,
                                       const struct packet *packet)
{
    struct room_member *member = room_find_member(room, packet->token);
    return member != NULL && member->client.stream == from->stream &&
                   address_equal(&member->client.address, &from->address)
               ? member
               : NULL;
}

/* Only between a room's host and one of its guests. A stranger is given a cookie, so that one whom
 * the relay has forgotten, or whose address has changed, asks again at once. */
static bool carry(struct relay *relay, const struct room_client *from, struct packet *packet)
{
    struct room *room = rooms_at(relay->rooms, packet->room_number);
    struct room_member *sender = find_sender(room, from, packet);
    if (sender == NULL) {
        if (packet->payload_size >= PACKET_TAG_SIZE) { /* The answer is then the shorter. */
            give_cookie(relay, from, packet);
        }
        return false;
    }
    const struct room_member *receiver = &room->members[packet->member];
    if (!receiver->present ||
        (sender == &room->members[ROOM_HOST]) == (packet->member == ROOM_HOST) ||
        !charge_bytes(relay, sender, packet->payload_size)) {
        return false;
    }
    sender->last_heard = relay->now;
    packet->token = receiver->token;
    packet->member = (uint8_t)(sender - room->members);
    send_to(relay, &receiver->client, packet);
    return true;
}

static void let_go(struct relay *relay, const struct room_client *from, const struct packet *leave)
{
    struct room *room = rooms_at(relay->rooms, leave->room_number);
    struct room_member *member = find_sender(room, from, leave);
    if (member != NULL) {
        rooms_remove(relay->rooms, room, member);
    }
}

static void hear(struct relay *relay, const struct room_client *from,
                 const struct datagram *datagram)
{
    struct packet packet;
    const bool valid = packet_decode(datagram->bytes, datagram->size, &packet) &&
                       address_scope(&from->address) != ADDRESS_UNUSABLE;
    if (valid && packet.kind == PACKET_ASK) {
        answer(relay, from, &packet);
    } else if (valid && packet.kind == PACKET_LEAVE) {
        let_go(relay, from, &packet);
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
    hear(relay, &(struct room_client){.address = *client, .stream = stream}, datagram);
}

void relay_update(struct relay *relay)
{
    struct endpoint *endpoint = relay->options.endpoint;
    relay->now = network_now(endpoint->network);
    struct room_client from = {0};
    struct datagram datagram;
    for (int i = 0;
         i < MAX_DATAGRAMS_AT_ONCE && endpoint_receive(endpoint, &from.address, &datagram); i++) {
        from.local = datagram.local;
        hear(relay, &from, &datagram);
    }
    if (relay->now >= relay->next_sweep) {
        relay->next_sweep = relay->now + CLOCK_SECOND;
        rooms_forget_the_idle(relay->rooms, relay->now);
    }
}
