/* Where Winsock differs from POSIX. Each system's socket.c provides this and socket_interfaces. */
#ifndef CORE_OS_SOCKET_SYSTEM_H
#define CORE_OS_SOCKET_SYSTEM_H

#include "core/os/socket/socket.h"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>

typedef SOCKET system_socket;
typedef int system_size;
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

typedef int system_socket;
typedef size_t system_size;
#endif

/* Before any other call. It may be repeated. */
void system_socket_start(void);

/* A UDP socket that does not block, and that no child inherits. */
bool system_socket_open(int family, system_socket *handle);
void system_socket_close(system_socket handle);
void system_socket_poll(struct pollfd *handles, size_t count, int milliseconds);

/* Of the last call that failed: why, and whether it was only that a datagram did not fit. */
const char *system_socket_failure(void);
bool system_socket_truncated(void);

/* This folder's socket.c provides it. It gives no address for NULL or for another family. */
struct address system_socket_address(const struct sockaddr *native);

#endif
