/* Buttons for playing by touch. A set of them stands in for each set of keys that has a seat. */
#ifndef CORE_SHELL_MATCH_THUMBS_H
#define CORE_SHELL_MATCH_THUMBS_H

#include "core/shell/match/live_match.h"

enum { THUMBS_MOST_SETS = DEVICE_FIRST_PAD };

struct thumbs {
    int seats[THUMBS_MOST_SETS]; /* The first team's before the second's. */
    int count;
};

/* None, unless the screen is worked by fingers. */
struct thumbs thumbs_of(const struct ui *ui, struct seats seats);

enum thumbs_part { THUMBS_LEFT_HAND, THUMBS_RIGHT_HAND, THUMBS_BOTH_HANDS };

/* A grid of buttons, with ids such as "jump-1" for the first seat's. Returns the sim_button bits of
 * those that are held, or were tapped within this tick. */
uint8_t thumbs_add(struct ui *ui, const struct live_match *live, int seat, enum thumbs_part part,
                   bool shown);

/* The least side of a button. */
int thumbs_size(const struct ui *ui);

#endif
