#include "games/joust/ui/playback/preload.h"

#include "core/base/memory.h"

#include <stdlib.h>

static void play(void *context)
{
    struct preload *preload = context;
    const struct stepper *start = &preload->start;
    preload->timeline = joust_timeline_new(start->sides[JOUST_LEFT].warrior,
                                           start->sides[JOUST_RIGHT].warrior, start->charge);
    preload->log = charge_log_new(joust_timeline_end(preload->timeline));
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
        job_start(&preload->job, play, preload);
    } else {
        play(preload);
    }
    return preload;
}

bool preload_ready(struct preload *preload, bool wait)
{
    job_collect(&preload->job);
    if (wait) {
        job_wait(&preload->job);
    }
    return !job_running(&preload->job);
}

void preload_free(struct preload *preload)
{
    if (preload != NULL) {
        job_wait(&preload->job);
        charge_log_free(preload->log);
        joust_timeline_free(preload->timeline);
        free(preload);
    }
}
