#include "relay/rooms.h"

#include "core/base/memory.h"
#include "core/net/room.h"
#include "core/os/clock.h"
#include "relay/relay.h"

#include <stdlib.h>
#include <string.h>

#define IDLE_TIME (RELAY_IDLE_SECONDS * CLOCK_SECOND)
#define KEPT_TIME (RELAY_KEPT_MINUTES * (60 * CLOCK_SECOND))
/* A member asks every two seconds. */
#define GONE_TIME (5 * CLOCK_SECOND)

struct rooms {
    struct room_name *names; /* Apart, so that a search reads little. The id is 0 where none is. */
    size_t most;
    size_t used; /* No room from here on has ever been open. */
    int64_t started;
    struct room rooms[];
};

struct rooms *rooms_new(size_t most, int64_t now)
{
    struct rooms *rooms = memory_new(1, sizeof *rooms + most * sizeof *rooms->rooms);
    rooms->names = memory_new(most, sizeof *rooms->names);
    rooms->most = most;
    rooms->started = now;
    return rooms;
}

void rooms_free(struct rooms *rooms)
{
    free(rooms->names);
    free(rooms);
}

bool room_is_open(const struct room *room)
{
    return room->members[ROOM_HOST].present;
}

size_t rooms_count_open(const struct rooms *rooms)
{
    size_t count = 0;
    for (size_t i = 0; i < rooms->used; i++) {
        count += room_is_open(&rooms->rooms[i]);
    }
    return count;
}

struct room *rooms_find(struct rooms *rooms, const struct room_name *name)
{
    for (size_t i = 0; i < rooms->used; i++) {
        const struct room_name *each = &rooms->names[i];
        if (name->id != 0 ? each->id == name->id
                          : name->letters[0] != '\0' && strcmp(each->letters, name->letters) == 0) {
            return &rooms->rooms[i];
        }
    }
    return NULL;
}

struct room *rooms_at(struct rooms *rooms, uint16_t number)
{
    return number < rooms->used ? &rooms->rooms[number] : NULL;
}

struct room_member *room_find_member(struct room *room, uint64_t token)
{
    for (size_t i = 0; room != NULL && room_is_open(room) && i < PACKET_ROOM_MEMBERS; i++) {
        if (room->members[i].present && room->members[i].token == token) {
            return &room->members[i];
        }
    }
    return NULL;
}

struct room_name rooms_name(const struct rooms *rooms, const struct room *room)
{
    return rooms->names[room->number];
}

static bool holds_too_many(const struct rooms *rooms, const struct address *from)
{
    int held = 0;
    for (size_t i = 0; i < rooms->used; i++) {
        const struct room *room = &rooms->rooms[i];
        held +=
            room_is_open(room) && address_same_home(from, &room->members[ROOM_HOST].client.address);
    }
    return held >= RELAY_ROOMS_FOR_AN_ADDRESS && address_scope(from) != ADDRESS_LOOPBACK;
}

/* One that nobody has, or else the one that has been kept the longest. */
static struct room *find_vacant(struct rooms *rooms)
{
    struct room *oldest = NULL;
    for (size_t i = 0; i < rooms->used; i++) {
        struct room *room = &rooms->rooms[i];
        if (rooms->names[i].id == 0) {
            return room;
        }
        if (!room_is_open(room) && (oldest == NULL || room->members[ROOM_HOST].last_heard <
                                                          oldest->members[ROOM_HOST].last_heard)) {
            oldest = room;
        }
    }
    return rooms->used < rooms->most ? &rooms->rooms[rooms->used++] : oldest;
}

/* Six letters are few enough that a token can be searched out for them. Whoever has them keeps
 * them; but while hosts are coming back after a restart, the first may be the impostor. */
static void settle_letters(struct rooms *rooms, struct room_name *name, int64_t now)
{
    struct room_name letters = *name;
    letters.id = 0;
    const struct room *rival = rooms_find(rooms, &letters);
    if (rival == NULL) {
        return;
    }
    *name = (struct room_name){.id = name->id};
    if (now - rooms->started < IDLE_TIME) {
        rooms->names[rival->number] = (struct room_name){.id = rooms->names[rival->number].id};
    }
}

struct room *rooms_open(struct rooms *rooms, uint64_t token, const struct address *from,
                        int64_t now, enum packet_reason *reason)
{
    *reason = PACKET_TOO_MANY;
    if (holds_too_many(rooms, from)) {
        return NULL;
    }
    *reason = PACKET_RELAY_FULL;
    struct room_name name = room_name_of(token);
    struct room *kept = rooms_find(rooms, &name);
    struct room *room = kept != NULL ? kept : find_vacant(rooms);
    if (room == NULL) {
        return NULL;
    }
    *room = (struct room){.number = (uint16_t)(room - rooms->rooms),
                          .members[ROOM_HOST] = {.present = true, .token = token}};
    if (kept == NULL) {
        rooms->names[room->number] = (struct room_name){0};
        settle_letters(rooms, &name, now);
        rooms->names[room->number] = name;
    }
    return room;
}

bool room_member_seems_gone(const struct room_member *member, int64_t now)
{
    return !member->present || now - member->last_heard > GONE_TIME;
}

struct room_member *room_add_guest(struct room *room, uint64_t token, int64_t now)
{
    struct room_member *place = &room->members[ROOM_HOST + 1];
    for (size_t i = ROOM_HOST + 1; i < PACKET_ROOM_MEMBERS && place->present; i++) {
        struct room_member *member = &room->members[i];
        place = !member->present || member->last_heard < place->last_heard ? member : place;
    }
    if (!room_member_seems_gone(place, now)) {
        return NULL;
    }
    *place = (struct room_member){.present = true, .token = token};
    return place;
}

void rooms_remove(struct rooms *rooms, struct room *room, struct room_member *member)
{
    member->present = false;
    if (!room_is_open(room)) {
        rooms->names[room->number] = (struct room_name){0};
    }
}

void rooms_forget_the_idle(struct rooms *rooms, int64_t now)
{
    for (size_t i = 0; i < rooms->used; i++) {
        struct room *room = &rooms->rooms[i];
        for (size_t j = 0; j < PACKET_ROOM_MEMBERS; j++) {
            struct room_member *member = &room->members[j];
            member->present = member->present && now - member->last_heard <= IDLE_TIME;
        }
        if (now - room->members[ROOM_HOST].last_heard > KEPT_TIME) {
            rooms->names[i] = (struct room_name){0};
        }
    }
}
