#include "games/joust/ui/workshop/scorer.h"

#include "core/base/memory.h"
#include "games/joust/ui/scores/challenge.h"

#include <stdlib.h>

struct entry {
    char *name; /* NULL for no entry. */
    struct buffer text;
};

struct scorer {
    const struct joust_rules *rules;
    struct score score;
    struct entry waiting;

    struct job job; /* Which owns the rest while it runs. */
    struct hill *house;
    struct entry in_hand;
    struct score outcome;
};

static void entry_free(struct entry *entry)
{
    free(entry->name);
    buffer_free(&entry->text);
    entry->name = NULL;
}

static void play_house(void *context)
{
    struct scorer *scorer = context;
    scorer->house = challenge_play_house(&scorer->job, scorer->rules);
}

static void play_entry(void *context)
{
    struct scorer *scorer = context;
    const struct entry *entry = &scorer->in_hand;
    struct score *outcome = &scorer->outcome;
    struct warrior *warrior = warrior_from_text(entry->name, entry->text.data, entry->text.size,
                                                scorer->rules, &outcome->error);
    outcome->broken = warrior == NULL;
    if (warrior != NULL) {
        outcome->hill = challenge_play(&scorer->job, scorer->house, warrior);
    }
    warrior_release(warrior);
}

struct scorer *scorer_new(const struct joust_rules *rules)
{
    struct scorer *scorer = memory_new(1, sizeof *scorer);
    scorer->rules = rules;
    job_start(&scorer->job, play_house, scorer);
    return scorer;
}

void scorer_free(struct scorer *scorer)
{
    if (scorer == NULL) {
        return;
    }
    job_abandon(&scorer->job);
    hill_free(scorer->house);
    hill_free(scorer->score.hill);
    hill_free(scorer->outcome.hill);
    entry_free(&scorer->waiting);
    entry_free(&scorer->in_hand);
    free(scorer);
}

void scorer_submit(struct scorer *scorer, const char *name, const struct buffer *text)
{
    entry_free(&scorer->waiting);
    scorer->waiting.name = memory_string(name);
    buffer_append(&scorer->waiting.text, text->data, text->size);
    if (scorer->score.house != NULL) {
        job_cancel(&scorer->job);
    }
}

static bool take_outcome(struct scorer *scorer)
{
    struct score *score = &scorer->score;
    const struct score outcome = scorer->outcome;
    scorer->outcome = (struct score){0};
    score->house = scorer->house;
    if (outcome.hill == NULL && !outcome.broken) {
        return false;
    }
    score->broken = outcome.broken;
    score->error = outcome.error;
    if (outcome.hill != NULL) {
        const double now = challenge_standing(outcome.hill)->score;
        const double before = score->hill != NULL ? challenge_standing(score->hill)->score : now;
        score->change = now != before ? now - before : score->change;
        hill_free(score->hill);
        score->hill = outcome.hill;
    }
    return true;
}

bool scorer_update(struct scorer *scorer)
{
    const bool renewed = job_collect(&scorer->job) && take_outcome(scorer);
    if (!job_running(&scorer->job) && scorer->waiting.name != NULL) {
        entry_free(&scorer->in_hand);
        scorer->in_hand = scorer->waiting;
        scorer->waiting = (struct entry){0};
        job_start(&scorer->job, play_entry, scorer);
    }
    return renewed;
}

bool scorer_busy(const struct scorer *scorer)
{
    return job_running(&scorer->job) || scorer->waiting.name != NULL;
}

const struct score *scorer_score(const struct scorer *scorer)
{
    return &scorer->score;
}

struct warrior *scorer_warrior(const struct score *score)
{
    return score->hill != NULL ? challenge_warrior(score->hill) : NULL;
}

size_t scorer_opponent(const struct score *score, int place)
{
    return score->house->standings[place].warrior;
}
