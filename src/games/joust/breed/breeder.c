#include "games/joust/breed/breeder.h"

#include "core/base/memory.h"
#include "games/joust/breed/layout.h"
#include "games/joust/breed/population.h"
#include "games/joust/breed/pruner.h"
#include "games/joust/breed/sparring.h"
#include "games/joust/breed/tuning.h"
#include "games/joust/hill/referee_pool.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    MAX_GENES = 400, /* Beyond those of the founder, if there is one. */
    MAX_FOUNDER_GENES = 20000,
    MAX_TUNED_SIZE = 1024 * 1024,
    MAX_EXPANSION = 100000, /* Of a founder whose brackets need it, and of its offspring. */
    SPARRING_STREAM = POPULATION_SIZE + 1, /* The population has those before it. */
};

enum stage {
    STAGE_START,
    STAGE_RECRUIT,
    STAGE_FOUND,
    STAGE_SELECT,
    STAGE_REVIEW,
    STAGE_PRUNE,
    STAGE_DONE
};

struct breeder {
    struct hill *hill;
    char *name;
    uint64_t seed;
    uint64_t evaluations_left;
    bool general;
    struct search search;
    enum stage stage;
    struct referee_pool referees;
    struct sparring sparring;
    bool has_founder;
    struct trial founding;
    struct population population;
    struct pruner pruner;

    double seen;             /* The fitness of the last candidate to be ranked. */
    struct candidate ranked; /* While `ranker` works on `challenge`. */
    struct hill *challenge;
    struct ranker *ranker;
    struct candidate champion; /* The last that was offered. */
    struct standing champion_standing;

    /* The owner's thread touches only these. */
    struct hill *_Atomic offer;
    atomic_bool finishing;
};

static bool take_founder(struct breeder *breeder, const struct breed_options *options,
                         struct error *error)
{
    struct search *search = &breeder->search;
    struct genome *genome = &breeder->founding.candidate.genome;
    if (warrior_text_size(options->from) > MAX_TUNED_SIZE) {
        return ERROR_FAIL(error,
                          "the warrior is larger than the limit of 1 MiB for breeding and tuning");
    }
    struct diagnostic unused;
    if (options->tune) {
        search->tuned =
            warrior_from_text("", warrior_text(options->from), warrior_text_size(options->from),
                              warrior_rules(options->from), &unused);
        tuning_read(search->tuned, genome);
        if (genome->size == 0) {
            return ERROR_FAIL(error, "the warrior has no count to tune, such as the 9 of (+)*9");
        }
    } else {
        genome_append_warrior(genome, options->from);
        if (genome->size > MAX_FOUNDER_GENES) {
            return ERROR_FAIL(error, "the warrior has more than the limit of 20,000 symbols for "
                                     "breeding; it can still be tuned");
        }
        genome_tidy(genome);
    }
    search->max_genes += genome->size;
    search->expansion = MAX_EXPANSION;
    struct warrior *founder = search_compile(search, genome);
    breeder->has_founder = founder != NULL;
    warrior_release(founder);
    return breeder->has_founder ||
           ERROR_FAIL(error, "the warrior's brackets need more than the limit of 100,000 expanded "
                             "instructions for breeding and tuning");
}

struct breeder *breeder_new(const struct hill *hill, const struct breed_options *options,
                            struct error *error)
{
    if (hill->count == 0) {
        error_format(error, "there is no warrior to breed against");
        return NULL;
    }
    struct breeder *breeder = memory_new(1, sizeof *breeder);
    atomic_init(&breeder->offer, NULL);
    atomic_init(&breeder->finishing, false);
    breeder->hill = hill_copy(hill, NULL);
    breeder->name = memory_string(options->name);
    breeder->seed = options->seed;
    breeder->evaluations_left = options->evaluations > 0 ? options->evaluations : UINT64_MAX;
    breeder->general = options->general;
    breeder->seen = -1;
    breeder->search = (struct search){.fitness = fitness_make(hill), .max_genes = MAX_GENES};
    if (options->from != NULL && !take_founder(breeder, options, error)) {
        breeder_free(breeder);
        return NULL;
    }
    return breeder;
}

void breeder_free(struct breeder *breeder)
{
    if (breeder == NULL) {
        return;
    }
    hill_free(breeder_take_best(breeder));
    hill_free(breeder->challenge);
    hill_free(breeder->hill);
    free(ranker_end(breeder->ranker));
    candidate_free(&breeder->ranked);
    candidate_free(&breeder->champion);
    pruner_free(&breeder->pruner);
    population_free(&breeder->population);
    trial_free(&breeder->founding);
    sparring_free(&breeder->sparring);
    referee_pool_free(&breeder->referees);
    warrior_release(breeder->search.tuned);
    fitness_free(&breeder->search.fitness);
    free(breeder->name);
    free(breeder);
}

struct hill *breeder_take_best(struct breeder *breeder)
{
    return atomic_exchange(&breeder->offer, NULL);
}

void breeder_finish(struct breeder *breeder)
{
    atomic_store(&breeder->finishing, true);
}

static struct warrior *write_out(const struct breeder *breeder, const struct genome *genome)
{
    const struct joust_rules *rules = breeder->hill->plan.rules;
    struct buffer text = {0};
    if (breeder->search.tuned != NULL) {
        tuning_print(breeder->search.tuned, genome, &text);
    } else {
        buffer_printf(&text, "Bred for %s rules from seed %" PRIu64 "\n\n", rules->name,
                      breeder->seed);
        layout_genome(genome, &text);
    }
    struct diagnostic unused;
    struct warrior *warrior =
        warrior_from_text(breeder->name, text.data, text.size, rules, &unused);
    buffer_free(&text);
    return warrior;
}

static void start_ranking(struct breeder *breeder, const struct candidate *candidate)
{
    struct warrior *warrior = write_out(breeder, &candidate->genome);
    breeder->challenge = hill_copy(breeder->hill, warrior);
    warrior_release(warrior);
    for (size_t i = 0; i < breeder->hill->count; i++) {
        breeder->challenge->results[hill_pair_count(breeder->hill->count) + i] =
            candidate->results[i];
    }
    breeder->ranker = hill_ranker(breeder->challenge, breeder->hill->method);
    breeder->seen = candidate->fitness;
    candidate_copy(&breeder->search, &breeder->ranked, candidate);
}

/* Fitness only approaches the hill's score, so a fitter warrior is offered only if its score and
 * rank are no worse. In a general search, those are not the aim. */
static void end_ranking(struct breeder *breeder)
{
    struct hill *hill = breeder->challenge;
    hill->standings = ranker_end(breeder->ranker);
    breeder->ranker = NULL;
    breeder->challenge = NULL;
    const struct standing standing = *hill_standing(hill, hill->count - 1);
    const bool no_worse = standing.rank <= breeder->champion_standing.rank &&
                          standing.score >= breeder->champion_standing.score;
    if (breeder->general || breeder->champion.results == NULL || no_worse) {
        candidate_copy(&breeder->search, &breeder->champion, &breeder->ranked);
        breeder->champion_standing = standing;
        hill = atomic_exchange(&breeder->offer, hill);
    }
    hill_free(hill);
}

static bool climb(struct job *job, void *context, size_t index, int worker)
{
    struct breeder *breeder = context;
    struct climber *climber = &breeder->population.climbers[index];
    if (climber->evaluations_left == 0) {
        return true;
    }
    if (!climber_play(climber, &breeder->search, referee_pool_get(&breeder->referees, worker))) {
        return false;
    }
    job_advance(job, 1);
    return atomic_load(&breeder->finishing) && climber->best.results != NULL;
}

static void found(struct breeder *breeder)
{
    if (breeder->has_founder && breeder->founding.warrior == NULL) {
        struct rng rng = rng_make(0, 0);
        trial_start(&breeder->founding, &breeder->search, TRIAL_TO_IMPROVE, &rng);
    }
    struct candidate founder = {0};
    if (!breeder->has_founder ||
        trial_play(&breeder->founding, &breeder->search, &founder,
                   referee_pool_get(&breeder->referees, 0)) != TRIAL_PLAYING) {
        population_start(&breeder->population, &breeder->search, &founder, breeder->seed);
        breeder->stage = STAGE_REVIEW;
    }
    candidate_free(&founder);
}

static void start_round(struct job *job, struct breeder *breeder)
{
    const bool asked_to_finish =
        atomic_load(&breeder->finishing) && breeder->champion.results != NULL;
    if (asked_to_finish || breeder->evaluations_left == 0) {
        breeder->stage = breeder->search.tuned == NULL ? STAGE_PRUNE : STAGE_DONE;
        return;
    }
    breeder->evaluations_left -=
        population_next_round(&breeder->population, &breeder->search, breeder->evaluations_left);
    job_share(job, climb, breeder, POPULATION_SIZE);
    breeder->stage = STAGE_REVIEW;
}

bool breeder_step(struct job *job, void *context)
{
    struct breeder *breeder = context;
    if (breeder->ranker != NULL) {
        if (ranker_step(breeder->ranker)) {
            end_ranking(breeder);
        }
        return false;
    }
    switch (breeder->stage) {
    case STAGE_START:
        breeder->referees = referee_pool_make(job);
        job_expect(job,
                   breeder->evaluations_left <= UINT32_MAX ? (size_t)breeder->evaluations_left : 0);
        breeder->stage = breeder->general ? STAGE_RECRUIT : STAGE_FOUND;
        if (breeder->general) {
            breeder->sparring =
                sparring_make(breeder->hill->plan.rules, rng_make(breeder->seed, SPARRING_STREAM));
        }
        break;
    case STAGE_RECRUIT:
        if (sparring_recruit(&breeder->sparring, &breeder->search.fitness,
                             referee_pool_get(&breeder->referees, 0))) {
            breeder->stage = STAGE_FOUND;
        }
        break;
    case STAGE_FOUND:
        found(breeder);
        break;
    case STAGE_SELECT:
        start_round(job, breeder);
        break;
    case STAGE_REVIEW: {
        const struct candidate *best = population_best(&breeder->population);
        if (best->results != NULL && best->fitness > breeder->seen) {
            start_ranking(breeder, best);
        }
        breeder->stage = STAGE_SELECT;
        break;
    }
    case STAGE_PRUNE:
        if (pruner_play(&breeder->pruner, &breeder->search, &breeder->champion,
                        referee_pool_get(&breeder->referees, 0))) {
            start_ranking(breeder, &breeder->champion);
            breeder->stage = STAGE_DONE;
        }
        break;
    case STAGE_DONE:
        return true;
    }
    return false;
}
