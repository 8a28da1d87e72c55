#include "games/joust/ui/scores/challenge.h"

#include "core/os/clock.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/tournament.h"

static struct hill *see_through(struct job *job, struct tournament *tournament)
{
    for (;;) {
        const struct tournament_progress progress = tournament_progress(tournament);
        atomic_store(&job->total, progress.total);
        atomic_store(&job->progress, progress.played);
        if (atomic_load(&job->stop)) {
            tournament_cancel(tournament);
        }
        if (progress.done) {
            return tournament_finish(tournament);
        }
        clock_sleep(CLOCK_MILLISECOND);
    }
}

struct hill *challenge_play_roster(struct job *job, const struct roster *roster,
                                   const struct joust_rules *rules)
{
    const struct joust_plan plan = joust_plan_make(rules, 0);
    return see_through(job, tournament_start(roster->warriors, roster->count, &plan, rules->ranking,
                                             TOURNAMENT_ALL_CORES));
}

struct hill *challenge_play_house(struct job *job, const struct joust_rules *rules)
{
    struct roster roster = house_hill(rules);
    struct hill *hill = challenge_play_roster(job, &roster, rules);
    roster_free(&roster);
    return hill;
}

struct hill *challenge_play(struct job *job, const struct hill *house, struct warrior *challenger)
{
    return see_through(job, tournament_challenge(house, challenger, TOURNAMENT_ALL_CORES));
}

struct warrior *challenge_warrior(const struct hill *hill)
{
    return hill->warriors[hill->count - 1];
}

const struct standing *challenge_standing(const struct hill *hill)
{
    return hill_standing(hill, hill->count - 1);
}

struct joust_result challenge_result(const struct hill *hill, size_t opponent)
{
    return hill_result(hill, hill->count - 1, opponent);
}

int challenge_most_wins(const struct hill *hill)
{
    return ((int)hill->count - 1) * hill->plan.count;
}
