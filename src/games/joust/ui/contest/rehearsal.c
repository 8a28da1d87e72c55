#include "games/joust/ui/contest/rehearsal.h"

#include "core/base/memory.h"
#include <stdlib.h>

static void play(void *context)
{
    struct rehearsal *rehearsal = context;
    const struct stepper *start = &rehearsal->start;
    rehearsal->timeline = joust_timeline_new(start->sides[JOUST_LEFT].warrior,
                                             start->sides[JOUST_RIGHT].warrior, start->charge);
    rehearsal->story = story_new(joust_timeline_end(rehearsal->timeline));
}

static bool is_long(const struct stepper *start)
{
    struct stepper probe = *start;
    stepper_run(&probe, REHEARSAL_LONG_CYCLES);
    return !probe.over;
}

struct rehearsal *rehearsal_new(const struct warrior *left, const struct warrior *right,
                                struct joust_charge charge)
{
    struct rehearsal *rehearsal = memory_new(1, sizeof *rehearsal);
    stepper_start(&rehearsal->start, left, right, charge);
    if (is_long(&rehearsal->start)) {
        job_start(&rehearsal->job, play, rehearsal);
    } else {
        play(rehearsal);
    }
    return rehearsal;
}

bool rehearsal_ready(struct rehearsal *rehearsal, bool wait)
{
    job_collect(&rehearsal->job);
    if (wait) {
        job_wait(&rehearsal->job);
    }
    return !job_running(&rehearsal->job);
}

void rehearsal_free(struct rehearsal *rehearsal)
{
    if (rehearsal != NULL) {
        job_wait(&rehearsal->job);
        story_free(rehearsal->story);
        joust_timeline_free(rehearsal->timeline);
        free(rehearsal);
    }
}
