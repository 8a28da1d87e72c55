/* The runner of a match that others are playing. It gets only confirmed ticks, from the first, so
 * it never guesses. It hurries unseen to the present, and then stays a little behind it. */
#ifndef CORE_ONLINE_SPECTATOR_H
#define CORE_ONLINE_SPECTATOR_H

#include "core/online/round.h"

/* Takes the match. */
struct round *spectator_new(struct match *match, uint16_t number);

#endif
