#include "games/joust/analysis/challenge.h"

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
