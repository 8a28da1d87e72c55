#include "core/runner/local.h"

#include "core/base/memory.h"

#include <stdlib.h>

struct local_runner {
    struct runner runner;
    struct match *match;
};

static enum runner_step advance(struct runner *runner, const uint8_t held[SIM_MAX_SEATS])
{
    struct match *match = ((struct local_runner *)runner)->match;
    match_step(match, held);
    runner->tick = match->recording.ticks;
    runner->over = match_over(match);
    return RUNNER_STEPPED;
}

static void destroy(struct runner *runner)
{
    match_free(((struct local_runner *)runner)->match);
    free(runner);
}

static const struct runner_type local_type = {.advance = advance, .destroy = destroy};

struct runner *local_runner_new(struct match *match)
{
    struct local_runner *local = memory_new(1, sizeof *local);
    local->match = match;
    local->runner = (struct runner){
        .type = &local_type,
        .sim = match->sim,
        .recording = &match->recording,
        .state = match->state,
        .confirmed = match->state,
        .events = &match->events,
        .tick = match->recording.ticks,
        .over = match_over(match),
    };
    return &local->runner;
}
