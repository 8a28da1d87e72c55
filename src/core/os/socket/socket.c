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

union native_address {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
};

static socklen_t to_native(const struct address *address, union native_address *native)
{
    memset(native, 0, sizeof *native);
    if (address->family == ADDRESS_IPV6) {
        native->ipv6.sin6_family = AF_INET6;
        native->ipv6.sin6_port = htons(address->port);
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
        address = (struct address){.family = ADDRESS_IPV6, .port = ntohs(ipv6.sin6_port)};
        memcpy(address.bytes, &ipv6.sin6_addr, ADDRESS_IPV6_SIZE);
    } else if (native != NULL && native->sa_family == AF_INET) {
        struct sockaddr_in ipv4;
        memcpy(&ipv4, native, sizeof ipv4);
        address = (struct address){.family = ADDRESS_IPV4, .port = ntohs(ipv4.sin_port)};
        memcpy(address.bytes, &ipv4.sin_addr, ADDRESS_IPV4_SIZE);
    }
    return address;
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
    union native_address native;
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
    union native_address native = {0};
    socklen_t size = sizeof native;
    getsockname(socket->handle, &native.any, &size);
    return system_socket_address(&native.any).port;
}

int socket_descriptor(const struct socket *socket)
{
    return (int)socket->handle;
}

bool socket_send(struct socket *socket, const struct address *to, const void *bytes, size_t size)
{
    union native_address native;
    const socklen_t native_size = to_native(to, &native);
    return sendto(socket->handle, bytes, (system_size)size, 0, &native.any, native_size) >= 0;
}

void socket_broadcast(struct socket *socket, const struct address *to, const void *bytes,
                      size_t size)
{
    set_option(socket->handle, SOL_SOCKET, SO_BROADCAST, 1);
    socket_send(socket, to, bytes, size);
    set_option(socket->handle, SOL_SOCKET, SO_BROADCAST, 0);
}

bool socket_receive(struct socket *socket, struct address *from, void *bytes, size_t capacity,
                    size_t *size)
{
    union native_address native = {0};
    socklen_t native_size = sizeof native;
    const int64_t got =
        recvfrom(socket->handle, bytes, (system_size)capacity, 0, &native.any, &native_size);
    if (got < 0 && !system_socket_truncated()) {
        return false;
    }
    *from = system_socket_address(&native.any);
    *size = got < 0 ? capacity : (size_t)got;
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

bool socket_resolve(const char *name, struct address *address, struct error *error)
{
    const struct addrinfo hints = {.ai_socktype = SOCK_DGRAM};
    struct addrinfo *found = NULL;
    system_socket_start();
    *address = (struct address){0};
    if (getaddrinfo(name, NULL, &hints, &found) == 0) {
        for (const struct addrinfo *each = found; each != NULL && address->family != ADDRESS_IPV4;
             each = each->ai_next) {
            *address = system_socket_address(each->ai_addr);
        }
        freeaddrinfo(found);
    }
    return address->family != ADDRESS_NONE ||
           ERROR_FAIL(error, "no address was found for the name '%s'", name);
}
