/* A browser's network. Each endpoint is a WebSocket to the relay that served the page, and each
 * datagram is one message. Only a program's start-up asks for it. */
#ifndef CORE_NET_WEBSOCKET_H
#define CORE_NET_WEBSOCKET_H

#include "core/net/network.h"

/* There is one, and it lasts as long as the program. */
struct network *websocket_network(void);

#endif
