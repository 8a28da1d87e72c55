#include "games/joust/analysis/breed_run.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "games/joust/analysis/challenge.h"

#include <stdlib.h>

bool breed_run_start(struct breed_run *run, const struct hill *hill,
                     const struct breed_options *options, struct error *error)
{
    run->breeder = breeder_new(hill, options, error);
    if (run->breeder == NULL) {
        return false;
    }
    run->started = clock_now();
    run->job = job_spawn(breeder_step, run->breeder, JOB_ALL_CORES);
    return true;
}

void breed_run_free(struct breed_run *run)
{
    job_free(run->job);
    breeder_free(run->breeder);
    hill_free(run->best);
    free(run->milestones);
    *run = (struct breed_run){0};
}

bool breed_run_update(struct breed_run *run)
{
    /* In this order, so that the last best is taken before the run counts as finished. */
    run->finished = job_is_done(run->job);
    struct hill *best = breeder_take_best(run->breeder);
    run->elapsed = clock_now() - run->started;
    run->evaluations = job_progress(run->job).done;
    if (best == NULL) {
        return false;
    }
    hill_free(run->best);
    run->best = best;
    run->milestones = memory_grow(run->milestones, &run->capacity, run->milestone_count + 1,
                                  sizeof *run->milestones);
    run->milestones[run->milestone_count++] = (struct breed_milestone){
        run->elapsed, challenge_standing(best)->rank, challenge_standing(best)->score};
    return true;
}

void breed_run_finish(struct breed_run *run)
{
    run->finishing = true;
    breeder_finish(run->breeder);
}
