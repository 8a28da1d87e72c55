#include "core/net/membership.h"

#include "core/base/utf8.h"
#include "core/net/cipher.h"
#include "core/net/room.h"
#include "core/os/clock.h"

#include <string.h>

#define ASK_INTERVAL (250 * CLOCK_MILLISECOND)
#define KEEP_PLACE_INTERVAL (2 * CLOCK_SECOND)
#define PATIENCE (5 * CLOCK_SECOND)
#define LOOKUP_INTERVAL (10 * CLOCK_SECOND)

/* After so many asks with no answer, the relay's other addresses are tried again. */
enum { ASKS_AT_ONE_ADDRESS = 3, LEAVE_COPIES = 3 };

static int64_t now_of(const struct membership *membership)
{
    return network_now(membership->endpoint->network);
}

static bool is_in_browser(const struct membership *membership)
{
    return membership->endpoint->network->page != NULL;
}

static void look_up(struct membership *membership)
{
    membership->next_lookup = now_of(membership) + LOOKUP_INTERVAL;
    if (is_in_browser(membership)) {
        membership->addresses.count = 1;
    } else {
        membership->lookup = lookup_start(membership->endpoint, membership->relay);
    }
}

void membership_start(struct membership *membership, struct endpoint *endpoint, const char *relay,
                      const struct room_name *room)
{
    *membership = (struct membership){
        .state = MEMBERSHIP_ASKING, .endpoint = endpoint, .hosting = room == NULL};
    utf8_copy(membership->relay, sizeof membership->relay, relay);
    cipher_random(&membership->token, sizeof membership->token);
    membership->room =
        room != NULL ? *room : (struct room_name){.id = room_name_of(membership->token).id};
    membership->next_ask = membership->last_answer = now_of(membership);
    look_up(membership);
    membership_update(membership);
}

void membership_end(struct membership *membership)
{
    const struct packet leave = {
        .kind = PACKET_LEAVE, .token = membership->token, .room_number = membership->room_number};
    for (int i = 0; i < LEAVE_COPIES && membership->was_placed; i++) {
        packet_send(membership->endpoint, &membership->address, &leave);
    }
    lookup_free(membership->lookup);
    *membership = (struct membership){0};
}

static void follow_lookup(struct membership *membership)
{
    struct error error;
    const bool is_first = membership->addresses.count == 0;
    const enum lookup_state state = lookup_poll(membership->lookup, &membership->addresses, &error);
    if (state == LOOKUP_WAITING) {
        return;
    }
    lookup_free(membership->lookup);
    membership->lookup = NULL;
    if (is_first && state == LOOKUP_FOUND) {
        membership->state = MEMBERSHIP_ASKING;
        membership->last_answer = now_of(membership);
    } else if (is_first) {
        membership->state = MEMBERSHIP_NOT_FOUND;
        error_format(&membership->problem, "the relay cannot be found: %s", error.message);
    }
}

bool membership_is_public(const struct membership *membership)
{
    return address_list_scope(&membership->addresses) == ADDRESS_PUBLIC;
}

static void explain_silence(struct membership *membership)
{
    if (is_in_browser(membership)) {
        error_format(&membership->problem,
                     "the site that this page is from does not answer as a relay: online play "
                     "needs a page that ringside-relay serves");
    } else if (!membership_is_public(membership)) {
        error_format(&membership->problem,
                     "the relay at %s does not answer: it is not running, or its address works "
                     "only in another home",
                     membership->relay);
    } else {
        error_format(&membership->problem,
                     "the relay at %s does not answer: it is not running, or a network on the "
                     "way blocks UDP",
                     membership->relay);
    }
}

/* Punching works best where both sides use IPv4, so the first address has a head start. */
static void ask(struct membership *membership)
{
    struct packet packet = {
        .kind = PACKET_ASK, .token = membership->token, .protocol = PACKET_RELAY_PROTOCOL};
    memcpy(packet.tag, membership->cookie, sizeof packet.tag);
    if (!membership->hosting) {
        packet.room = membership->room;
    }
    if (membership->address.family != ADDRESS_NONE &&
        membership->unanswered < ASKS_AT_ONE_ADDRESS) {
        packet_send(membership->endpoint, &membership->address, &packet);
        return;
    }
    for (size_t i = 0; i < membership->addresses.count; i++) {
        if (packet_send(membership->endpoint, &membership->addresses.of[i], &packet) &&
            membership->unanswered == 0) {
            return;
        }
    }
}

void membership_update(struct membership *membership)
{
    if (membership->state == MEMBERSHIP_NONE) {
        return;
    }
    const int64_t now = now_of(membership);
    const bool lost =
        membership->state == MEMBERSHIP_NOT_FOUND || membership->state == MEMBERSHIP_UNANSWERED;
    if (lost && membership->lookup == NULL && now >= membership->next_lookup) {
        look_up(membership);
    }
    if (membership->lookup != NULL) {
        follow_lookup(membership);
    }
    if (membership->addresses.count == 0 || now < membership->next_ask) {
        return;
    }
    /* A program that has slept has not heard, but nor has it asked. */
    if (now - membership->last_answer > PATIENCE && membership->unanswered > ASKS_AT_ONE_ADDRESS) {
        membership->state = MEMBERSHIP_UNANSWERED;
        explain_silence(membership);
    }
    ask(membership);
    membership->unanswered += membership->unanswered <= ASKS_AT_ONE_ADDRESS;
    membership->last_ask = now;
    membership->next_ask = now + (lost ? KEEP_PLACE_INTERVAL : ASK_INTERVAL);
    if (membership->state == MEMBERSHIP_PLACED && membership->unanswered == 1) {
        membership->next_ask += ASK_INTERVAL; /* Time for the answer to cross any network. */
    }
}

void membership_hurry(struct membership *membership)
{
    if (membership->next_ask > membership->last_ask + ASK_INTERVAL) {
        membership->next_ask = membership->last_ask + ASK_INTERVAL;
    }
}

static void explain_lack_of_room(struct membership *membership)
{
    if (membership->room.id == 0) {
        error_format(&membership->problem,
                     "the relay has no room %s: check the letters, that the host is still "
                     "waiting, and that you both use the same relay",
                     membership->room.letters);
    } else if (is_in_browser(membership)) {
        error_format(&membership->problem,
                     "that game is not open at this page's relay: ask the host for a new link, "
                     "and open it as it is");
    } else {
        error_format(&membership->problem,
                     "that game is not open any more: ask the host for a new link");
    }
}

static void hear_denial(struct membership *membership, const struct packet *denial)
{
    struct error *problem = &membership->problem;
    membership->state = MEMBERSHIP_DENIED;
    switch (denial->reason) {
    case PACKET_OTHER_PROTOCOL:
        error_format(problem, "the relay speaks protocol %d and this Ringside %d: update the older",
                     denial->protocol, PACKET_RELAY_PROTOCOL);
        break;
    case PACKET_NO_SUCH_ROOM:
        explain_lack_of_room(membership);
        break;
    case PACKET_HOST_AWAY:
        membership->state = MEMBERSHIP_HOST_AWAY;
        error_format(problem, "the host's browser is asleep: ask them to go back to their game");
        break;
    case PACKET_ROOM_FULL:
        error_format(problem, "the room is full");
        break;
    case PACKET_TOO_MANY:
        error_format(problem, "the relay has had too many requests from your address: try again "
                              "in a minute");
        break;
    default:
        error_format(problem, "the relay is full: try again later, or use another");
    }
}

/* A relay outside this home or this machine is not to have packets sent to what is inside. A
 * browser knows no address of its relay's, and believes none. */
static bool is_credible(const struct membership *membership, const struct address *address)
{
    return membership->address.family != ADDRESS_NONE &&
           address_scope(address) >= address_scope(&membership->address);
}

static void hear_place(struct membership *membership, const struct packet *place)
{
    membership->state = MEMBERSHIP_PLACED;
    membership->was_placed = true;
    membership->room = place->room;
    membership->room_number = place->room_number;
    membership->host_address =
        is_credible(membership, &place->address) ? place->address : (struct address){0};
    membership->front = place->front;
}

/* A cookie is also the answer to a packet that the relay cannot carry, not knowing this player. */
static void hear_cookie(struct membership *membership, const struct packet *packet)
{
    if (memcmp(membership->cookie, packet->tag, sizeof packet->tag) == 0) {
        membership_hurry(membership);
    } else {
        memcpy(membership->cookie, packet->tag, sizeof packet->tag);
        membership->next_ask = now_of(membership);
    }
}

/* Of several addresses, the first to answer is the one, until it stops. */
static bool settle_on(struct membership *membership, const struct address *from)
{
    const bool is_open =
        membership->address.family == ADDRESS_NONE || membership->unanswered >= ASKS_AT_ONE_ADDRESS;
    if (is_in_browser(membership) || !address_list_has(&membership->addresses, from)) {
        from = membership->address.family != ADDRESS_NONE ? &membership->address
                                                          : &membership->addresses.of[0];
    } else if (!is_open && !address_equal(from, &membership->address)) {
        return false;
    }
    membership->address = *from;
    return true;
}

bool membership_hear(struct membership *membership, const struct address *from,
                     const struct packet *packet)
{
    /* The token, and not the address, tells the relay, since a router may stand before it. */
    if (membership->state == MEMBERSHIP_NONE || packet->token != membership->token) {
        return false;
    }
    switch (packet->kind) {
    case PACKET_COOKIE:
        if (settle_on(membership, from)) {
            hear_cookie(membership, packet);
        }
        break;
    case PACKET_PLACE:
    case PACKET_DENIAL:
        if (settle_on(membership, from)) {
            (packet->kind == PACKET_PLACE ? hear_place : hear_denial)(membership, packet);
            membership->unanswered = 0;
            membership->last_answer = now_of(membership);
            membership->next_ask = membership->last_ask + KEEP_PLACE_INTERVAL;
        }
        break;
    case PACKET_INTRODUCTION:
        /* Sending to the guest opens this side's router to it. */
        if (membership->hosting && is_credible(membership, &packet->address)) {
            packet_send(membership->endpoint, &packet->address,
                        &(struct packet){.kind = PACKET_PUNCH});
        }
        break;
    default:
        break;
    }
    return packet->kind == PACKET_CARRY;
}

bool membership_carry(struct membership *membership, uint8_t member, const struct packet *packet)
{
    struct datagram inner;
    packet_encode(packet, &inner);
    return membership->was_placed &&
           packet_send(membership->endpoint, &membership->address,
                       &(struct packet){.kind = PACKET_CARRY,
                                        .token = membership->token,
                                        .room_number = membership->room_number,
                                        .member = member,
                                        .payload = inner.bytes,
                                        .payload_size = inner.size});
}
