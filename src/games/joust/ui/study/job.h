/* One piece of work at a time on a background thread, polled by a scene. From job_start until it is
 * collected, whatever the work touches belongs to it. A zeroed job is idle. */
#ifndef GAMES_JOUST_UI_STUDY_JOB_H
#define GAMES_JOUST_UI_STUDY_JOB_H

#include "games/joust/hill/roster.h"
#include "games/joust/hill/tournament.h"

#include <stdatomic.h>

struct job {
    struct thread *thread;
    void (*work)(void *context);
    void *context;
    atomic_bool stop; /* For the work to heed. */
    atomic_bool done;
    atomic_size_t played; /* Of the tournament that it awaits. */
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

/* For the work to call: sees a tournament to its end, passing on its progress and any cancel.
 * The caller owns the hill, which is NULL after a cancel. */
struct hill *job_await(struct job *job, struct tournament *tournament);

/* Likewise, for a whole hill on the tapes that `bfjoust` draws by default, so that they agree. */
struct hill *job_play(struct job *job, const struct roster *roster,
                      const struct joust_rules *rules);
struct hill *job_play_house(struct job *job, const struct joust_rules *rules);

#endif
