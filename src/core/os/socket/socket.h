/* UDP sockets that never block, and what the system knows of its networks. */
#ifndef CORE_OS_SOCKET_SOCKET_H
#define CORE_OS_SOCKET_SOCKET_H

#include "core/os/socket/address.h"

enum { SOCKET_MAX_WAITED = 2, SOCKET_MAX_INTERFACES = 128 };

struct socket;

/* Of the address's family alone. Port 0 takes any that is free. Other programs may open a `shared`
 * port too, and each then gets every broadcast. */
struct socket *socket_open(const struct address *address, bool shared, struct error *error);

/* Accepts NULL. */
void socket_close(struct socket *socket);

uint16_t socket_port(const struct socket *socket);
int socket_descriptor(const struct socket *socket);

/* From that address of this machine's, or with none from the one that the system chooses. False if
 * it would not take it, as when it has no route there. */
bool socket_send(struct socket *socket, const struct address *local, const struct address *to,
                 const void *bytes, size_t size);

/* Only this can send to a broadcast address. */
void socket_broadcast(struct socket *socket, const struct address *to, const void *bytes,
                      size_t size);

/* False if nothing is waiting. A datagram that does not fit is cut to `capacity`. `local` is the
 * address that it came to, with no port. */
bool socket_receive(struct socket *socket, struct address *local, struct address *from, void *bytes,
                    size_t capacity, size_t *size);

/* Returns when one of them has a datagram, or the time is up, or a signal comes. */
void socket_wait(struct socket *const *sockets, size_t count, int64_t nanoseconds);

/* Asks the system's resolver, which may take seconds. IPv4's addresses come first. */
bool socket_resolve(const char *name, struct address_list *addresses, struct error *error);

struct socket_interface {
    struct address address;
    struct address broadcast; /* That reaches every machine on its link. None, if it has none. */
};

/* The addresses of the interfaces that are up. Returns how many. */
size_t socket_interfaces(struct socket_interface interfaces[SOCKET_MAX_INTERFACES]);

#endif
