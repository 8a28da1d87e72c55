#include "core/input/seats.h"

#include "core/input/labels.h"

enum seat seat_of_computer(enum sim_player level)
{
    return (enum seat)(SEAT_EASY + (int)level - SIM_EASY);
}

enum sim_player seat_player(enum seat seat)
{
    return seat < SEAT_EASY ? SIM_PERSON : (enum sim_player)(SIM_EASY + seat - SEAT_EASY);
}

const char *seat_label(enum seat seat)
{
    static const char *const levels[] = {"Easy computer", "Normal computer", "Hard computer"};
    return seat < SEAT_EASY ? label_device(seat_device(seat)) : levels[seat - SEAT_EASY];
}

bool seat_is_absent(enum seat seat, const struct input *input)
{
    const enum device device = seat_device(seat);
    return device_is_pad(device) && !input->devices[device].connected;
}

enum seat seat_cycle(enum seat seat, int step, const struct input *input)
{
    do {
        seat = (enum seat)int_wrap(seat + step, SEAT_COUNT);
    } while (seat_is_absent(seat, input));
    return seat;
}

int seats_first_absent(struct seats seats, const struct input *input)
{
    for (int i = 0; i < seats.count; i++) {
        if (seat_is_absent(seats.of[i], input)) {
            return i;
        }
    }
    return -1;
}

bool seats_include(struct seats seats, enum device device)
{
    bool included = false;
    for (int i = 0; i < seats.count; i++) {
        included = included || seats.of[i] == seat_of_device(device);
    }
    return included;
}

enum device seats_free_pad(struct seats seats, const struct input *input)
{
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if (input->devices[pad].connected && !seats_include(seats, pad)) {
            return pad;
        }
    }
    return DEVICE_NONE;
}

struct seats seats_resolve(struct seats chosen, enum device starter,
                           enum seat (*opponent)(enum device spare), const struct input *input)
{
    struct seats seats = chosen;
    for (int i = 0; i < seats.count; i++) {
        seats.of[i] = seat_is_absent(seats.of[i], input) ? SEAT_UNCHOSEN : seats.of[i];
    }
    if (seats.of[0] == SEAT_UNCHOSEN) {
        seats.of[0] = seat_of_device(starter);
        /* Practice, with one device in both seats, has to be asked for. */
        seats.of[1] = seats.of[1] == seats.of[0] ? SEAT_UNCHOSEN : seats.of[1];
    }
    if (seats.of[1] == SEAT_UNCHOSEN) {
        const enum device spare = seats_free_pad(seats, input);
        const bool pair = opponent != NULL && device_is_pad(starter) &&
                          seats.of[0] == seat_of_device(starter) && spare != DEVICE_NONE;
        seats.of[1] = pair ? opponent(spare) : SEAT_EASY;
    }
    return seats;
}
