/* The seats as a title screen offers them. The party has them first. What is left goes by what has
 * been chosen, which is saved as it changes, and by the devices that are there. */
#ifndef CORE_SHELL_PARTY_SEATING_H
#define CORE_SHELL_PARTY_SEATING_H

#include "core/game/game.h"

struct seating {
    struct services *services;
    const struct game *game;
    struct seats chosen;       /* Its count is 0 until singles or doubles has been asked for. */
    struct seats seats;        /* Who would play if the match started now. */
    bool crowded;              /* See party_is_crowd. */
    enum device starter;       /* It has the first seat unasked, while nobody has joined. */
    enum device lost_starter;  /* A pad that was unplugged as the starter, or DEVICE_NONE. */
    bool starter_is_arranging; /* It has moved about the menu, so its A is not a wish to join. */
    bool first_is_implied;     /* The first seat was saved only to make a practice match. */
};

/* The opener is DEVICE_NONE if nobody has shown their hand. */
struct seating seating_make(struct services *services, const struct game *game, enum device opener);

/* As the screen closes. Doubles is there again if it is the next title screen to open. */
void seating_keep(const struct seating *seating);

/* Takes note of who is there. Unless `held`, a device that is used may become the starter. Twice in
 * a tick does no harm. */
void seating_follow(struct seating *seating, const struct input *input, bool held);

/* Whether the pad's A is a wish to join. */
bool seating_is_outsider(const struct seating *seating, enum device pad);

/* False if the party is full. */
bool seating_join(struct seating *seating, enum device pad, const struct input *input);
void seating_leave(struct seating *seating, enum device device, const struct input *input);

/* Whether a member has no seat. */
bool seating_has_queue(const struct seating *seating);

/* Singles or doubles. That, and the last two seats, are not saved. */
void seating_set_count(struct seating *seating, int count, const struct input *input);

/* Whoever loses the seat leaves the party. */
void seating_choose(struct seating *seating, int side, enum seat seat, const struct input *input);

/* To the next holder, which for a pad is never another pad, nor keys in a crowd. While there is a
 * queue, it sends the holder to the back of that instead. */
void seating_cycle(struct seating *seating, int side, int step, enum device by,
                   const struct input *input);

/* Changes places with the next seat, which is across the net. */
void seating_cross(struct seating *seating, int side, const struct input *input);

#endif
