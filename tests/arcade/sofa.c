#include "arcade/sofa.h"

#include "core/os/file.h"
#include "core/os/path.h"
#include "core/store/replay_folder.h"
#include "games/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

struct sofa sofa_start_with(int pads, const char *settings)
{
    return sofa_start_with_players(pads, settings, NULL);
}

struct sofa sofa_start_with_players(int pads, const char *settings, const char *players)
{
    struct sofa sofa = {.scratch = scratch_new()};
    scratch_write(sofa.scratch, "data/settings.ini", settings);
    if (players != NULL) {
        scratch_write(sofa.scratch, "data/players.ini", players);
    }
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

void sofa_restore(const struct sofa *sofa, const char *sample, const char *name)
{
    struct buffer text = {0};
    struct error error;
    char *path = path_join(SAMPLES, sample);
    assert_true(file_read(path, SIZE_MAX, &text, &error));
    scratch_write(sofa->scratch, name, text.data);
    buffer_free(&text);
    free(path);
}

void sofa_all_press(const struct sofa *sofa, int pads, const char *buttons)
{
    char button[32];
    for (int used = 0; sscanf(buttons, "%31s%n", button, &used) == 1; buttons += used) {
        for (int down = 1; down >= 0; down--) {
            for (int pad = 0; pad < pads; pad++) {
                driver_set(sofa->driver, pad, button, down);
            }
            driver_run(sofa->driver, 1);
        }
    }
}

void sofa_all_ready(const struct sofa *sofa, int pads)
{
    sofa_all_press(sofa, pads, "a");
    assert_sees(sofa->driver, "Starting in 3");
    sofa_await_scene(sofa, "play");
}

void sofa_quit_match(const struct sofa *sofa, int pad)
{
    if (!driver_in(sofa->driver, "pause") && pad == DRIVER_KEYS) {
        driver_key(sofa->driver, "Escape");
    } else if (!driver_in(sofa->driver, "pause")) {
        driver_tap(sofa->driver, pad, "start");
    }
    driver_choose(sofa->driver, pad, "quit");
    if (driver_in(sofa->driver, "pause")) {
        driver_choose(sofa->driver, pad, "yes");
    }
}

void sofa_await_scene(const struct sofa *sofa, const char *scene)
{
    for (int tick = 0; tick < 600 * SCENE_TICK_RATE && !driver_in(sofa->driver, scene); tick++) {
        driver_run(sofa->driver, 1);
    }
    assert_scene(sofa->driver, scene);
}

void sofa_await_results(const struct sofa *sofa)
{
    enum { LINGERING_TICKS = 80, DEAF_TICKS = 20 };
    sofa_await_scene(sofa, "results");
    driver_run(sofa->driver, LINGERING_TICKS);
    sofa_await_scene(sofa, "results");
    driver_run(sofa->driver, DEAF_TICKS);
}

const char *sofa_card_id(const struct sofa *sofa, int pad, const char *part)
{
    static char id[64];
    const char *focused = driver_focused(sofa->driver, pad);
    assert_contains(focused, "seat");
    snprintf(id, sizeof id, "%.*s-%s", (int)strlen("seat1"), focused, part);
    return id;
}

void sofa_choose_in_card(const struct sofa *sofa, int pad, const char *part)
{
    driver_choose(sofa->driver, pad, sofa_card_id(sofa, pad, part));
}

void sofa_open_name_picker(const struct sofa *sofa, int pad)
{
    sofa_choose_in_card(sofa, pad, "name");
    sofa_choose_in_card(sofa, pad, "manage");
}

void sofa_pick_name(const struct sofa *sofa, int pad, const char *name)
{
    sofa_choose_in_card(sofa, pad, "name");
    driver_choose(sofa->driver, pad,
                  driver_row(sofa->driver, sofa_card_id(sofa, pad, "names"), name));
}

void sofa_name_player(const struct sofa *sofa, int pad, const char *name)
{
    driver_choose(sofa->driver, pad, "card");
    sofa_open_name_picker(sofa, pad);
    driver_choose(sofa->driver, pad, "new");
    driver_type(sofa->driver, name);
    driver_type(sofa->driver, "\n");
    driver_run(sofa->driver, 1);
    sofa_choose_in_card(sofa, pad, "done");
}

void sofa_choose_more(const struct sofa *sofa, int pad, const char *id)
{
    driver_choose(sofa->driver, pad, "more");
    driver_choose(sofa->driver, pad, id);
}

size_t sofa_replay_count(const struct sofa *sofa)
{
    struct replay_folder_list list = replay_folder_list(driver_services(sofa->driver)->store);
    const size_t count = list.count;
    replay_folder_list_free(&list);
    return count;
}

struct playback *sofa_last_match(const struct sofa *sofa)
{
    struct store *store = driver_services(sofa->driver)->store;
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
        used |= recording_input(&playback->recording, playback->tick, seat);
    }
    playback_free(playback);
    return used;
}
