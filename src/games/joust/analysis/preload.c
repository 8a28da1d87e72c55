#include "games/joust/analysis/preload.h"

#include "core/base/memory.h"

#include <stdlib.h>

static bool play_slice(struct job *job, void *context)
{
    struct preload *preload = context;
    const struct stepper *start = &preload->start;
    (void)job;
    if (preload->timeline != NULL) {
        return charge_log_fill(preload->log, PRELOAD_LONG_CYCLES);
    }
    preload->timeline = joust_timeline_new(start->sides[JOUST_LEFT].warrior,
                                           start->sides[JOUST_RIGHT].warrior, start->charge);
    preload->log = charge_log_new(joust_timeline_end(preload->timeline));
    return false;
}

static bool is_long(const struct stepper *start)
{
    struct stepper probe = *start;
    stepper_run(&probe, PRELOAD_LONG_CYCLES);
    return !probe.over;
}

struct preload *preload_new(const struct warrior *left, const struct warrior *right,
                            struct joust_charge charge)
{
    struct preload *preload = memory_new(1, sizeof *preload);
    stepper_start(&preload->start, left, right, charge);
    if (is_long(&preload->start)) {
        preload->job = job_spawn(play_slice, preload, 1);
    } else {
        job_run(play_slice, preload, 1);
    }
    return preload;
}

bool preload_ready(struct preload *preload, bool wait)
{
    return preload->job == NULL || (wait ? job_join(preload->job) : job_is_done(preload->job));
}

void preload_free(struct preload *preload)
{
    if (preload != NULL) {
        job_free(preload->job);
        charge_log_free(preload->log);
        joust_timeline_free(preload->timeline);
        free(preload);
    }
}
