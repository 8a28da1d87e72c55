/* The seats as a title screen offers them: what has been chosen, which is saved as it changes, and
 * what that comes to with the devices that are there. */
#ifndef CORE_SHELL_TITLE_SEATING_H
#define CORE_SHELL_TITLE_SEATING_H

#include "core/input/seats.h"
#include "core/scene/game.h"

struct seating {
    struct store *store;
    const struct game *game;
    struct seats chosen;
    struct seats seats;        /* Who would play if the match started now. */
    enum device starter;       /* DEVICE_NONE until someone has shown their hand. */
    bool starter_is_arranging; /* It has moved about the menu, so its A is not a wish to join. */
    bool first_is_implied;     /* The first seat was saved only to make a practice match. */
};

struct seating seating_make(struct store *store, const struct game *game, enum device starter);

/* Follows the devices. Returns whether a pad has joined, which uses up its press. */
bool seating_update(struct seating *seating, const struct input *input);

void seating_cycle(struct seating *seating, int side, int step, const struct input *input);

#endif
