#include "relay/browser.h"

#include "core/base/memory.h"
#include "core/os/clock.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WRITTEN = 4096 };

static int add_header(const struct browser *browser, uint8_t **next, size_t room)
{
    const char *value = browser->forwarded_for;
    return value != NULL ? lws_add_http_header_by_token(browser->socket, WSI_TOKEN_X_FORWARDED_FOR,
                                                        (const uint8_t *)value, (int)strlen(value),
                                                        next, *next + room)
                         : 0;
}

static void hear(struct browser *browser, const void *bytes, size_t size)
{
    struct buffer *arriving = &browser->arriving;
    buffer_append(arriving, bytes, size);
    if (lws_is_final_fragment(browser->socket) &&
        lws_remaining_packet_payload(browser->socket) == 0) {
        buffer_append(&browser->inbox, &arriving->size, sizeof arriving->size);
        buffer_append(&browser->inbox, arriving->data, arriving->size);
        buffer_resize(arriving, 0);
    }
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size)
{
    (void)user;
    struct browser *browser = socket != NULL ? lws_get_opaque_user_data(socket) : NULL;
    const uint8_t *bytes = in;
    if (browser == NULL) {
        return 0;
    }
    switch (reason) {
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
        return add_header(browser, in, size);
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        browser->is_open = true;
        break;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        hear(browser, in, size);
        break;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        browser->status = size >= 2 ? (unsigned)(bytes[0] << 8 | bytes[1]) : 0;
        break;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        browser->status = lws_http_client_http_response(socket);
        break;
    case LWS_CALLBACK_WSI_DESTROY:
        browser->socket = NULL;
        browser->is_open = false;
        break;
    default:
        break;
    }
    return 0;
}

/* It lasts as long as the program. */
static struct lws_context *context(void)
{
    static const struct lws_protocols protocols[] = {{.name = "browser", .callback = on_event},
                                                     {0}};
    static struct lws_context *made;
    if (made == NULL) {
        unsetenv("http_proxy");
        lws_set_log_level(0, NULL);
        made = lws_create_context(
            &(struct lws_context_creation_info){.port = CONTEXT_PORT_NO_LISTEN,
                                                .protocols = protocols,
                                                .gid = -1,
                                                .uid = -1,
                                                .options = LWS_SERVER_OPTION_DISABLE_IPV6});
    }
    return made;
}

void browser_pump(void)
{
    lws_service(context(), -1);
}

bool browser_write(struct browser *browser, const void *bytes, size_t size, int kind)
{
    uint8_t frame[LWS_PRE + MOST_WRITTEN];
    if (!browser->is_open || size > MOST_WRITTEN || lws_partial_buffered(browser->socket)) {
        return false;
    }
    memcpy(frame + LWS_PRE, bytes, size);
    return lws_write(browser->socket, frame + LWS_PRE, size, (enum lws_write_protocol)kind) >= 0;
}

static int64_t now(const struct network *network)
{
    (void)network;
    return clock_now();
}

static void close_endpoint(struct endpoint *endpoint)
{
    struct browser *browser = (struct browser *)endpoint;
    if (browser->socket != NULL) {
        lws_set_opaque_user_data(browser->socket, NULL);
        lws_set_timeout(browser->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    }
    buffer_free(&browser->inbox);
    buffer_free(&browser->arriving);
    free(browser);
}

static bool send_to(struct endpoint *endpoint, const struct address *to,
                    const struct datagram *datagram)
{
    (void)to;
    return browser_write((struct browser *)endpoint, datagram->bytes, datagram->size,
                         LWS_WRITE_BINARY);
}

static bool receive(struct endpoint *endpoint, struct address *from, struct datagram *datagram)
{
    struct buffer *inbox = &((struct browser *)endpoint)->inbox;
    size_t size = 0;
    if (inbox->size == 0) {
        return false;
    }
    memcpy(&size, inbox->data, sizeof size);
    *from = (struct address){0};
    datagram->size = size <= DATAGRAM_MAX_SIZE ? size : 0;
    memcpy(datagram->bytes, inbox->data + sizeof size, datagram->size);
    buffer_splice(inbox, 0, sizeof size + size, "", 0);
    return true;
}

struct browser *browser_start(uint16_t port, const char *path, const char *forwarded_for)
{
    static const struct network_type type = {
        .now = now, .close = close_endpoint, .send = send_to, .receive = receive};
    struct browser *browser = memory_new(1, sizeof *browser);
    browser->network = (struct network){.type = &type, .page = "http://127.0.0.1/"};
    browser->endpoint.network = &browser->network;
    browser->forwarded_for = forwarded_for;
    lws_client_connect_via_info(&(struct lws_client_connect_info){.context = context(),
                                                                  .address = "127.0.0.1",
                                                                  .host = "127.0.0.1",
                                                                  .port = port,
                                                                  .path = path,
                                                                  .opaque_user_data = browser,
                                                                  .pwsi = &browser->socket});
    return browser;
}

struct browser *browser_open(uint16_t port, const char *path, const char *forwarded_for)
{
    struct browser *browser = browser_start(port, path, forwarded_for);
    while (browser->socket != NULL && !browser->is_open) {
        lws_service(context(), 0);
    }
    return browser;
}
