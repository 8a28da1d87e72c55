#include "core/os/socket/socket.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/socket/system.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Room for a relay's burst. The system may grant less. */
enum { RECEIVE_BUFFER_SIZE = 4 * 1024 * 1024 };

struct socket {
    system_socket handle;
};

static socklen_t to_native(const struct address *address, union system_address *native)
{
    memset(native, 0, sizeof *native);
    if (address->family == ADDRESS_IPV6) {
        native->ipv6.sin6_family = AF_INET6;
        native->ipv6.sin6_port = htons(address->port);
        native->ipv6.sin6_scope_id = address->zone;
        memcpy(&native->ipv6.sin6_addr, address->bytes, ADDRESS_IPV6_SIZE);
        return sizeof native->ipv6;
    }
    native->ipv4.sin_family = AF_INET;
    native->ipv4.sin_port = htons(address->port);
    memcpy(&native->ipv4.sin_addr, address->bytes, ADDRESS_IPV4_SIZE);
    return sizeof native->ipv4;
}

struct address system_socket_address(const struct sockaddr *native)
{
    struct address address = {0};
    if (native != NULL && native->sa_family == AF_INET6) {
        struct sockaddr_in6 ipv6;
        memcpy(&ipv6, native, sizeof ipv6);
        address = (struct address){
            .family = ADDRESS_IPV6, .port = ntohs(ipv6.sin6_port), .zone = ipv6.sin6_scope_id};
        memcpy(address.bytes, &ipv6.sin6_addr, ADDRESS_IPV6_SIZE);
    } else if (native != NULL && native->sa_family == AF_INET) {
        struct sockaddr_in ipv4;
        memcpy(&ipv4, native, sizeof ipv4);
        address = (struct address){.family = ADDRESS_IPV4, .port = ntohs(ipv4.sin_port)};
        memcpy(address.bytes, &ipv4.sin_addr, ADDRESS_IPV4_SIZE);
    }
    return address;
}

struct address system_socket_all_nodes(const struct address *own)
{
    const struct address group = {
        .family = ADDRESS_IPV6, {0xFF, 0x02, [ADDRESS_IPV6_SIZE - 1] = 1}, .zone = own->zone};
    return own->zone != 0 ? group : (struct address){0};
}

static void set_option(system_socket handle, int level, int option, int value)
{
    setsockopt(handle, level, option, (const char *)&value, sizeof value);
}

static void refuse(const struct address *address, struct error *error)
{
    const char *cause = system_socket_failure();
    error_format(error, "cannot listen on %s: %s", address_format(address).text, cause);
}

struct socket *socket_open(const struct address *address, bool shared, struct error *error)
{
    union system_address native;
    const socklen_t size = to_native(address, &native);
    system_socket handle;
    system_socket_start();
    if (!system_socket_open(native.any.sa_family, &handle)) {
        refuse(address, error);
        return NULL;
    }
    if (address->family == ADDRESS_IPV6) {
        set_option(handle, IPPROTO_IPV6, IPV6_V6ONLY, 1);
    }
    set_option(handle, SOL_SOCKET, SO_REUSEADDR, shared);
    set_option(handle, SOL_SOCKET, SO_RCVBUF, RECEIVE_BUFFER_SIZE);
    if (bind(handle, &native.any, size) != 0) {
        refuse(address, error);
        system_socket_close(handle);
        return NULL;
    }
    struct socket *opened = memory_new(1, sizeof *opened);
    opened->handle = handle;
    return opened;
}

void socket_close(struct socket *socket)
{
    if (socket != NULL) {
        system_socket_close(socket->handle);
        free(socket);
    }
}

uint16_t socket_port(const struct socket *socket)
{
    union system_address native = {0};
    socklen_t size = sizeof native;
    getsockname(socket->handle, &native.any, &size);
    return system_socket_address(&native.any).port;
}

int socket_descriptor(const struct socket *socket)
{
    return (int)socket->handle;
}

bool socket_send(struct socket *socket, const struct address *local, const struct address *to,
                 const void *bytes, size_t size)
{
    /* The system's own types have no const, though it only reads the bytes. */
    struct system_message message = {.local = *local, .size = size};
    memcpy(&message.bytes, &bytes, sizeof bytes);
    message.remote_size = to_native(to, &message.remote);
    return system_socket_send(socket->handle, &message);
}

void socket_broadcast(struct socket *socket, const struct address *to, const void *bytes,
                      size_t size)
{
    set_option(socket->handle, SOL_SOCKET, SO_BROADCAST, 1);
    socket_send(socket, &(struct address){0}, to, bytes, size);
    set_option(socket->handle, SOL_SOCKET, SO_BROADCAST, 0);
}

bool socket_receive(struct socket *socket, struct address *local, struct address *from, void *bytes,
                    size_t capacity, size_t *size)
{
    struct system_message message = {
        .remote_size = sizeof message.remote, .bytes = bytes, .size = capacity};
    if (!system_socket_receive(socket->handle, &message)) {
        return false;
    }
    *local = message.local;
    *from = system_socket_address(&message.remote.any);
    *size = message.size;
    return true;
}

void socket_wait(struct socket *const *sockets, size_t count, int64_t nanoseconds)
{
    assert(count <= SOCKET_MAX_WAITED);
    struct pollfd handles[SOCKET_MAX_WAITED];
    for (size_t i = 0; i < count; i++) {
        handles[i] = (struct pollfd){.fd = sockets[i]->handle, .events = POLLIN};
    }
    if (nanoseconds > 0) {
        system_socket_poll(handles, count,
                           (int)((nanoseconds + CLOCK_MILLISECOND - 1) / CLOCK_MILLISECOND));
    }
}

/* At most half a list's worth, so that the other family has room. */
static void add_found(struct address_list *addresses, const struct addrinfo *found, int family)
{
    const size_t limit = addresses->count + ADDRESS_LIST_MAX / 2;
    for (; found != NULL && addresses->count < limit; found = found->ai_next) {
        if (found->ai_family == family) {
            const struct address address = system_socket_address(found->ai_addr);
            address_list_add(addresses, &address);
        }
    }
}

bool socket_resolve(const char *name, struct address_list *addresses, struct error *error)
{
    const struct addrinfo hints = {.ai_socktype = SOCK_DGRAM};
    struct addrinfo *found = NULL;
    system_socket_start();
    *addresses = (struct address_list){0};
    if (getaddrinfo(name, NULL, &hints, &found) == 0) {
        add_found(addresses, found, AF_INET);
        add_found(addresses, found, AF_INET6);
        freeaddrinfo(found);
    }
    return addresses->count > 0 ||
           ERROR_FAIL(error, "no address was found for the name '%s'", name);
}
