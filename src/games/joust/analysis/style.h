/* A short profile of a warrior, for its introduction. It comes from a sample of charges against the
 * house hill, and takes no account of who won them. */
#ifndef GAMES_JOUST_ANALYSIS_STYLE_H
#define GAMES_JOUST_ANALYSIS_STYLE_H

#include "games/joust/engine/warrior.h"

enum style_trait {
    STYLE_SPEED,   /* How soon it leaves its own half of the tape. */
    STYLE_DECOYS,  /* How much it builds there, before the enemy comes. */
    STYLE_DEFENCE, /* How often it fights for its flag, once the enemy is there. */
    STYLE_TRAIT_COUNT
};

enum { STYLE_MOST_MARKS = 5 };

struct style {
    int marks[STYLE_TRAIT_COUNT];
    const char *kind; /* Such as "Rusher", in N_(). */
};

struct style_job;

/* It becomes an owner of the warrior, and returns at once. */
struct style_job *style_job_start(struct warrior *warrior);

/* Accepts NULL. */
void style_job_free(struct style_job *work);

/* NULL until it has been found. */
const struct style *style_job_result(const struct style_job *work);

#endif
