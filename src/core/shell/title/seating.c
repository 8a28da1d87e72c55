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
    if (seating->chosen.of[side] != seat) {
        seating->chosen.of[side] = seat;
        controls_save_seat(seating->store, seating->game->id, side, seat);
    }
}

static void choose(struct seating *seating, int side, enum seat seat, const struct input *input)
{
    /* Practice needs both seats said outright. Passing it on the way to another choice must not
     * leave the first seat tied to today's device. */
    const bool practice = side == 1 && seat == seating->seats.of[0];
    if (side == 1 && seating->first_is_implied) {
        save(seating, 0, SEAT_UNCHOSEN);
    }
    seating->first_is_implied = practice && seating->chosen.of[0] == SEAT_UNCHOSEN;
    if (seating->first_is_implied) {
        save(seating, 0, seat);
    }
    save(seating, side, seat);
    resolve(seating, input);
}

void seating_cycle(struct seating *seating, int side, int step, const struct input *input)
{
    choose(seating, side, seat_cycle(seating->seats.of[side], step, input), input);
}

/* The pad that came to this screen prefers the first seat, and any other the second. Either takes
 * it from the computer or the keyboard, but never from another pad. */
static bool join(struct seating *seating, enum device pad, const struct input *input)
{
    const bool starter = pad == seating->starter;
    if (seats_include(seating->seats, pad) || (starter && seating->starter_is_arranging)) {
        return false;
    }
    const int preferred = starter ? 0 : 1;
    for (int i = 0; i < SIM_TEAMS; i++) {
        const int side = i == 0 ? preferred : 1 - preferred;
        if (!device_is_pad(seat_device(seating->seats.of[side]))) {
            choose(seating, side, seat_of_device(pad), input);
            return true;
        }
    }
    return false;
}

static void follow_starter(struct seating *seating, const struct input *input)
{
    const uint32_t moves = action_bit(ACTION_UP) | action_bit(ACTION_DOWN);
    const enum device device = input->device;
    if (seating->starter != DEVICE_NONE && !input->devices[seating->starter].connected) {
        seating->starter = DEVICE_NONE;
    }
    const bool used = input->code != INPUT_NO_CODE || input->mouse.clicked;
    const bool moved = (input->devices[device].pressed & moves) != 0;
    /* The keyboard takes the lead by any key. A pad with no seat takes it from the keyboard by
     * working the menu, and never from another pad, whose owner has seen their seat. */
    const bool leads =
        seating->starter == DEVICE_NONE || !device_is_pad(device) ||
        (moved && !device_is_pad(seating->starter) && !seats_include(seating->seats, device));
    if (used && leads && device != seating->starter) {
        seating->starter = device;
        seating->starter_is_arranging = false;
    }
    seating->starter_is_arranging |= moved && device == seating->starter;
}

bool seating_update(struct seating *seating, const struct input *input)
{
    follow_starter(seating, input);
    resolve(seating, input);
    bool joined = false;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if ((input->devices[pad].pressed & action_bit(ACTION_CONFIRM)) != 0) {
            joined = join(seating, pad, input) || joined;
        }
    }
    return joined;
}
