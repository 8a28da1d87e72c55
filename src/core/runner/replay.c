#include "core/runner/replay.h"

#include "core/base/memory.h"

#include <assert.h>
#include <stdlib.h>

struct replay_runner {
    struct runner runner;
    struct playback *playback;
    uint32_t first;
    uint32_t last;
};

static void follow_playback(struct replay_runner *replay)
{
    replay->runner.tick = replay->playback->tick;
    replay->runner.over = replay->playback->tick == replay->last;
}

static enum runner_step advance(struct runner *runner, const uint8_t held[SIM_MAX_SEATS])
{
    (void)held;
    struct replay_runner *replay = (struct replay_runner *)runner;
    playback_step(replay->playback);
    follow_playback(replay);
    return RUNNER_STEPPED;
}

static void seek(struct runner *runner, int64_t tick)
{
    struct replay_runner *replay = (struct replay_runner *)runner;
    const int64_t not_before_first = tick < replay->first ? replay->first : tick;
    playback_seek(replay->playback, tick > replay->last ? replay->last : not_before_first);
    follow_playback(replay);
}

static void destroy(struct runner *runner)
{
    free(runner);
}

static const struct runner_type replay_type = {
    .advance = advance,
    .destroy = destroy,
    .seek = seek,
};

struct runner *replay_runner_new(struct playback *playback, uint32_t first, uint32_t last)
{
    assert(first <= last && last <= playback->recording.ticks);
    struct replay_runner *replay = memory_new(1, sizeof *replay);
    *replay = (struct replay_runner){.playback = playback, .first = first, .last = last};
    replay->runner = (struct runner){
        .type = &replay_type,
        .sim = playback->sim,
        .recording = &playback->recording,
        .state = playback->state,
        .confirmed = playback->state,
        .events = &playback->events,
    };
    seek(&replay->runner, first);
    return &replay->runner;
}
