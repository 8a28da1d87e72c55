#include "games/joust/analysis/analysis.h"

#include "core/base/memory.h"
#include "core/job/job.h"

#include <stdlib.h>

enum { CYCLES_A_SLICE = 50000 };

struct analysis {
    struct job *job; /* It owns the rest while it runs. */
    const struct warrior *warriors[2];
    const struct joust_plan *plan;
    int charge;
    struct stepper state;
    struct ending_watch watch;
    struct ending endings[JOUST_MAX_CHARGES];
    struct reasons reasons;
};

static void start_charge(struct analysis *analysis)
{
    stepper_start(&analysis->state, analysis->warriors[JOUST_LEFT], analysis->warriors[JOUST_RIGHT],
                  analysis->plan->charges[analysis->charge]);
}

static bool follow_slice(struct job *job, void *context)
{
    struct analysis *analysis = context;
    (void)job;
    for (int cycle = 0; cycle < CYCLES_A_SLICE && !analysis->state.over; cycle++) {
        stepper_step(&analysis->state);
        ending_watch_observe(&analysis->watch, &analysis->state);
    }
    if (!analysis->state.over) {
        return false;
    }
    analysis->endings[analysis->charge++] = analysis->watch.ending;
    ending_watch_free(&analysis->watch);
    if (analysis->charge < analysis->plan->count) {
        start_charge(analysis);
        return false;
    }
    reasons_find(&analysis->reasons, analysis->endings, analysis->plan->count);
    return true;
}

struct analysis *analysis_start(const struct warrior *left, const struct warrior *right,
                                const struct joust_plan *plan)
{
    struct analysis *analysis = memory_new(1, sizeof *analysis);
    analysis->warriors[JOUST_LEFT] = left;
    analysis->warriors[JOUST_RIGHT] = right;
    analysis->plan = plan;
    start_charge(analysis);
    analysis->job = job_spawn(follow_slice, analysis, 1);
    return analysis;
}

void analysis_free(struct analysis *analysis)
{
    if (analysis != NULL) {
        job_free(analysis->job);
        ending_watch_free(&analysis->watch);
        free(analysis);
    }
}

const struct reasons *analysis_reasons(const struct analysis *analysis)
{
    return job_is_done(analysis->job) ? &analysis->reasons : NULL;
}
