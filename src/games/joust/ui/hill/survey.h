/* Loads a hill, plays it and ranks it by every method, in the background. */
#ifndef GAMES_JOUST_UI_HILL_SURVEY_H
#define GAMES_JOUST_UI_HILL_SURVEY_H

#include "core/gfx/canvas.h"
#include "games/joust/hill/hill.h"
#include "games/joust/hill/roster.h"

struct survey_request {
    const struct joust_rules *rules;
    bool house;         /* The house hill's warriors take part. */
    const char *folder; /* And so do these, unless it is NULL. */
};

struct survey_ranking {
    struct standing *standings;
    struct canvas overview; /* The whole matrix in this order: see matrix_overview. */
};

struct survey_report {
    struct roster roster; /* In the hill's order. */
    struct hill *hill;    /* NULL if fewer than two warriors could be read. */
    struct survey_ranking rankings[RANKING_METHOD_COUNT];
    struct error refusal; /* Empty, unless the folder as a whole was refused. */
};

enum survey_stage {
    SURVEY_LOADING,
    SURVEY_PLAYING,
    SURVEY_RANKING,
    SURVEY_DONE,
    SURVEY_CANCELLED,
};

struct survey_progress {
    enum survey_stage stage;
    size_t played;
    size_t total;
};

struct survey;

struct survey *survey_new(void);
void survey_free(struct survey *survey);

/* These two abandon what is in hand, the report included, and never wait. */
void survey_start(struct survey *survey, struct survey_request request);
void survey_cancel(struct survey *survey);

/* Once a tick. True when the report has just become ready. */
bool survey_update(struct survey *survey);

/* As of the last call to one of the above. */
struct survey_progress survey_progress(const struct survey *survey);

/* NULL unless it is done. */
const struct survey_report *survey_report(const struct survey *survey);

#endif
