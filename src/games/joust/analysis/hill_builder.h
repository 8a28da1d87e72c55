/* Gathers a hill's warriors and plays it, as the work of a job. Every hill on a screen is played on
 * the tapes that `bfjoust` draws by default, so that their figures agree. */
#ifndef GAMES_JOUST_ANALYSIS_HILL_BUILDER_H
#define GAMES_JOUST_ANALYSIS_HILL_BUILDER_H

#include "games/joust/hill/roster.h"
#include "games/joust/hill/tournament.h"

struct hill_request {
    const struct joust_rules *rules;
    const char *folder;    /* Its warriors take part, unless it is NULL. */
    const char *except;    /* A file to leave out of those, or NULL. */
    bool house;            /* The house hill's take part too. */
    bool house_if_empty;   /* They do if nobody else does. */
    struct warrior *guest; /* One more, or NULL. */
};

/* Read these once the work has finished. */
struct hill_builder {
    struct roster roster; /* In the hill's order. Namesakes have short names that differ. */
    struct hill *hill;    /* NULL if there are no warriors. */
    bool was_empty;       /* The house hill is standing in. */
    struct error refusal; /* Empty, unless the folder as a whole was refused. */

    /* The builder's own: */
    const struct joust_rules *rules;
    enum ranking_method method;
    char *except;
    bool house;
    bool house_if_empty;
    struct warrior *guest;
    struct roster_loader *loader;
    size_t named;
    struct tournament *tournament;
};

/* It keeps what it needs of the request. */
struct hill_builder *hill_builder_new(struct hill_request request);

/* Accepts NULL. */
void hill_builder_free(struct hill_builder *builder);

/* Two job_steps, whose context is the builder. The first only fills the roster. */
bool hill_builder_load_step(struct job *job, void *context);
bool hill_builder_step(struct job *job, void *context);

#endif
