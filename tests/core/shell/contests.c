#include "core/shell/contests.h"

#include "core/shell/contest/saved_contest.h"
#include "support/testing.h"

enum { EVEN_NUMBERS = 0x555 };

struct contest contests_make(enum contest_format format, int people)
{
    return (struct contest){format, .person_count = people, .drawn = people,
                            .present = contest_first(people), .at_once = CONTEST_MOST_PRESENT};
}

struct contest_result contests_result(const struct contest *contest, int winner, int32_t losing)
{
    const struct schedule schedule = schedule_make(contest);
    const struct schedule_match *match = &schedule.matches[schedule.next];
    struct contest_result result = {
        winner, {losing, losing}, contest->present, .sides = {match->people[0], match->people[1]}};
    result.score[winner] = 5;
    if (match->stage == SCHEDULE_BOUT) {
        result.sides[0] = contest->present & EVEN_NUMBERS;
        result.sides[1] = contest->present & EVEN_NUMBERS << 1;
    }
    return result;
}

void contests_decide(struct contest *contest, int winner, int32_t losing)
{
    const struct contest_result result = contests_result(contest, winner, losing);
    contest->results[contest->result_count++] = result;
}

struct contest contests_load(struct store *store, const struct game *game)
{
    struct contest contest;
    assert_true(saved_contest_load(store, game, &contest));
    contest.at_once = CONTEST_MOST_PRESENT;
    return contest;
}

void contests_decide_saved(struct store *store, const struct game *game, int matches)
{
    for (int i = 0; i < matches; i++) {
        const struct contest contest = contests_load(store, game);
        const int match = contest.result_count;
        assert_true(saved_contest_add_result(store, &contest,
                                             contests_result(&contest, match % 3 == 0, match % 5)));
    }
}

static bool keep_if_placed(struct contest *contest, int person)
{
    const struct schedule schedule = schedule_make(contest);
    const bool placed = schedule_includes(&schedule, person);
    if (!placed) {
        contest_dismiss(contest, person);
    }
    return placed;
}

int contests_arrive(struct contest *contest)
{
    const int person = contest_admit(contest, &(struct contest_person){0});
    return person >= 0 && keep_if_placed(contest, person) ? person : -1;
}

void contests_stir(struct contest *contest, struct rng *rng)
{
    const int person = rng_range(rng, 0, contest->person_count + 1);
    const int present = contest_count(contest->present);
    if (person >= contest->person_count) {
        contests_arrive(contest);
    } else if (contest_has(contest->present, person) && present > contest_fewest(contest)) {
        contest_dismiss(contest, person);
    } else if (!contest_has(contest->present, person) && present < CONTEST_MOST_PRESENT) {
        contest->present |= contest_one(person);
        keep_if_placed(contest, person);
    }
}
