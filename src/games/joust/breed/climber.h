/* One line of descent: it tries a change to its candidate, and keeps it if it is no worse. Climbers
 * share nothing that changes during a round, so they run side by side and in any order. */
#ifndef GAMES_JOUST_BREED_CLIMBER_H
#define GAMES_JOUST_BREED_CLIMBER_H

#include "games/joust/breed/trial.h"

struct climber {
    struct candidate best;
    struct genome mate; /* Another climber's, to take code from. */
    struct rng rng;
    int fresh_left;       /* How many more candidates come from patterns instead of from `best`. */
    int evaluations_left; /* In this round. */
    struct trial trial;
};

void climber_free(struct climber *climber);

/* Plays a slice of a match, first making a candidate if it needs one. Returns whether that ended an
 * evaluation. */
bool climber_play(struct climber *climber, const struct search *search, struct referee *referee);

#endif
