#include "core/shell/party/seating.h"

#include "core/party/turns.h"
#include "core/store/controls.h"

static struct party *party_of(const struct seating *seating)
{
    return seating->services->party;
}

static int count_members(const struct seating *seating)
{
    return party_present(party_of(seating)).count;
}

struct seating seating_make(struct services *services, const struct game *game, enum device opener)
{
    struct party *party = services->party;
    const struct party_list members = party_present(party);
    /* Someone alone has put the keyboard aside for a pad. */
    if (device_is_pad(opener) && members.count == 1 && !device_is_pad(members.of[0])) {
        party_leave(party, members.of[0]);
    }
    const bool company = party_present(party).count > 0;
    if (device_is_pad(opener) && (company || party_is_crowd(party))) {
        party_join(party, opener);
    }
    struct seating seating = {
        services,
        game,
        controls_load_seats(services->store, game->id),
        .crowded = party_is_crowd(party),
        .starter = company && !party_has(party, opener) ? DEVICE_NONE : opener,
        .lost_starter = DEVICE_NONE,
    };
    const bool doubles = party->doubles_game == game->id;
    seating.chosen.count = doubles ? SIM_MAX_SEATS : 0;
    for (int side = SIM_TEAMS; side < SIM_MAX_SEATS; side++) {
        seating.chosen.of[side] = doubles ? party->doubles.of[side] : SEAT_UNCHOSEN;
    }
    return seating;
}

void seating_keep(const struct seating *seating)
{
    struct party *party = party_of(seating);
    party->doubles_game = seating->chosen.count > SIM_TEAMS ? seating->game->id : NULL;
    party->doubles = seating->chosen;
}

/* Who has which seat */

/* The device that has a seat without having joined. In a crowd a pad has to ask. */
static enum device unasked(const struct seating *seating, const struct input *input)
{
    const bool alone = count_members(seating) == 0;
    const enum device starter = seating->starter;
    if (seating->crowded) {
        return alone && !device_is_pad(starter) ? starter : DEVICE_NONE;
    }
    return starter == DEVICE_NONE && alone ? input->device : starter;
}

static bool choice_stands(const struct seating *seating, struct seats seats, int side)
{
    const struct party *party = party_of(seating);
    const enum seat *chosen = seating->chosen.of;
    const enum device device = seat_device(chosen[side]);
    if (device == DEVICE_NONE) {
        return true;
    }
    const bool by_keys = seating->starter == DEVICE_CURSOR_KEYS && count_members(seating) == 0;
    return (!seats_include(seats, device) || chosen[0] == chosen[1]) &&
           (!seating->crowded || party_has(party, device) || (by_keys && !device_is_pad(device)));
}

/* A third member makes it doubles, if the game and its settings allow that. */
static int count_seats(const struct seating *seating)
{
    if (seating->chosen.count > 0 || count_members(seating) <= SIM_TEAMS) {
        return int_max(seating->chosen.count, SIM_TEAMS);
    }
    struct sim_setup setup = game_setup(seating->game, seating->services->store, 0);
    struct error error;
    setup.seat_count = SIM_MAX_SEATS;
    setup.versus = true;
    return sim_check_setup(seating->game->action->sim, &setup, &error) ? SIM_MAX_SEATS : SIM_TEAMS;
}

static void resolve(struct seating *seating, const struct input *input)
{
    const struct party *party = party_of(seating);
    const struct action_game *game = seating->game->action;
    const struct seats before = seating->seats;
    struct seats seats = {.count = count_seats(seating)};
    for (int side = 0; side < seats.count; side++) {
        const enum device device = side < before.count ? seat_device(before.of[side]) : DEVICE_NONE;
        const bool stays = party_has(party, device) && seats_find(before, device) == side;
        seats.of[side] = stays ? before.of[side] : SEAT_UNCHOSEN;
    }
    for (int side = 0; side < seats.count; side++) {
        if (seats.of[side] == SEAT_UNCHOSEN && choice_stands(seating, seats, side)) {
            seats.of[side] = seating->chosen.of[side];
        }
    }
    const enum device starter = unasked(seating, input);
    const bool implied = starter != DEVICE_NONE && !party_has(party, starter);
    seats = seats_resolve(seats, implied ? starter : DEVICE_NONE, game->opponent, input);
    seating->seats = turns_deal(party, seats);
}

bool seating_has_queue(const struct seating *seating)
{
    return count_members(seating) > seating->seats.count;
}

/* Choosing */

static void save(struct seating *seating, int side, enum seat seat)
{
    seating->chosen.of[side] = seat;
    if (side < SIM_TEAMS) {
        controls_save_seat(seating->services->store, seating->game->id, side, seat);
    }
}

static enum seat saved(const struct seating *seating, int side)
{
    return side < SIM_TEAMS
               ? controls_load_seats(seating->services->store, seating->game->id).of[side]
               : SEAT_UNCHOSEN;
}

/* A change that the user did not ask for gives way to a choice made in another copy. */
static void imply_first(struct seating *seating, enum seat seat)
{
    if (saved(seating, 0) == seating->chosen.of[0]) {
        save(seating, 0, seat);
    }
    seating->chosen.of[0] = seat;
}

void seating_choose(struct seating *seating, int side, enum seat seat, const struct input *input)
{
    struct store *store = seating->services->store;
    const enum device former = seat_device(seating->seats.of[side]);
    /* Practice needs both seats said outright. Passing it on the way to another choice must not
     * leave the first seat tied to today's device. */
    const bool practice = side == 1 && seat == seating->seats.of[0];
    store_begin(store);
    if (side == 1 && seating->first_is_implied) {
        imply_first(seating, SEAT_UNCHOSEN);
    }
    seating->first_is_implied = practice && seating->chosen.of[0] != seat;
    if (seating->first_is_implied) {
        imply_first(seating, seat);
    }
    save(seating, side, seat);
    store_commit_or_hold(store);
    seating->seats.of[side] = seat;
    if (former != DEVICE_NONE && !seats_include(seating->seats, former)) {
        party_leave(party_of(seating), former);
    }
    if (seating->crowded) {
        turns_join_seated(party_of(seating), seating->seats, true);
    }
    resolve(seating, input);
}

static bool is_on_offer(const struct seating *seating, enum seat seat, enum device by)
{
    const enum device device = seat_device(seat);
    /* In doubles nobody works two players at once. */
    const bool twice = seating->seats.count > SIM_TEAMS && seats_include(seating->seats, device);
    const bool within_reach =
        device == by || !device_is_pad(by) || (!device_is_pad(device) && !seating->crowded);
    return device == DEVICE_NONE || (!twice && within_reach);
}

void seating_cycle(struct seating *seating, int side, int step, enum device by,
                   const struct input *input)
{
    enum seat seat = seating->seats.of[side];
    if (seating_has_queue(seating)) {
        turns_pass(party_of(seating), seat_device(seat));
        resolve(seating, input);
        return;
    }
    do {
        seat = seat_cycle(seat, step, input);
    } while (!is_on_offer(seating, seat, by));
    seating_choose(seating, side, seat, input);
}

void seating_cross(struct seating *seating, int side, const struct input *input)
{
    const struct seats before = seating->seats;
    const int other = (side + 1) % before.count;
    turns_join_seated(party_of(seating), before, true);
    seating->seats.of[side] = before.of[other];
    seating->seats.of[other] = before.of[side];
    seating->chosen.of[side] =
        seat_device(before.of[other]) == DEVICE_NONE ? before.of[other] : SEAT_UNCHOSEN;
    resolve(seating, input);
}

void seating_set_count(struct seating *seating, int count, const struct input *input)
{
    seating->chosen.count = count;
    seating->chosen.of[SIM_TEAMS] = seating->chosen.of[SIM_TEAMS + 1] = SEAT_UNCHOSEN;
    resolve(seating, input);
}

/* Coming and going */

bool seating_is_outsider(const struct seating *seating, enum device pad)
{
    const bool onlooker =
        pad == seating->starter && seating->starter_is_arranging && count_members(seating) == 0;
    return !party_has(party_of(seating), pad) && !seats_include(seating->seats, pad) && !onlooker;
}

bool seating_join(struct seating *seating, enum device pad, const struct input *input)
{
    struct party *party = party_of(seating);
    for (int side = 0; side < seating->seats.count; side++) {
        if (device_is_pad(seat_device(seating->seats.of[side]))) {
            party_join(party, seat_device(seating->seats.of[side]));
        }
    }
    if (!party_join(party, pad)) {
        return false;
    }
    resolve(seating, input);
    const int side = seats_find(seating->seats, pad);
    if (!seating->crowded && side >= 0) {
        seating_choose(seating, side, seat_of_device(pad), input);
    }
    return true;
}

void seating_leave(struct seating *seating, enum device device, const struct input *input)
{
    party_leave(party_of(seating), device);
    for (int side = 0; side < seating->seats.count; side++) {
        const bool had_it = seating->seats.of[side] == seat_of_device(device);
        if (had_it && !seating->crowded && saved(seating, side) == seat_of_device(device)) {
            save(seating, side, SEAT_UNCHOSEN);
        }
        /* Or it would be theirs again, unasked. */
        if (had_it && seating->chosen.of[side] < SEAT_EASY) {
            seating->chosen.of[side] = seating->seats.count > SIM_TEAMS ? SEAT_NORMAL : SEAT_EASY;
        }
    }
    resolve(seating, input);
}

/* A starter that is unplugged has the first seat again when it comes back, unless the keyboard has
 * taken over. Otherwise a flat battery would leave two people on each other's cards. */
static void follow_starters_pad(struct seating *seating, const struct input *input)
{
    const enum device starter = seating->starter;
    const enum device lost = seating->lost_starter;
    if (lost != DEVICE_NONE && input->devices[lost].connected) {
        seating->starter = starter == DEVICE_NONE || device_is_pad(starter) ? lost : starter;
        seating->lost_starter = DEVICE_NONE;
    } else if (starter != DEVICE_NONE && !input->devices[starter].connected) {
        seating->starter = DEVICE_NONE;
        seating->lost_starter = lost != DEVICE_NONE ? lost : starter;
    }
}

static void follow_starter(struct seating *seating, const struct input *input, bool held)
{
    const enum device device = input->device;
    const bool used = input->code != INPUT_NO_CODE || input->mouse.clicked || input_touched(input);
    const bool moved = (input->devices[device].pressed & ACTION_DIRECTIONS) != 0;
    /* The keyboard takes the lead by any key. A pad with no seat takes it from the keyboard by
     * working the menu, and never from another pad, whose owner has seen their seat. */
    const bool leads =
        !device_is_pad(device) ||
        (!seating->crowded &&
         (seating->starter == DEVICE_NONE ||
          (moved && !device_is_pad(seating->starter) && !seats_include(seating->seats, device))));
    const bool open = count_members(seating) == 0 && (!held || seating->starter == DEVICE_NONE);
    if (used && leads && open && device != seating->starter) {
        seating->starter = device;
        seating->starter_is_arranging = false;
    }
    seating->starter_is_arranging |= moved && device == seating->starter;
}

void seating_follow(struct seating *seating, const struct input *input, bool held)
{
    const bool crowded = party_is_crowd(party_of(seating));
    if (crowded && !seating->crowded) { /* A third pad costs nobody their seat. */
        turns_join_seated(party_of(seating), seating->seats, false);
    }
    seating->crowded = crowded;
    follow_starters_pad(seating, input);
    follow_starter(seating, input, held);
    resolve(seating, input);
}
