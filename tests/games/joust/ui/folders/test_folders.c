/* Adding a folder as a hill, and every screen's use of it. */
#include "games/joust/analysis/rules_probe.h"
#include "games/joust/hill/house.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/ui/arcade.h"
#include "games/joust/ui/folders/add_folder.h"

#include <stdio.h>

static const struct joust_rules *verdict_on(const struct roster *roster)
{
    struct rules_probe probe = {0};
    while (!rules_probe_step(&probe, roster)) {
    }
    return rules_probe_verdict(&probe);
}

TEST(the_probe_tells_the_rule_sets_apart_and_says_nothing_when_unsure)
{
    struct roster classic = house_hill(joust_rules_get(JOUST_CLASSIC));
    assert_ptr_equal(verdict_on(&classic), joust_rules_get(JOUST_CLASSIC));
    roster_free(&classic);

    struct roster either = house_lessons();
    either.count--; /* The sprint needs a long tape. */
    assert_null(verdict_on(&either));
    either.count++;
    roster_free(&either);
    assert_null(verdict_on(&either));
}

static struct driver *start_on_folder(struct scratch *scratch)
{
    struct driver *driver =
        DRIVER_START(&arcade_games, scratch, "joust", arcade_write_modern_hill(scratch));
    driver_plug(driver, 0);
    driver_await(driver, "These look like modern warriors");
    return driver;
}

TEST(a_folder_from_the_command_line_is_remembered_with_its_rules_for_every_screen)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on_folder(scratch);
    assert_sees(driver, "3 of 4 tried");
    driver_choose(driver, 0, "switch");
    driver_await(driver, "4 warriors");
    assert_sees(driver, "modern rules");
    assert_int_equal(driver_stop(driver), 0);

    driver = arcade_visit(scratch, "rules");
    assert_int_equal(driver_services(driver)->notice_ticks, 0);
    assert_sees(driver, "\nclassic rules\n");
    driver_choose(driver, 0, "workshop");
    driver_await(driver, " of 5");
    assert_contains(driver_text_of(driver, "score"), "spring\nmodern rules");
    assert_sees(driver, "ann.careful");
    driver_tap(driver, 0, "b");

    driver_choose(driver, 0, "left");
    driver_tap(driver, 0, "back");
    driver_await(driver, "4 warriors · modern rules");
    driver_choose(driver, 0, driver_row(driver, "warriors", "bob.blind"));
    assert_int_equal(driver_stop(driver), 0);
    driver = arcade_visit(scratch, "start");
    assert_sees(driver, "bob.blind\n0\n");
    assert_sees(driver, "of 42");
    arcade_finish(driver, scratch);
}

TEST(the_suggestion_can_be_declined_and_is_not_made_again)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on_folder(scratch);
    driver_choose(driver, 0, "keep");
    driver_await(driver, "4 warriors");
    driver_tap(driver, 0, "leftshoulder y");
    driver_drop(driver, scratch_path(scratch, "hills/spring/"));
    driver_await(driver, "4 warriors");
    assert_sees(driver, "classic rules");
    assert_lacks(scratch_read(scratch, "data/settings.ini"), "folder_2");
    assert_int_equal(driver_stop(driver), 0);

    driver = DRIVER_START(&arcade_games, scratch, "joust", scratch_path(scratch, "hills/spring"),
                          "--rules", "modern");
    driver_await(driver, "42 charges a match");
    assert_sees(driver, "4 warriors");
    arcade_finish(driver, scratch);
}

TEST(a_pad_browses_to_a_folder_and_later_forgets_it)
{
    struct scratch *scratch = arcade_scratch();
    arcade_write_modern_hill(scratch);
    struct driver *driver = arcade_visit(scratch, "hill");
    arcade_command(driver, "add-folder");
    driver_choose(driver, 0, driver_row(driver, "folders", "Up one folder"));
    assert_contains(driver_focused_text(driver), "data");
    driver_choose(driver, 0, driver_row(driver, "folders", "hills"));
    driver_choose(driver, 0, driver_row(driver, "folders", "spring"));
    assert_sees(driver, "4 files");
    driver_choose(driver, 0, "folders-0");
    driver_await(driver, "These look like");
    driver_choose(driver, 0, "switch");
    driver_await(driver, "4 warriors");

    arcade_command(driver, "forget");
    driver_await(driver, "champion");
    assert_lacks(driver_text(driver), "spring");
    assert_lacks(scratch_read(scratch, "data/settings.ini"), "spring");
    assert_string_equal(scratch_read(scratch, "hills/spring/bob.sitter.bf"), "sits");
    arcade_finish(driver, scratch);
}

TEST(the_workshop_takes_a_typed_path_and_a_drop_and_keeps_its_text)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "odd; #1/only.bf", "<");
    struct driver *driver = arcade_visit(scratch, "workshop");
    driver_type(driver, " precious");
    driver_key(driver, "Ctrl+H");
    driver_choose(driver, DRIVER_KEYS, "add-folder");
    driver_key(driver, "X");
    driver_type(driver, "nowhere\n");
    assert_scene(driver, "text entry");
    driver_key(driver, "Ctrl+A");
    for (const char *at = scratch_path(scratch, "odd; #1"); *at != '\0'; at++) {
        driver_type(driver, (char[]){*at, '\0'});
    }
    driver_type(driver, "\n");
    driver_choose(driver, DRIVER_KEYS, "folders-0");
    driver_await(driver, "1st of 2");
    assert_contains(driver_text_of(driver, "score"), "odd; #1\nclassic rules");

    driver_drop(driver, arcade_write_modern_hill(scratch));
    driver_await(driver, "These look like");
    driver_choose(driver, 0, "switch");
    driver_await(driver, " of 5");
    assert_sees(driver, "precious");
    driver_key(driver, "Ctrl+H");
    driver_choose(driver, DRIVER_KEYS, "hill-3");
    driver_await(driver, "out of 20");
    arcade_finish(driver, scratch);
}

TEST(a_folder_with_no_warriors_is_refused_and_one_that_has_gone_says_so)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "papers/LICENSE", "");
    scratch_write(scratch, "data/settings.ini",
                  "[joust]\nhill = /no/such/hill\nfolder_3 = /no/such/hill\n");
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_await(driver, "This folder has gone");
    driver_drop(driver, scratch_path(scratch, "papers"));
    driver_await(driver, "there are no warriors in this folder");
    driver_tap(driver, 0, "a");
    assert_lacks(scratch_read(scratch, "data/settings.ini"), "papers");
    arcade_command(driver, "write");
    driver_await(driver, "nobody to play in hill");
    driver_await(driver, "out of 300");
    arcade_finish(driver, scratch);
}

TEST(one_folder_too_many_takes_the_last_place_and_namesakes_differ)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_title(scratch);
    struct services *services = driver_services(driver);
    for (int i = 0; i <= HILL_LIST_MAX_FOLDERS; i++) {
        char name[32];
        snprintf(name, sizeof name, "year-%d/hill", i);
        add_folder_remember(services, scratch_path(scratch, name), joust_rules_get(JOUST_MODERN));
    }
    assert_sees(driver, "9 folders are remembered at most");
    struct hill_list list = {0};
    hill_list_load(&list, services->store);
    assert_int_equal(list.count, HILL_LIST_MAX);
    assert_string_equal(list.entries[HILL_LIST_FIRST_FOLDER].name, "hill");
    assert_string_equal(hill_list_chosen(&list)->name, "year-9/hill");
    hill_list_free(&list);
    driver_choose(driver, 0, "hill");
    assert_sees(driver, "year-9/hill");
    arcade_finish(driver, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_probe_tells_the_rule_sets_apart_and_says_nothing_when_unsure),
        cmocka_unit_test(
            a_folder_from_the_command_line_is_remembered_with_its_rules_for_every_screen),
        cmocka_unit_test(the_suggestion_can_be_declined_and_is_not_made_again),
        cmocka_unit_test(a_pad_browses_to_a_folder_and_later_forgets_it),
        cmocka_unit_test(the_workshop_takes_a_typed_path_and_a_drop_and_keeps_its_text),
        cmocka_unit_test(a_folder_with_no_warriors_is_refused_and_one_that_has_gone_says_so),
        cmocka_unit_test(one_folder_too_many_takes_the_last_place_and_namesakes_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
