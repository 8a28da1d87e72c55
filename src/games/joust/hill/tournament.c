#include "games/joust/hill/tournament.h"

#include "core/base/memory.h"
#include "core/os/thread.h"
#include "games/joust/engine/referee.h"

#include <stdlib.h>
#include <string.h>

struct tournament {
    struct hill *hill;
    size_t first; /* The pairs before this one were played already. */
    size_t end;
    int jobs;
    struct thread *marshal;
    atomic_size_t next;
    atomic_size_t played;
    atomic_bool stop;
    atomic_bool done;
};

/* Each result has its own place, so the threads share nothing but the counters. */
static void play_matches(void *context)
{
    struct tournament *tournament = context;
    struct hill *hill = tournament->hill;
    size_t right = 1;
    while (!atomic_load(&tournament->stop)) {
        const size_t pair = atomic_fetch_add(&tournament->next, 1);
        if (pair >= tournament->end) {
            break;
        }
        while (hill_pair_count(right + 1) <= pair) {
            right++;
        }
        hill->results[pair] = referee_match(hill->warriors[pair - hill_pair_count(right)],
                                            hill->warriors[right], &hill->plan, &tournament->stop);
        atomic_fetch_add(&tournament->played, 1);
    }
}

static void marshal(void *context)
{
    struct tournament *tournament = context;
    crew_run(play_matches, tournament, tournament->jobs, tournament->end - tournament->first);
    struct hill *hill = tournament->hill;
    if (!atomic_load(&tournament->stop)) {
        hill->standings = hill_rank(hill, hill->method, &tournament->stop);
    }
    atomic_store(&tournament->done, true);
}

/* A hill of the warriors, with room for `capacity` of them and their results. */
static struct hill *new_hill(struct warrior *const *warriors, size_t count, size_t capacity,
                             const struct joust_plan *plan, enum ranking_method method)
{
    struct hill *hill = memory_new(1, sizeof *hill);
    hill->plan = *plan;
    hill->method = method;
    hill->warriors = memory_new(capacity, sizeof(struct warrior *));
    hill->results = memory_new(hill_pair_count(capacity), sizeof(struct joust_result));
    for (; hill->count < count; hill->count++) {
        hill->warriors[hill->count] = warrior_retain(warriors[hill->count]);
    }
    return hill;
}

static struct tournament *start(struct hill *hill, size_t first, int jobs)
{
    struct tournament *tournament = memory_new(1, sizeof *tournament);
    tournament->hill = hill;
    tournament->first = first;
    tournament->end = hill_pair_count(hill->count);
    tournament->jobs = jobs;
    atomic_init(&tournament->next, first);
    atomic_init(&tournament->played, 0);
    atomic_init(&tournament->stop, false);
    atomic_init(&tournament->done, false);
    tournament->marshal = thread_start(marshal, tournament);
    return tournament;
}

struct tournament *tournament_start(struct warrior *const *warriors, size_t count,
                                    const struct joust_plan *plan, enum ranking_method method,
                                    int jobs)
{
    return start(new_hill(warriors, count, count, plan, method), 0, jobs);
}

struct tournament *tournament_challenge(const struct hill *hill, struct warrior *challenger,
                                        int jobs)
{
    struct hill *grown =
        new_hill(hill->warriors, hill->count, hill->count + 1, &hill->plan, hill->method);
    grown->warriors[grown->count++] = warrior_retain(challenger);
    const size_t known = hill_pair_count(hill->count);
    memcpy(grown->results, hill->results, known * sizeof(struct joust_result));
    return start(grown, known, jobs);
}

struct tournament_progress tournament_progress(const struct tournament *tournament)
{
    /* Read first, so that a tournament that is done never shows matches still to play. */
    const bool done = atomic_load(&tournament->done);
    return (struct tournament_progress){.played = atomic_load(&tournament->played),
                                        .total = tournament->end - tournament->first,
                                        .done = done};
}

void tournament_cancel(struct tournament *tournament)
{
    atomic_store(&tournament->stop, true);
}

struct hill *tournament_finish(struct tournament *tournament)
{
    thread_join(tournament->marshal);
    struct hill *hill = tournament->hill;
    if (atomic_load(&tournament->stop)) {
        hill_free(hill);
        hill = NULL;
    }
    free(tournament);
    return hill;
}
