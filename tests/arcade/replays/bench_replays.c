/* From the press on Replays to the list's first frame, with 5,000 files that the system has cached.
 */
#include "arcade/replays/sample.h"
#include "arcade/sofa.h"
#include "core/os/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FILES = 5000,
    MATCHES = 50,
    ROUNDS = 9,
    MIDDLE_ROUND = ROUNDS / 2,
    MINUTE = 60 * SIM_TICK_RATE
};

/* Of every ten replays, so many are `unusual`, and the rest are whole matches of Volleyring. */
struct folder_kind {
    const char *label;
    int share;
    struct sample_match unusual;
};

static int lowest_first(const void *first, const void *second)
{
    const int64_t *a = first;
    const int64_t *b = second;
    return (*a > *b) - (*a < *b);
}

static void fill(struct scratch *scratch, const struct folder_kind *kind)
{
    for (int i = 0; i < MATCHES; i++) {
        struct sample_match match =
            i % 10 < kind->share ? kind->unusual : (struct sample_match){.game = "volleyring"};
        match.seed = (uint64_t)i;
        struct replay replay = sample_play(match);
        for (int minute = i; minute < FILES; minute += MATCHES) {
            sample_put(scratch, &replay, minute, "");
        }
        replay_free(&replay);
    }
}

static int64_t time_deleting_all(const struct sofa *sofa)
{
    static const char *const steps[] = {"replays", "more", "scoreless", "more",
                                        "select",  "all",  "delete"};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        driver_choose(sofa->driver, 0, steps[i]);
    }
    driver_select(sofa->driver, 0, "yes");
    const int64_t start = clock_now();
    driver_tap(sofa->driver, 0, "a");
    driver_await_scene(sofa->driver, "replays");
    const int64_t took = clock_now() - start;
    assert_int_equal(sofa_replay_count(sofa), 0);
    return took;
}

static void measure(const struct folder_kind *kind)
{
    struct sofa sofa = sofa_start(1);
    int64_t times[ROUNDS];
    fill(sofa.scratch, kind);
    driver_select(sofa.driver, 0, "replays");
    for (int round = 0; round < ROUNDS; round++) {
        const int64_t start = clock_now();
        driver_tap(sofa.driver, 0, "a");
        driver_present(sofa.driver);
        times[round] = clock_now() - start;
        assert_scene(sofa.driver, "replays");
        driver_tap(sofa.driver, 0, "b");
    }
    assert_int_equal(sofa_replay_count(&sofa), FILES);
    const int64_t deleting = time_deleting_all(&sofa);
    qsort(times, ROUNDS, sizeof *times, lowest_first);
    printf("%d replays, %-44s median %.0f ms, worst %.0f ms; deleting %.0f ms\n", FILES,
           kind->label, (double)times[MIDDLE_ROUND] / CLOCK_MILLISECOND,
           (double)times[ROUNDS - 1] / CLOCK_MILLISECOND, (double)deleting / CLOCK_MILLISECOND);
    sofa_end(&sofa);
}

int main(void)
{
    static const struct folder_kind kinds[] = {
        {.label = "all finished:"},
        {"all restarted within two seconds:", 10, {"pong", .ticks = 2 * SIM_TICK_RATE}},
        {"a fifth quit after a minute, at 0-0 in sets:",
         2,
         {"volleyring", .ticks = MINUTE, .option = "sets", .value = 1}},
        {"all quit so:", 10, {"volleyring", .ticks = MINUTE, .option = "sets", .value = 1}},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        measure(&kinds[i]);
    }
    return EXIT_SUCCESS;
}
