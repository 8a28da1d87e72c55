/* Where Winsock differs from POSIX. Each system's socket.c provides this and socket_interfaces. */
#ifndef CORE_OS_SOCKET_SYSTEM_H
#define CORE_OS_SOCKET_SYSTEM_H

#include "core/os/socket/socket.h"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>

typedef SOCKET system_socket;
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

typedef int system_socket;
#endif

union system_address {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
};

/* One datagram, on its way in or out. */
struct system_message {
    union system_address remote;
    socklen_t remote_size;
    struct address local; /* It may be none. */
    void *bytes;
    size_t size; /* For receiving, the room at first. */
};

/* Before any other call. It may be repeated. */
void system_socket_start(void);

/* A UDP socket that does not block, that no child inherits, and that tells where each datagram
 * came to. */
bool system_socket_open(int family, system_socket *handle);
void system_socket_close(system_socket handle);
void system_socket_poll(struct pollfd *handles, size_t count, int milliseconds);
bool system_socket_send(system_socket handle, struct system_message *message);
bool system_socket_receive(system_socket handle, struct system_message *message);

/* Why the last call failed. */
const char *system_socket_failure(void);

/* This folder's socket.c provides these. */

/* No address for NULL, or for another family. */
struct address system_socket_address(const struct sockaddr *native);

/* The group of all nodes on the link of an IPv6 address that has a zone. Otherwise none. */
struct address system_socket_all_nodes(const struct address *own);

#endif
