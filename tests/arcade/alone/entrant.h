/* A model of a practised person at a trial. It knows what the trial asks for, sees each shot of the
 * coach a quarter of a second late, and misjudges it: in Volleyring by up to 4 pixels and 2 steps,
 * and in Pong by up to a column, or two when the ball is fast. */
#ifndef TESTS_ARCADE_ALONE_ENTRANT_H
#define TESTS_ARCADE_ALONE_ENTRANT_H

#include "core/game/trial.h"

/* One attempt, with the errors of that seed, played to its end or for five minutes. The caller
 * frees it. */
struct match *entrant_attempt(const struct game *game, size_t trial, uint64_t seed);

#endif
