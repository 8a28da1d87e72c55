/* Plays and ranks a hill, as the work of a job. The outcome is the same for any number of threads.
 * A tournament keeps what it needs of its arguments. */
#ifndef GAMES_JOUST_HILL_TOURNAMENT_H
#define GAMES_JOUST_HILL_TOURNAMENT_H

#include "core/job/job.h"
#include "games/joust/hill/hill.h"

struct tournament;

/* Every pair of the warriors, which must be compiled for the plan's rules. */
struct tournament *tournament_new(struct warrior *const *warriors, size_t count,
                                  const struct joust_plan *plan, enum ranking_method method);

/* Plays only the challenger's matches. It is the last warrior of the new hill, so its score and
 * rank are hill_standing(hill, hill->count - 1). */
struct tournament *tournament_new_challenge(const struct hill *hill, struct warrior *challenger);

/* A job_step, whose context is the tournament. The job's progress counts its matches. */
bool tournament_step(struct job *job, void *context);

/* Frees the tournament, which may be NULL. The caller owns the hill, which is NULL unless the
 * tournament had finished. */
struct hill *tournament_end(struct tournament *tournament);

/* Plays all of it on that many threads, and ends it. */
struct hill *tournament_play(struct tournament *tournament, int workers);

#endif
