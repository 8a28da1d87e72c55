/* The relay's web side: it serves the page, and joins browsers to the relay by WebSocket. */
#ifndef RELAY_WEB_WEB_H
#define RELAY_WEB_WEB_H

#include "relay/relay.h"

enum {
    WEB_MAX_CONNECTIONS = 4096,
    WEB_CONNECTIONS_FOR_A_CLIENT = 128,
    WEB_MAX_PROXIES = 8,
    WEB_HEADER_BYTES = 8 * 1024,
    WEB_QUEUE_BYTES = 16 * 1024, /* For a WebSocket. The system holds about as many again. */
    WEB_REQUEST_SECONDS = 10,    /* From connecting, or from the last answer, to a whole request. */
    WEB_IDLE_SECONDS = RELAY_IDLE_SECONDS, /* Of a WebSocket, or of a download. */
};

/* The addresses whose X-Forwarded-For is believed. */
struct web_proxies {
    struct address addresses[WEB_MAX_PROXIES];
    size_t count;
};

/* The server borrows what they point to. */
struct web_options {
    const char *folder;
    uint16_t port; /* 0 takes any that is free. */
    struct web_proxies proxies;
    struct endpoint *endpoint; /* The relay's. The server listens on the same addresses. */
};

struct web;

struct web *web_open(const struct web_options *options, struct error *error);

/* Accepts NULL. */
void web_close(struct web *web);

uint16_t web_port(const struct web *web);

/* Waits a moment for something to happen, on the web or at the endpoint, and deals with it. */
void web_serve(struct web *web, struct relay *relay);

/* The relay's send_to_stream, with the server as its context. */
void web_send(void *context, uint64_t stream, const struct datagram *datagram);

#endif
