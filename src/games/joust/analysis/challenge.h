/* Reading a hill from tournament_new_challenge, whose last warrior is the challenger. The others
 * have the indices that they had without it. */
#ifndef GAMES_JOUST_ANALYSIS_CHALLENGE_H
#define GAMES_JOUST_ANALYSIS_CHALLENGE_H

#include "games/joust/hill/hill.h"

struct warrior *challenge_warrior(const struct hill *hill);
const struct standing *challenge_standing(const struct hill *hill);

/* With the challenger on the left. */
struct joust_result challenge_result(const struct hill *hill, size_t opponent);

/* The most charges that it could win. */
int challenge_most_wins(const struct hill *hill);

#endif
