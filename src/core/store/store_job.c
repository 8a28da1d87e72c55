#include "core/store/store_job.h"

#include "core/base/memory.h"
#include "core/store/transaction.h"

#include <assert.h>
#include <stdlib.h>

struct store_job {
    struct store *store;
    struct job *job;
    job_step *work;
    void *context;
    bool worked;
    bool saved;
    struct error error;
};

static bool step(struct job *job, void *context)
{
    struct store_job *own = context;
    if (own->worked) {
        return !transaction_save_ahead(own->store, job);
    }
    own->worked = own->work(job, own->context);
    return false;
}

struct store_job *store_job_start(struct store *store, job_step *work, void *context)
{
    assert(store->job == NULL);
    struct store_job *job = memory_new(1, sizeof *job);
    *job = (struct store_job){store, .work = work, .context = context};
    store->job = job;
    job->job = job_spawn(step, job, 1);
    return job;
}

struct job *store_job_job(const struct store_job *job)
{
    return job->job;
}

void store_job_settle(struct store *store)
{
    struct store_job *job = store->job;
    if (job != NULL) {
        job_join(job->job);
        store->job = NULL;
        job->saved = store_commit(store, &job->error);
    }
}

bool store_job_poll(struct store_job *job)
{
    const bool done = job_is_done(job->job);
    if (done && job->store->job == job) {
        store_job_settle(job->store);
    }
    return done;
}

bool store_job_end(struct store_job *job, struct error *error)
{
    if (job == NULL) {
        return true;
    }
    job_join(job->job);
    store_job_poll(job);
    const bool saved = job->saved;
    if (!saved) {
        *error = job->error;
    }
    job_free(job->job);
    free(job);
    return saved;
}
