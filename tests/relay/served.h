/* The real relay on loopback, serving a folder, and players who take places at it. */
#ifndef TESTS_RELAY_SERVED_H
#define TESTS_RELAY_SERVED_H

#include "core/net/transport.h"
#include "support/process.h"
#include "support/scratch.h"

struct served {
    struct scratch *scratch; /* Its folder "page" is the one that is served. */
    struct process process;
    struct address address; /* For UDP. */
    uint16_t port;          /* For the web. */
};

/* `flags` are further words for a shell. It may have that many descriptors, or with 0 as usual. */
struct served *served_start(const char *flags, int descriptors);

/* Returns its exit status, and passes on what it has said on its standard error. */
int served_stop(struct served *served);

/* Each returns once the relay has answered, with a place or with a denial. With no room to enter,
 * the player hosts one. Release it with transport_free. */
struct transport *served_enter_by_udp(const struct served *served, const struct transport *host);
struct transport *served_enter_by_web(const struct served *served, const struct transport *host,
                                      const char *forwarded_for);

#endif
