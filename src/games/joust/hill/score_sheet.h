/* The matches of some challengers against some opponents, and no others, as the work of a job. A
 * file that is in both rosters does not play itself. A sheet borrows its rosters. */
#ifndef GAMES_JOUST_HILL_SCORE_SHEET_H
#define GAMES_JOUST_HILL_SCORE_SHEET_H

#include "games/joust/hill/referee_pool.h"
#include "games/joust/hill/roster.h"

struct score_match {
    size_t challenger; /* On the left. */
    size_t opponent;
    struct joust_result result;
};

struct score_sheet {
    const struct roster *challengers;
    const struct roster *opponents;
    struct joust_plan plan;
    struct score_match *matches; /* By challenger, and then by opponent. */
    size_t count;
    size_t *starts; /* Of each challenger's matches, and then the count. */
    struct referee_pool referees;
};

struct score_total {
    int wins;
    int losses;
    int draws;
    double points;
};

struct score_sheet score_sheet_make(const struct roster *challengers,
                                    const struct roster *opponents, const struct joust_plan *plan);
void score_sheet_free(struct score_sheet *sheet);

/* A job_step, whose context is the sheet. The job's progress counts its matches. */
bool score_sheet_step(struct job *job, void *context);

struct score_total score_sheet_total(const struct score_sheet *sheet, size_t challenger);

#endif
