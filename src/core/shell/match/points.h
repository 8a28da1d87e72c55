/* How far a match has got. Its score cannot say: sets hide points, and a head start adds them. */
#ifndef CORE_SHELL_MATCH_POINTS_H
#define CORE_SHELL_MATCH_POINTS_H

#include "core/sim/recording.h"

/* Whether a rally has been won. */
bool points_any_won(const struct sim *sim, const struct recording *recording);

/* Whether a rally has been won, or the score has changed without one, as at a return in a game that
 * counts those. */
bool points_any_scored(const struct sim *sim, const struct recording *recording);

#endif
