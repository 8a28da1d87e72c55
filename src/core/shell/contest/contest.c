#include "core/shell/contest/contest.h"

#include "core/base/translate.h"

#include <string.h>

const struct choice contest_formats[CONTEST_FORMATS] = {
    [CONTEST_KNOCKOUT] = {"knockout", N_("Knockout")},
    [CONTEST_ALL_PLAY_ALL] = {"all-play-all", N_("Everyone plays everyone")},
    [CONTEST_WINNER_STAYS] = {"winner-stays", N_("Winner stays on")},
    [CONTEST_CUP] = {"cup", N_("The cup")},
};

int contest_count(contest_group group)
{
    int count = 0;
    for (; group != 0; group &= group - 1) {
        count++;
    }
    return count;
}

int contest_nth(contest_group group, int index)
{
    int person = 0;
    while (!contest_has(group, person) || index-- > 0) {
        person++;
    }
    return person;
}

contest_group contest_present_at(const struct contest *contest, int result)
{
    return result < contest->result_count ? contest->results[result].present : contest->present;
}

int contest_admit(struct contest *contest, const struct contest_person *person)
{
    if (contest->person_count == CONTEST_MOST_PEOPLE ||
        contest_count(contest->present) == CONTEST_MOST_PRESENT) {
        return -1;
    }
    contest->people[contest->person_count] = *person;
    contest->present |= contest_one(contest->person_count);
    return contest->person_count++;
}

void contest_dismiss(struct contest *contest, int person)
{
    contest_group known = contest_first(contest->drawn);
    for (int i = 0; i < contest->result_count; i++) {
        known |= contest->results[i].present;
    }
    contest->present &= (contest_group)~contest_one(person);
    if (known >> person == 0) {
        const contest_group before = contest_first(person);
        struct contest_person *place = &contest->people[person];
        memmove(place, place + 1, (size_t)(--contest->person_count - person) * sizeof *place);
        contest->present =
            (contest_group)((contest->present & before) | (contest->present & ~before) >> 1);
    }
}

/* In lots of that many. Anyone left over stays last. */
static void shuffle(struct contest *contest, int size, uint64_t seed)
{
    struct rng rng = rng_make(seed, SIM_STREAM_RULES);
    const int lots = contest->person_count / size;
    for (int lot = 0; lot < lots; lot++) {
        const int drawn = rng_range(&rng, lot, lots - 1);
        for (int i = 0; i < size; i++) {
            const struct contest_person person = contest->people[drawn * size + i];
            contest->people[drawn * size + i] = contest->people[lot * size + i];
            contest->people[lot * size + i] = person;
        }
    }
}

void contest_shuffle(struct contest *contest, uint64_t seed)
{
    shuffle(contest, 1, seed);
}

/* The cup draws each line-up as it comes. */
void contest_draw(struct contest *contest, uint64_t seed)
{
    if (contest->format != CONTEST_CUP) {
        shuffle(contest, contest->pairs ? 2 : 1, seed);
    }
    contest->seed = (uint32_t)(seed % INT32_MAX);
    contest->drawn = contest->person_count;
}

bool contest_is_same(const struct contest *a, const struct contest *b)
{
    bool same = a->format == b->format && a->seed == b->seed && a->pairs == b->pairs &&
                a->drawn == b->drawn &&
                memcmp(a->setup.options, b->setup.options, sizeof a->setup.options) == 0;
    for (int i = 0; same && i < a->drawn; i++) {
        const int players[] = {a->people[i].who.player, b->people[i].who.player};
        /* A guest may have taken a name meanwhile. */
        same = players[0] == players[1] || int_min(players[0], players[1]) == PLAYERS_GUEST;
    }
    return same;
}

bool contest_is_unchanged(const struct contest *a, const struct contest *b)
{
    bool same = contest_is_same(a, b) && a->result_count == b->result_count &&
                a->person_count == b->person_count && a->present == b->present;
    for (int i = 0; same && i < a->result_count; i++) {
        const struct contest_result *results[] = {&a->results[i], &b->results[i]};
        same = results[0]->winner == results[1]->winner &&
               results[0]->present == results[1]->present &&
               memcmp(results[0]->score, results[1]->score, sizeof results[0]->score) == 0;
    }
    return same;
}
