/* The guest's half of the handshake, which acceptor.h describes. It tries every path at once, and
 * says why if none leads to the host. */
#ifndef CORE_NET_DIALER_H
#define CORE_NET_DIALER_H

#include "core/net/code.h"
#include "core/net/paths.h"

/* Read the first group freely, and go on with the paths once the host has answered. */
struct dialer {
    struct paths paths;
    struct connection connection; /* Ready for use once it is welcomed. */
    bool welcomed;

    struct code code;
    struct cipher_key_pair keys;
    struct packet proof;
    struct packet refusal; /* Of kind 0 until one comes. */
    bool refusal_is_sure;  /* It is the host's, and not another's who has one of its addresses. */
    bool has_route;        /* Some hello has left this machine. */
    enum membership_state at_relay; /* As of the last update. */
    int64_t started;
    int64_t last_progress;
    int64_t next_try;
};

/* It asks the code's relay, if there is one, for a place. */
void dialer_start(struct dialer *dialer, struct transport *transport, const struct code *code);

void dialer_hear(struct dialer *dialer, struct transport *transport, const struct route *route,
                 const struct packet *packet);

/* Call it often, until a sealed packet has come. On false the error says why the host cannot be
 * reached, and what to do about it. */
bool dialer_update(struct dialer *dialer, struct transport *transport, struct error *error);

/* After that false: whether nothing at all has answered, as where UDP is blocked. */
bool dialer_seems_blocked(const struct dialer *dialer, const struct transport *transport);

#endif
