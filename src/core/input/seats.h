/* Who has each seat of a match: a device, or a level of the computer. */
#ifndef CORE_INPUT_SEATS_H
#define CORE_INPUT_SEATS_H

#include "core/input/input.h"
#include "core/sim/sim.h"

/* A device's own number, or one of these. */
enum seat {
    SEAT_UNCHOSEN = DEVICE_NONE,
    SEAT_EASY = DEVICE_COUNT,
    SEAT_NORMAL,
    SEAT_HARD,
    SEAT_COUNT, /* Of those that can be chosen. */
    SEAT_EMPTY = SEAT_COUNT,
    SEAT_REMOTE, /* A person at another machine. */
};

struct seats {
    enum seat of[SIM_MAX_SEATS];
    int count;
};

static inline enum seat seat_of_device(enum device device)
{
    return (enum seat)device;
}

/* DEVICE_NONE unless a person has it. */
static inline enum device seat_device(enum seat seat)
{
    return seat < SEAT_EASY ? (enum device)seat : DEVICE_NONE;
}

enum seat seat_of_computer(enum sim_player level);
enum sim_player seat_player(enum seat seat);

/* A seat that the match lacks is idle. */
void seats_players(struct seats seats, enum sim_player players[SIM_MAX_SEATS]);

/* "Pad 2", or "Easy computer", in the player's language. */
const char *seat_label(enum seat seat);

/* Likewise. While fingers are in use, a set of keys stands for buttons on the screen: "Touch". */
const char *seat_label_for(enum seat seat, bool touch);

/* Whether it is a pad that is not connected. */
bool seat_is_absent(enum seat seat, const struct input *input);

/* The next or the previous seat that is on offer, going round. */
enum seat seat_cycle(enum seat seat, int step, const struct input *input);

/* The first seat whose pad is not connected, or -1. */
int seats_first_absent(struct seats seats, const struct input *input);

/* The first seat that the device has, or -1. */
int seats_find(struct seats seats, enum device device);
bool seats_include(struct seats seats, enum device device);

/* The pads that have no seat, by bit; or none, if no connected device has one. */
uint32_t seats_bystanders(struct seats seats, const struct input *input);

/* The input without whatever came from those. */
struct input seats_own_input(struct seats seats, const struct input *input);

/* A connected pad that has no seat, or else a set of keys that has no seat, if there is one. */
enum device seats_spare_device(struct seats seats, const struct input *input);

/* Fills the seats that are unchosen, or whose pad is absent: the first with the device that starts
 * the game, if one does, and the others with the computer. When a pad starts and another is spare,
 * `opponent`, unless NULL, says who has the second. */
struct seats seats_resolve(struct seats chosen, enum device starter,
                           enum seat (*opponent)(enum device spare), const struct input *input);

#endif
