/* How a room at a relay gets its name. The name follows from a token that only its host has, so a
 * relay that has forgotten everything gives the same room to the same host, and to nobody else. */
#ifndef CORE_NET_ROOM_H
#define CORE_NET_ROOM_H

#include "core/net/packet.h"

/* With no vowels, the letters spell no word. */
#define ROOM_ALPHABET "BCDFGHJKLMNPQRSTVWXZ"

struct room_name room_name_of(uint64_t host_token);

#endif
