#include "core/net/packet.h"

#include "core/net/codec.h"

#include <assert.h>

enum {
    SIGNATURE = 'R' | 'S' << 8,
    /* A hello or an ask of any protocol has at least this much after its shared fields, so that the
     * answer is never the longer. */
    LEAST_REST = 16,
};

/* True if the packet is of another protocol, whose remaining fields are unknown. */
static bool skip_if_foreign(struct codec *codec, struct packet *packet, int protocol, size_t least)
{
    if (packet->protocol == protocol || codec->out != NULL) {
        return false;
    }
    codec_rest(codec, &packet->payload, &packet->payload_size);
    codec_require(codec, packet->payload_size >= least);
    return true;
}

static void code_announcement(struct codec *codec, struct packet *packet)
{
    struct announcement *announcement = &packet->announcement;
    packet->protocol = codec_u16(codec, packet->protocol);
    codec_text(codec, announcement->game, sizeof announcement->game);
    codec_text(codec, announcement->name, sizeof announcement->name);
    if (!skip_if_foreign(codec, packet, PACKET_PROTOCOL, 0)) {
        announcement->can_play = codec_bool(codec, announcement->can_play);
        announcement->can_watch = codec_bool(codec, announcement->can_watch);
    }
}

static void code_between_players(struct codec *codec, struct packet *packet)
{
    packet->connection = codec_u32(codec, packet->connection);
    switch (packet->kind) {
    case PACKET_HELLO:
        packet->protocol = codec_u16(codec, packet->protocol);
        if (!skip_if_foreign(codec, packet, PACKET_PROTOCOL, LEAST_REST)) {
            codec_bytes(codec, packet->key, sizeof packet->key);
            codec_bytes(codec, packet->tag, sizeof packet->tag);
        }
        break;
    case PACKET_REFUSAL:
        packet->protocol = codec_u16(codec, packet->protocol);
        packet->reason = codec_u8(codec, packet->reason);
        break;
    case PACKET_WELCOME:
        codec_bytes(codec, packet->key, sizeof packet->key);
        break;
    case PACKET_PROOF:
        codec_bytes(codec, packet->key, sizeof packet->key);
        codec_bytes(codec, packet->tag, sizeof packet->tag);
        break;
    case PACKET_SEALED:
        packet->counter = codec_u32(codec, packet->counter);
        codec_rest(codec, &packet->payload, &packet->payload_size);
        codec_require(codec, packet->payload_size >= PACKET_TAG_SIZE &&
                                 packet->payload_size <= PACKET_MAX_MESSAGE + PACKET_TAG_SIZE);
        break;
    default:
        codec_require(codec, false);
    }
}

/* Capital letters, or none at all. */
static void code_room(struct codec *codec, char *room)
{
    codec_bytes(codec, (uint8_t *)room, PACKET_ROOM_LETTERS);
    for (int i = 0; i < PACKET_ROOM_LETTERS; i++) {
        codec_require(codec, room[0] == '\0' ? room[i] == '\0' : room[i] >= 'A' && room[i] <= 'Z');
    }
}

static void code_with_relay(struct codec *codec, struct packet *packet)
{
    packet->token = codec_u64(codec, packet->token);
    switch (packet->kind) {
    case PACKET_ASK:
        packet->protocol = codec_u16(codec, packet->protocol);
        if (!skip_if_foreign(codec, packet, PACKET_RELAY_PROTOCOL, LEAST_REST)) {
            codec_bytes(codec, packet->tag, sizeof packet->tag);
            code_room(codec, packet->room);
        }
        break;
    case PACKET_DENIAL:
        packet->protocol = codec_u16(codec, packet->protocol);
        packet->reason = codec_u8(codec, packet->reason);
        break;
    case PACKET_COOKIE:
        codec_bytes(codec, packet->tag, sizeof packet->tag);
        break;
    case PACKET_PLACE:
        code_room(codec, packet->room);
        codec_require(codec, packet->room[0] != '\0');
        packet->room_number = codec_u16(codec, packet->room_number);
        codec_address(codec, &packet->address);
        break;
    case PACKET_INTRODUCTION:
        codec_address(codec, &packet->address);
        break;
    case PACKET_CARRY:
        packet->room_number = codec_u16(codec, packet->room_number);
        packet->member = codec_up_to(codec, packet->member, PACKET_ROOM_MEMBERS - 1);
        codec_rest(codec, &packet->payload, &packet->payload_size);
        break;
    default:
        codec_require(codec, false);
    }
}

static bool code_packet(struct codec *codec, struct packet *packet)
{
    codec_require(codec, codec_u16(codec, SIGNATURE) == SIGNATURE);
    packet->kind = (enum packet_kind)codec_up_to(codec, packet->kind, PACKET_CARRY);
    if (packet->kind >= PACKET_ASK) {
        code_with_relay(codec, packet);
    } else if (packet->kind == PACKET_ANNOUNCEMENT) {
        code_announcement(codec, packet);
    } else if (packet->kind != PACKET_PUNCH) {
        code_between_players(codec, packet);
    }
    return codec_done(codec);
}

void packet_encode(const struct packet *packet, struct datagram *datagram)
{
    struct packet copy = *packet;
    struct codec codec = codec_writer(datagram->bytes, DATAGRAM_MAX_SIZE);
    code_packet(&codec, &copy);
    assert(!codec.failed);
    datagram->size = codec.at;
}

bool packet_decode(const uint8_t *bytes, size_t size, struct packet *packet)
{
    *packet = (struct packet){0};
    struct codec codec = codec_reader(bytes, size);
    return size <= DATAGRAM_MAX_SIZE && code_packet(&codec, packet);
}

bool packet_send(struct endpoint *endpoint, const struct address *to, const struct packet *packet)
{
    struct datagram datagram;
    packet_encode(packet, &datagram);
    return endpoint_send(endpoint, to, &datagram);
}
