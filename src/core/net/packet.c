#include "core/net/packet.h"

#include "core/base/utf8.h"

#include <assert.h>
#include <string.h>

enum {
    SIGNATURE = 'R' | 'S' << 8,
    /* A hello or an ask of any protocol has at least this much after its shared fields, so that the
     * answer is never the longer. */
    LEAST_REST = 16,
};

static bool is_shown(uint32_t character)
{
    return character != 0 && character != UTF8_REPLACEMENT && !utf8_is_control(character);
}

void packet_code_text(struct wire *wire, char *text, size_t capacity)
{
    const size_t length =
        wire_up_to(wire, wire->out != NULL ? (unsigned)strlen(text) : 0, (unsigned)capacity - 1);
    wire_bytes(wire, (uint8_t *)text, length);
    text[length] = '\0';
    for (size_t at = 0; wire->out == NULL && at < length;) {
        wire_require(wire, is_shown(utf8_next(text, length, &at)));
    }
}

void packet_code_address(struct wire *wire, struct address *address)
{
    const uint8_t family = wire_u8(wire, (uint8_t)address->family);
    if (family == ADDRESS_NONE) {
        return;
    }
    wire_require(wire, family == ADDRESS_IPV4 || family == ADDRESS_IPV6);
    address->family = family == ADDRESS_IPV6 ? ADDRESS_IPV6 : ADDRESS_IPV4;
    wire_bytes(wire, address->bytes, address_size(address->family));
    address->port = wire_u16(wire, address->port);
}

void packet_copy_text(char *out, size_t capacity, const char *text)
{
    utf8_copy(out, capacity, text);
    const size_t length = strlen(out);
    for (size_t at = 0; at < length;) {
        const size_t start = at;
        if (!is_shown(utf8_next(out, length, &at))) {
            memset(out + start, '?', at - start);
        }
    }
}

/* True if the packet is of another protocol, whose remaining fields are unknown. */
static bool skip_if_foreign(struct wire *wire, struct packet *packet, int protocol, size_t least)
{
    if (packet->protocol == protocol || wire->out != NULL) {
        return false;
    }
    wire_rest(wire, &packet->payload, &packet->payload_size);
    wire_require(wire, packet->payload_size >= least);
    return true;
}

static void code_announcement(struct wire *wire, struct packet *packet)
{
    struct announcement *announcement = &packet->announcement;
    packet->protocol = wire_u16(wire, packet->protocol);
    packet_code_text(wire, announcement->game, sizeof announcement->game);
    packet_code_text(wire, announcement->name, sizeof announcement->name);
    if (!skip_if_foreign(wire, packet, PACKET_PROTOCOL, 0)) {
        announcement->can_play = wire_bool(wire, announcement->can_play);
        announcement->can_watch = wire_bool(wire, announcement->can_watch);
        announcement->host = wire_u32(wire, announcement->host);
    }
}

static void code_between_players(struct wire *wire, struct packet *packet)
{
    packet->connection = wire_u32(wire, packet->connection);
    switch (packet->kind) {
    case PACKET_HELLO:
        packet->protocol = wire_u16(wire, packet->protocol);
        if (!skip_if_foreign(wire, packet, PACKET_PROTOCOL, LEAST_REST)) {
            wire_bytes(wire, packet->key, sizeof packet->key);
            wire_bytes(wire, packet->tag, sizeof packet->tag);
        }
        break;
    case PACKET_REFUSAL:
        packet->protocol = wire_u16(wire, packet->protocol);
        packet->reason = wire_u8(wire, packet->reason);
        break;
    case PACKET_WELCOME:
        wire_bytes(wire, packet->key, sizeof packet->key);
        break;
    case PACKET_PROOF:
        wire_bytes(wire, packet->key, sizeof packet->key);
        wire_bytes(wire, packet->tag, sizeof packet->tag);
        break;
    case PACKET_PROBE:
    case PACKET_ECHO:
        packet->counter = wire_u32(wire, packet->counter);
        packet->path = wire_u8(wire, packet->path);
        wire_bytes(wire, packet->tag, sizeof packet->tag);
        break;
    case PACKET_SEALED:
        packet->counter = wire_u32(wire, packet->counter);
        wire_rest(wire, &packet->payload, &packet->payload_size);
        wire_require(wire, packet->payload_size >= PACKET_TAG_SIZE &&
                               packet->payload_size <= PACKET_MAX_MESSAGE + PACKET_TAG_SIZE);
        break;
    default:
        wire_require(wire, false);
    }
}

/* Its letters are capitals, or none at all. */
static void code_room(struct wire *wire, struct room_name *room)
{
    char *letters = room->letters;
    room->id = wire_u64(wire, room->id);
    wire_bytes(wire, (uint8_t *)letters, PACKET_ROOM_LETTERS);
    for (int i = 0; i < PACKET_ROOM_LETTERS; i++) {
        wire_require(wire, letters[0] == '\0' ? letters[i] == '\0'
                                              : letters[i] >= 'A' && letters[i] <= 'Z');
    }
}

static void code_place(struct wire *wire, struct packet *packet)
{
    struct relay_front *front = &packet->front;
    code_room(wire, &packet->room);
    packet->room_number = wire_u16(wire, packet->room_number);
    packet_code_address(wire, &packet->address);
    front->udp_port = wire_u16(wire, front->udp_port);
    front->http_port = wire_u16(wire, front->http_port);
    packet_code_text(wire, front->url, sizeof front->url);
}

static void code_with_relay(struct wire *wire, struct packet *packet)
{
    packet->token = wire_u64(wire, packet->token);
    switch (packet->kind) {
    case PACKET_ASK:
        packet->protocol = wire_u16(wire, packet->protocol);
        if (!skip_if_foreign(wire, packet, PACKET_RELAY_PROTOCOL, LEAST_REST)) {
            wire_bytes(wire, packet->tag, sizeof packet->tag);
            code_room(wire, &packet->room);
        }
        break;
    case PACKET_DENIAL:
        packet->protocol = wire_u16(wire, packet->protocol);
        packet->reason = wire_u8(wire, packet->reason);
        break;
    case PACKET_COOKIE:
        wire_bytes(wire, packet->tag, sizeof packet->tag);
        break;
    case PACKET_PLACE:
        code_place(wire, packet);
        break;
    case PACKET_INTRODUCTION:
        packet_code_address(wire, &packet->address);
        break;
    case PACKET_LEAVE:
        packet->room_number = wire_u16(wire, packet->room_number);
        break;
    case PACKET_CARRY:
        packet->room_number = wire_u16(wire, packet->room_number);
        packet->member = wire_up_to(wire, packet->member, PACKET_ROOM_MEMBERS - 1);
        wire_rest(wire, &packet->payload, &packet->payload_size);
        break;
    default:
        wire_require(wire, false);
    }
}

static bool code_packet(struct wire *wire, struct packet *packet)
{
    wire_require(wire, wire_u16(wire, SIGNATURE) == SIGNATURE);
    packet->kind = (enum packet_kind)wire_up_to(wire, packet->kind, PACKET_LEAVE);
    if (packet->kind >= PACKET_ASK) {
        code_with_relay(wire, packet);
    } else if (packet->kind == PACKET_ANNOUNCEMENT) {
        code_announcement(wire, packet);
    } else if (packet->kind != PACKET_PUNCH) {
        code_between_players(wire, packet);
    }
    return wire_done(wire);
}

void packet_encode(const struct packet *packet, struct datagram *datagram)
{
    struct packet copy = *packet;
    struct wire wire = wire_write(datagram->bytes, DATAGRAM_MAX_SIZE);
    code_packet(&wire, &copy);
    assert(!wire.failed);
    datagram->size = wire.used;
    datagram->local = (struct address){0};
}

bool packet_decode(const uint8_t *bytes, size_t size, struct packet *packet)
{
    *packet = (struct packet){0};
    struct wire wire = wire_read(bytes, size);
    return size <= DATAGRAM_MAX_SIZE && code_packet(&wire, packet);
}

bool packet_send(struct endpoint *endpoint, const struct address *to, const struct packet *packet)
{
    struct datagram datagram;
    packet_encode(packet, &datagram);
    return endpoint_send(endpoint, to, &datagram);
}
