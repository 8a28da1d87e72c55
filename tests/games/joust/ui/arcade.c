#include "games/joust/ui/arcade.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/party/party.h"
#include "core/store/replay_folder.h"
#include "games/joust/engine/referee.h"
#include "games/joust/game.h"
#include "games/joust/hill/club/submission.h"
#include "games/joust/hill/house.h"
#include "games/joust/library/draft.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct game *const games[] = {&joust_game};
const struct game_list arcade_games = {games, COUNT_OF(games)};

struct scratch *arcade_scratch(void)
{
    unsetenv("TMPDIR");
    struct scratch *scratch = scratch_new();
    setenv("TMPDIR", scratch_path(scratch, "temporary"), true);
    setenv("HOME", scratch_path(scratch, "data"), true);
    return scratch;
}

struct driver *arcade_title(struct scratch *scratch)
{
    struct driver *driver = DRIVER_START(&arcade_games, scratch, "joust");
    driver_plug(driver, 0);
    assert_scene(driver, "joust title");
    return driver;
}

void arcade_open(struct driver *driver, const char *id)
{
    if (!driver_has(driver, id)) {
        driver_choose(driver, 0, "more");
    }
    driver_choose(driver, 0, id);
    if (strcmp(id, "rules") == 0) {
        driver_choose(driver, 0, "back");
    }
}

struct driver *arcade_visit(struct scratch *scratch, const char *id)
{
    struct driver *driver = arcade_title(scratch);
    arcade_open(driver, id);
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

struct driver *arcade_evening(struct scratch *scratch, const char *folder, const char *rules)
{
    char *settings =
        memory_printf("[joust]\nrules = %s\nfolder_1 = %s\nfolder_1_rules = %s\nhill = %s\n", rules,
                      folder, rules, folder);
    scratch_write(scratch, "data/settings.ini", settings);
    free(settings);
    return arcade_visit(scratch, "evening");
}

void arcade_name_pad(struct driver *driver, int pad, const char *name)
{
    struct services *services = driver_services(driver);
    struct error error;
    int player = PLAYERS_GUEST;
    assert_true(players_set_name(services->store, &player, name, &error));
    party_set_name(services->party, DEVICE_FIRST_PAD + pad, player);
}

void arcade_command(struct driver *driver, const char *id)
{
    driver_tap(driver, 0, "start");
    driver_choose(driver, 0, id);
}

const char *arcade_write_modern_hill(struct scratch *scratch)
{
    scratch_write(scratch, "hills/spring/ann.quick.bf", "(>)*9([-]>)*21");
    scratch_write(scratch, "hills/spring/ann.careful.bf", "(>+>-)*4(>[-])*21");
    scratch_write(scratch, "hills/spring/bob.blind.bf", "(>)*9((-)*128.>)*21");
    scratch_write(scratch, "hills/spring/bob.sitter.bf", "sits");
    return scratch_path(scratch, "hills/spring");
}

/* They are written plainly, since thousands of durable writes would take longer than the test. */
const char *arcade_write_crowd(struct scratch *scratch, const char *name, int count)
{
    const char *folder = scratch_path(scratch, name);
    struct error error;
    assert_true(file_make_folder(folder, &error));
    for (int i = 0; i < count; i++) {
        char *path = memory_printf("%s/knight-%03d.bf", folder, i);
        FILE *file = fopen(path, "w");
        assert_non_null(file);
        fprintf(file, "(.)*%d<", i + 1);
        fclose(file);
        free(path);
    }
    return folder;
}

const char *arcade_write_club(struct scratch *scratch, const char *folder, const char *const *names,
                              size_t name_count, size_t submissions)
{
    enum { SIZE = 12, STRIDE = 5 };
    const struct charter terms = {SIZE, joust_rules_get(JOUST_MODERN), RANKING_POINTS};
    struct roster house = house_hill(terms.rules);
    for (size_t i = 0; i < SIZE; i++) {
        char *name = memory_printf("%s/%s.bf", folder, warrior_name(house.warriors[i]));
        scratch_write(scratch, name, warrior_text(house.warriors[i]));
        free(name);
    }
    const char *path = scratch_path(scratch, folder);
    for (size_t i = 0; i < submissions; i++) {
        struct buffer text = {0};
        buffer_printf(&text, "%s", warrior_text(house.warriors[i * STRIDE % house.count]));
        struct submission submission = {
            .request = {path, names[i % name_count], ".bf", &text, terms, false}};
        job_run(submission_step, &submission, 1);
        assert_true(submission.ok);
        submission_free(&submission);
        buffer_free(&text);
    }
    roster_free(&house);
    return path;
}

void arcade_finish(struct driver *driver, struct scratch *scratch)
{
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

void arcade_await_no(struct driver *driver, const char *text)
{
    const int64_t deadline = clock_now() + 60 * CLOCK_SECOND;
    while (strstr(driver_text(driver), text) != NULL && clock_now() < deadline) {
        clock_sleep(CLOCK_MILLISECOND);
        driver_run(driver, 1);
    }
    assert_lacks(driver_text(driver), text);
}

int arcade_cycle(struct driver *driver)
{
    const char *counter = strstr(driver_text(driver), "\ncycle ");
    assert_non_null(counter);
    return counter != NULL ? (int)strtol(counter + strlen("\ncycle "), NULL, 10) : -1;
}

size_t arcade_replay_count(struct driver *driver)
{
    struct replay_folder_list list = replay_folder_list(driver_services(driver)->store);
    const size_t count = list.count;
    replay_folder_list_free(&list);
    return count;
}

size_t arcade_draft_count(struct driver *driver)
{
    struct draft_list drafts = draft_list(driver_services(driver)->store);
    const size_t count = drafts.count;
    draft_list_free(&drafts);
    return count;
}

int arcade_house_wins(const struct warrior *warrior)
{
    struct roster house = house_hill(warrior_rules(warrior));
    const struct joust_plan plan = joust_plan_make(warrior_rules(warrior), 0);
    int wins = 0;
    for (size_t i = 0; i < house.count; i++) {
        const struct joust_result result = referee_play(warrior, house.warriors[i], &plan);
        wins += joust_result_wins(&result, JOUST_LEFT);
    }
    roster_free(&house);
    return wins;
}
