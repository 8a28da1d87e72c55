/* The seats as a title screen offers them: what has been chosen, which is saved as it changes, and
 * what that comes to with the devices that are there. */
#ifndef CORE_SHELL_TITLE_SEATING_H
#define CORE_SHELL_TITLE_SEATING_H

#include "core/game/game.h"
#include "core/input/seats.h"

struct seating {
    struct store *store;
    const struct game *game;
    struct seats chosen;
    struct seats seats;        /* Who would play if the match started now. */
    enum device starter;       /* DEVICE_NONE until someone has shown their hand. */
    enum device lost_starter;  /* A pad that was unplugged as the starter, or DEVICE_NONE. */
    bool starter_is_arranging; /* It has moved about the menu, so its A is not a wish to join. */
    bool lead_is_held;     /* People are at their cards, so no device takes over as the starter. */
    bool first_is_implied; /* The first seat was saved only to make a practice match. */
};

struct seating seating_make(struct store *store, const struct game *game, enum device starter);

/* Takes note of which devices are there, and of who leads. Twice in a tick does no harm. */
void seating_follow(struct seating *seating, const struct input *input);

enum { SEATING_NOBODY = -1, SEATING_FULL = -2 };

/* Returns the seat that the pad has joined by this tick's press, or SEATING_FULL if it tried and
 * could not. Either uses up its press. */
int seating_join(struct seating *seating, enum device pad, const struct input *input);

/* Singles or doubles. That, and the last two seats, are not saved: an evening starts with two. */
void seating_set_count(struct seating *seating, int count, const struct input *input);

void seating_choose(struct seating *seating, int side, enum seat seat, const struct input *input);
void seating_cycle(struct seating *seating, int side, int step, const struct input *input);

#endif
