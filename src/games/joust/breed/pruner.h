/* Takes out of a candidate whatever makes no difference to any of its charges. */
#ifndef GAMES_JOUST_BREED_PRUNER_H
#define GAMES_JOUST_BREED_PRUNER_H

#include "games/joust/breed/trial.h"

/* A zeroed pruner is ready to start. */
struct pruner {
    int at;         /* The gene that it is trying to do without. */
    int cut;        /* Which way of doing so comes next. */
    bool shortened; /* In this pass over the genes, so that another may pay. */
    int trials;
    struct rng rng;
    struct trial trial;
};

void pruner_free(struct pruner *pruner);

/* Plays a slice of a match. Returns whether it has finished. */
bool pruner_play(struct pruner *pruner, const struct search *search, struct candidate *candidate,
                 struct referee *referee);

#endif
