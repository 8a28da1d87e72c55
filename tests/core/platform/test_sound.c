/* What reaches the sound device, which here is a file. */
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/platform/platform.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#define PATIENCE (60 * CLOCK_SECOND)

enum { QUARTER_SECOND = 44100 * 4 / 4, NOTICEABLE = 1000 };

static const char beep_tune[] = "A: t120 v15 o4 a16";
static const struct asset beep = {"beep", beep_tune, sizeof beep_tune - 1};

struct rig {
    struct scratch *scratch;
    struct platform platform;
    struct devices *devices;
    int64_t now;
};

static struct rig rig_open(const char *device)
{
    struct rig rig = {.scratch = scratch_new(), .devices = devices_new()};
    struct error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", device != NULL ? device : scratch_path(rig.scratch, "out"), 1);
    assert_true(platform_open(&rig.platform, &(struct platform_options){0}, &error));
    return rig;
}

/* The platform's clock runs far faster than the real one. */
static void await_more_sound(struct rig *rig)
{
    const char *path = scratch_path(rig->scratch, "out");
    const uint64_t goal = file_inspect(path).size + QUARTER_SECOND;
    for (const int64_t deadline = clock_now() + PATIENCE; file_inspect(path).size < goal;) {
        assert_true(clock_now() < deadline);
        rig->now += CLOCK_SECOND;
        platform_poll(&rig->platform, rig->devices, rig->now);
        clock_sleep(10 * CLOCK_MILLISECOND);
    }
}

struct peaks {
    int of[2];
};

/* Plays the beep, and closes the rig. */
static struct peaks rig_measure(struct rig *rig, int pan)
{
    struct cues cues = {0};
    cues_play_at(&cues, &beep, pan);
    mixer_play(rig->platform.mixer, &cues, 100);
    await_more_sound(rig);
    platform_close(&rig->platform);
    const char *bytes = scratch_read(rig->scratch, "out");
    const size_t count = file_inspect(scratch_path(rig->scratch, "out")).size / sizeof(int16_t);
    struct peaks peaks = {{0}};
    for (size_t i = 0; i < count; i++) {
        int16_t sample = 0;
        memcpy(&sample, bytes + i * sizeof sample, sizeof sample);
        peaks.of[i % 2] = int_max(peaks.of[i % 2], abs(sample));
    }
    scratch_free(rig->scratch);
    free(rig->devices);
    return peaks;
}

TEST(panning_fades_the_far_speaker_and_leaves_the_near_one)
{
    static const struct {
        int pan;
        int percents[2];
    } cases[] = {{0, {100, 100}}, {-100, {100, 0}}, {50, {50, 100}}, {999, {0, 100}}};
    int full = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct rig rig = rig_open(NULL);
        const struct peaks peaks = rig_measure(&rig, cases[i].pan);
        print_message("pan %d: peaks of %d and %d\n", cases[i].pan, peaks.of[0], peaks.of[1]);
        full = i == 0 ? peaks.of[0] : full;
        assert_true(full > NOTICEABLE);
        for (int side = 0; side < 2; side++) {
            assert_in_range(abs(100 * peaks.of[side] - full * cases[i].percents[side]), 0, full);
        }
    }
}

TEST(sound_comes_when_a_lost_or_missing_device_does)
{
    static const char *const devices[] = {"/dev/full", "/no/such/device"};
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        struct rig rig = rig_open(devices[i]);
        struct cues cues = {0};
        cues_play(&cues, &beep);
        mixer_play(rig.platform.mixer, &cues, 100);
        SDL_setenv("SDL_DISKAUDIOFILE", scratch_path(rig.scratch, "out"), 1);
        await_more_sound(&rig);
        assert_true(rig_measure(&rig, 0).of[0] > NOTICEABLE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(panning_fades_the_far_speaker_and_leaves_the_near_one),
        cmocka_unit_test(sound_comes_when_a_lost_or_missing_device_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
