#include "games/joust/hill/hill.h"

#include "core/base/memory.h"

#include <assert.h>
#include <stdlib.h>

void hill_free(struct hill *hill)
{
    if (hill == NULL) {
        return;
    }
    for (size_t i = 0; i < hill->count; i++) {
        warrior_release(hill->warriors[i]);
    }
    free(hill->warriors);
    free(hill->standings);
    free(hill->results);
    free(hill);
}

struct joust_result hill_result(const struct hill *hill, size_t left, size_t right)
{
    assert(left != right && left < hill->count && right < hill->count);
    if (left < right) {
        return hill->results[hill_pair_count(right) + left];
    }
    const struct joust_result *mirrored = &hill->results[hill_pair_count(left) + right];
    return (struct joust_result){{mirrored->won[JOUST_RIGHT], mirrored->won[JOUST_LEFT]}};
}

const struct standing *hill_standing(const struct hill *hill, size_t warrior)
{
    assert(warrior < hill->count);
    const struct standing *standing = hill->standings;
    while (standing->warrior != warrior) {
        standing++;
    }
    return standing;
}

struct ranker *hill_ranker(const struct hill *hill, enum ranking_method method)
{
    const size_t count = hill->count;
    uint8_t *wins = memory_new(count * count, 1);
    for (size_t right = 1; right < count; right++) {
        for (size_t left = 0; left < right; left++) {
            const struct joust_result result = hill_result(hill, left, right);
            wins[left * count + right] = (uint8_t)joust_result_wins(&result, JOUST_LEFT);
            wins[right * count + left] = (uint8_t)joust_result_wins(&result, JOUST_RIGHT);
        }
    }
    const struct ranking_table table = {count, hill->plan.count, wins};
    struct ranker *ranker = ranker_new(&table, method);
    free(wins);
    return ranker;
}
