#include "core/input/seats.h"

#include "core/base/translate.h"
#include "core/input/labels.h"

_Static_assert(SEAT_EMPTY - SEAT_EASY == SIM_IDLE - SIM_EASY, "seats and players are in one order");

enum seat seat_of_computer(enum sim_player level)
{
    return (enum seat)(SEAT_EASY + (int)level - SIM_EASY);
}

enum sim_player seat_player(enum seat seat)
{
    return seat < SEAT_EASY || seat == SEAT_REMOTE ? SIM_PERSON
                                                   : (enum sim_player)(SIM_EASY + seat - SEAT_EASY);
}

void seats_players(struct seats seats, enum sim_player players[SIM_MAX_SEATS])
{
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        players[seat] = seat < seats.count ? seat_player(seats.of[seat]) : SIM_IDLE;
    }
}

const char *seat_label(enum seat seat)
{
    static const char *const levels[] = {N_("Easy computer"), N_("Normal computer"),
                                         N_("Hard computer"), N_("Nobody"), N_("Online")};
    return seat < SEAT_EASY ? label_device(seat_device(seat)) : _(levels[seat - SEAT_EASY]);
}

const char *seat_label_for(enum seat seat, bool touch)
{
    static const char *const thumbs[] = {
        [DEVICE_CURSOR_KEYS] = N_("Touch"), [DEVICE_SECOND_KEYS] = N_("Touch 2")};
    const enum device device = seat_device(seat);
    return touch && device != DEVICE_NONE && !device_is_pad(device) ? _(thumbs[device])
                                                                    : seat_label(seat);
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

int seats_find(struct seats seats, enum device device)
{
    for (int i = 0; i < seats.count; i++) {
        if (seats.of[i] == seat_of_device(device)) {
            return i;
        }
    }
    return -1;
}

bool seats_include(struct seats seats, enum device device)
{
    return seats_find(seats, device) >= 0;
}

static bool is_bystander(struct seats seats, enum device device, const struct input *input)
{
    bool anyone_seated = false;
    for (int i = 0; i < seats.count; i++) {
        anyone_seated |=
            seat_device(seats.of[i]) != DEVICE_NONE && !seat_is_absent(seats.of[i], input);
    }
    return anyone_seated && device_is_pad(device) && !seats_include(seats, device);
}

uint32_t seats_bystanders(struct seats seats, const struct input *input)
{
    uint32_t bystanders = 0;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        bystanders |= (uint32_t)is_bystander(seats, device, input) << device;
    }
    return bystanders;
}

struct input seats_own_input(struct seats seats, const struct input *input)
{
    struct input own = *input;
    own.pressed = 0;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        own.pressed |= is_bystander(seats, device, input) ? 0 : input->devices[device].pressed;
    }
    /* Only presses are known by device. The rest is put down to the one last used. */
    own.repeated &= own.pressed | ~input->pressed;
    if (is_bystander(seats, input->device, input)) {
        own.held = own.repeated = own.pressed;
        own.pause = input->pause && input_pressed(&own, ACTION_START);
        own.code = INPUT_NO_CODE;
    }
    return own;
}

static enum device free_pad(struct seats seats, const struct input *input)
{
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if (input->devices[pad].connected && !seats_include(seats, pad)) {
            return pad;
        }
    }
    return DEVICE_NONE;
}

enum device seats_spare_device(struct seats seats, const struct input *input)
{
    const enum device pad = free_pad(seats, input);
    if (pad != DEVICE_NONE) {
        return pad;
    }
    return seats_include(seats, DEVICE_CURSOR_KEYS) ? DEVICE_SECOND_KEYS : DEVICE_CURSOR_KEYS;
}

/* Practice, with one device in both seats, has to be asked for. */
static void seat_starter(struct seats *seats, enum device starter)
{
    for (int i = 1; i < seats->count; i++) {
        seats->of[i] = seats->of[i] == seat_of_device(starter) ? SEAT_UNCHOSEN : seats->of[i];
    }
    seats->of[0] = starter != DEVICE_NONE ? seat_of_device(starter) : SEAT_EASY;
}

struct seats seats_resolve(struct seats chosen, enum device starter,
                           enum seat (*opponent)(enum device spare), const struct input *input)
{
    struct seats seats = chosen;
    for (int i = 0; i < seats.count; i++) {
        seats.of[i] = seat_is_absent(seats.of[i], input) ? SEAT_UNCHOSEN : seats.of[i];
    }
    if (seats.of[0] == SEAT_UNCHOSEN) {
        seat_starter(&seats, starter);
    }
    for (int i = 1; i < seats.count && seats.count > SIM_TEAMS; i++) {
        const enum device device = seat_device(seats.of[i]);
        if (device != DEVICE_NONE && seats_find(seats, device) < i) {
            seats.of[i] = SEAT_UNCHOSEN; /* Doubles has no practice. */
        }
    }
    if (seats.of[1] == SEAT_UNCHOSEN) {
        const enum device spare = free_pad(seats, input);
        const bool pair = opponent != NULL && device_is_pad(starter) &&
                          seats.of[0] == seat_of_device(starter) && spare != DEVICE_NONE;
        seats.of[1] = pair ? opponent(spare) : SEAT_EASY;
    }
    for (int i = SIM_TEAMS; i < seats.count; i++) {
        if (seats.of[i] == SEAT_UNCHOSEN) {
            seats.of[i] = seat_device(seats.of[1]) == DEVICE_NONE ? seats.of[1] : SEAT_NORMAL;
        }
    }
    return seats;
}
