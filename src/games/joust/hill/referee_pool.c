#include "games/joust/hill/referee_pool.h"

#include "core/base/memory.h"

#include <stdlib.h>

struct referee_pool referee_pool_make(const struct job *job)
{
    const int count = job_workers(job);
    return (struct referee_pool){memory_new((size_t)count, sizeof(struct referee *)), count};
}

struct referee *referee_pool_get(struct referee_pool *pool, int worker)
{
    if (pool->referees[worker] == NULL) {
        pool->referees[worker] = referee_new();
    }
    return pool->referees[worker];
}

void referee_pool_free(struct referee_pool *pool)
{
    for (int i = 0; i < pool->count; i++) {
        referee_free(pool->referees[i]);
    }
    free(pool->referees);
    *pool = (struct referee_pool){0};
}
