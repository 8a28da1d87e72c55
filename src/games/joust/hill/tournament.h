/* Plays and ranks a hill on background threads. The outcome is the same for any number of them.
 *
 * Starting returns at once, and the tournament keeps what it needs of its arguments. Poll it, and
 * end it with tournament_finish. */
#ifndef GAMES_JOUST_HILL_TOURNAMENT_H
#define GAMES_JOUST_HILL_TOURNAMENT_H

#include "games/joust/hill/crew.h"
#include "games/joust/hill/hill.h"

enum { TOURNAMENT_ALL_CORES = CREW_ALL_CORES };

struct tournament;

/* Every pair of the warriors, which must be compiled for the plan's rules. */
struct tournament *tournament_start(struct warrior *const *warriors, size_t count,
                                    const struct joust_plan *plan, enum ranking_method method,
                                    int jobs);

/* Plays only the challenger's matches. It is the last warrior of the new hill, so its score and
 * rank are hill_standing(hill, hill->count - 1). */
struct tournament *tournament_challenge(const struct hill *hill, struct warrior *challenger,
                                        int jobs);

struct tournament_progress {
    size_t played; /* Matches. */
    size_t total;
    bool done; /* Ranked, or stopped after a cancel: ending it will not wait. */
};

struct tournament_progress tournament_progress(const struct tournament *tournament);

/* Asks the threads to stop after the charges in hand, and does not wait. */
void tournament_cancel(struct tournament *tournament);

/* Waits until it is done, and frees it. The caller owns the hill, which is NULL after a cancel. */
struct hill *tournament_finish(struct tournament *tournament);

#endif
