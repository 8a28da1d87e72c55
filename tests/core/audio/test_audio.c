#include "core/audio/synth.h"
#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

struct measure {
    uint32_t frames;
    int peak;
    int last_peak; /* Within the last tenth. */
    int rises;     /* From below zero to above it: for a steady wave, its periods. */
};

static struct measure play(const char *text, int percent)
{
    struct tune tune;
    struct error error;
    if (!tune_parse(text, &tune, &error)) {
        fail_msg("%s", error.message);
    }
    struct synth synth = synth_start(&tune);
    int16_t *samples = memory_new(tune.length + 1, SYNTH_CHANNELS * sizeof *samples);
    struct measure measure = {(uint32_t)synth_render(&synth, samples, tune.length + 1, percent), 0,
                              0, 0};
    for (size_t i = 1; i < measure.frames; i++) {
        const int sample = samples[i * SYNTH_CHANNELS];
        measure.peak = int_max(measure.peak, abs(sample));
        measure.last_peak =
            i * 10 / 9 < measure.frames ? 0 : int_max(measure.last_peak, abs(sample));
        measure.rises += sample > 0 && samples[(i - 1) * SYNTH_CHANNELS] < 0;
    }
    free(samples);
    tune_free(&tune);
    return measure;
}

TEST(notes_have_their_pitch_and_length)
{
    assert_int_equal(play("A: t60 a", 100).frames, TUNE_SAMPLE_RATE);
    assert_in_range(play("A: t60 a", 100).rises, 437, 441);
    assert_in_range(play("A: t60 > a", 100).rises, 875, 881);
    assert_in_range(play("B: t60 b-", 100).rises, 463, 467);
    assert_int_equal(play("A: t60 [[c8]2 r4.\nA: ]2 ; twice", 100).frames, 5 * TUNE_SAMPLE_RATE);
}

TEST(volume_steps_are_three_decibels_and_a_fade_dies_away)
{
    const int loudest = play("A: v15 a", 100).peak;
    assert_int_equal(play("A: v13 a", 100).peak, loudest / 2);
    assert_int_equal(play("A: v15 a", 50).peak, loudest / 2);
    assert_int_equal(play("A: t60 v15 s30 a", 100).last_peak, 0);
    assert_true(2 * TUNE_VOICES * loudest <= INT16_MAX);
}

TEST(a_bad_tune_says_where_and_why)
{
    static const char *const cases[][2] = {
        {"A: c x", "'x' is no command"},
        {"A: v16 c", "from 0 to 15"},
        {"B: [c", "voice B: a [ is never"},
        {"A: c ]2", "a ] has no ["},
        {"\nc d e", "line 2"},
        {"; nothing", "empty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct tune tune;
        struct error error;
        assert_false(tune_parse(cases[i][0], &tune, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static int play_folder(const char *folder)
{
    struct file_list names;
    struct error error;
    int played = 0;
    assert_true(file_list(folder, &names, &error));
    for (size_t i = 0; i < names.count; i++) {
        if (strcmp(path_extension(names.names[i]), ".mml") == 0) {
            char *path = path_join(folder, names.names[i]);
            struct buffer text = {0};
            assert_true(file_read(path, SIZE_MAX, &text, &error));
            assert_true(play(text.data, 100).peak > 100);
            played++;
            buffer_free(&text);
            free(path);
        }
    }
    file_list_free(&names);
    return played;
}

TEST(every_bundled_tune_parses_and_can_be_heard)
{
    static const char assets[] = TEST_SOURCE_DIR "/../../../assets";
    struct file_list folders;
    struct error error;
    int played = 0;
    assert_true(file_list(assets, &folders, &error));
    for (size_t i = 0; i < folders.count; i++) {
        char *folder = path_join(assets, folders.names[i]);
        played += play_folder(folder);
        free(folder);
    }
    file_list_free(&folders);
    assert_true(played > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_have_their_pitch_and_length),
        cmocka_unit_test(volume_steps_are_three_decibels_and_a_fade_dies_away),
        cmocka_unit_test(a_bad_tune_says_where_and_why),
        cmocka_unit_test(every_bundled_tune_parses_and_can_be_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
