#include "games/joust/analysis/fixtures.h"

#include "core/base/rng.h"

struct fixtures fixtures_knockout(const struct hill *hill, int entrants, uint64_t seed)
{
    struct fixtures fixtures = {hill, FIXTURES_KNOCKOUT, .count = entrants - 1};
    struct rng rng = rng_make(seed, 0);
    int *draw = &fixtures.places[entrants];
    for (int i = 0; i < entrants; i++) {
        const int lot = rng_range(&rng, 0, i);
        draw[i] = draw[lot];
        draw[lot] = (int)hill->standings[i].warrior;
        fixtures.places[i] = FIXTURES_NOBODY;
    }
    return fixtures;
}

int fixtures_rung(const struct fixtures *fixtures, int match)
{
    const int last = fixtures->count - 1;
    return ((int)fixtures->hill->count - 2) * (last - match) / int_max(1, last);
}

struct fixtures fixtures_climb(const struct hill *hill, int challenger)
{
    const int others = (int)hill->count - 1;
    const int own = (int)(hill_standing(hill, (size_t)challenger) - hill->standings);
    struct fixtures fixtures = {hill, FIXTURES_CLIMB,
                                .count = int_min(others, FIXTURES_MOST_RUNGS)};
    for (int match = 0; match < fixtures.count; match++) {
        const int rung = fixtures_rung(&fixtures, match);
        fixtures.places[fixtures_place(&fixtures, match, JOUST_LEFT)] = challenger;
        fixtures.places[fixtures_place(&fixtures, match, JOUST_RIGHT)] =
            (int)hill->standings[rung + (rung >= own)].warrior;
    }
    return fixtures;
}

int fixtures_warrior(const struct fixtures *fixtures, int match, enum joust_side side)
{
    return fixtures->places[fixtures_place(fixtures, match, side)];
}

struct joust_result fixtures_result(const struct fixtures *fixtures, int match)
{
    return hill_result(fixtures->hill, (size_t)fixtures_warrior(fixtures, match, JOUST_LEFT),
                       (size_t)fixtures_warrior(fixtures, match, JOUST_RIGHT));
}

static const struct standing *standing_of(const struct fixtures *fixtures, int match,
                                          enum joust_side side)
{
    return hill_standing(fixtures->hill, (size_t)fixtures_warrior(fixtures, match, side));
}

enum joust_side fixtures_winner(const struct fixtures *fixtures, int match)
{
    const struct joust_result result = fixtures_result(fixtures, match);
    const enum joust_side winner = joust_result_winner(&result);
    if (winner != JOUST_NEITHER || fixtures->format == FIXTURES_CLIMB) {
        return winner;
    }
    return standing_of(fixtures, match, JOUST_LEFT) < standing_of(fixtures, match, JOUST_RIGHT)
               ? JOUST_LEFT
               : JOUST_RIGHT;
}

int fixtures_rounds_to_come(const struct fixtures *fixtures, int match)
{
    int rounds = 0;
    for (int place = fixtures->count - match; place > 1; place /= 2) {
        rounds++;
    }
    return rounds;
}

void fixtures_advance(struct fixtures *fixtures)
{
    const int match = fixtures->played++;
    if (fixtures->format == FIXTURES_KNOCKOUT) {
        fixtures->places[fixtures->count - match] =
            fixtures_warrior(fixtures, match, fixtures_winner(fixtures, match));
    }
}
