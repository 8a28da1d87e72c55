#include "games/joust/analysis/scorer.h"

#include "core/base/memory.h"
#include "games/joust/analysis/challenge.h"

#include <stdlib.h>

/* Of two texts that wait, the first is played first. */
enum purpose { PURPOSE_SCORE, PURPOSE_BASELINE, PURPOSE_COUNT };

struct entry {
    char *name; /* NULL for no entry. */
    struct buffer text;
};

struct scorer {
    struct score score;
    struct entry waiting[PURPOSE_COUNT];
    enum purpose purpose; /* Of the entry in hand. */

    struct job *job; /* NULL when idle. It owns the rest while it runs. */
    struct hill_builder *builder;
    struct entry in_hand;
    struct tournament *tournament;
    bool broken;
    struct diagnostic error;
};

static void entry_free(struct entry *entry)
{
    free(entry->name);
    buffer_free(&entry->text);
    entry->name = NULL;
}

static bool play_entry(struct job *job, void *context)
{
    struct scorer *scorer = context;
    const struct entry *entry = &scorer->in_hand;
    const struct hill *opponents = scorer->builder->hill;
    if (scorer->tournament != NULL) {
        return tournament_step(job, scorer->tournament);
    }
    struct warrior *warrior = warrior_from_text(entry->name, entry->text.data, entry->text.size,
                                                opponents->plan.rules, &scorer->error);
    scorer->broken = warrior == NULL;
    if (warrior != NULL) {
        scorer->tournament = tournament_new_challenge(opponents, warrior);
    }
    warrior_release(warrior);
    return scorer->broken;
}

struct scorer *scorer_new(struct hill_request request)
{
    struct scorer *scorer = memory_new(1, sizeof *scorer);
    request.house_if_empty = true;
    scorer->builder = hill_builder_new(request);
    scorer->job = job_spawn(hill_builder_step, scorer->builder, JOB_ALL_CORES);
    return scorer;
}

void scorer_free(struct scorer *scorer)
{
    if (scorer == NULL) {
        return;
    }
    job_free(scorer->job);
    hill_free(tournament_end(scorer->tournament));
    hill_free(scorer->score.hill);
    hill_free(scorer->score.baseline);
    hill_builder_free(scorer->builder);
    for (enum purpose purpose = 0; purpose < PURPOSE_COUNT; purpose++) {
        entry_free(&scorer->waiting[purpose]);
    }
    entry_free(&scorer->in_hand);
    free(scorer);
}

static void submit(struct scorer *scorer, enum purpose purpose, const char *name,
                   const struct buffer *text)
{
    struct entry *entry = &scorer->waiting[purpose];
    entry_free(entry);
    entry->name = memory_string(name);
    buffer_append(&entry->text, text->data, text->size);
    if (scorer->job != NULL && scorer->score.opponents != NULL && scorer->purpose == purpose) {
        job_stop(scorer->job);
    }
}

void scorer_submit(struct scorer *scorer, const char *name, const struct buffer *text)
{
    submit(scorer, PURPOSE_SCORE, name, text);
}

void scorer_submit_baseline(struct scorer *scorer, const struct buffer *text)
{
    hill_free(scorer->score.baseline);
    scorer->score.baseline = NULL;
    submit(scorer, PURPOSE_BASELINE, "baseline", text);
}

/* Returns whether the job had a new score. */
static bool collect(struct scorer *scorer)
{
    struct score *score = &scorer->score;
    job_free(scorer->job);
    scorer->job = NULL;
    score->opponents = scorer->builder;
    struct hill *hill = tournament_end(scorer->tournament);
    scorer->tournament = NULL;
    if (scorer->purpose == PURPOSE_BASELINE) {
        const bool outdated = scorer->waiting[PURPOSE_BASELINE].name != NULL;
        score->baseline = outdated ? NULL : hill;
        hill_free(outdated ? hill : NULL);
        return false;
    }
    if (hill == NULL && !scorer->broken) {
        return false;
    }
    score->broken = scorer->broken;
    score->error = scorer->error;
    if (hill != NULL) {
        hill_free(score->hill);
        score->hill = hill;
    }
    return true;
}

bool scorer_update(struct scorer *scorer)
{
    const bool renewed = scorer->job != NULL && job_is_done(scorer->job) && collect(scorer);
    for (enum purpose purpose = 0; purpose < PURPOSE_COUNT && scorer->job == NULL; purpose++) {
        if (scorer->waiting[purpose].name != NULL) {
            entry_free(&scorer->in_hand);
            scorer->in_hand = scorer->waiting[purpose];
            scorer->waiting[purpose] = (struct entry){0};
            scorer->purpose = purpose;
            scorer->broken = false;
            scorer->job = job_spawn(play_entry, scorer, JOB_ALL_CORES);
        }
    }
    return renewed;
}

bool scorer_busy(const struct scorer *scorer)
{
    return scorer->job != NULL || scorer->waiting[PURPOSE_SCORE].name != NULL ||
           scorer->waiting[PURPOSE_BASELINE].name != NULL;
}

const struct score *scorer_score(const struct scorer *scorer)
{
    return &scorer->score;
}

struct warrior *scorer_warrior(const struct score *score)
{
    return score->hill != NULL ? challenge_warrior(score->hill) : NULL;
}
