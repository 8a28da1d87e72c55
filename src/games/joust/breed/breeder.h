/* Searches for a warrior that ranks well on a hill, as the work of a job. The same options give the
 * same warriors in the same order, on any number of threads. */
#ifndef GAMES_JOUST_BREED_BREEDER_H
#define GAMES_JOUST_BREED_BREEDER_H

#include "core/job/job.h"
#include "games/joust/hill/hill.h"

struct breed_options {
    const char *name;           /* For the warrior. */
    const struct warrior *from; /* Under the hill's rules; or NULL to start from nothing. */
    bool tune;    /* Change only the counts of `from`, and keep the rest of its text. */
    bool general; /* Breed against varied opponents of our own too. */
    uint64_t seed;
    uint64_t evaluations; /* How many candidates to try; or 0, to go on until breeder_finish. */
};

struct breeder;

/* Breeds for the hill's own plan and method. It keeps what it needs of its arguments. Fails if the
 * hill is empty, or if `from` is too large to breed from or has no count to tune. */
struct breeder *breeder_new(const struct hill *hill, const struct breed_options *options,
                            struct error *error);

/* Accepts NULL. Its job must be done. */
void breeder_free(struct breeder *breeder);

/* A job_step, whose context is the breeder. The job's progress counts evaluations. */
bool breeder_step(struct job *job, void *context);

/* These two may be called while the job runs. */

/* The hill with the best warrior so far added last, as from tournament_new_challenge; or NULL if
 * there is none better than the last one taken. The caller owns it. */
struct hill *breeder_take_best(struct breeder *breeder);

/* Ends the search. The job then prunes the best warrior, offers it once more, and finishes. */
void breeder_finish(struct breeder *breeder);

#endif
