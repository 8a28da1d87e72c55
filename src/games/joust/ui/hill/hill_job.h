/* Builds a hill and ranks it by every method, in the background. */
#ifndef GAMES_JOUST_UI_HILL_HILL_JOB_H
#define GAMES_JOUST_UI_HILL_HILL_JOB_H

#include "core/gfx/canvas.h"
#include "games/joust/analysis/hill_builder.h"

struct hill_ranking {
    struct standing *standings;
    struct canvas overview; /* The whole matrix in this order: see overview.h. */
};

struct hill_report {
    const struct roster *roster;
    const struct hill *hill; /* NULL if fewer than two warriors could be read. */
    const char *refusal;     /* Empty, unless the folder as a whole was refused. */
    bool gone;               /* The folder that was asked for is not there. */
    struct hill_ranking rankings[RANKING_METHOD_COUNT];
};

enum hill_job_stage {
    HILL_JOB_LOADING,
    HILL_JOB_PLAYING,
    HILL_JOB_RANKING,
    HILL_JOB_DONE,
    HILL_JOB_CANCELLED,
};

struct hill_job_progress {
    enum hill_job_stage stage;
    size_t played;
    size_t total;
};

struct hill_job;

struct hill_job *hill_job_start(struct hill_request request);

/* Accepts NULL. */
void hill_job_free(struct hill_job *work);

void hill_job_cancel(struct hill_job *work);

/* Once a tick. True when the report has just become ready. */
bool hill_job_update(struct hill_job *work);

/* As of the last call to one of the above. */
struct hill_job_progress hill_job_progress(const struct hill_job *work);

/* NULL unless it is done. */
const struct hill_report *hill_job_report(const struct hill_job *work);

#endif
