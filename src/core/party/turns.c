#include "core/party/turns.h"

static bool is_ahead(const struct party_member *a, const struct party_member *b)
{
    if (a->since != b->since) {
        return a->since < b->since;
    }
    return a->streak != b->streak ? a->streak < b->streak : a->played < b->played;
}

struct party_list turns_queue(const struct party *party)
{
    struct party_list queue = party_present(party);
    for (int i = 1; i < queue.count; i++) {
        const enum device device = queue.of[i];
        int at = i;
        for (; at > 0 && is_ahead(&party->members[device], &party->members[queue.of[at - 1]]);
             at--) {
            queue.of[at] = queue.of[at - 1];
        }
        queue.of[at] = device;
    }
    return queue;
}

/* `since` counts matches twice over, which leaves an odd number for one who comes between two. */
void turns_note_played(struct party *party, struct seats seats)
{
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        struct party_member *member = &party->members[device];
        member->leaving = false;
        if (seats_include(seats, device)) {
            member->streak = member->since == 2 * party->matches ? member->streak + 1 : 1;
            member->played++;
            member->claimed = member->joined;
            member->since = 2 * (party->matches + 1);
        }
    }
    party->matches++;
}

void turns_pass(struct party *party, enum device device)
{
    const struct party_list queue = turns_queue(party);
    const struct party_member last = party->members[queue.of[queue.count - 1]];
    party->members[device].since = last.since;
    party->members[device].streak = last.streak + 1;
}

void turns_join_seated(struct party *party, struct seats seats, bool idle_too)
{
    for (int seat = 0; seat < seats.count; seat++) {
        const enum device device = seat_device(seats.of[seat]);
        if (device != DEVICE_NONE &&
            (idle_too || !device_is_pad(device) || party->members[device].used)) {
            party_join(party, device);
        }
    }
}

/* How firmly a seat is held. */
enum hold { HOLD_NONE, HOLD_TURN_OVER, HOLD_SPARE, HOLD_OUTSIDER, HOLD_FIRM };

static enum hold hold_on(const struct party *party, struct seats seats, int seat,
                         const struct party_list *next)
{
    const enum device device = seat_device(seats.of[seat]);
    if (seats.of[seat] == SEAT_UNCHOSEN) {
        return HOLD_NONE;
    }
    if (device == DEVICE_NONE || seats_find(seats, device) < seat) {
        return HOLD_SPARE;
    }
    for (int i = 0; i < next->count; i++) {
        if (next->of[i] == device) {
            return HOLD_FIRM;
        }
    }
    return party_has(party, device) ? HOLD_TURN_OVER : HOLD_OUTSIDER;
}

struct seats turns_deal(const struct party *party, struct seats seats)
{
    struct party_list next = turns_queue(party);
    next.count = int_min(next.count, seats.count);
    for (int i = 0; i < next.count; i++) {
        int loosest = 0;
        for (int seat = 1; seat < seats.count; seat++) {
            if (hold_on(party, seats, seat, &next) < hold_on(party, seats, loosest, &next)) {
                loosest = seat;
            }
        }
        if (!seats_include(seats, next.of[i])) {
            seats.of[loosest] = seat_of_device(next.of[i]);
        }
    }
    return seats;
}
