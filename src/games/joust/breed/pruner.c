#include "games/joust/breed/pruner.h"

/* The largest first. */
enum cut { CUT_REST, CUT_ITEM, CUT_WRAPPER, CUT_COUNT };

/* This bounds the wait after a large warrior. */
enum { MAX_TRIALS = 3000 };

void pruner_free(struct pruner *pruner)
{
    trial_free(&pruner->trial);
}

/* Returns false if that cut does not apply there. */
static bool make_cut(struct genome *genome, int at, enum cut cut)
{
    const struct span item = genome_item(genome, at);
    struct span span = item;
    while (cut == CUT_REST && genome_item(genome, span.end).end > span.end) {
        span.end = genome_item(genome, span.end).end;
    }
    if (item.end == at || (cut == CUT_REST && span.end == item.end) ||
        (cut == CUT_WRAPPER && !gene_opens(genome->genes[at]))) {
        return false;
    }
    if (cut == CUT_WRAPPER) {
        genome_unwrap(genome, at);
    } else {
        genome_splice(genome, span, NULL, 0);
    }
    genome_tidy(genome);
    return true;
}

static void next_cut(struct pruner *pruner)
{
    pruner->cut = (pruner->cut + 1) % CUT_COUNT;
    pruner->at += pruner->cut == 0;
}

bool pruner_play(struct pruner *pruner, const struct search *search, struct candidate *candidate,
                 struct referee *referee)
{
    struct trial *trial = &pruner->trial;
    if (trial->warrior != NULL) {
        const enum trial_outcome outcome = trial_play(trial, search, candidate, referee);
        if (outcome == TRIAL_FAILED) {
            next_cut(pruner);
        } else if (outcome == TRIAL_PASSED) {
            pruner->cut = 0;
            pruner->shortened = true;
        }
        return false;
    }
    if (pruner->at >= candidate->genome.size) {
        const bool again = pruner->shortened;
        pruner->at = 0;
        pruner->shortened = false;
        return !again;
    }
    genome_copy(&trial->candidate.genome, &candidate->genome);
    if (make_cut(&trial->candidate.genome, pruner->at, (enum cut)pruner->cut) &&
        trial_start(trial, search, TRIAL_TO_EQUAL, &pruner->rng)) {
        return ++pruner->trials > MAX_TRIALS;
    }
    next_cut(pruner);
    return false;
}
