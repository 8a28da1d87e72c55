#include "core/audio/tune.h"
#include "core/os/path.h"
#include "games/joust/analysis/one_charge.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/art/sounds.h"
#include "support/testing.h"

#include <string.h>

/* Plays the playback out, and checks the sounds heard. A run of one sound counts once. */
static void assert_sounds(struct match_playback *playback, const char *expected)
{
    struct buffer heard = {0};
    struct sounds sounds = {0};
    const struct asset *last = NULL;
    do {
        struct cues cues = {0};
        match_playback_tick(playback);
        sounds_update(&sounds, playback, &cues);
        if (cues.count > 0 && cues.effects[0] != last) {
            last = cues.effects[0];
            buffer_printf(&heard, "%.*s ", (int)strcspn(last->name, "."), last->name);
        }
    } while (!playback->paused);
    assert_string_equal(buffer_text(&heard), expected);
    buffer_free(&heard);
    match_playback_free(playback);
}

TEST(sound_follows_the_action)
{
    assert_sounds(one_charge_playback(JOUST_MODERN, 20, "(>)*19[-]", "(>)*5"),
                  "bugle hoof clash hoof alarm haul flag-down ");
    assert_sounds(one_charge_playback(JOUST_MODERN, 20, ">(+)*40<<", ""),
                  "bugle build hoof tumble ");
    assert_sounds(one_charge_playback(JOUST_MODERN, 20, "", ""), "bugle draw ");
}

TEST(seeking_is_silent)
{
    struct match_playback *playback = one_charge_playback(JOUST_MODERN, 20, "(>)*19[-]", "");
    playback->paused = true;
    match_playback_seek(playback, playback->log->cycles);
    assert_sounds(playback, "");
}

TEST(every_tune_parses_and_the_titles_voices_end_together)
{
    for (size_t i = 0; i < joust_assets.count; i++) {
        const struct asset *file = &joust_assets.files[i];
        if (strcmp(path_extension(file->name), ".mml") != 0) {
            continue;
        }
        struct tune tune;
        struct error error;
        assert_true(tune_parse(file->data, &tune, &error));
        for (int voice = 0; voice < TUNE_VOICES && strcmp(file->name, "title.mml") == 0; voice++) {
            assert_in_range(tune.voices[voice].length, tune.length - TUNE_SAMPLE_RATE / 100,
                            tune.length);
        }
        tune_free(&tune);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_follows_the_action),
        cmocka_unit_test(seeking_is_silent),
        cmocka_unit_test(every_tune_parses_and_the_titles_voices_end_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
