/* The arcade on a headless sway of the test's own, which has no keyboard. */
#include "core/os/clock.h"
#include "core/os/process.h"
#include "games/registry.h"
#include "support/driver.h"
#include "support/process.h"

#include <SDL.h>
#include <unistd.h>

#define PATIENCE (60 * CLOCK_SECOND)

enum { NOBODY = 65534 };

static void tell_sway(const char *command)
{
    struct process process = PROCESS_RUN("swaymsg", command);
    assert_int_equal(process.status, 0);
    process_free(&process);
}

/* Runs real frames, tapping a button if one is given, until that scene is on top. */
static void await_scene(struct driver *driver, const char *scene, const char *button)
{
    for (const int64_t deadline = clock_now() + PATIENCE; !driver_in(driver, scene);) {
        assert_true(clock_now() < deadline);
        driver_present(driver);
        clock_sleep(CLOCK_SECOND / 10);
        driver_run(driver, 1);
        driver_tap(driver, 0, button);
    }
}

TEST(pads_work_with_no_keyboard_and_a_hidden_match_pauses)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&registry_games, scratch, "--mute");
    driver_plug(driver, 0);
    await_scene(driver, "play", "a");
    assert_null(SDL_GL_GetCurrentContext());

    tell_sway("workspace 2");
    await_scene(driver, "pause", "");
    driver_tap(driver, 0, "a");
    assert_scene(driver, "pause");

    tell_sway("workspace 1");
    await_scene(driver, "play", "a");
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

/* It will not run as root. Its configuration prints the name of its display, once there is one. */
static struct child_process *start_sway(struct scratch *scratch)
{
    const char *folder = scratch_path(scratch, "");
    const char *config =
        scratch_write(scratch, "config", "xwayland disable\nexec printenv WAYLAND_DISPLAY\n");
    SDL_setenv("XDG_RUNTIME_DIR", folder, 1);
    SDL_setenv("SWAYSOCK", scratch_path(scratch, "control"), 1);
    SDL_setenv("WLR_BACKENDS", "headless", 1);
    SDL_setenv("WLR_RENDERER", "pixman", 1);
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    const char *const as_nobody[] = {
        "setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "sway", "-c", config, NULL};
    const char *const as_self[] = {"sway", "-c", config, NULL};
    const bool root = geteuid() == 0 && chown(folder, NOBODY, NOBODY) == 0;
    struct error error;
    return process_spawn("/usr/bin/env", root ? as_nobody : as_self, &error);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pads_work_with_no_keyboard_and_a_hidden_match_pauses),
    };
    struct scratch *scratch = scratch_new();
    struct child_process *sway = start_sway(scratch);
    const char *display = NULL;
    int status = TESTING_SKIPPED;
    if (sway != NULL && process_read_line(sway, &display, PATIENCE) == PROCESS_OK) {
        SDL_setenv("WAYLAND_DISPLAY", display, 1);
        driver_use_display("wayland");
        status = cmocka_run_group_tests(tests, NULL, NULL);
    }
    if (sway != NULL) {
        process_end(sway, 0);
    }
    scratch_free(scratch);
    return status;
}
