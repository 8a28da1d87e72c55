#include "core/online/peer.h"

#include "core/os/clock.h"

#include <string.h>

#define STATUS_INTERVAL (100 * CLOCK_MILLISECOND)
#define PING_SMOOTHING 0.1

enum { LOSS_SAMPLE = 64, LAST_WORD_COPIES = 5, MOST_PING_RISE_MS = 200 };

static uint16_t stamp_of(int64_t nanoseconds)
{
    return (uint16_t)(nanoseconds / CLOCK_MILLISECOND);
}

void peer_init(struct peer *peer, const struct connection *connection, int64_t now)
{
    *peer = (struct peer){.connection = *connection,
                          .last_heard = now,
                          .last_sent = now,
                          .counted_from = connection->cipher.newest};
}

static void measure_ping(struct peer *peer, int64_t now, const struct message *message)
{
    peer->has_stamp = true;
    peer->stamp = message->stamp;
    peer->stamp_heard = now;
    if (!message->has_echo) {
        return;
    }
    const double sample = int_max((int16_t)(stamp_of(now) - message->echo), 1);
    /* Packets that waited out a stall of ours say nothing about the link. */
    const double rise = sample - peer->ping_ms;
    peer->ping_ms += peer->ping_ms == 0
                         ? sample
                         : (rise < MOST_PING_RISE_MS ? rise : MOST_PING_RISE_MS) * PING_SMOOTHING;
}

static void measure_loss(struct peer *peer)
{
    const uint32_t sent = peer->connection.cipher.newest - peer->counted_from;
    peer->counted++;
    if (sent >= LOSS_SAMPLE) {
        const int lost = 100 - int_min((int)(peer->counted * 100 / sent), 100);
        peer->loss_percent = (peer->loss_percent + lost) / 2;
        peer->counted_from += sent;
        peer->counted = 0;
    }
}

bool peer_receive(struct peer *peer, int64_t now, const struct route *route,
                  const struct packet *packet, struct message *message)
{
    uint8_t bytes[PACKET_MAX_MESSAGE];
    size_t size = 0;
    if (!connection_open(&peer->connection, route, packet, bytes, &size) ||
        !message_decode(bytes, size, message)) {
        return false;
    }
    peer->last_heard = now;
    measure_loss(peer);
    if (packet->counter == peer->connection.cipher.newest) {
        measure_ping(peer, now, message);
    }
    peer->own_seen = peer->own_seen || message->revision_seen == peer->own_revision;
    if (message->has_status && (int16_t)(message->revision - peer->revision) > 0) {
        peer->has_status = true;
        peer->revision = message->revision;
        peer->status = message->status;
    }
    return true;
}

void peer_publish(struct peer *peer, const struct status *status)
{
    uint8_t bytes[PACKET_MAX_MESSAGE];
    peer->own = *status;
    const size_t size = message_encode_status(&peer->own, bytes);
    if (size != peer->own_size || memcmp(bytes, peer->own_bytes, size) != 0) {
        memcpy(peer->own_bytes, bytes, size);
        peer->own_size = size;
        peer->own_revision++;
        peer->own_seen = false;
        peer->next_own_status = INT64_MIN;
    }
}

static bool status_is_due(const struct peer *peer, int64_t now)
{
    return !peer->own_seen && now >= peer->next_own_status;
}

bool peer_is_due(const struct peer *peer, int64_t now, int64_t interval)
{
    return now - peer->last_sent >= interval || status_is_due(peer, now);
}

void peer_send(struct peer *peer, struct transport *transport, struct message *message)
{
    const int64_t now = transport_now(transport);
    message->stamp = stamp_of(now);
    message->has_echo = peer->has_stamp;
    message->echo = (uint16_t)(peer->stamp + stamp_of(now - peer->stamp_heard));
    message->revision_seen = peer->revision;
    message->has_status = status_is_due(peer, now);
    if (message->has_status) {
        message->revision = peer->own_revision;
        message->status = peer->own;
        peer->next_own_status = now + STATUS_INTERVAL;
    }
    uint8_t bytes[PACKET_MAX_MESSAGE];
    connection_send(&peer->connection, transport, bytes, message_encode(message, bytes));
    peer->last_sent = now;
}

void peer_send_last(struct peer *peer, struct transport *transport, struct message *message)
{
    for (int i = 0; i < LAST_WORD_COPIES; i++) {
        peer->next_own_status = INT64_MIN;
        peer_send(peer, transport, message);
    }
}
