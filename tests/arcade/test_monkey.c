/* The soak. `test_monkey TICKS SEED` makes it as long as you like. */
#include "arcade/monkey.h"
#include "core/input/devices.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ACTS_A_SPELL = 150,
    ACTS_A_FRAME = 4,
    MOST_PRESSES_TO_LEAVE = 60,
    FEWEST_SCENES = 12,
    GROWTH_ALLOWED = 1024 * 1024, /* Sounds are kept once made, and so are lines of settings. */
};

/* Each spell starts somewhere else, or the monkey would seldom get far from the launcher. */
static const char *const doors[] = {
    "a a",
    "dpdown a a",
    "dpdown dpdown a a",
    "dpdown dpdown a dpdown a",
    "dpdown dpdown a dpup dpup a",
    "dpdown dpdown a dpup dpup dpup a",
    "dpdown dpdown a dpup dpup dpup dpup a",
    "dpup dpup dpup a",
    "dpup dpup a",
};

static long tick_goal = 40000;
static uint64_t seed = 1;

/* AddressSanitizer's own count, when it is linked. */
size_t sanitizer_bytes_in_use(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

static size_t bytes_in_use(void)
{
    return sanitizer_bytes_in_use != NULL ? sanitizer_bytes_in_use() : 0;
}

/* B leads out of everything, but for a match, which Start pauses, and whose menu ends in Quit. */
static void leave_by_pad(struct driver *driver)
{
    for (int presses = 0; !driver_in(driver, "launcher"); presses++) {
        if (presses == MOST_PRESSES_TO_LEAVE) {
            fail_msg("a pad cannot leave this %s:\n%s", driver_scene(driver), driver_text(driver));
        }
        if (driver_in(driver, "play")) {
            /* The monkey may have rebound pausing, so put that back first. */
            driver_host(driver)->devices->states[DEVICE_FIRST_PAD].bindings =
                *bindings_default(DEVICE_FIRST_PAD, true);
            driver_tap(driver, 0, "start");
            driver_tap(driver, 0, driver_in(driver, "pause") ? "dpup a" : "");
        } else if (driver_in(driver, "pause")) {
            /* B resumes, or moves to Quit if a seat has lost its pad. */
            driver_tap(driver, 0, "b");
            driver_tap(driver, 0, driver_in(driver, "pause") ? "a" : "");
        } else {
            driver_tap(driver, 0, "b");
        }
        driver_run(driver, 20);
    }
}

static int note_scene(struct buffer *seen, const char *scene)
{
    char word[64];
    snprintf(word, sizeof word, " %s,", scene);
    const bool fresh = strstr(buffer_text(seen), word) == NULL;
    if (fresh) {
        buffer_printf(seen, "%s", word);
    }
    return fresh;
}

TEST(nothing_crashes_or_grows_and_a_pad_can_always_leave)
{
    struct monkey monkey = monkey_start(seed);
    struct buffer seen = {0};
    int scenes = 0;
    size_t settled_bytes = 0;
    size_t last_bytes = 0;
    for (size_t spell = 0; monkey_ticks(&monkey) < tick_goal; spell++) {
        for (int act = 0; act < ACTS_A_SPELL; act++) {
            monkey_act(&monkey);
            const int fresh = note_scene(&seen, driver_scene(monkey.sofa.driver));
            scenes += fresh;
            if (fresh || act % ACTS_A_FRAME == 0) {
                driver_present(monkey.sofa.driver);
            }
        }
        monkey_calm(&monkey);
        leave_by_pad(monkey.sofa.driver);
        /* The same screen at the same size, so that the counts can be compared. */
        driver_tap(monkey.sofa.driver, 0, "leftshoulder");
        driver_resize(monkey.sofa.driver, SCREEN_WIDTH, SCREEN_HEIGHT);
        last_bytes = bytes_in_use();
        if (monkey_ticks(&monkey) < tick_goal / 2 && last_bytes > settled_bytes) {
            settled_bytes = last_bytes;
        }
        driver_tap(monkey.sofa.driver, 0, doors[spell % COUNT_OF(doors)]);
    }
    print_message("%ld ticks through%s heap at most %zu bytes in the first half, %zu at the end\n",
                  monkey_ticks(&monkey), seen.data, settled_bytes, last_bytes);
    assert_true(scenes >= FEWEST_SCENES);
    assert_true(last_bytes <= settled_bytes + GROWTH_ALLOWED);
    buffer_free(&seen);
    sofa_end(&monkey.sofa);
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        tick_goal = strtol(argv[1], NULL, 10);
        seed = strtoull(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_crashes_or_grows_and_a_pad_can_always_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
