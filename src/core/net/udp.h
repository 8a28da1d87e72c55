/* The real network. Only a program's start-up asks for it, and hands it to whatever needs one. */
#ifndef CORE_NET_UDP_H
#define CORE_NET_UDP_H

#include "core/net/network.h"
#include "core/os/socket/socket.h"

/* There is one, and it lasts as long as the program. */
struct network *udp_network(void);

/* Sleeps until one of its endpoints has a datagram, or the time is up, or a signal comes. */
void udp_wait(struct endpoint *endpoint, int64_t nanoseconds);

/* For a loop that does its own waiting: the system's numbers for its sockets. Returns how many. */
size_t udp_descriptors(const struct endpoint *endpoint, int descriptors[SOCKET_MAX_WAITED]);

#endif
