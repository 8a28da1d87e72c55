/* Matches that play themselves. */
#ifndef TESTS_SUPPORT_AUTOPLAY_H
#define TESTS_SUPPORT_AUTOPLAY_H

#include "core/sim/match.h"

/* Lets the computer play until the match is over or has lasted `tick_limit`. */
void match_run(struct match *match, uint32_t tick_limit);

#endif
