#include "games/joust/hill/hill.h"

#include "core/base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* It has room for one more warrior. */
struct hill *hill_new(struct warrior *const *warriors, size_t count, const struct joust_plan *plan,
                      enum ranking_method method)
{
    struct hill *hill = memory_new(1, sizeof *hill);
    hill->plan = *plan;
    hill->method = method;
    hill->warriors = memory_new(count + 1, sizeof(struct warrior *));
    hill->results = memory_new(hill_pair_count(count + 1), sizeof(struct joust_result));
    for (; hill->count < count; hill->count++) {
        hill->warriors[hill->count] = warrior_retain(warriors[hill->count]);
    }
    return hill;
}

struct hill *hill_copy(const struct hill *hill, struct warrior *challenger)
{
    struct hill *copy = hill_new(hill->warriors, hill->count, &hill->plan, hill->method);
    memcpy(copy->results, hill->results,
           hill_pair_count(hill->count) * sizeof(struct joust_result));
    if (challenger != NULL) {
        copy->warriors[copy->count++] = warrior_retain(challenger);
    }
    return copy;
}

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
