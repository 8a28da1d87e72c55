/* The tour and the trials, played through the first pad. */
#ifndef TESTS_ARCADE_ALONE_WALK_H
#define TESTS_ARCADE_ALONE_WALK_H

#include "arcade/sofa.h"
#include "core/party/party.h"
#include "core/sim/match.h"

/* On the map: selects the stop with that id. */
void walk_to(const struct sofa *sofa, const char *stop);

/* Plays a match until its results: as the hard computer would, but standing still once it has that
 * many points. So does a partner, on the second pad. Returns whether it was won. */
bool walk_play(const struct sofa *sofa, int32_t points);

/* Plays to win, with a rematch after any loss, and goes on from the results of the win. */
void walk_win(const struct sofa *sofa);

/* In the list of trials: begins that one, and holds what its proof does, for so many steps or until
 * the verdict. */
void walk_play_proof(const struct sofa *sofa, int number, int32_t steps);

/* The match that was last stepped. It may since have been freed. */
const struct match *walk_match(void);

#endif
