#include "games/joust/ui/arcade.h"

#include "core/store/shelf.h"
#include "games/joust/game.h"

#include <stdlib.h>
#include <string.h>

static const struct game *const games[] = {&joust_game};
const struct game_list arcade_games = {games, COUNT_OF(games)};

struct driver *arcade_title(struct scratch *scratch)
{
    struct driver *driver = DRIVER_START(&arcade_games, scratch, "joust");
    driver_plug(driver, 0);
    assert_scene(driver, "joust title");
    return driver;
}

struct driver *arcade_match(struct scratch *scratch, const char *rules, const char *left,
                            const char *right)
{
    struct driver *driver =
        DRIVER_START(&arcade_games, scratch, "joust", scratch_write(scratch, "blue.bf", left),
                     scratch_write(scratch, "gold.bf", right), "--rules", rules);
    driver_plug(driver, 0);
    assert_scene(driver, "theatre");
    return driver;
}

void arcade_finish(struct driver *driver, struct scratch *scratch)
{
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

int arcade_cycle(struct driver *driver)
{
    const char *counter = strstr(driver_text(driver), "\ncycle ");
    assert_non_null(counter);
    return counter != NULL ? (int)strtol(counter + strlen("\ncycle "), NULL, 10) : -1;
}

size_t arcade_replay_count(struct driver *driver)
{
    struct shelf_list list = shelf_list(driver_host(driver)->store);
    const size_t count = list.count;
    shelf_list_free(&list);
    return count;
}
