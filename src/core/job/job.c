/* A job's workers are equals. Each takes the next part while there is one, and whichever ends the
 * last part runs the next step. The monitor guards every field that changes, and is let go during
 * a slice. */
#include "core/job/job.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/thread.h"

#include <assert.h>
#include <stdlib.h>

struct worker {
    struct job *job;
    struct thread *thread; /* NULL if the owner's thread does its work, or nothing does. */
    bool has_part;
    size_t part;
};

struct parts {
    job_part *run;
    void *context;
    size_t count;
    size_t taken;
};

struct job {
    job_step *step;
    void *context;
    struct monitor *monitor;
    struct worker *workers;
    int worker_count;
    int started;         /* Workers. The others start when there are parts for them. */
    int busy;            /* Workers in a step, or with a part that is not finished. */
    struct parts parts;  /* Those being run. */
    struct parts shared; /* By the step in hand, which alone touches this. */
    struct job_progress progress;
    bool stopped;
    bool finished;
    struct job *next_pumped;
    struct job *next_abandoned;
    void (*release)(void *context);
};

static bool threads_allowed = true;

/* The jobs with no thread, in the order of their turns. */
static struct job *pumped;

static struct job *abandoned;

static bool is_done(const struct job *job)
{
    return job->finished || (job->stopped && job->busy == 0);
}

static void work(void *context);

static void start_workers(struct job *job)
{
    for (; job->started < job->worker_count && (size_t)job->started < job->parts.count;
         job->started++) {
        struct worker *worker = &job->workers[job->started];
        worker->thread = thread_start(work, worker);
    }
}

static void run_step(struct job *job)
{
    job->busy++;
    job->shared = (struct parts){0};
    monitor_unlock(job->monitor);
    const bool finished = job->step(job, job->context);
    monitor_lock(job->monitor);
    job->busy--;
    job->finished = finished;
    job->parts = job->shared;
    if (job->parts.count > 1) {
        start_workers(job);
        monitor_wake_all(job->monitor);
    }
}

static void run_part(struct job *job, struct worker *worker)
{
    const struct parts parts = job->parts;
    bool ended = job->stopped;
    if (!ended) {
        monitor_unlock(job->monitor);
        ended = parts.run(job, parts.context, worker->part, (int)(worker - job->workers));
        monitor_lock(job->monitor);
    }
    if (ended) {
        worker->has_part = false;
        job->busy--;
    }
}

/* For a job that is not done. Returns false if the worker has to wait for the others. */
static bool run_slice(struct job *job, struct worker *worker)
{
    if (!worker->has_part && !job->stopped && job->parts.taken < job->parts.count) {
        worker->has_part = true;
        worker->part = job->parts.taken++;
        job->busy++;
    }
    if (worker->has_part) {
        run_part(job, worker);
    } else if (job->busy == 0) {
        run_step(job);
    } else {
        return false;
    }
    return true;
}

static void work(void *context)
{
    struct worker *worker = context;
    struct job *job = worker->job;
    monitor_lock(job->monitor);
    while (!is_done(job)) {
        if (!run_slice(job, worker)) {
            monitor_wait(job->monitor);
        }
    }
    monitor_wake_all(job->monitor);
    monitor_unlock(job->monitor);
}

static struct job *new_job(job_step *step, void *context, int workers)
{
    struct job *job = memory_new(1, sizeof *job);
    job->step = step;
    job->context = context;
    job->monitor = monitor_new();
    job->worker_count = workers == JOB_ALL_CORES ? thread_core_count() : workers;
    job->worker_count = threads_allowed ? job->worker_count : 1;
    job->workers = memory_new((size_t)job->worker_count, sizeof(struct worker));
    job->started = 1;
    for (int i = 0; i < job->worker_count; i++) {
        job->workers[i].job = job;
    }
    return job;
}

static bool has_thread(const struct job *job)
{
    return job->workers[0].thread != NULL;
}

/* The link that points at the job; for NULL, the one at the end. */
static struct job **find_pumped(const struct job *job)
{
    struct job **link = &pumped;
    while (*link != NULL && *link != job) {
        link = &(*link)->next_pumped;
    }
    return link;
}

struct job *job_spawn(job_step *step, void *context, int workers)
{
    struct job *job = new_job(step, context, workers);
    job->workers[0].thread = threads_allowed ? thread_start(work, &job->workers[0]) : NULL;
    if (!has_thread(job)) {
        job->worker_count = 1;
        *find_pumped(NULL) = job;
    }
    return job;
}

bool job_is_done(struct job *job)
{
    monitor_lock(job->monitor);
    const bool done = is_done(job);
    monitor_unlock(job->monitor);
    return done;
}

struct job_progress job_progress(struct job *job)
{
    monitor_lock(job->monitor);
    const struct job_progress progress = job->progress;
    monitor_unlock(job->monitor);
    return progress;
}

void job_stop(struct job *job)
{
    monitor_lock(job->monitor);
    job->stopped = true;
    monitor_unlock(job->monitor);
}

bool job_join_within(struct job *job, int64_t nanoseconds)
{
    const int64_t start = clock_now();
    int64_t left = nanoseconds;
    monitor_lock(job->monitor);
    while (!is_done(job) && left >= 0) {
        if (has_thread(job)) {
            monitor_wait_for(job->monitor, left);
        } else {
            run_slice(job, &job->workers[0]);
        }
        left = nanoseconds - (clock_now() - start) - 1;
    }
    const bool done = is_done(job);
    monitor_unlock(job->monitor);
    return done;
}

bool job_join(struct job *job)
{
    monitor_lock(job->monitor);
    while (!is_done(job)) {
        if (has_thread(job)) {
            monitor_wait(job->monitor);
        } else {
            run_slice(job, &job->workers[0]);
        }
    }
    const bool finished = job->finished;
    monitor_unlock(job->monitor);
    return finished;
}

/* For a job that is done. */
static void destroy(struct job *job)
{
    for (int i = 0; i < job->started; i++) {
        if (job->workers[i].thread != NULL) {
            thread_join(job->workers[i].thread);
        }
    }
    monitor_free(job->monitor);
    free(job->workers);
    free(job);
}

void job_free(struct job *job)
{
    if (job == NULL) {
        return;
    }
    job_stop(job);
    job_join(job);
    if (!has_thread(job) && *find_pumped(job) == job) {
        *find_pumped(job) = job->next_pumped;
    }
    destroy(job);
}

static void free_abandoned(void)
{
    for (struct job **link = &abandoned; *link != NULL;) {
        struct job *job = *link;
        if (job_is_done(job)) {
            *link = job->next_abandoned;
            job->release(job->context);
            job_free(job);
        } else {
            link = &job->next_abandoned;
        }
    }
}

void job_abandon(struct job *job, void (*release)(void *context))
{
    job_stop(job);
    job->release = release;
    job->next_abandoned = abandoned;
    abandoned = job;
    free_abandoned();
}

void job_run(job_step *step, void *context, int workers)
{
    struct job *job = new_job(step, context, workers);
    work(&job->workers[0]);
    destroy(job);
}

int job_workers(const struct job *job)
{
    return job->worker_count;
}

void job_share(struct job *job, job_part *part, void *context, size_t count)
{
    assert(job->shared.run == NULL);
    job->shared = (struct parts){.run = part, .context = context, .count = count};
}

void job_expect(struct job *job, size_t total)
{
    monitor_lock(job->monitor);
    job->progress = (struct job_progress){.total = total};
    monitor_unlock(job->monitor);
}

void job_advance(struct job *job, size_t done)
{
    monitor_lock(job->monitor);
    job->progress.done += done;
    monitor_unlock(job->monitor);
}

bool job_pump(int64_t nanoseconds)
{
    free_abandoned();
    const int64_t start = clock_now();
    for (bool first = true; pumped != NULL && (first || clock_now() - start < nanoseconds);
         first = false) {
        struct job *job = pumped;
        pumped = job->next_pumped;
        job->next_pumped = NULL;
        if (!job_join_within(job, 0)) {
            *find_pumped(NULL) = job;
        }
    }
    return pumped != NULL;
}

void job_use_threads(bool use)
{
    threads_allowed = use;
}
