#include "relay/web/stream.h"

#include "core/base/memory.h"
#include "relay/web/web.h"

#include <libwebsockets.h>
#include <string.h>

struct stream {
    struct lws *socket;
    size_t heard; /* Of the message that is arriving. */
    struct datagram arriving;
    size_t queued;
    uint8_t
        queue[WEB_QUEUE_BYTES]; /* For each packet, a uint16_t of its size and then its bytes. */
};

struct stream *stream_new(struct lws *socket)
{
    struct stream *stream = memory_new(1, sizeof *stream);
    stream->socket = socket;
    return stream;
}

enum stream_news stream_hear(struct stream *stream, const void *bytes, size_t size,
                             const struct datagram **packet)
{
    const size_t room = DATAGRAM_MAX_SIZE - stream->heard;
    const size_t to_come = lws_remaining_packet_payload(stream->socket);
    const bool binary = lws_frame_is_binary(stream->socket);
    if (!binary || size > room || to_come > room - size) {
        lws_close_reason(stream->socket,
                         binary ? LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE
                                : LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE,
                         NULL, 0);
        return STREAM_BROKEN;
    }
    if (size > 0) {
        memcpy(stream->arriving.bytes + stream->heard, bytes, size);
        stream->heard += size;
    }
    if (to_come > 0 || !lws_is_final_fragment(stream->socket)) {
        return STREAM_PART;
    }
    stream->arriving.size = stream->heard;
    stream->heard = 0;
    *packet = &stream->arriving;
    return STREAM_PACKET;
}

void stream_send(struct stream *stream, const struct datagram *packet)
{
    const uint16_t size = (uint16_t)packet->size;
    if (stream->queued + sizeof size + size > sizeof stream->queue) {
        return;
    }
    memcpy(stream->queue + stream->queued, &size, sizeof size);
    memcpy(stream->queue + stream->queued + sizeof size, packet->bytes, size);
    stream->queued += sizeof size + size;
    lws_callback_on_writable(stream->socket);
}

bool stream_flush(struct stream *stream)
{
    size_t sent = 0;
    while (sent < stream->queued && !lws_partial_buffered(stream->socket)) {
        uint8_t frame[LWS_PRE + DATAGRAM_MAX_SIZE];
        uint16_t size = 0;
        memcpy(&size, stream->queue + sent, sizeof size);
        memcpy(frame + LWS_PRE, stream->queue + sent + sizeof size, size);
        if (lws_write(stream->socket, frame + LWS_PRE, size, LWS_WRITE_BINARY) < 0) {
            return false;
        }
        sent += sizeof size + size;
    }
    stream->queued -= sent;
    memmove(stream->queue, stream->queue + sent, stream->queued);
    if (stream->queued > 0) {
        lws_callback_on_writable(stream->socket);
    }
    return true;
}
