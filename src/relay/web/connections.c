#include "relay/web/connections.h"

#include <assert.h>
#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>

/* A socket of both families writes an IPv4 address within an IPv6 one. */
static bool read_address(const char *text, struct address *address)
{
    static const uint8_t mapped[ADDRESS_IPV6_SIZE - ADDRESS_IPV4_SIZE] = {[10] = 0xFF, 0xFF};
    struct address read;
    if (!address_parse(text, &read)) {
        return false;
    }
    *address = read;
    if (memcmp(read.bytes, mapped, sizeof mapped) == 0) {
        *address = (struct address){.family = ADDRESS_IPV4};
        memcpy(address->bytes, read.bytes + sizeof mapped, ADDRESS_IPV4_SIZE);
    }
    return true;
}

static struct address peer_of(int descriptor)
{
    char text[ADDRESS_TEXT_SIZE] = "";
    struct address peer = {0};
    lws_get_peer_simple_fd(descriptor, text, sizeof text);
    read_address(text, &peer);
    return peer;
}

static bool is_proxy(const struct connections *connections, const struct address *address)
{
    for (size_t i = 0; i < connections->proxies.count; i++) {
        if (address_same_host(&connections->proxies.addresses[i], address)) {
            return true;
        }
    }
    return false;
}

/* A client is an IPv4 address, or the IPv6 network that one home is given. */
static bool may_have_another(const struct connections *connections, const struct address *client)
{
    int held = 0;
    for (size_t i = 0; i < connections->used; i++) {
        held += address_same_home(&connections->places[i].client, client);
    }
    return held < WEB_CONNECTIONS_FOR_A_CLIENT;
}

bool connections_have_room(const struct connections *connections, int descriptor)
{
    const struct address peer = peer_of(descriptor);
    return connections->count < connections->limit && peer.family != ADDRESS_NONE &&
           (is_proxy(connections, &peer) || may_have_another(connections, &peer));
}

struct connection *connections_add(struct connections *connections, struct lws *socket)
{
    assert(connections->count < connections->limit);
    size_t place = 0;
    while (connections->places[place].socket != NULL) {
        place++;
    }
    connections->count++;
    connections->used += place == connections->used;
    struct connection *connection = &connections->places[place];
    *connection = (struct connection){
        .socket = socket,
        .number = ++connections->serial * WEB_MAX_CONNECTIONS + place,
        .peer = peer_of(lws_get_socket_fd(socket)),
    };
    connections_release(connections, connection);
    return connection;
}

void connections_remove(struct connections *connections, struct connection *connection)
{
    download_end(&connection->download);
    free(connection->stream);
    *connection = (struct connection){0};
    connections->count--;
}

struct connection *connections_find(struct connections *connections, uint64_t number)
{
    struct connection *connection = &connections->places[number % WEB_MAX_CONNECTIONS];
    return connection->number == number ? connection : NULL;
}

/* Each proxy adds whom it heard from to the end, so all before a stranger's address is hearsay. */
static struct address forwarded_client(const struct connections *connections,
                                       const struct connection *connection)
{
    char list[WEB_HEADER_BYTES] = "";
    lws_hdr_copy(connection->socket, list, sizeof list, WSI_TOKEN_X_FORWARDED_FOR);
    struct address client = connection->peer;
    for (char *entry = NULL; entry != list && is_proxy(connections, &client);) {
        char *comma = strrchr(list, ',');
        entry = comma != NULL ? comma + 1 : list;
        if (!read_address(entry + strspn(entry, " \t"), &client)) {
            break;
        }
        *(comma != NULL ? comma : list) = '\0';
    }
    return client;
}

bool connections_claim(const struct connections *connections, struct connection *connection)
{
    if (connection->client.family != ADDRESS_NONE) {
        return true;
    }
    const struct address client = forwarded_client(connections, connection);
    if (!may_have_another(connections, &client)) {
        return false;
    }
    connection->client = client;
    return true;
}

void connections_release(const struct connections *connections, struct connection *connection)
{
    connection->client =
        is_proxy(connections, &connection->peer) ? (struct address){0} : connection->peer;
}

void connections_close_overdue(const struct connections *connections, int64_t now)
{
    for (size_t i = 0; i < connections->used; i++) {
        const struct connection *connection = &connections->places[i];
        if (connection->socket != NULL && now > connection->deadline) {
            lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
        }
    }
}
