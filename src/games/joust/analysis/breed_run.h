/* One search by the breeder, in the background, and the scores that it has reached on the way. */
#ifndef GAMES_JOUST_ANALYSIS_BREED_RUN_H
#define GAMES_JOUST_ANALYSIS_BREED_RUN_H

#include "games/joust/breed/breeder.h"

struct breed_milestone {
    int64_t time; /* Nanoseconds from the start. */
    size_t rank;
    double score;
};

/* Read its members freely. A zeroed one has not started; release one with breed_run_free. */
struct breed_run {
    struct breeder *breeder;
    struct job *job;
    int64_t started;
    int64_t elapsed;
    size_t evaluations;
    struct hill *best; /* With the best warrior so far as its challenger; or NULL. */
    struct breed_milestone *milestones;
    size_t milestone_count;
    size_t capacity;
    bool finishing;
    bool finished; /* The best is final. */
};

bool breed_run_start(struct breed_run *run, const struct hill *hill,
                     const struct breed_options *options, struct error *error);
void breed_run_free(struct breed_run *run);

/* Once a tick. True if there is a new best. */
bool breed_run_update(struct breed_run *run);

/* Ends the search. It is finished a moment later. */
void breed_run_finish(struct breed_run *run);

#endif
