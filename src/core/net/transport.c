#include "core/net/transport.h"

#include "core/base/memory.h"
#include "core/net/cipher.h"
#include "core/os/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ASK_INTERVAL (250 * CLOCK_MILLISECOND)
#define KEEP_PLACE_INTERVAL (2 * CLOCK_SECOND)
#define FIRST_ANSWER_PATIENCE (5 * CLOCK_SECOND)
#define PLACED_PATIENCE (20 * CLOCK_SECOND)

struct transport *transport_new(struct endpoint *endpoint)
{
    struct transport *transport = memory_new(1, sizeof *transport);
    transport->endpoint = endpoint;
    return transport;
}

void transport_free(struct transport *transport)
{
    endpoint_close(transport->endpoint);
    free(transport);
}

int64_t transport_now(const struct transport *transport)
{
    return network_now(transport->endpoint->network);
}

void transport_use_relay(struct transport *transport, const struct address *relay, const char *room)
{
    transport->state = TRANSPORT_ASKING;
    transport->relay = *relay;
    transport->hosting = room[0] == '\0';
    snprintf(transport->room, sizeof transport->room, "%s", room);
    cipher_random(&transport->token, sizeof transport->token);
    transport->next_ask = transport->last_answer = transport_now(transport);
}

void transport_leave_relay(struct transport *transport)
{
    transport->state = TRANSPORT_NO_RELAY;
}

void transport_update(struct transport *transport)
{
    const int64_t now = transport_now(transport);
    if (transport->state == TRANSPORT_NO_RELAY || now < transport->next_ask) {
        return;
    }
    const bool asking = transport->state == TRANSPORT_ASKING;
    if (transport->state != TRANSPORT_FAILED &&
        now - transport->last_answer > (asking ? FIRST_ANSWER_PATIENCE : PLACED_PATIENCE)) {
        transport->state = TRANSPORT_FAILED;
        error_format(&transport->problem,
                     "the relay at %s does not answer: check its address, that it is running, and "
                     "that its firewall lets UDP in",
                     address_format(&transport->relay).text);
    }
    struct packet ask = {
        .kind = PACKET_ASK, .token = transport->token, .protocol = PACKET_RELAY_PROTOCOL};
    memcpy(ask.tag, transport->cookie, sizeof ask.tag);
    if (!transport->hosting) {
        memcpy(ask.room, transport->room, sizeof ask.room);
    }
    packet_send(transport->endpoint, &transport->relay, &ask);
    transport->next_ask =
        now + (asking || transport->punching ? ASK_INTERVAL : KEEP_PLACE_INTERVAL);
}

bool transport_send(struct transport *transport, const struct route *route,
                    const struct packet *packet)
{
    if (!route->relayed) {
        return packet_send(transport->endpoint, &route->address, packet);
    }
    struct datagram inner;
    packet_encode(packet, &inner);
    return packet_send(transport->endpoint, &transport->relay,
                       &(struct packet){.kind = PACKET_CARRY,
                                        .token = transport->token,
                                        .room_number = transport->room_number,
                                        .member = route->member,
                                        .payload = inner.bytes,
                                        .payload_size = inner.size});
}

static void explain_denial(struct transport *transport, const struct packet *denial)
{
    struct error *problem = &transport->problem;
    switch (denial->reason) {
    case PACKET_OTHER_PROTOCOL:
        error_format(problem, "the relay speaks protocol %d and this Ringside %d: update the older",
                     denial->protocol, PACKET_RELAY_PROTOCOL);
        break;
    case PACKET_NO_SUCH_ROOM:
        error_format(problem,
                     "the relay has no room %s: check the letters, that the host is still "
                     "waiting, and that you both use the same relay",
                     transport->room);
        break;
    case PACKET_ROOM_FULL:
        error_format(problem, "the room %s is full", transport->room);
        break;
    case PACKET_TOO_MANY:
        error_format(problem, "the relay has had too many requests from your address: try again "
                              "in a minute");
        break;
    default:
        error_format(problem, "the relay is full: try again later, or use another");
    }
}

static void hear_relay(struct transport *transport, const struct packet *packet)
{
    switch (packet->kind) {
    case PACKET_COOKIE:
        if (memcmp(transport->cookie, packet->tag, sizeof packet->tag) != 0) {
            memcpy(transport->cookie, packet->tag, sizeof packet->tag);
            transport->next_ask = transport_now(transport);
        }
        break;
    case PACKET_PLACE:
        transport->state = TRANSPORT_PLACED;
        transport->last_answer = transport_now(transport);
        transport->room_number = packet->room_number;
        transport->host_address = packet->address;
        if (transport->hosting) {
            memcpy(transport->room, packet->room, sizeof packet->room);
        }
        break;
    case PACKET_DENIAL:
        transport->state = TRANSPORT_FAILED;
        explain_denial(transport, packet);
        break;
    case PACKET_INTRODUCTION:
        /* Sending to the guest opens this side's router to it. */
        if (transport->hosting && address_scope(&packet->address) != ADDRESS_UNUSABLE) {
            packet_send(transport->endpoint, &packet->address,
                        &(struct packet){.kind = PACKET_PUNCH});
        }
        break;
    default:
        break;
    }
}

/* Deals with what is the relay's, and returns whether a player's packet is left. */
static bool unwrap(struct transport *transport, struct route *route, struct packet *packet)
{
    if (packet->kind < PACKET_ASK) {
        return true;
    }
    /* The token, and not the address, tells the relay: one with several may answer from any. */
    if (transport->state == TRANSPORT_NO_RELAY || packet->token != transport->token) {
        return false;
    }
    if (packet->kind != PACKET_CARRY) {
        hear_relay(transport, packet);
        return false;
    }
    *route = (struct route){.relayed = true, .member = packet->member};
    return packet_decode(packet->payload, packet->payload_size, packet) &&
           packet->kind < PACKET_ASK;
}

bool transport_receive(struct transport *transport, int *budget, struct route *route,
                       struct packet *packet)
{
    struct datagram *datagram = &transport->received;
    struct address from;
    while (*budget > 0 && endpoint_receive(transport->endpoint, &from, datagram)) {
        --*budget;
        *route = (struct route){.address = from};
        if (packet_decode(datagram->bytes, datagram->size, packet) &&
            unwrap(transport, route, packet)) {
            return true;
        }
    }
    return false;
}
