/* A WebSocket to a relay on loopback, as an endpoint like the one that a page has. */
#ifndef TESTS_RELAY_BROWSER_H
#define TESTS_RELAY_BROWSER_H

#include "core/base/buffer.h"
#include "core/net/network.h"

#include <libwebsockets.h>

struct browser {
    struct endpoint endpoint; /* Closing it frees the browser. */
    struct network network;
    struct lws *socket; /* NULL once it has been refused, or has closed. */
    bool is_open;
    unsigned status;     /* Of a refusal, or of the relay's closing frame. */
    struct buffer inbox; /* For each message, a size_t of its size and then its bytes. */
    struct buffer arriving;
    const char *forwarded_for;
};

/* Sends X-Forwarded-For, unless that is NULL. Its handshake goes on in browser_pump. */
struct browser *browser_start(uint16_t port, const char *path, const char *forwarded_for);

/* The same, once it is open or refused. */
struct browser *browser_open(uint16_t port, const char *path, const char *forwarded_for);

/* Gives every browser what has come for it. It does not wait. */
void browser_pump(void);

/* One frame, of a kind such as LWS_WRITE_BINARY. */
bool browser_write(struct browser *browser, const void *bytes, size_t size, int kind);

#endif
