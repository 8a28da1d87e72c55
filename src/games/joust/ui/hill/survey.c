#include "games/joust/ui/hill/survey.h"

#include "core/base/memory.h"
#include "games/joust/hill/house.h"
#include "games/joust/ui/hill/matrix.h"

#include "games/joust/ui/parts/challenge.h"
#include <stdlib.h>

/* A request that owns its folder. */
struct order {
    const struct joust_rules *rules; /* NULL for no order. */
    bool house;
    char *folder;
};

struct survey {
    struct survey_progress progress;
    struct order waiting;

    struct job job; /* Which owns the rest while it runs. */
    struct order in_hand;
    struct survey_report report;
};

static void order_free(struct order *order)
{
    free(order->folder);
    *order = (struct order){0};
}

static void report_free(struct survey_report *report)
{
    roster_free(&report->roster);
    hill_free(report->hill);
    for (enum ranking_method method = 0; method < RANKING_METHOD_COUNT; method++) {
        free(report->rankings[method].standings);
        canvas_free(&report->rankings[method].overview);
    }
    *report = (struct survey_report){0};
}

static bool load(struct survey *survey)
{
    const struct order *order = &survey->in_hand;
    struct survey_report *report = &survey->report;
    const char *const paths[] = {order->folder};
    if (order->folder != NULL && !roster_load(&report->roster, paths, COUNT_OF(paths), order->rules,
                                              &survey->job.stop, &report->refusal)) {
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
    struct survey *survey = context;
    struct survey_report *report = &survey->report;
    report_free(report);
    if (load(survey) && report->roster.count >= 2) {
        report->hill = challenge_play_roster(&survey->job, &report->roster, survey->in_hand.rules);
    }
    for (enum ranking_method method = 0;
         method < RANKING_METHOD_COUNT && report->hill != NULL && !atomic_load(&survey->job.stop);
         method++) {
        struct survey_ranking *ranking = &report->rankings[method];
        ranking->standings = hill_rank(report->hill, method, &survey->job.stop);
        ranking->overview = matrix_overview(report->hill, ranking->standings);
    }
}

struct survey *survey_new(void)
{
    struct survey *survey = memory_new(1, sizeof *survey);
    survey->progress.stage = SURVEY_CANCELLED;
    return survey;
}

void survey_free(struct survey *survey)
{
    survey_cancel(survey);
    job_wait(&survey->job);
    order_free(&survey->in_hand);
    report_free(&survey->report);
    free(survey);
}

void survey_cancel(struct survey *survey)
{
    job_cancel(&survey->job);
    order_free(&survey->waiting);
    survey->progress = (struct survey_progress){.stage = SURVEY_CANCELLED};
}

void survey_start(struct survey *survey, struct survey_request request)
{
    survey_cancel(survey);
    survey->waiting = (struct order){request.rules, request.house,
                                     request.folder != NULL ? memory_string(request.folder) : NULL};
    survey->progress.stage = SURVEY_LOADING;
}

bool survey_update(struct survey *survey)
{
    struct survey_progress *progress = &survey->progress;
    job_collect(&survey->job);
    if (survey->waiting.rules != NULL && !job_running(&survey->job)) {
        order_free(&survey->in_hand);
        survey->in_hand = survey->waiting;
        survey->waiting = (struct order){0};
        job_start(&survey->job, work, survey);
    }
    if (survey->waiting.rules != NULL || progress->stage >= SURVEY_DONE) {
        return false;
    }
    progress->total = atomic_load(&survey->job.total);
    progress->played = atomic_load(&survey->job.progress);
    if (!job_running(&survey->job)) {
        progress->stage = SURVEY_DONE;
    } else if (progress->total > 0) {
        progress->stage = progress->played < progress->total ? SURVEY_PLAYING : SURVEY_RANKING;
    }
    return progress->stage == SURVEY_DONE;
}

struct survey_progress survey_progress(const struct survey *survey)
{
    return survey->progress;
}

const struct survey_report *survey_report(const struct survey *survey)
{
    return survey->progress.stage == SURVEY_DONE ? &survey->report : NULL;
}
