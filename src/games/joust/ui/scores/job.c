#include "games/joust/ui/scores/job.h"

#include "core/os/thread.h"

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
    atomic_store(&job->progress, 0);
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

void job_abandon(struct job *job)
{
    job_cancel(job);
    job_wait(job);
}
