/* Candidates, and playing one against the opponents until it is clear whether it is any good. */
#ifndef GAMES_JOUST_BREED_TRIAL_H
#define GAMES_JOUST_BREED_TRIAL_H

#include "core/base/rng.h"
#include "games/joust/breed/fitness.h"
#include "games/joust/breed/genome.h"
#include "games/joust/engine/referee.h"

/* What is the same for all the candidates of one search. */
struct search {
    struct fitness fitness;
    struct warrior *tuned; /* Whose counts the genomes are, or NULL if they are whole warriors. */
    size_t expansion;      /* How far a candidate may be expanded for its brackets. */
    int max_genes;
};

/* A zeroed candidate is none, and is worse than any. */
struct candidate {
    struct genome genome;
    struct joust_result *results; /* For each opponent, who was on the left. */
    double ratio;                 /* Of gains to costs. */
    double fitness;               /* The ratio, less a little for each gene. */
};

void candidate_free(struct candidate *candidate);
void candidate_copy(const struct search *search, struct candidate *candidate,
                    const struct candidate *original);
bool candidate_is_better(const struct candidate *candidate, const struct candidate *other);

enum trial_aim {
    TRIAL_TO_IMPROVE, /* Be at least as fit. It ends early once that looks unlikely. */
    TRIAL_TO_EQUAL,   /* Have the very same results. */
};

/* A zeroed trial is idle. */
struct trial {
    struct candidate candidate;
    struct warrior *warrior; /* NULL while it is idle. */
    enum trial_aim aim;
    int *order; /* Of the opponents. */
    int played;
    double lead; /* Over the rival so far: the sum of the differences, and of their squares. */
    double squares;
    bool differs;
};

enum trial_outcome { TRIAL_PLAYING, TRIAL_FAILED, TRIAL_PASSED };

void trial_free(struct trial *trial);

/* NULL if the genome does not parse, or has to be expanded too far. */
struct warrior *search_compile(const struct search *search, const struct genome *genome);

/* Starts on `trial->candidate.genome`, unless that is no fit warrior. */
bool trial_start(struct trial *trial, const struct search *search, enum trial_aim aim,
                 struct rng *rng);

/* Plays a slice of a match. A candidate that passes changes places with its rival. */
enum trial_outcome trial_play(struct trial *trial, const struct search *search,
                              struct candidate *rival, struct referee *referee);

#endif
