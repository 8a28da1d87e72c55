/* bench_evening FOLDER [classic | modern]
 *
 * Watch the hill's knockout of that folder, in the real arcade at 1920x1080 on SDL's dummy display:
 * how long it and its matches last, and what its frames cost. Jobs have no threads, as in a
 * browser, so their slices are in the frames. Costs are this thread's CPU time.
 */
#include "core/job/job.h"
#include "core/os/console.h"
#include "games/joust/ui/arcade.h"

#include <math.h>
#include <time.h>

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void watch(struct driver *driver)
{
    const double frame = 1000.0 / SCENE_TICK_RATE;
    int ticks = 0;
    int late = 0;
    int match_ticks = 0;
    int matches[2] = {INT32_MAX, 0};
    double total = 0;
    double worst = 0;
    for (; !driver_has(driver, "finale"); ticks++) {
        const double start = milliseconds();
        driver_run(driver, 1);
        driver_present(driver);
        const double taken = milliseconds() - start;
        total += taken;
        worst = fmax(worst, taken);
        late += taken > frame;
        if (driver_has(driver, "broadcast")) {
            match_ticks++;
        } else if (match_ticks > 0) {
            matches[0] = int_min(matches[0], match_ticks);
            matches[1] = int_max(matches[1], match_ticks);
            match_ticks = 0;
        }
    }
    printf("the evening  %.1f minutes\n", ticks * frame / 60000);
    printf("a match      %d to %d seconds\n", matches[0] / SCENE_TICK_RATE,
           matches[1] / SCENE_TICK_RATE);
    printf("a frame      mean %.2f ms, worst %.2f ms, %d of %d late\n", total / ticks, worst, late,
           ticks);
}

int main(int argc, char **argv)
{
    if (argc < 2 || argc > 3) {
        console_report("usage: bench_evening FOLDER [classic | modern]");
        return CONSOLE_BAD_USAGE;
    }
    job_use_threads(false);
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_evening(scratch, argv[1], argc == 3 ? argv[2] : "modern");
    driver_resize(driver, 1920, 1080);
    driver_await_id(driver, "format");
    driver_choose(driver, 0, "start");
    watch(driver);
    arcade_finish(driver, scratch);
    return CONSOLE_DONE;
}
