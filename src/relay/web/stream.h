/* A WebSocket, on which each binary message is one packet. */
#ifndef RELAY_WEB_STREAM_H
#define RELAY_WEB_STREAM_H

#include "core/net/network.h"

struct lws;
struct stream;

enum stream_news { STREAM_PART, STREAM_PACKET, STREAM_BROKEN };

/* Release it with free(). */
struct stream *stream_new(struct lws *socket);

/* Takes the next piece of a message. With the last it gives the packet, which lasts until the next
 * call. A stream that has sent text, or too much, is broken and must be closed. */
enum stream_news stream_hear(struct stream *stream, const void *bytes, size_t size,
                             const struct datagram **packet);

/* Drops the packet if the reader is too far behind, as a network would. */
void stream_send(struct stream *stream, const struct datagram *packet);

/* For when the socket can take more. False if it must be closed. */
bool stream_flush(struct stream *stream);

#endif
