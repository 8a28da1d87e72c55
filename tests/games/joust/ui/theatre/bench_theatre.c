/* bench_theatre LEFT RIGHT [classic | modern]
 *
 * The worst seek in a charge of 384,000 cycles, and the worst frame while jumping between such
 * charges. Then the cost of watching the two warriors' whole match at top speed in the real arcade,
 * on SDL's dummy display. Times are this thread's CPU time.
 */
#include "core/base/rng.h"
#include "core/os/clock.h"
#include "core/os/console.h"
#include "games/joust/analysis/one_charge.h"
#include "games/joust/ui/arcade.h"

#include <math.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { SEEKS = 5000, JUMPS = 19, FRAMES_A_JUMP = 12 };

/* Against itself it is busy until the cycle limit. */
static const char restless[] = "((>+)*60(-<)*60)*-1";

struct timing {
    double total;
    double worst;
    int count;
};

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void add_since(struct timing *timing, double start)
{
    const double taken = milliseconds() - start;
    timing->total += taken;
    timing->worst = fmax(timing->worst, taken);
    timing->count++;
}

static void report(const char *what, struct timing timing)
{
    printf("%-34s mean %7.3f ms  worst %7.3f ms  (%d)\n", what, timing.total / timing.count,
           timing.worst, timing.count);
}

static void time_seeks(void)
{
    struct timing seeks = {0};
    struct match_playback *playback =
        one_charge_playback(JOUST_CLASSIC, JOUST_MAX_LENGTH, restless, restless);
    assert_int_equal(playback->log->cycles, playback->plan.rules->cycle_limit);

    struct rng rng = rng_make(0, 0);
    for (int i = 0; i < SEEKS; i++) {
        const int cycle = rng_range(&rng, 0, (int)playback->log->cycles);
        const double start = milliseconds();
        match_playback_seek(playback, cycle);
        add_since(&seeks, start);
    }
    report("a seek in a 384,000-cycle charge", seeks);
    match_playback_free(playback);
}

/* Backward, so that no charge has been preloaded ahead, and in real time, as a user would. */
static void time_jumps(void)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "classic", restless, restless);
    for (int jump = 0; jump < JUMPS; jump++) {
        driver_key(driver, "PageDown");
    }
    struct timing frames = {0};
    for (int frame = 0; frame < JUMPS * FRAMES_A_JUMP; frame++) {
        clock_sleep(CLOCK_SECOND / SCENE_TICK_RATE);
        const double start = milliseconds();
        if (frame % FRAMES_A_JUMP == 0) {
            driver_key(driver, "PageUp");
        }
        driver_run(driver, 1);
        driver_present(driver);
        add_since(&frames, start);
    }
    assert_sees(driver, "charge 1 of 20");
    report("a frame, jumping between them", frames);
    arcade_finish(driver, scratch);
}

static void time_frames(const char *left, const char *right, const char *rules)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver =
        DRIVER_START(&arcade_games, scratch, "joust", left, right, "--rules", rules);
    assert_scene(driver, "theatre");
    driver_key(driver, "Up Up Up");
    assert_sees(driver, "1 charge/s");

    struct timing frames = {0};
    struct timing saving = {0};
    while (saving.count == 0) {
        const double start = milliseconds();
        driver_run(driver, 1);
        driver_present(driver);
        add_since(strcmp(driver_scene(driver), "theatre") == 0 ? &frames : &saving, start);
    }
    report("a frame at top speed", frames);
    report("the frame that saves the replay", saving);
    arcade_finish(driver, scratch);

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-34s %.1f MiB\n", "peak resident memory", (double)usage.ru_maxrss / 1024);
}

int main(int argc, char **argv)
{
    if (argc < 3 || argc > 4) {
        console_report("usage: bench_theatre LEFT RIGHT [classic | modern]");
        return CONSOLE_BAD_USAGE;
    }
    time_seeks();
    time_jumps();
    time_frames(argv[1], argv[2], argc == 4 ? argv[3] : "modern");
    return CONSOLE_DONE;
}
