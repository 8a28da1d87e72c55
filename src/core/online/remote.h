/* The runner of a match against another machine. It takes the other side to go on holding what it
 * last held, plays the ticks again when that proves wrong, and changes its pace a little to stay
 * level with the other's clock. */
#ifndef CORE_ONLINE_REMOTE_H
#define CORE_ONLINE_REMOTE_H

#include "core/online/round.h"

enum {
    REMOTE_MAX_DELAY = 3,
    REMOTE_MAX_GUESSES = 24, /* Ticks beyond the other's last input. Then it waits. */
};

/* The input delay, in ticks, that suits a round trip. */
int remote_delay_for(int ping_ms);

/* Takes the match. This machine plays `team`, the computer's seats in it too. */
struct round *remote_new(struct match *match, uint16_t number, int team, int delay);

#endif
