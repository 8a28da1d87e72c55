/* A referee for each worker of a job, made when it is first wanted. A zeroed pool has none. */
#ifndef GAMES_JOUST_HILL_REFEREE_POOL_H
#define GAMES_JOUST_HILL_REFEREE_POOL_H

#include "core/job/job.h"
#include "games/joust/engine/referee.h"

struct referee_pool {
    struct referee **referees;
    int count;
};

struct referee_pool referee_pool_make(const struct job *job);
struct referee *referee_pool_get(struct referee_pool *pool, int worker);
void referee_pool_free(struct referee_pool *pool);

#endif
