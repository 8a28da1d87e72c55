#include "relay/web/web.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/net/udp.h"
#include "core/os/clock.h"
#include "core/os/server.h"
#include "relay/web/connections.h"

#include <errno.h>
#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>

#define SWEEP_PERIOD (200 * LWS_US_PER_MS)
/* Each round polls every connection, so a busy relay lets a few packets gather for it. */
#define SHORTEST_ROUND (CLOCK_MILLISECOND / 2)

/* A connection may have a file open as well as its socket. */
enum { DESCRIPTORS_FOR_A_CONNECTION = 2, SPARE_DESCRIPTORS = 32 };

enum { STATUS_TOO_MANY_REQUESTS = 429 };

static const char stream_path[] = "/relay";

struct web {
    struct web_options options;
    struct lws_context *context;
    struct lws_vhost *host;
    lws_sorted_usec_list_t sweep_timer;
    struct relay *relay;
    struct connections connections;
};

static int64_t now(const struct web *web)
{
    return network_now(web->options.endpoint->network);
}

static void allow_seconds(const struct web *web, struct connection *connection, int seconds)
{
    connection->deadline = now(web) + seconds * CLOCK_SECOND;
}

static bool go_on_answering(struct web *web, struct connection *connection)
{
    if (connection->download.file != NULL) {
        allow_seconds(web, connection, WEB_IDLE_SECONDS);
        lws_set_timeout(connection->socket, NO_PENDING_TIMEOUT, 0);
        lws_callback_on_writable(connection->socket);
        return true;
    }
    allow_seconds(web, connection, WEB_REQUEST_SECONDS);
    connections_release(&web->connections, connection);
    return lws_http_transaction_completed(connection->socket) == 0;
}

static bool admit_request(const struct web *web, struct connection *connection)
{
    const bool admitted = connections_claim(&web->connections, connection);
    if (!admitted) {
        page_refuse(connection->socket, STATUS_TOO_MANY_REQUESTS);
    }
    return admitted;
}

static bool admit_upgrade(const struct web *web, struct connection *connection,
                          const char *protocol)
{
    char path[sizeof stream_path];
    if (!ascii_equal_fold(protocol, "websocket") ||
        lws_hdr_copy(connection->socket, path, sizeof path, WSI_TOKEN_GET_URI) <= 0 ||
        strcmp(path, stream_path) != 0) {
        page_refuse(connection->socket, HTTP_STATUS_NOT_FOUND);
        return false;
    }
    return admit_request(web, connection);
}

/* The relay sets no limits for loopback. But a proxy that it was not told of brings everyone from
 * there, so those are all one client, under an address that no machine has. It is never sent to. */
static const struct address *limited_as(const struct address *client)
{
    static const struct address stand_in = {.family = ADDRESS_IPV4, .bytes = {169, 254}};
    return address_scope(client) == ADDRESS_LOOPBACK ? &stand_in : client;
}

static bool hear(struct web *web, struct connection *connection, const void *bytes, size_t size)
{
    const struct datagram *packet = NULL;
    const enum stream_news news = stream_hear(connection->stream, bytes, size, &packet);
    if (news == STREAM_PACKET) {
        allow_seconds(web, connection, WEB_IDLE_SECONDS);
        relay_hear_stream(web->relay, connection->number, limited_as(&connection->client), packet);
    }
    return news != STREAM_BROKEN;
}

/* False, as from each of its helpers, if the connection must be closed. */
static bool handle(struct web *web, struct connection *connection, enum lws_callback_reasons reason,
                   const void *in, size_t size)
{
    struct lws *socket = connection->socket;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return admit_request(web, connection) &&
               page_answer(socket, web->options.folder, in, &connection->download) &&
               go_on_answering(web, connection);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return connection->download.file == NULL ||
               (download_continue(&connection->download, socket) &&
                go_on_answering(web, connection));
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return admit_upgrade(web, connection, in);
    case LWS_CALLBACK_ESTABLISHED:
        connection->stream = stream_new(socket);
        allow_seconds(web, connection, WEB_IDLE_SECONDS);
        return true;
    case LWS_CALLBACK_RECEIVE:
        return hear(web, connection, in, size);
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return stream_flush(connection->stream);
    case LWS_CALLBACK_WSI_DESTROY:
        connections_remove(&web->connections, connection);
        return true;
    default:
        return true;
    }
}

static void welcome(struct web *web, struct lws *socket)
{
    struct connection *connection = connections_add(&web->connections, socket);
    allow_seconds(web, connection, WEB_REQUEST_SECONDS);
    server_limit_unsent(lws_get_socket_fd(socket), WEB_QUEUE_BYTES);
    lws_set_opaque_user_data(socket, connection);
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size)
{
    (void)user;
    if (socket == NULL) {
        return 0;
    }
    struct web *web = lws_context_user(lws_get_context(socket));
    struct connection *connection = lws_get_opaque_user_data(socket);
    bool stays = true;
    if (reason == LWS_CALLBACK_RAW_RX_FILE) {
        relay_update(web->relay);
    } else if (reason == LWS_CALLBACK_FILTER_NETWORK_CONNECTION) {
        stays = connections_have_room(&web->connections, (int)(intptr_t)in);
    } else if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED) {
        welcome(web, socket);
    } else if (connection != NULL) {
        stays = handle(web, connection, reason, in, size);
    }
    return stays ? 0 : -1;
}

static const struct lws_protocols protocols[] = {
    {.name = "ringside",
     .callback = on_event,
     .rx_buffer_size = DATAGRAM_MAX_SIZE,
     .tx_packet_size = PAGE_CHUNK_BYTES},
    {0},
};

/* Its timer also keeps any wait short. */
static void sweep(lws_sorted_usec_list_t *timer)
{
    struct web *web = lws_container_of(timer, struct web, sweep_timer);
    relay_update(web->relay);
    connections_close_overdue(&web->connections, now(web));
    lws_sul_schedule(web->context, 0, timer, sweep, SWEEP_PERIOD);
}

static bool listen_beside_endpoint(struct web *web, struct error *error)
{
    int descriptors[SOCKET_MAX_WAITED];
    const size_t count = udp_descriptors(web->options.endpoint, descriptors);
    struct address address = web->options.endpoint->address;
    address.port = 0;
    const struct address_text bound = address_format(&address);
    uint64_t families = LWS_SERVER_OPTION_IPV6_V6ONLY_MODIFY; /* Both. */
    if (address.family == ADDRESS_IPV6) {
        families |= LWS_SERVER_OPTION_IPV6_V6ONLY_VALUE;
    } else if (count == 1) {
        families = LWS_SERVER_OPTION_DISABLE_IPV6;
    }
    const struct lws_context_creation_info info = {
        .iface = address.family != ADDRESS_NONE ? bound.text : NULL,
        .port = web->options.port,
        .protocols = protocols,
        .max_http_header_data = WEB_HEADER_BYTES,
        .keepalive_timeout = WEB_REQUEST_SECONDS,
        .timeout_secs = WEB_REQUEST_SECONDS,
        .gid = -1,
        .uid = -1,
        .options = families | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   LWS_SERVER_OPTION_SKIP_SERVER_CANONICAL_NAME,
        .user = web,
    };
    web->context = lws_create_context(&info);
    web->host = web->context != NULL ? lws_create_vhost(web->context, &info) : NULL;
    bool listening = web->host != NULL;
    for (size_t i = 0; listening && i < count; i++) {
        const lws_sock_file_fd_type copy = {.filefd = server_copy_descriptor(descriptors[i])};
        listening = lws_adopt_descriptor_vhost(web->host, LWS_ADOPT_RAW_FILE_DESC, copy,
                                               protocols[0].name, NULL) != NULL;
    }
    return listening || ERROR_FAIL(error, "cannot listen on TCP port %u: %s", web->options.port,
                                   strerror(errno));
}

struct web *web_open(const struct web_options *options, struct error *error)
{
    if (!page_check(options->folder, error)) {
        return NULL;
    }
    struct web *web = memory_new(1, sizeof *web);
    web->options = *options;
    web->connections.proxies = options->proxies;
    const size_t descriptors = server_reserve_descriptors(
        WEB_MAX_CONNECTIONS * DESCRIPTORS_FOR_A_CONNECTION + SPARE_DESCRIPTORS);
    web->connections.limit =
        (size_t)int_max(0, (int)descriptors - SPARE_DESCRIPTORS) / DESCRIPTORS_FOR_A_CONNECTION;
    lws_set_log_level(0, NULL); /* Strangers could fill a log. */
    if (!listen_beside_endpoint(web, error)) {
        web_close(web);
        return NULL;
    }
    lws_sul_schedule(web->context, 0, &web->sweep_timer, sweep, SWEEP_PERIOD);
    return web;
}

void web_close(struct web *web)
{
    if (web != NULL) {
        lws_sul_cancel(&web->sweep_timer);
        lws_context_destroy(web->context);
        free(web);
    }
}

uint16_t web_port(const struct web *web)
{
    return (uint16_t)lws_get_vhost_listen_port(web->host);
}

void web_serve(struct web *web, struct relay *relay)
{
    web->relay = relay;
    const int64_t start = clock_now();
    lws_service(web->context, 0);
    clock_sleep(start + SHORTEST_ROUND - clock_now());
}

void web_send(void *context, uint64_t stream, const struct datagram *datagram)
{
    struct web *web = context;
    struct connection *connection = connections_find(&web->connections, stream);
    if (connection != NULL) {
        stream_send(connection->stream, datagram);
    }
}
