#include "core/sim/playback.h"

#include "core/base/memory.h"

#include <inttypes.h>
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
    playback->events.count = 0;
    playback->sim->step(playback->state, playback->recording.inputs[playback->tick++],
                        &playback->events);
    return true;
}

static bool passes_check(const struct playback *playback)
{
    const struct recording *recording = &playback->recording;
    return playback->tick % RECORDING_CHECK_INTERVAL != 0 ||
           recording->checks[playback->tick / RECORDING_CHECK_INTERVAL - 1] ==
               sim_hash(playback->sim, recording->setup.rules_version, playback->state);
}

/* Plays the whole recording once: checks its hashes, and notes keyframes, points and rallies. */
static bool survey(struct playback *playback, struct error *error)
{
    const struct sim *sim = playback->sim;
    size_t point_capacity = 0;
    struct sim_outcome before = sim->outcome(playback->state);
    memcpy(keyframe(playback, 0), playback->state, sim->state_size);

    while (!before.over && playback_step(playback)) {
        if (!passes_check(playback)) {
            return ERROR_FAIL(error,
                              "the replay is damaged: by tick %" PRIu32
                              " it no longer plays as it was recorded",
                              playback->tick);
        }
        if (playback->tick % KEYFRAME_INTERVAL == 0) {
            memcpy(keyframe(playback, playback->tick), playback->state, sim->state_size);
        }
        const struct sim_outcome after = sim->outcome(playback->state);
        if (after.score[0] != before.score[0] || after.score[1] != before.score[1]) {
            playback->points = memory_grow(playback->points, &point_capacity,
                                           playback->point_count + 1, sizeof(uint32_t));
            playback->points[playback->point_count++] = playback->tick;
        }
        if (after.rally == 1 && before.rally != 1) {
            playback->last_rally = playback->tick;
        }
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
    const bool surveyed = survey(playback, error);
    recording_summarise(&recording, sim, playback->state, &played);
    if (!surveyed || !replay_check_result(&replay->summary, &played, error)) {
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

uint8_t playback_input(const struct playback *playback, int seat)
{
    return playback->tick > 0 ? playback->recording.inputs[playback->tick - 1][seat] : 0;
}

void playback_trace(struct playback *playback, FILE *out)
{
    const struct sim *sim = playback->sim;
    fputs("tick\tinput1\tinput2", out);
    for (size_t i = 0; i < sim->field_count; i++) {
        fprintf(out, "\t%s", sim->fields[i].name);
    }
    playback_seek(playback, 0);
    do {
        fprintf(out, "\n%" PRIu32 "\t%d\t%d", playback->tick, playback_input(playback, 0),
                playback_input(playback, 1));
        for (size_t i = 0; i < sim->field_count; i++) {
            fprintf(out, "\t%" PRId32, sim_field_value(&sim->fields[i], playback->state));
        }
    } while (playback_step(playback));
    fputc('\n', out);
}
