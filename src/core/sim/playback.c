#include "core/sim/playback.h"

#include "core/base/memory.h"
#include "core/sim/trace.h"

#include <stdlib.h>
#include <string.h>

enum { KEYFRAME_INTERVAL = RECORDING_CHECK_INTERVAL };

static void *keyframe(const struct playback *playback, uint32_t tick)
{
    return playback->keyframes + tick / KEYFRAME_INTERVAL * playback->sim->state_size;
}

bool playback_step(struct playback *playback)
{
    if (playback->tick == playback->recording.ticks) {
        return false;
    }
    const uint8_t *inputs = playback->recording.inputs[playback->tick++];
    sim_step(playback->sim, playback->state, inputs, playback->tick, &playback->events);
    return true;
}

static bool passes_check(const struct playback *playback)
{
    const struct recording *recording = &playback->recording;
    return playback->tick % RECORDING_CHECK_INTERVAL != 0 ||
           recording->checks[playback->tick / RECORDING_CHECK_INTERVAL - 1] ==
               sim_hash(playback->sim, &recording->setup, playback->state);
}

static bool ends_point(const struct playback *playback, struct sim_outcome before,
                       struct sim_outcome after)
{
    bool ends = after.score[0] != before.score[0] || after.score[1] != before.score[1];
    for (size_t i = 0; i < playback->events.count; i++) {
        ends = ends || playback->events.items[i].decisive;
    }
    return ends;
}

/* Plays the whole recording once: checks its hashes, and notes its keyframes and points. */
static bool build_index(struct playback *playback, struct error *error)
{
    const struct sim *sim = playback->sim;
    size_t point_capacity = 0;
    struct playback_point point = {0};
    struct sim_outcome before = sim->outcome(playback->state);
    memcpy(keyframe(playback, 0), playback->state, sim->state_size);

    while (!before.over && playback_step(playback)) {
        if (!passes_check(playback)) {
            return ERROR_FAIL(error,
                              "the replay is damaged: by tick %lu"
                              " it no longer plays as it was recorded",
                              (unsigned long)playback->tick);
        }
        if (playback->tick % KEYFRAME_INTERVAL == 0) {
            memcpy(keyframe(playback, playback->tick), playback->state, sim->state_size);
        }
        const struct sim_outcome after = sim->outcome(playback->state);
        if (after.rally > before.rally && point.strikes++ == 0) {
            point.first_strike = playback->tick;
        }
        if (ends_point(playback, before, after)) {
            point.end = playback->tick;
            playback->points = memory_grow(playback->points, &point_capacity,
                                           playback->point_count + 1, sizeof point);
            playback->points[playback->point_count++] = point;
            point = (struct playback_point){.start = playback->tick};
        }
        playback->longest_rally = int_max(playback->longest_rally, after.rally);
        before = after;
    }
    return playback->tick == playback->recording.ticks ||
           ERROR_FAIL(error, "the replay is damaged: it goes on after the match is over");
}

struct playback *playback_open(const struct sim *sim, const struct replay *replay,
                               struct error *error)
{
    struct recording recording;
    if (!recording_decode(sim, replay, &recording, error)) {
        return NULL;
    }
    struct playback *playback = memory_new(1, sizeof *playback);
    playback->sim = sim;
    playback->recording = recording;
    playback->state = sim_new_state(sim, &recording.setup);
    playback->keyframes = memory_new(recording.ticks / KEYFRAME_INTERVAL + 1, sim->state_size);

    struct replay_summary played = {0};
    const bool indexed = build_index(playback, error);
    recording_summarise(&recording, sim, playback->state, &played);
    if (!indexed || !replay_check_result(&replay->summary, &played, error)) {
        playback_free(playback);
        return NULL;
    }
    playback_seek(playback, 0);
    return playback;
}

void playback_free(struct playback *playback)
{
    if (playback == NULL) {
        return;
    }
    recording_free(&playback->recording);
    free(playback->state);
    free(playback->points);
    free(playback->keyframes);
    free(playback);
}

void playback_seek(struct playback *playback, int64_t tick)
{
    const uint32_t last = playback->recording.ticks;
    const int64_t not_before_start = tick < 0 ? 0 : tick;
    const uint32_t target = not_before_start > last ? last : (uint32_t)not_before_start;
    memcpy(playback->state, keyframe(playback, target), playback->sim->state_size);
    playback->tick = target - target % KEYFRAME_INTERVAL;
    while (playback->tick < target) {
        playback_step(playback);
    }
    playback->events.count = 0;
}

void playback_trace(struct playback *playback, FILE *out)
{
    const struct recording *recording = &playback->recording;
    struct buffer line = {0};
    trace_header(playback->sim, recording, &line);
    playback_seek(playback, 0);
    do {
        trace_row(playback->sim, recording, playback->tick, playback->state, &line);
        fputs(line.data, out);
        buffer_resize(&line, 0);
    } while (playback_step(playback));
    buffer_free(&line);
}
