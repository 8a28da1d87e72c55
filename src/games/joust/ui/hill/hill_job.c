#include "games/joust/ui/hill/hill_job.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "games/joust/ui/hill/overview.h"

#include <stdatomic.h>
#include <stdlib.h>

struct hill_job {
    struct hill_job_progress progress;
    atomic_bool loaded;

    struct job *job; /* Which owns the rest while it runs. */
    struct hill_builder *builder;
    struct ranker *ranker;
    enum ranking_method method; /* The next to rank by. */
    struct hill_report report;
};

static bool step(struct job *job, void *context)
{
    struct hill_job *work = context;
    if (!hill_builder_load_step(job, work->builder)) {
        return false;
    }
    if (!atomic_load(&work->loaded)) {
        job_expect(job, 0);
        atomic_store(&work->loaded, true);
    }
    if (work->builder->roster.count < 2) {
        return true;
    }
    if (!hill_builder_step(job, work->builder)) {
        return false;
    }
    const struct hill *hill = work->builder->hill;
    if (work->ranker == NULL) {
        work->ranker = hill_ranker(hill, work->method);
    } else if (ranker_step(work->ranker)) {
        struct hill_ranking *ranking = &work->report.rankings[work->method];
        ranking->standings = ranker_end(work->ranker);
        const struct matrix matrix = matrix_make(hill, ranking->standings, work->method++);
        ranking->overview = overview_make(&matrix);
        work->ranker = NULL;
    }
    return work->method == RANKING_METHOD_COUNT;
}

struct hill_job *hill_job_start(struct hill_request request)
{
    struct hill_job *work = memory_new(1, sizeof *work);
    work->builder = hill_builder_new(request);
    work->report.gone = request.folder != NULL && file_inspect(request.folder).kind != FILE_FOLDER;
    work->job = job_spawn(step, work, JOB_ALL_CORES);
    return work;
}

void hill_job_free(struct hill_job *work)
{
    if (work == NULL) {
        return;
    }
    job_free(work->job);
    hill_builder_free(work->builder);
    free(ranker_end(work->ranker));
    for (enum ranking_method method = 0; method < RANKING_METHOD_COUNT; method++) {
        free(work->report.rankings[method].standings);
        canvas_free(&work->report.rankings[method].overview);
    }
    free(work);
}

void hill_job_cancel(struct hill_job *work)
{
    job_stop(work->job);
    work->progress = (struct hill_job_progress){.stage = HILL_JOB_CANCELLED};
}

bool hill_job_update(struct hill_job *work)
{
    if (work->progress.stage >= HILL_JOB_DONE) {
        return false;
    }
    if (job_is_done(work->job)) {
        work->report.roster = &work->builder->roster;
        work->report.hill = work->builder->hill;
        work->report.refusal = work->builder->refusal.message;
        work->progress.stage = HILL_JOB_DONE;
    } else if (atomic_load(&work->loaded)) {
        const struct job_progress matches = job_progress(work->job);
        const bool played = matches.total > 0 && matches.done == matches.total;
        work->progress = (struct hill_job_progress){played ? HILL_JOB_RANKING : HILL_JOB_PLAYING,
                                                    matches.done, matches.total};
    }
    return work->progress.stage == HILL_JOB_DONE;
}

struct hill_job_progress hill_job_progress(const struct hill_job *work)
{
    return work->progress;
}

const struct hill_report *hill_job_report(const struct hill_job *work)
{
    return work->progress.stage == HILL_JOB_DONE ? &work->report : NULL;
}
