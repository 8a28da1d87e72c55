#include "games/joust/breed/trial.h"

#include "core/base/memory.h"
#include "games/joust/breed/tuning.h"

#include <stdlib.h>
#include <string.h>

/* What a gene costs, as a part of the fitness. Short warriors are easier to read, and fit the
 * quirks of their opponents less. */
static const double gene_cost = 0.0003;

/* A candidate is dropped when it is behind by so many standard deviations: at first, and once it
 * has played half of its matches. */
static const double first_doubt = 1.3;
static const double last_doubt = 0.3;

/* A change that makes no difference in so many matches is taken to make none at all. */
enum { SAME_MATCHES = 8 };

void candidate_free(struct candidate *candidate)
{
    genome_free(&candidate->genome);
    free(candidate->results);
    *candidate = (struct candidate){0};
}

void candidate_copy(const struct search *search, struct candidate *candidate,
                    const struct candidate *original)
{
    candidate_free(candidate);
    if (original->results != NULL) {
        *candidate = (struct candidate){
            .results = memory_copy(original->results,
                                   (size_t)search->fitness.count * sizeof(struct joust_result)),
            .ratio = original->ratio,
            .fitness = original->fitness};
        genome_copy(&candidate->genome, &original->genome);
    }
}

bool candidate_is_better(const struct candidate *candidate, const struct candidate *other)
{
    return candidate->results != NULL &&
           (other->results == NULL || candidate->fitness > other->fitness);
}

void trial_free(struct trial *trial)
{
    candidate_free(&trial->candidate);
    warrior_release(trial->warrior);
    free(trial->order);
    *trial = (struct trial){0};
}

struct warrior *search_compile(const struct search *search, const struct genome *genome)
{
    struct buffer text = {0};
    if (search->tuned != NULL) {
        tuning_print(search->tuned, genome, &text);
    } else {
        genome_print(genome, (struct span){0, genome->size}, &text);
    }
    struct diagnostic error;
    size_t allowance = search->expansion;
    struct warrior *warrior = warrior_parse_for_hill(
        "", text.data, text.size, search->fitness.plan.rules, &allowance, &error);
    buffer_free(&text);
    return warrior;
}

bool trial_start(struct trial *trial, const struct search *search, enum trial_aim aim,
                 struct rng *rng)
{
    const int count = search->fitness.count;
    if (trial->candidate.genome.size > search->max_genes) {
        return false;
    }
    int *order = trial->order != NULL ? trial->order : memory_new((size_t)count, sizeof(int));
    *trial = (struct trial){.candidate = trial->candidate,
                            .warrior = search_compile(search, &trial->candidate.genome),
                            .aim = aim,
                            .order = order};
    if (trial->candidate.results == NULL) {
        trial->candidate.results = memory_new((size_t)count, sizeof(struct joust_result));
    }
    for (int i = 0; i < count; i++) {
        const int other = rng_range(rng, 0, i);
        order[i] = order[other];
        order[other] = i;
    }
    return trial->warrior != NULL;
}

/* Whether the candidate may yet do what it set out to, given its latest match. */
static bool keeps_up(struct trial *trial, const struct fitness *fitness,
                     const struct candidate *rival, int opponent)
{
    const struct joust_result *result = &trial->candidate.results[opponent];
    trial->differs |= memcmp(result, &rival->results[opponent], sizeof *result) != 0;
    if (trial->aim == TRIAL_TO_EQUAL) {
        return !trial->differs;
    }
    if (!trial->differs) {
        return trial->played < SAME_MATCHES || trial->played == fitness->count ||
               trial->candidate.genome.size < rival->genome.size;
    }
    const struct merit own = fitness_merit(fitness, opponent, result);
    const struct merit other = fitness_merit(fitness, opponent, &rival->results[opponent]);
    const double difference = own.gain - other.gain - rival->ratio * (own.cost - other.cost);
    trial->lead += difference;
    trial->squares += difference * difference;
    const double early = (double)int_max(0, fitness->count - 2 * trial->played) / fitness->count;
    const double doubt = last_doubt + (first_doubt - last_doubt) * early;
    return trial->lead >= 0 || trial->lead * trial->lead <= doubt * doubt * trial->squares;
}

static void add_up(struct candidate *candidate, const struct fitness *fitness)
{
    struct merit total = {0};
    for (int i = 0; i < fitness->count; i++) {
        const struct merit merit = fitness_merit(fitness, i, &candidate->results[i]);
        total = (struct merit){total.gain + merit.gain, total.cost + merit.cost};
    }
    candidate->ratio = total.gain / total.cost;
    candidate->fitness = candidate->ratio / (1 + gene_cost * candidate->genome.size);
}

enum trial_outcome trial_play(struct trial *trial, const struct search *search,
                              struct candidate *rival, struct referee *referee)
{
    const struct fitness *fitness = &search->fitness;
    const int opponent = trial->order[trial->played];
    if (!referee_play_slice(referee, fitness->opponents[opponent].warrior, trial->warrior,
                            &fitness->plan, &trial->candidate.results[opponent])) {
        return TRIAL_PLAYING;
    }
    trial->played++;
    const bool hopeful = rival->results == NULL || keeps_up(trial, fitness, rival, opponent);
    if (hopeful && trial->played < fitness->count) {
        return TRIAL_PLAYING;
    }
    warrior_release(trial->warrior);
    trial->warrior = NULL;
    if (!hopeful) {
        return TRIAL_FAILED;
    }
    add_up(&trial->candidate, fitness);
    if (trial->aim == TRIAL_TO_IMPROVE && candidate_is_better(rival, &trial->candidate)) {
        return TRIAL_FAILED;
    }
    const struct candidate beaten = *rival;
    *rival = trial->candidate;
    trial->candidate = beaten;
    return TRIAL_PASSED;
}
