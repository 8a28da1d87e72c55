/* The arcade as a process of its own, on machines that lack one thing or another. */
#include "core/os/clock.h"
#include "core/os/file.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    TWO_SECONDS_OF_SOUND = 2 * 44100 * 4,
    PATIENCE_MILLISECONDS = 60000,
    POLL_MILLISECONDS = 10
};

static const char warrior[] = "(>)*9([-]>)*200";

/* Its sound goes to a file, whose growth also shows that the arcade is running. */
struct run {
    struct scratch *scratch;
    struct buffer capture;
    struct process process;
};

static struct run start(struct scratch *scratch, const char *const *arguments, const char *variable)
{
    struct run run = {.scratch = scratch};
    buffer_printf(&run.capture, "SDL_DISKAUDIOFILE=%s", scratch_write(scratch, "sound.raw", ""));
    run.process = process_start(
        arguments, (const char *[]){"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=disk",
                                    run.capture.data, "XDG_DATA_HOME", variable, NULL});
    return run;
}

static void await_size(struct scratch *scratch, const char *name, uint64_t size)
{
    const char *path = scratch_path(scratch, name);
    for (int waited = 0; file_inspect(path).size < size; waited += POLL_MILLISECONDS) {
        assert_true(waited < PATIENCE_MILLISECONDS);
        clock_sleep(POLL_MILLISECONDS * CLOCK_MILLISECOND);
    }
}

static void assert_stops_cleanly(struct run *run, int signal_number)
{
    assert_int_equal(kill(run->process.id, signal_number), 0);
    process_wait(&run->process);
    if (run->process.status != 0) {
        fail_msg("status %d: %s", run->process.status, run->process.err.data);
    }
}

static void end(struct run *run)
{
    process_free(&run->process);
    buffer_free(&run->capture);
    scratch_free(run->scratch);
}

TEST(no_display_gets_a_message_and_status_1)
{
    testing_needs_posix("a display that can be taken away");
    struct scratch *scratch = scratch_new();
    struct process process =
        process_run((const char *[]){RINGSIDE, "--data-dir", scratch_path(scratch, "data"), NULL},
                    (const char *[]){"DISPLAY", "WAYLAND_DISPLAY=none", "SDL_VIDEODRIVER",
                                     "XDG_RUNTIME_DIR", NULL});
    assert_int_equal(process.status, 1);
    assert_ptr_equal(strstr(process.err.data, "ringside: no display"), process.err.data);
    process_free(&process);
    scratch_free(scratch);
}

TEST(with_no_sound_device_it_runs_silently)
{
    struct scratch *scratch = scratch_new();
    struct run run = start(
        scratch, (const char *[]){RINGSIDE, "--data-dir", scratch_path(scratch, "data"), NULL},
        "SDL_AUDIODRIVER=none-such");
    await_size(scratch, "data/settings.ini", 1);
    assert_stops_cleanly(&run, SIGTERM);
    assert_contains(run.process.err.data, "playing without sound");
    end(&run);
}

TEST(with_no_home_or_an_unwritable_folder_it_says_so_once_and_plays_on)
{
    for (int homeless = 0; homeless <= 1; homeless++) {
        struct scratch *scratch = scratch_new();
        const char *file = scratch_write(scratch, "warrior", warrior);
        struct run run =
            start(scratch,
                  (const char *[]){RINGSIDE, "joust", file, file, homeless ? NULL : "--data-dir",
                                   scratch_path(scratch, "warrior/data"), NULL},
                  "HOME");
        await_size(scratch, "sound.raw", TWO_SECONDS_OF_SOUND / 2);
        assert_stops_cleanly(&run, SIGTERM);
        const char *said = strstr(run.process.err.data, "playing on without saving");
        assert_non_null(said);
        assert_contains(said, homeless ? "set HOME" : "Not a directory");
        assert_lacks(said + 1, "playing on without saving");
        end(&run);
    }
}

TEST(sigint_and_sigterm_save_the_match_and_exit_cleanly)
{
    static const int signals[] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct scratch *scratch = scratch_new();
        const char *file = scratch_write(scratch, "warrior", warrior);
        struct run run = start(scratch,
                               (const char *[]){RINGSIDE, "joust", file, file, "--data-dir",
                                                scratch_path(scratch, "data"), NULL},
                               NULL);
        await_size(scratch, "data/settings.ini", 1);
        await_size(scratch, "sound.raw", TWO_SECONDS_OF_SOUND / 2);
        assert_stops_cleanly(&run, signals[i]);
        struct file_list replays;
        struct error error;
        assert_true(file_list(scratch_path(scratch, "data/replays"), &replays, &error));
        assert_int_equal(replays.count, 1);
        file_list_free(&replays);
        end(&run);
    }
}

TEST(an_empty_or_relative_xdg_data_home_is_ignored)
{
    static const char *const values[] = {"XDG_DATA_HOME=", "XDG_DATA_HOME=relative"};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        struct scratch *scratch = scratch_new();
        struct buffer home = {0};
        buffer_printf(&home, "HOME=%s", scratch_path(scratch, ""));
        struct run run =
            start(scratch, (const char *[]){"env", home.data, RINGSIDE, NULL}, values[i]);
        await_size(scratch, ".local/share/ringside/settings.ini", 1);
        assert_stops_cleanly(&run, SIGTERM);
        buffer_free(&home);
        end(&run);
    }
}

TEST(a_closed_or_unread_standard_error_does_no_harm)
{
    for (int unread = 0; unread <= 1; unread++) {
        struct scratch *scratch = scratch_new();
        struct buffer script = {0};
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        close(ends[0]);
        buffer_printf(&script, unread ? "exec \"$@\" 2>&%d" : "exec \"$@\" 2>&-", ends[1]);
        scratch_write(scratch, "data/settings.ini", "[sound]\nmusic = 0\neffects = loud\n");
        struct run run = start(scratch,
                               (const char *[]){"bash", "-c", script.data, "bash", RINGSIDE,
                                                "--data-dir", scratch_path(scratch, "data"), NULL},
                               NULL);
        await_size(scratch, "sound.raw", TWO_SECONDS_OF_SOUND / 2);
        assert_stops_cleanly(&run, SIGTERM);
        /* The warning has not gone to the first file that was opened. */
        const char *sound = scratch_read(scratch, "sound.raw");
        assert_null(memchr(sound, 'r', TWO_SECONDS_OF_SOUND / 2));
        close(ends[1]);
        buffer_free(&script);
        end(&run);
    }
}

static int loudest_with(const char *settings)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/settings.ini", settings);
    struct run run = start(
        scratch,
        (const char *[]){RINGSIDE, "volleyring", "--data-dir", scratch_path(scratch, "data"), NULL},
        NULL);
    await_size(scratch, "sound.raw", TWO_SECONDS_OF_SOUND);
    assert_stops_cleanly(&run, SIGTERM);
    const char *bytes = scratch_read(scratch, "sound.raw");
    int loudest = 0;
    for (size_t at = 0; at < TWO_SECONDS_OF_SOUND; at += sizeof(int16_t)) {
        int16_t sample = 0;
        memcpy(&sample, bytes + at, sizeof sample);
        loudest = int_max(loudest, abs(sample));
    }
    end(&run);
    return loudest;
}

TEST(the_title_tune_reaches_the_sound_device_at_the_music_volume)
{
    assert_in_range(loudest_with("[sound]\nmusic = 100\neffects = 0\n"), 3000, 15000);
    assert_in_range(loudest_with("[sound]\nmusic = 10\neffects = 100\n"), 300, 1500);
    assert_int_equal(loudest_with("[sound]\nmusic = 0\neffects = 100\n"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_display_gets_a_message_and_status_1),
        cmocka_unit_test(with_no_sound_device_it_runs_silently),
        cmocka_unit_test(with_no_home_or_an_unwritable_folder_it_says_so_once_and_plays_on),
        cmocka_unit_test(sigint_and_sigterm_save_the_match_and_exit_cleanly),
        cmocka_unit_test(an_empty_or_relative_xdg_data_home_is_ignored),
        cmocka_unit_test(a_closed_or_unread_standard_error_does_no_harm),
        cmocka_unit_test(the_title_tune_reaches_the_sound_device_at_the_music_volume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
