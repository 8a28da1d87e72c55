#include "core/shell/title/seating.h"

#include "core/store/controls.h"

struct seating seating_make(struct store *store, const struct game *game, enum device starter)
{
    return (struct seating){
        .store = store,
        .game = game,
        .chosen = controls_load_seats(store, game->id),
        .seats = {{SEAT_EASY, SEAT_EASY}, SIM_TEAMS},
        .starter = starter,
        .lost_starter = DEVICE_NONE,
    };
}

static void resolve(struct seating *seating, const struct input *input)
{
    const enum device starter = seating->starter != DEVICE_NONE ? seating->starter : input->device;
    seating->seats =
        seats_resolve(seating->chosen, starter, seating->game->action->opponent, input);
}

static void save(struct seating *seating, int side, enum seat seat)
{
    seating->chosen.of[side] = seat;
    if (side < SIM_TEAMS) {
        controls_save_seat(seating->store, seating->game->id, side, seat);
    }
}

/* A change that the user did not ask for gives way to a choice made in another copy. */
static void imply_first(struct seating *seating, enum seat seat)
{
    if (controls_load_seats(seating->store, seating->game->id).of[0] == seating->chosen.of[0]) {
        save(seating, 0, seat);
    }
    seating->chosen.of[0] = seat;
}

void seating_choose(struct seating *seating, int side, enum seat seat, const struct input *input)
{
    /* Practice needs both seats said outright. Passing it on the way to another choice must not
     * leave the first seat tied to today's device. */
    const bool practice = side == 1 && seat == seating->seats.of[0];
    store_begin(seating->store);
    if (side == 1 && seating->first_is_implied) {
        imply_first(seating, SEAT_UNCHOSEN);
    }
    seating->first_is_implied = practice && seating->chosen.of[0] == SEAT_UNCHOSEN;
    if (seating->first_is_implied) {
        imply_first(seating, seat);
    }
    save(seating, side, seat);
    store_commit_or_hold(seating->store);
    resolve(seating, input);
}

void seating_cycle(struct seating *seating, int side, int step, const struct input *input)
{
    enum seat seat = seating->seats.of[side];
    /* In doubles nobody works two players at once. */
    do {
        seat = seat_cycle(seat, step, input);
    } while (seating->seats.count > SIM_TEAMS && seat_device(seat) != DEVICE_NONE &&
             seats_include(seating->seats, seat_device(seat)));
    seating_choose(seating, side, seat, input);
}

void seating_set_count(struct seating *seating, int count, const struct input *input)
{
    seating->chosen.count = count;
    for (int side = SIM_TEAMS; side < SIM_MAX_SEATS; side++) {
        seating->chosen.of[side] = SEAT_UNCHOSEN;
    }
    resolve(seating, input);
}

/* A pad never takes a seat from another, unless that one has two. */
static bool is_open(struct seats seats, int side, bool from_keyboard)
{
    const enum device holder = seat_device(seats.of[side]);
    return holder == DEVICE_NONE || seats_find(seats, holder) < side ||
           (from_keyboard && !device_is_pad(holder));
}

/* The pad that came to this screen prefers the first seat, and any other the second. In doubles the
 * keyboard keeps its seats for as long as the computer has one to give up. */
static int find_open_seat(const struct seating *seating, enum device pad)
{
    const struct seats seats = seating->seats;
    for (int pass = seats.count > SIM_TEAMS ? 0 : 1; pass < 2; pass++) {
        for (int i = 0; i < seats.count; i++) {
            const int side = i < SIM_TEAMS && pad != seating->starter ? 1 - i : i;
            if (is_open(seats, side, pass == 1)) {
                return side;
            }
        }
    }
    return SEATING_FULL;
}

int seating_join(struct seating *seating, enum device pad, const struct input *input)
{
    const uint32_t offers = action_bit(ACTION_CONFIRM) | action_bit(ACTION_START);
    if ((input->devices[pad].pressed & offers) == 0 || seats_include(seating->seats, pad) ||
        (pad == seating->starter && seating->starter_is_arranging)) {
        return SEATING_NOBODY;
    }
    const int most = seating->game->action->sim->max_seats;
    if (find_open_seat(seating, pad) == SEATING_FULL && seating->seats.count < most) {
        seating_set_count(seating, most, input);
    }
    const int side = find_open_seat(seating, pad);
    if (side != SEATING_FULL) {
        seating_choose(seating, side, seat_of_device(pad), input);
    }
    return side;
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

static void follow_starter(struct seating *seating, const struct input *input)
{
    const uint32_t moves = action_bit(ACTION_UP) | action_bit(ACTION_DOWN) |
                           action_bit(ACTION_LEFT) | action_bit(ACTION_RIGHT);
    const enum device device = input->device;
    const bool used = input->code != INPUT_NO_CODE || input->mouse.clicked || input_touched(input);
    const bool moved = (input->devices[device].pressed & moves) != 0;
    /* The keyboard takes the lead by any key. A pad with no seat takes it from the keyboard by
     * working the menu, and never from another pad, whose owner has seen their seat. */
    const bool leads =
        seating->starter == DEVICE_NONE || !device_is_pad(device) ||
        (moved && !device_is_pad(seating->starter) && !seats_include(seating->seats, device));
    const bool held = seating->lead_is_held && seating->starter != DEVICE_NONE;
    if (used && leads && !held && device != seating->starter) {
        seating->starter = device;
        seating->starter_is_arranging = false;
    }
    seating->starter_is_arranging |= moved && device == seating->starter;
}

void seating_follow(struct seating *seating, const struct input *input)
{
    follow_starters_pad(seating, input);
    follow_starter(seating, input);
    resolve(seating, input);
}
