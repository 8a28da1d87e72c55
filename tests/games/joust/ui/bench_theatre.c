/* bench_theatre LEFT RIGHT [classic | modern]
 *
 * The worst seek in a charge of 384,000 cycles, then the cost of watching the two warriors' whole
 * match at top speed in the real arcade, on SDL's dummy display. Times are this thread's CPU time.
 */
#include "core/base/rng.h"
#include "core/os/console.h"
#include "games/joust/ui/arcade.h"
#include "games/joust/ui/contests.h"

#include <math.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { SEEKS = 5000 };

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
    const char *restless = "((>+)*60(-<)*60)*-1";
    struct timing opening = {0};
    struct timing seeks = {0};
    double start = milliseconds();
    struct contest *contest = contests_charge(JOUST_CLASSIC, JOUST_MAX_LENGTH, restless, restless);
    add_since(&opening, start);
    assert_int_equal(contest->story->cycles, contest->plan.rules->cycle_limit);

    struct rng rng = rng_make(0, 0);
    for (int i = 0; i < SEEKS; i++) {
        const int cycle = rng_range(&rng, 0, (int)contest->story->cycles);
        start = milliseconds();
        contest_seek(contest, cycle);
        add_since(&seeks, start);
    }
    report("opening a 384,000-cycle charge", opening);
    report("a seek in it", seeks);
    contest_free(contest);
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
    time_frames(argv[1], argv[2], argc == 4 ? argv[3] : "modern");
    return CONSOLE_DONE;
}
