/* The real network. Only a program's start-up asks for it, and hands it to whatever needs one. */
#ifndef CORE_NET_UDP_H
#define CORE_NET_UDP_H

#include "core/net/network.h"

/* There is one, and it lasts as long as the program. */
struct network *udp_network(void);

/* Sleeps until one of its endpoints has a datagram, or the time is up, or a signal comes. */
void udp_wait(struct endpoint *endpoint, int64_t nanoseconds);

#endif
