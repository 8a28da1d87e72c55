/* The relay's rooms, and who is in each. */
#ifndef RELAY_ROOMS_H
#define RELAY_ROOMS_H

#include "core/net/packet.h"

enum { ROOM_HOST = 0 };

/* Where a packet came from, and so where its answer goes. */
struct room_client {
    struct address address;
    struct address local; /* The relay's own, to which it sends. */
    uint64_t stream;      /* 0 for UDP. */
};

struct room_member {
    bool present;
    uint64_t token;
    struct room_client client;
    int64_t last_heard;
    int64_t meter;
};

/* It is open while its host is present, and is kept for a while after they have fallen silent. */
struct room {
    uint16_t number;
    struct room_member members[PACKET_ROOM_MEMBERS];
};

struct rooms;

struct rooms *rooms_new(size_t most, int64_t now);
void rooms_free(struct rooms *rooms);

size_t rooms_count_open(const struct rooms *rooms);
bool room_is_open(const struct room *room);

/* These three give NULL if there is none. The first goes by the id if there is one. */
struct room *rooms_find(struct rooms *rooms, const struct room_name *name);
struct room *rooms_at(struct rooms *rooms, uint16_t number);
struct room_member *room_find_member(struct room *room, uint64_t token);

/* It has no letters if another's are the same. */
struct room_name rooms_name(const struct rooms *rooms, const struct room *room);

/* The room of that host, which is not open. NULL, with the reason, if they may not have it. */
struct room *rooms_open(struct rooms *rooms, uint64_t token, const struct address *from,
                        int64_t now, enum packet_reason *reason);

/* NULL if it is full. A guest who seems to have gone gives way. */
struct room_member *room_add_guest(struct room *room, uint64_t token, int64_t now);

bool room_member_seems_gone(const struct room_member *member, int64_t now);

/* With its host goes the room. */
void rooms_remove(struct rooms *rooms, struct room *room, struct room_member *member);

void rooms_forget_the_idle(struct rooms *rooms, int64_t now);

#endif
