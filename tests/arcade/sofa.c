#include "arcade/sofa.h"

#include "core/store/replay_folder.h"
#include "games/registry.h"

#include <stdlib.h>

static void start(struct sofa *sofa, int pads)
{
    sofa->driver = DRIVER_START(&registry_games, sofa->scratch, "--mute");
    for (int pad = 0; pad < pads; pad++) {
        driver_plug(sofa->driver, pad);
    }
}

struct sofa sofa_start(int pads)
{
    struct sofa sofa = {.scratch = scratch_new()};
    start(&sofa, pads);
    return sofa;
}

void sofa_restart(struct sofa *sofa, int pads)
{
    assert_int_equal(driver_stop(sofa->driver), 0);
    start(sofa, pads);
}

void sofa_end(struct sofa *sofa)
{
    assert_int_equal(driver_stop(sofa->driver), 0);
    scratch_free(sofa->scratch);
}

size_t sofa_replay_count(const struct sofa *sofa)
{
    struct replay_folder_list list = replay_folder_list(driver_host(sofa->driver)->store);
    const size_t count = list.count;
    replay_folder_list_free(&list);
    return count;
}

struct playback *sofa_last_match(const struct sofa *sofa)
{
    struct store *store = driver_host(sofa->driver)->store;
    struct replay_folder_list list = replay_folder_list(store);
    assert_true(list.count > 0);
    char *path = replay_folder_path(store, &list.entries[0].file);
    struct replay replay;
    struct error error;
    assert_true(replay_folder_read(path, &replay, &error));
    struct playback *playback = playback_open(
        game_find(&registry_games, replay.summary.game)->action->sim, &replay, &error);
    assert_non_null(playback);
    replay_free(&replay);
    free(path);
    replay_folder_list_free(&list);
    return playback;
}

uint8_t sofa_buttons_used(const struct sofa *sofa, int seat)
{
    struct playback *playback = sofa_last_match(sofa);
    uint8_t used = 0;
    while (playback_step(playback)) {
        used |= playback_input(playback, seat);
    }
    playback_free(playback);
    return used;
}
