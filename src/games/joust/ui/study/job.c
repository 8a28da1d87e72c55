#include "games/joust/ui/study/job.h"

#include "core/os/clock.h"
#include "core/os/thread.h"
#include "games/joust/hill/house.h"

#include <assert.h>

static void run(void *context)
{
    struct job *job = context;
    job->work(job->context);
    atomic_store(&job->done, true);
}

void job_start(struct job *job, void (*work)(void *context), void *context)
{
    assert(!job_running(job));
    job->work = work;
    job->context = context;
    atomic_store(&job->stop, false);
    atomic_store(&job->done, false);
    atomic_store(&job->played, 0);
    atomic_store(&job->total, 0);
    job->thread = thread_start(run, job);
}

void job_cancel(struct job *job)
{
    atomic_store(&job->stop, true);
}

bool job_collect(struct job *job)
{
    return atomic_load(&job->done) && job_wait(job);
}

bool job_wait(struct job *job)
{
    if (!job_running(job)) {
        return false;
    }
    thread_join(job->thread);
    job->thread = NULL;
    return true;
}

struct hill *job_await(struct job *job, struct tournament *tournament)
{
    for (;;) {
        const struct tournament_progress progress = tournament_progress(tournament);
        atomic_store(&job->total, progress.total);
        atomic_store(&job->played, progress.played);
        if (atomic_load(&job->stop)) {
            tournament_cancel(tournament);
        }
        if (progress.done) {
            return tournament_finish(tournament);
        }
        clock_sleep(CLOCK_MILLISECOND);
    }
}

struct hill *job_play(struct job *job, const struct roster *roster, const struct joust_rules *rules)
{
    const struct joust_plan plan = joust_plan_make(rules, 0);
    return job_await(job, tournament_start(roster->warriors, roster->count, &plan, rules->ranking,
                                           TOURNAMENT_ALL_CORES));
}

struct hill *job_play_house(struct job *job, const struct joust_rules *rules)
{
    struct roster roster = house_hill(rules);
    struct hill *hill = job_play(job, &roster, rules);
    roster_free(&roster);
    return hill;
}
