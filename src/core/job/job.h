/* Background work, with progress and cancelling.
 *
 * Work comes in slices, each of a few milliseconds and at most a few tens. A job calls its `step`
 * again and again until that returns true. A step may share out parts, which run side by side and
 * all end before the next step. Slices run on the job's threads or, where the system has none, in
 * job_pump between frames. Cancelling only means that no further slice starts, so work never checks
 * for it, and keeps in its context whatever must be freed.
 *
 * From job_spawn until the job is done, whatever the work touches belongs to it. */
#ifndef CORE_JOB_JOB_H
#define CORE_JOB_JOB_H

#include "core/base/common.h"

enum { JOB_ALL_CORES = 0 };

struct job;

/* One slice, during which no other slice of the job runs. Returns whether the work is finished. */
typedef bool job_step(struct job *job, void *context);

/* One slice of a part. Until it returns true, the same worker calls it again with the same index.
 * `worker` is below job_workers, and picks state that no other part is using. */
typedef bool job_part(struct job *job, void *context, size_t index, int worker);

struct job_progress {
    size_t done;
    size_t total; /* 0 while the work cannot tell. */
};

/* For the job's owner, who is on the main thread. */

/* Starts the work on at most that many threads, and returns at once. Release with job_free. */
struct job *job_spawn(job_step *step, void *context, int workers);

/* Whether no slice is running or will run: the work has finished, or has stopped. */
bool job_is_done(struct job *job);

struct job_progress job_progress(struct job *job);

/* Cancels the work. It does not wait for the slices in hand. */
void job_stop(struct job *job);

/* Waits until the job is done, and returns whether the work finished. */
bool job_join(struct job *job);

/* Waits for at most about that long, and returns job_is_done. */
bool job_join_within(struct job *job, int64_t nanoseconds);

/* Stops the job, waits for the slices in hand, and frees it. Accepts NULL. */
void job_free(struct job *job);

/* As job_free, for a slice that the system may hold up for seconds: it does not wait. The context
 * is the job's from now on, and goes to `release` once the slice has ended, here or in job_pump. */
void job_abandon(struct job *job, void (*release)(void *context));

/* Does all of the work before it returns. The caller's thread is one of the workers. */
void job_run(job_step *step, void *context, int workers);

/* For the work. */

int job_workers(const struct job *job);

/* A step that returns false may call this once, to have parts 0 to count - 1 run. */
void job_share(struct job *job, job_part *part, void *context, size_t count);

/* Sets the progress to none of `total`, and adds to it. */
void job_expect(struct job *job, size_t total);
void job_advance(struct job *job, size_t done);

/* For the main loop. */

/* Gives about that much time to the jobs that have no thread, and at least one slice. Returns
 * whether any of them has work left. */
bool job_pump(int64_t nanoseconds);

/* With false, jobs started from now on get no threads, as on a system that has none. */
void job_use_threads(bool use);

#endif
