#include "games/joust/ui/hill/hill_job.h"

#include "core/base/memory.h"
#include "games/joust/hill/house.h"
#include "games/joust/ui/hill/matrix.h"
#include "games/joust/ui/scores/challenge.h"

#include <stdlib.h>

/* A request that owns its folder. */
struct order {
    const struct joust_rules *rules; /* NULL for no order. */
    bool house;
    char *folder;
};

struct hill_job {
    struct hill_job_progress progress;
    struct order waiting;

    struct job job; /* Which owns the rest while it runs. */
    struct order in_hand;
    struct hill_report report;
};

static void order_free(struct order *order)
{
    free(order->folder);
    *order = (struct order){0};
}

static void report_free(struct hill_report *report)
{
    roster_free(&report->roster);
    hill_free(report->hill);
    for (enum ranking_method method = 0; method < RANKING_METHOD_COUNT; method++) {
        free(report->rankings[method].standings);
        canvas_free(&report->rankings[method].overview);
    }
    *report = (struct hill_report){0};
}

static bool load(struct hill_job *hill_job)
{
    const struct order *order = &hill_job->in_hand;
    struct hill_report *report = &hill_job->report;
    const char *const paths[] = {order->folder};
    if (order->folder != NULL && !roster_load(&report->roster, paths, COUNT_OF(paths), order->rules,
                                              &hill_job->job.stop, &report->refusal)) {
        return false;
    }
    if (order->house) {
        struct roster house = house_hill(order->rules);
        for (size_t i = 0; i < house.count; i++) {
            roster_add(&report->roster, warrior_retain(house.warriors[i]), NULL);
        }
        roster_free(&house);
    }
    return true;
}

static void work(void *context)
{
    struct hill_job *hill_job = context;
    struct hill_report *report = &hill_job->report;
    report_free(report);
    if (load(hill_job) && report->roster.count >= 2) {
        report->hill =
            challenge_play_roster(&hill_job->job, &report->roster, hill_job->in_hand.rules);
    }
    for (enum ranking_method method = 0;
         method < RANKING_METHOD_COUNT && report->hill != NULL && !atomic_load(&hill_job->job.stop);
         method++) {
        struct hill_ranking *ranking = &report->rankings[method];
        ranking->standings = hill_rank(report->hill, method, &hill_job->job.stop);
        ranking->overview = matrix_overview(report->hill, ranking->standings);
    }
}

struct hill_job *hill_job_new(void)
{
    struct hill_job *hill_job = memory_new(1, sizeof *hill_job);
    hill_job->progress.stage = HILL_JOB_CANCELLED;
    return hill_job;
}

void hill_job_free(struct hill_job *hill_job)
{
    hill_job_cancel(hill_job);
    job_wait(&hill_job->job);
    order_free(&hill_job->in_hand);
    report_free(&hill_job->report);
    free(hill_job);
}

void hill_job_cancel(struct hill_job *hill_job)
{
    job_cancel(&hill_job->job);
    order_free(&hill_job->waiting);
    hill_job->progress = (struct hill_job_progress){.stage = HILL_JOB_CANCELLED};
}

void hill_job_start(struct hill_job *hill_job, struct hill_request request)
{
    hill_job_cancel(hill_job);
    hill_job->waiting =
        (struct order){request.rules, request.house,
                       request.folder != NULL ? memory_string(request.folder) : NULL};
    hill_job->progress.stage = HILL_JOB_LOADING;
}

bool hill_job_update(struct hill_job *hill_job)
{
    struct hill_job_progress *progress = &hill_job->progress;
    job_collect(&hill_job->job);
    if (hill_job->waiting.rules != NULL && !job_running(&hill_job->job)) {
        order_free(&hill_job->in_hand);
        hill_job->in_hand = hill_job->waiting;
        hill_job->waiting = (struct order){0};
        job_start(&hill_job->job, work, hill_job);
    }
    if (hill_job->waiting.rules != NULL || progress->stage >= HILL_JOB_DONE) {
        return false;
    }
    progress->total = atomic_load(&hill_job->job.total);
    progress->played = atomic_load(&hill_job->job.progress);
    if (!job_running(&hill_job->job)) {
        progress->stage = HILL_JOB_DONE;
    } else if (progress->total > 0) {
        progress->stage = progress->played < progress->total ? HILL_JOB_PLAYING : HILL_JOB_RANKING;
    }
    return progress->stage == HILL_JOB_DONE;
}

struct hill_job_progress hill_job_progress(const struct hill_job *hill_job)
{
    return hill_job->progress;
}

const struct hill_report *hill_job_report(const struct hill_job *hill_job)
{
    return hill_job->progress.stage == HILL_JOB_DONE ? &hill_job->report : NULL;
}
