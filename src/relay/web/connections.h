/* The web side's open connections: whose each is, how many there may be, and for how long. */
#ifndef RELAY_WEB_CONNECTIONS_H
#define RELAY_WEB_CONNECTIONS_H

#include "relay/web/page.h"
#include "relay/web/stream.h"
#include "relay/web/web.h"

struct connection {
    struct lws *socket; /* NULL while the place is vacant. */
    uint64_t number;    /* Not 0, and never used again. */
    struct address peer;
    struct address client; /* Whom it counts against. A proxy's has none between requests. */
    int64_t deadline;
    struct download download;
    struct stream *stream; /* Once it is a WebSocket. */
};

struct connections {
    struct web_proxies proxies;
    size_t limit; /* Up to WEB_MAX_CONNECTIONS. */
    size_t count;
    size_t used; /* No place from here on has ever been taken. */
    uint64_t serial;
    struct connection places[WEB_MAX_CONNECTIONS];
};

/* Whether the limits allow another on a socket that has just been accepted. */
bool connections_have_room(const struct connections *connections, int descriptor);

/* There must be room. */
struct connection *connections_add(struct connections *connections, struct lws *socket);
void connections_remove(struct connections *connections, struct connection *connection);

/* NULL if it has closed. */
struct connection *connections_find(struct connections *connections, uint64_t number);

/* Counts a proxy's connection against the client whose request has just come, until it is released.
 * False if that client has too many. */
bool connections_claim(const struct connections *connections, struct connection *connection);
void connections_release(const struct connections *connections, struct connection *connection);

void connections_close_overdue(const struct connections *connections, int64_t now);

#endif
