/* One piece of work at a time on a background thread, polled by a scene. From job_start until it is
 * collected, whatever the work touches belongs to it. A zeroed job is idle. */
#ifndef GAMES_JOUST_UI_SCORES_JOB_H
#define GAMES_JOUST_UI_SCORES_JOB_H

#include "core/base/common.h"

#include <stdatomic.h>

struct job {
    struct thread *thread;
    void (*work)(void *context);
    void *context;
    atomic_bool stop; /* For the work to heed. */
    atomic_bool done;
    atomic_size_t progress; /* For the work to set, if it can tell: so much of `total`. */
    atomic_size_t total;
};

/* The job must be idle. */
void job_start(struct job *job, void (*work)(void *context), void *context);

static inline bool job_running(const struct job *job)
{
    return job->thread != NULL;
}

/* Asks the work to stop, and does not wait. */
void job_cancel(struct job *job);

/* These two return true if there was work and it has now ended, and then the job is idle again.
 * job_collect never waits. */
bool job_collect(struct job *job);
bool job_wait(struct job *job);

/* Cancels any work and waits for it, before what it touches is freed. */
void job_abandon(struct job *job);

#endif
