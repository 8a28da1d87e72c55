#include "games/joust/ui/study/visit.h"

#include "core/os/clock.h"
#include "games/joust/game.h"

#include <stdlib.h>
#include <string.h>

static const struct game *const joust_only[] = {&joust_game};
static const struct game_list games = {joust_only, COUNT_OF(joust_only)};

struct scratch *visit_scratch(void)
{
    unsetenv("TMPDIR");
    struct scratch *scratch = scratch_new();
    setenv("TMPDIR", scratch_path(scratch, "temporary"), true);
    return scratch;
}

struct driver *visit_start(struct scratch *scratch, enum visit_screen screen)
{
    static const char *const routes[] = {[VISIT_HILL] = "dpup dpup dpup a",
                                         [VISIT_LESSONS] = "dpup dpup a",
                                         [VISIT_WORKSHOP] = "dpup a"};
    struct driver *driver = DRIVER_START(&games, scratch, "joust");
    driver_plug(driver, 0);
    driver_tap(driver, 0, routes[screen]);
    return driver;
}

void visit_end(struct driver *driver, struct scratch *scratch)
{
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

void visit_await_no(struct driver *driver, const char *text)
{
    const int64_t deadline = clock_now() + 60 * CLOCK_SECOND;
    while (strstr(driver_text(driver), text) != NULL && clock_now() < deadline) {
        clock_sleep(CLOCK_MILLISECOND);
        driver_run(driver, 1);
    }
    assert_lacks(driver_text(driver), text);
}
