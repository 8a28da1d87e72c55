/* The soak. `test_monkey TICKS SEED` makes it as long as you like. */
#include "arcade/monkey.h"
#include "core/input/devices.h"
#include "core/party/party.h"
#include "core/scene/controllers.h"
#include "games/volleyring/packs/drawing.h"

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
static const char *const doors[][3] = {
    {"volleyring", "start"},
    {"pong", "start"},
    {"volleyring", "doubles"},
    {"volleyring", "settings"},
    {"volleyring", "tournament"},
    {"pong", "tournament"},
    {"volleyring", "more", "tour"},
    {"tour", "map"},
    {"tour", "trials"},
    {"tour", "trials", "trials"},
    {"volleyring", "more", "training"},
    {"joust", "start"},
    {"joust", "left"},
    {"joust", "lessons"},
    {"joust", "workshop"},
    {"joust", "hill"},
    {"joust", "more", "breed"},
    {"party"},
    {"cup"},
    {"online"},
    {"replays"},
    {"fame"},
    {"tour", "challenge"},
    {"volleyring", "settings", "variants"},
    {"options"},
};

static long tick_goal = 40000;
static uint64_t seed = 1;

/* The heap during the soak: the most in its first half, and at its end. */
static size_t settled_bytes;
static size_t last_bytes;

/* AddressSanitizer's own count, when it is linked. */
size_t sanitizer_bytes_in_use(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

static size_t bytes_in_use(void)
{
    return sanitizer_bytes_in_use != NULL ? sanitizer_bytes_in_use() : 0;
}

/* B leads out of everything, but for a match, which Start pauses; a bout, which it skips; and an
 * evening, which asks first. */
static void try_to_leave(const struct sofa *sofa, int pad)
{
    struct driver *driver = sofa->driver;
    if (driver_in(driver, "evening") && driver_has(driver, "yes")) {
        driver_choose(driver, pad, "yes");
        return;
    }
    const bool asking = strcmp(driver_focused(driver, pad), "yes") == 0;
    const bool quitting = strcmp(driver_focused(driver, pad), "quit") == 0;
    const char *key = "Escape";
    const bool riding = driver_in(driver, "backing") && driver_has(driver, "skip");
    const char *button = driver_in(driver, "play") || riding ? "start" : "b";
    /* A restart is refused while a seat has no pad, so that question is backed out of. */
    if (driver_in(driver, "pause") && strstr(driver_text(driver), "Restart the match?") == NULL) {
        key = asking || quitting ? "Return" : "Up";
        button = asking || quitting ? "a" : "dpup";
    }
    if (pad == DRIVER_KEYS) {
        driver_key(driver, key);
    } else {
        driver_tap(driver, pad, button);
    }
}

/* A match heeds only those who have a seat in it, and that may be the keyboard alone. Nor does
 * one pad take the cards of the party from the others. */
static void leave_by_pad(const struct sofa *sofa)
{
    struct driver *driver = sofa->driver;
    struct party *party = driver_services(driver)->party;
    for (int presses = 0; !driver_in(driver, "launcher") || driver_has(driver, "yes"); presses++) {
        if (presses == MOST_PRESSES_TO_LEAVE) {
            fail_msg("a pad cannot leave this %s:\n%s", driver_scene(driver), driver_text(driver));
        }
        /* The monkey may have rebound pausing, so put that back first. */
        driver_services(driver)->devices->states[DEVICE_FIRST_PAD].bindings =
            *bindings_default(DEVICE_FIRST_PAD, true);
        const bool in_match =
            driver_in(driver, "play") || driver_in(driver, "pause") || driver_in(driver, "results");
        const bool shared =
            in_match || (driver_has(driver, "start-now") && party_present(party).count > 0);
        try_to_leave(sofa, shared && presses > MOST_PRESSES_TO_LEAVE / 3 ? DRIVER_KEYS : 0);
        driver_run(driver, driver_in(driver, "results") ? SCENE_TICK_RATE : 20);
    }
    controllers_unseat(driver_services(driver));
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        party_leave(party, device); /* So that the first pad has the next door's menu. */
    }
}

static void enter(struct driver *driver, const char *const door[3])
{
    for (size_t i = 0; i < COUNT_OF(doors[0]) && door[i] != NULL; i++) {
        driver_choose(driver, 0, door[i]);
    }
    while (strstr(driver_text(driver), "Starting in") != NULL) {
        driver_run(driver, SCENE_TICK_RATE);
    }
}

/* The monkey quits every match long before its end, so it is led to what lies beyond one. */
static void finish_tournament(const struct sofa *sofa)
{
    driver_choose(sofa->driver, 0, "volleyring");
    driver_choose(sofa->driver, 0, "tournament");
    driver_tap(sofa->driver, 0, "a");
    sofa_await_results(sofa);
    driver_choose(sofa->driver, 0, "continue");
    assert_scene(sofa->driver, "podium");
}

static void watch_highlights(const struct sofa *sofa)
{
    driver_choose(sofa->driver, 0, "volleyring");
    driver_key(sofa->driver, "S");
    sofa_await_results(sofa);
    driver_choose(sofa->driver, 0, "highlights");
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

/* The sample's cup has just had its bout. */
static void back_a_knight(const struct sofa *sofa)
{
    sofa_restore(sofa, "tournaments-2.ini", "data/tournaments.ini");
    driver_choose(sofa->driver, 0, "cup");
    driver_choose(sofa->driver, 0, "undo");
    driver_choose(sofa->driver, 0, "yes");
    driver_run(sofa->driver, SCENE_TICK_RATE);
    driver_choose(sofa->driver, 0, "play");
    assert_scene(sofa->driver, "backing");
}

TEST(nothing_crashes_on_the_podium_in_the_highlights_or_at_the_bout)
{
    static void (*const ways[])(const struct sofa *) = {finish_tournament, watch_highlights,
                                                        back_a_knight};
    for (size_t way = 0; way < COUNT_OF(ways); way++) {
        struct monkey monkey = monkey_start(seed);
        scratch_write(monkey.sofa.scratch, "data/settings.ini",
                      "[volleyring]\npoints = 3\nseat1 = normal\nseat2 = normal\n");
        sofa_restart(&monkey.sofa, 1);
        ways[way](&monkey.sofa);
        for (int act = 0; act < ACTS_A_SPELL; act++) {
            monkey_act(&monkey);
            driver_present(monkey.sofa.driver);
        }
        monkey_calm(&monkey);
        leave_by_pad(&monkey.sofa);
        sofa_end(&monkey.sofa);
    }
}

TEST(nothing_crashes_while_a_pack_is_made)
{
    static const char *const ways[] = {"facing", "pose-run", "picture"};
    struct monkey monkey = monkey_start(seed);
    const char *download = drawing_download(monkey.sofa.scratch);
    for (size_t way = 0; way < COUNT_OF(ways); way++) {
        driver_drop(monkey.sofa.driver, download);
        driver_await_id(monkey.sofa.driver, ways[way]);
        driver_choose(monkey.sofa.driver, 0, ways[way]);
        for (int act = 0; act < ACTS_A_SPELL; act++) {
            monkey_act(&monkey);
            if (act % ACTS_A_FRAME == 0) {
                driver_present(monkey.sofa.driver);
            }
        }
        monkey_calm(&monkey);
        leave_by_pad(&monkey.sofa);
    }
    sofa_end(&monkey.sofa);
}

TEST(nothing_crashes_and_a_pad_can_always_leave)
{
    struct monkey monkey = monkey_start(seed);
    struct buffer seen = {0};
    int scenes = 0;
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
        leave_by_pad(&monkey.sofa);
        /* The same screen at the same size, so that the counts can be compared. */
        driver_resize(monkey.sofa.driver, 640, 360);
        driver_select(monkey.sofa.driver, 0, doors[0][0]);
        last_bytes = bytes_in_use();
        if (monkey_ticks(&monkey) < tick_goal / 2 && last_bytes > settled_bytes) {
            settled_bytes = last_bytes;
        }
        enter(monkey.sofa.driver, doors[spell % COUNT_OF(doors)]);
    }
    print_message("%ld ticks through%s\n", monkey_ticks(&monkey), seen.data);
    assert_true(scenes >= FEWEST_SCENES);
    buffer_free(&seen);
    sofa_end(&monkey.sofa);
}

TEST(the_heap_did_not_grow)
{
    if (sanitizer_bytes_in_use == NULL) {
        print_message("The heap is measured only in a build with a sanitizer.\n");
        skip();
    }
    print_message("At most %zu bytes in the first half, %zu at the end\n", settled_bytes,
                  last_bytes);
    assert_in_range(last_bytes, 1, settled_bytes + GROWTH_ALLOWED);
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        tick_goal = strtol(argv[1], NULL, 10);
        seed = strtoull(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_crashes_on_the_podium_in_the_highlights_or_at_the_bout),
        cmocka_unit_test(nothing_crashes_while_a_pack_is_made),
        cmocka_unit_test(nothing_crashes_and_a_pad_can_always_leave),
        cmocka_unit_test(the_heap_did_not_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
