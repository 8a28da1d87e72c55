#include "games/joust/breed/climber.h"

#include "games/joust/breed/mutate.h"
#include "games/joust/breed/patterns.h"

void climber_free(struct climber *climber)
{
    candidate_free(&climber->best);
    genome_free(&climber->mate);
    trial_free(&climber->trial);
}

static bool is_same(const struct genome *a, const struct genome *b)
{
    bool same = a->size == b->size;
    for (int i = 0; same && i < a->size; i++) {
        same = a->genes[i].symbol == b->genes[i].symbol && a->genes[i].count == b->genes[i].count;
    }
    return same;
}

/* Returns false if the change came to nothing, or does not parse. */
static bool start_trial(struct climber *climber, const struct search *search)
{
    const struct joust_rules *rules = search->fitness.plan.rules;
    struct genome *genome = &climber->trial.candidate.genome;
    if (climber->fresh_left > 0) {
        genome->size = 0;
        pattern_append(genome, PATTERN_WARRIOR, 0, rules, &climber->rng);
    } else {
        genome_copy(genome, &climber->best.genome);
        if (search->tuned != NULL) {
            mutate_counts(genome, &climber->rng);
        } else {
            mutate(genome, &climber->mate, rules, &climber->rng);
        }
    }
    return !is_same(genome, &climber->best.genome) &&
           trial_start(&climber->trial, search, TRIAL_TO_IMPROVE, &climber->rng);
}

bool climber_play(struct climber *climber, const struct search *search, struct referee *referee)
{
    /* A change that cannot be played counts too, so that a search always gets to its end. */
    const bool playable = climber->trial.warrior != NULL || start_trial(climber, search);
    if (playable && trial_play(&climber->trial, search, &climber->best, referee) == TRIAL_PLAYING) {
        return false;
    }
    climber->fresh_left -= climber->fresh_left > 0;
    climber->evaluations_left--;
    return true;
}
