#include "games/joust/hill/tournament.h"

#include "core/base/memory.h"
#include "games/joust/hill/referee_pool.h"

#include <stdlib.h>

struct tournament {
    struct hill *hill;
    size_t first_pair; /* The pairs before this one were played already. */
    bool started;
    struct referee_pool referees;
    struct ranker *ranker;
};

/* The higher index of the pair: the last for which hill_pair_count is not above it. */
static size_t right_of_pair(size_t pair, size_t count)
{
    size_t low = 1;
    for (size_t high = count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(hill_pair_count(middle) <= pair ? &low : &high) = middle;
    }
    return low;
}

static bool play_match(struct job *job, void *context, size_t index, int worker)
{
    struct tournament *tournament = context;
    struct hill *hill = tournament->hill;
    const size_t pair = tournament->first_pair + index;
    const size_t right = right_of_pair(pair, hill->count);
    const bool finished =
        referee_play_slice(referee_pool_get(&tournament->referees, worker),
                           hill->warriors[pair - hill_pair_count(right)], hill->warriors[right],
                           &hill->plan, &hill->results[pair]);
    job_advance(job, finished);
    return finished;
}

bool tournament_step(struct job *job, void *context)
{
    struct tournament *tournament = context;
    struct hill *hill = tournament->hill;
    if (!tournament->started) {
        const size_t matches = hill_pair_count(hill->count) - tournament->first_pair;
        tournament->started = true;
        tournament->referees = referee_pool_make(job);
        job_expect(job, matches);
        job_share(job, play_match, tournament, matches);
    } else if (tournament->ranker == NULL) {
        tournament->ranker = hill_ranker(hill, hill->method);
    } else {
        return ranker_step(tournament->ranker);
    }
    return false;
}

static struct tournament *new_tournament(struct hill *hill, size_t first_pair)
{
    struct tournament *tournament = memory_new(1, sizeof *tournament);
    tournament->hill = hill;
    tournament->first_pair = first_pair;
    return tournament;
}

struct tournament *tournament_new(struct warrior *const *warriors, size_t count,
                                  const struct joust_plan *plan, enum ranking_method method)
{
    return new_tournament(hill_new(warriors, count, plan, method), 0);
}

struct tournament *tournament_new_challenge(const struct hill *hill, struct warrior *challenger)
{
    return new_tournament(hill_copy(hill, challenger), hill_pair_count(hill->count));
}

struct hill *tournament_end(struct tournament *tournament)
{
    if (tournament == NULL) {
        return NULL;
    }
    struct hill *hill = tournament->hill;
    hill->standings = ranker_end(tournament->ranker);
    referee_pool_free(&tournament->referees);
    free(tournament);
    if (hill->standings == NULL) {
        hill_free(hill);
        return NULL;
    }
    return hill;
}

struct hill *tournament_play(struct tournament *tournament, int workers)
{
    job_run(tournament_step, tournament, workers);
    return tournament_end(tournament);
}
