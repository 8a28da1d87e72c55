/* Data folders as people leave them. Each in `cases` says at its top what is odd about it. */
#include "arcade/sofa.h"
#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/store/players.h"

#include <stdlib.h>
#include <string.h>

static struct sofa start_on(const char *name)
{
    static const char *const files[] = {"players.ini", "tournaments.ini"};
    struct sofa sofa = sofa_start(0);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char *from = memory_printf(TEST_SOURCE_DIR "/cases/%s/%s", name, files[i]);
        char *to = memory_printf("data/%s", files[i]);
        struct buffer text = {0};
        struct error missing;
        if (file_read(from, SIZE_MAX, &text, &missing)) {
            scratch_write(sofa.scratch, to, text.data);
        }
        buffer_free(&text);
        free(to);
        free(from);
    }
    sofa_restart(&sofa, 2);
    return sofa;
}

static struct store *store_of(const struct sofa *sofa)
{
    return driver_services(sofa->driver)->store;
}

static int add_player(const struct sofa *sofa)
{
    int id = PLAYERS_GUEST;
    struct error error;
    assert_true(players_set_name(store_of(sofa), &id, "Newcomer", &error));
    return id;
}

TEST(one_bad_value_puts_by_only_its_own_tournament)
{
    struct sofa sofa = start_on("one-bad-value");
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "tournament");
    assert_scene(sofa.driver, "tournament entries");
    assert_contains(driver_services(sofa.driver)->notice,
                    "[pong], match1_score2 on line 31 is wrong");
    const char *put_by = scratch_read(sofa.scratch, "data/tournaments.ini.bad");
    assert_contains(put_by, "match1_score2 on line 31 is wrong");
    assert_contains(put_by, "match1_score1 = 7\nmatch1_score2 = l\n");
    assert_lacks(put_by, "volleyring");

    sofa_restart(&sofa, 2);
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "tournament");
    assert_sees(sofa.driver, "Volleyring, match 2 of 2");
    assert_int_equal(driver_services(sofa.driver)->notice_ticks, 0);
    sofa_end(&sofa);
}

TEST(keys_under_a_broken_header_belong_to_nobody)
{
    struct sofa sofa = start_on("unclosed-header");
    assert_contains(driver_services(sofa.driver)->notice,
                    "players.ini:8: this header lacks a bracket");
    assert_int_equal(players_list(store_of(&sofa)).count, 1);
    assert_string_equal(players_name(store_of(&sofa), 1).text, "Ann");
    assert_int_equal(add_player(&sofa), 3);
    players_add_win(store_of(&sofa), "pong", 1, 3);
    assert_contains(scratch_read(sofa.scratch, "data/players.ini"),
                    "name = Ann\npong_wins_against_3 = 1\n\n[player 2\nname = Bo\n");

    scratch_write(sofa.scratch, "data/players.ini",
                  "[player 1]\nname = Ann\nplayer 2]\nname = Bo\n[player 3]\nname = Cy [x]\n");
    store_refresh(store_of(&sofa));
    assert_string_equal(players_name(store_of(&sofa), 1).text, "Ann");
    assert_string_equal(players_name(store_of(&sofa), 3).text, "Cy [x]");
    sofa_end(&sofa);
}

TEST(players_with_no_version_are_of_version_1)
{
    struct sofa sofa = start_on("no-version");
    assert_int_equal(driver_services(sofa.driver)->notice_ticks, 0);
    assert_int_equal(players_list(store_of(&sofa)).count, 3);
    assert_int_equal(add_player(&sofa), 4);
    sofa_end(&sofa);
}

TEST(a_number_that_any_file_names_is_never_given_again)
{
    static const char *const cases[][2] = {
        {"data/players.ini", "[guest]\npong_wins_against_1 = 2\n"},
        {"data/players.ini", "[ Player 1\nname = Ann\n"},
        {"data/players.ini", "[file]\nversion = 2\n[player 1]\n"},
        {"data/players.ini.bad2", "[player 1]\nname = Ann\n"},
        {"data/settings.ini", "[pong]\nplayer2 = 1\n"},
        {"data/settings.ini", "[online]\nPlayer2: \"1\"\n"},
        {"data/tournaments.ini", "[pong]\nentrant3_player=1\n"},
        {"data/tournaments.ini.bad", "[pong]\nentrant3_player = 1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sofa sofa = sofa_start(0);
        scratch_write(sofa.scratch, cases[i][0], cases[i][1]);
        assert_int_equal(add_player(&sofa), 2);
        sofa_end(&sofa);
    }
}

TEST(a_file_that_is_deleted_stays_deleted)
{
    struct sofa sofa = start_on("no-version");
    struct error error;
    assert_true(file_remove(scratch_path(sofa.scratch, "data/players.ini"), &error));
    assert_int_equal(add_player(&sofa), 4);
    assert_lacks(scratch_read(sofa.scratch, "data/players.ini"), "Ann");
    sofa_end(&sofa);
}

TEST(three_whom_nothing_parts_stand_in_the_order_of_the_draw)
{
    struct sofa sofa = start_on("three-way-tie");
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "tournament");
    driver_run(sofa.driver, SCENE_TICK_RATE);
    assert_sees(sofa.driver, "Ann wins!");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_bad_value_puts_by_only_its_own_tournament),
        cmocka_unit_test(keys_under_a_broken_header_belong_to_nobody),
        cmocka_unit_test(players_with_no_version_are_of_version_1),
        cmocka_unit_test(a_number_that_any_file_names_is_never_given_again),
        cmocka_unit_test(a_file_that_is_deleted_stays_deleted),
        cmocka_unit_test(three_whom_nothing_parts_stand_in_the_order_of_the_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
