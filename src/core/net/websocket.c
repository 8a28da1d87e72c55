#include "core/net/websocket.h"

#include "core/base/memory.h"
#include "core/os/clock.h"

#include <stdlib.h>

/* websocket.js passes these to the page's sockets.js, which knows each socket by its endpoint. */
const char *websocket_page(void);
void websocket_open(struct endpoint *endpoint);
void websocket_close(struct endpoint *endpoint);
bool websocket_send(struct endpoint *endpoint, const uint8_t *bytes, size_t size);
/* The size of what it has put there, or -1 if nothing is waiting. */
int websocket_receive(struct endpoint *endpoint, uint8_t *bytes, size_t capacity);

static int64_t now(const struct network *network)
{
    (void)network;
    return clock_now();
}

static struct endpoint *open_endpoint(struct network *network, const struct address *address,
                                      bool shared, struct error *error)
{
    (void)shared;
    (void)error;
    struct endpoint *endpoint = memory_new(1, sizeof *endpoint);
    *endpoint = (struct endpoint){network, *address};
    websocket_open(endpoint);
    return endpoint;
}

static void close_endpoint(struct endpoint *endpoint)
{
    websocket_close(endpoint);
    free(endpoint);
}

static bool send_to(struct endpoint *endpoint, const struct address *to,
                    const struct datagram *datagram)
{
    (void)to;
    return websocket_send(endpoint, datagram->bytes, datagram->size);
}

static bool receive(struct endpoint *endpoint, struct address *from, struct datagram *datagram)
{
    const int size = websocket_receive(endpoint, datagram->bytes, sizeof datagram->bytes);
    *from = (struct address){0};
    datagram->size = (size_t)int_max(size, 0);
    return size >= 0;
}

struct network *websocket_network(void)
{
    static const struct network_type type = {
        .now = now,
        .open = open_endpoint,
        .close = close_endpoint,
        .send = send_to,
        .receive = receive,
    };
    static struct network network = {.type = &type};
    if (network.page == NULL) {
        network.page = websocket_page();
    }
    return &network;
}
