#include "core/input/devices.h"
#include "core/os/clock.h"
#include "games/joust/ui/arcade.h"
#include "games/joust/ui/folders/add_folder.h"

static void write_yours(struct scratch *scratch)
{
    scratch_write(scratch, "data/warriors/rusher.bf", "(>)*9(>[-])*-1");
    scratch_write(scratch, "data/warriors/sitter.bf", "sits (.)*5");
    scratch_write(scratch, "data/warriors/faller.bf", "<");
}

/* A point in the matrix, in percent of its width and height. */
static struct rect point_in_matrix(struct driver *driver, int across, int down)
{
    const struct rect matrix = driver_rect(driver, "matrix");
    return (struct rect){matrix.x + matrix.w * across / 100, matrix.y + matrix.h * down / 100, 0,
                         0};
}

TEST(a_pad_sees_both_house_hills_and_every_ranking)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_await(driver, "15 warriors");
    assert_sees(driver, "classic rules, ranked by wins");
    assert_sees(driver, "1st of 15");
    driver_tap(driver, 0, "dpdown dpdown dpright dpright dpright dpright dpright");
    driver_shot(driver, "hill");
    driver_tap(driver, 0, "x");
    assert_sees(driver, "ranked by points");
    driver_tap(driver, 0, "x x");
    assert_sees(driver, "ranked by traditional");
    driver_tap(driver, 0, "x");
    assert_sees(driver, "ranked by iterated");
    driver_tap(driver, 0, "y");
    driver_await(driver, "42 charges a match");
    assert_sees(driver, "modern rules, ranked by markov");
    driver_shot(driver, "hill-modern");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    assert_sees(driver, "modern");
    arcade_finish(driver, scratch);
}

TEST(a_cell_opens_its_own_match_by_pad_or_mouse)
{
    struct scratch *scratch = arcade_scratch();
    write_yours(scratch);
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "3 warriors");
    assert_sees(driver, "rusher\n1st of 3\n20\nsitter\n2nd of 3\n0\n");
    driver_tap(driver, 0, "dpdown dpright");
    assert_sees(driver, "sitter\n2nd of 3\n20\nfaller\n3rd of 3\n0\n");
    driver_shot(driver, "hill-yours");
    driver_tap(driver, 0, "a");
    assert_scene(driver, "theatre");
    assert_sees(driver, "faller");
    assert_lacks(driver_text(driver), "rusher");
    driver_tap(driver, 0, "b");

    const struct rect cell = point_in_matrix(driver, 52, 90); /* The last row's first. */
    driver_click(driver, cell.x, cell.y);
    assert_scene(driver, "theatre");
    assert_sees(driver, "rusher");
    assert_lacks(driver_text(driver), "sitter");
    driver_tap(driver, 0, "b rightshoulder");
    driver_await(driver, "18 warriors");
    arcade_finish(driver, scratch);
}

TEST(a_broken_file_is_listed_and_joins_the_hill_once_mended)
{
    struct scratch *scratch = arcade_scratch();
    write_yours(scratch);
    scratch_write(scratch, "data/warriors/unfinished.bf", "a loop\n>>>>>>[-");
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "3 warriors");
    assert_sees(driver, "1 left out\nunfinished.bf\n2:7: ");
    driver_tap(driver, 0, "back");
    assert_sees(driver, ">>>>>>[-");
    driver_shot(driver, "hill-left-out");
    driver_tap(driver, 0, "a");
    driver_await(driver, "There will be a score");
    driver_tap(driver, 0, "dpright x y b"); /* The cursor starts at the error. */
    driver_await(driver, "4 warriors");
    assert_lacks(driver_text(driver), "left out");
    arcade_finish(driver, scratch);
}

TEST(a_hill_that_arrives_as_its_errors_are_opened_can_be_drawn)
{
    struct scratch *scratch = arcade_scratch();
    write_yours(scratch);
    scratch_write(scratch, "data/warriors/unfinished.bf", "[-");
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_hold(driver, 0, "rightshoulder", true);
    /* A press in every tick, so that one of them falls in the tick that brings the hill. */
    for (int tick = 0; tick < 60000 && driver_in(driver, "hill"); tick++) {
        devices_press(driver_services(driver)->devices, DEVICE_FIRST_PAD, CODE_PAD_BACK, false);
        devices_press(driver_services(driver)->devices, DEVICE_FIRST_PAD, CODE_PAD_BACK, true);
        clock_sleep(CLOCK_MILLISECOND);
        driver_run(driver, 1);
    }
    assert_scene(driver, "left out");
    assert_sees(driver, "1st of 3");
    arcade_finish(driver, scratch);
}

TEST(an_empty_hill_says_what_to_do_and_leads_to_the_workshop)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "A hill needs two warriors");
    driver_shot(driver, "hill-empty");
    driver_tap(driver, 0, "a");
    assert_scene(driver, "workshop");
    driver_tap(driver, 0, "b");
    driver_await(driver, "A hill needs two warriors");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

TEST(a_long_computation_shows_its_progress_and_can_be_cancelled)
{
    testing_needs_posix("quick folders of 2,000 files, which Wine searches anew for each");
    struct scratch *scratch = arcade_scratch();
    const char *crowd = arcade_write_crowd(scratch, "crowd", 2000);
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_drop(driver, crowd);
    driver_await(driver, "of 1999000 matches");
    driver_shot(driver, "hill-progress");
    driver_tap(driver, 0, "b");
    assert_sees(driver, "Cancelled");
    scratch_write(scratch, "crowd/one-too-many.bf", "");
    driver_tap(driver, 0, "a");
    driver_await(driver, "limit of 2,000");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

TEST(a_large_hill_scrolls_to_its_far_corner)
{
    struct scratch *scratch = arcade_scratch();
    const char *crowd = arcade_write_crowd(scratch, "crowd", 118);
    scratch_write(scratch,
                  "crowd/騎士 Ærøskøbing, with a name that goes on and on and on and on.bf",
                  "(.)*999<");
    scratch_write(scratch, "crowd/worst.bf", "<");
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_drop(driver, crowd);
    driver_await(driver, "all 7140 matches");
    assert_sees(driver, "騎士 Ærø");
    assert_lacks(driver_text(driver), "a name that goes");
    assert_lacks(driver_text(driver), "worst");
    for (int page = 0; page < 9; page++) {
        driver_tap(driver, 0, "righttrigger");
    }
    assert_sees(driver, "worst\n120th of 120");
    driver_shot(driver, "hill-large");
    const struct rect overview = driver_rect(driver, "overview");
    driver_click(driver, overview.x, overview.y);
    assert_sees(driver, "\n1st of 120");
    const struct rect corner = point_in_matrix(driver, 1, 1);
    driver_mouse(driver, corner.x, corner.y, false);
    driver_wheel(driver, -10);
    assert_sees(driver, "\n31st of 120");
    arcade_finish(driver, scratch);
}

TEST(cells_show_margins_columns_have_names_and_the_cursor_keeps_its_column)
{
    struct scratch *scratch = arcade_scratch();
    write_yours(scratch);
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "3 warriors");
    assert_sees(driver, "\nrusher\nsitter\nfaller\n1\nrusher\n40\n20\n20\n");
    assert_sees(driver, "\n3\nfaller\n0\n-20\n-20\n");
    driver_tap(driver, 0, "dpdown");
    assert_sees(driver, "sitter\n2nd of 3\nwins\n20\n1 won\n1 lost\n0 drawn");
    driver_tap(driver, 0, "dpdown");
    assert_sees(driver, "faller\n3rd of 3\n0\nsitter\n2nd of 3\n20\n");

    const struct rect strip = driver_rect(driver, "charges");
    driver_click(driver, strip.x + strip.w - 1, strip.y);
    assert_sees(driver, "charge 20 of 20");
    driver_tap(driver, 0, "b dpup a");
    assert_scene(driver, "profile");
    assert_sees(driver, "\nsitter\n");
    arcade_finish(driver, scratch);
}

TEST(namesakes_can_be_told_apart_and_what_is_no_warrior_is_listed)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "data/warriors/rush.bf", "(>)*133(>[-])*-1");
    scratch_write(scratch, "data/warriors/rush.txt", "(>)*133(>[+])*-1");
    scratch_write(scratch, "data/warriors/champion.bf", "(>)*132(>[-])*-1");
    scratch_write(scratch, "data/warriors/LICENSE", "Do as you like.");
    scratch_write(scratch, "data/warriors/old/one.bf", "<");
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_tap(driver, 0, "leftshoulder");
    driver_await(driver, "18 warriors");
    assert_sees(driver, "\nrush.bf\n");
    assert_sees(driver, "\nrush.txt\n");
    assert_sees(driver, "\nchampion\n");
    assert_sees(driver, "\nchampion (house)\n");
    assert_sees(driver, "2 left out\nLICENSE\na document");
    driver_shot(driver, "hill-namesakes");
    arcade_command(driver, "left-out");
    driver_choose(driver, 0, driver_row(driver, "files", "old"));
    assert_scene(driver, "left out");
    assert_contains(driver_focused_text(driver), "folder");
    arcade_finish(driver, scratch);
}

TEST(by_touch_alone_at_390x844)
{
    struct scratch *scratch = arcade_scratch();
    arcade_write_crowd(scratch, "data/warriors", 400);
    struct driver *driver = DRIVER_START(&arcade_games, scratch, "joust");
    driver_use_touch(driver, 390, 844);
    driver_choose(driver, DRIVER_FINGER, "hill");
    driver_step(driver, DRIVER_FINGER, "hills", 1);
    driver_await(driver, "400 warriors");

    /* A swipe scrolls both ways, and chooses nothing. */
    const struct rect cell = point_in_matrix(driver, 90, 90);
    assert_lacks(driver_text(driver), "knight-385");
    driver_swipe(driver, cell.x, cell.y, -150, -300);
    assert_scene(driver, "hill");
    assert_sees(driver, "knight-385");
    assert_sees(driver, "knight-399\n20\nknight-398\n0\n");

    /* A tap selects, far below the diagonal; and the button, or a second tap, watches. */
    driver_touch(driver, cell.x, cell.y);
    assert_scene(driver, "hill");
    assert_sees(driver, "\n0\nknight-39");
    assert_lacks(driver_text(driver), "knight-399");
    driver_choose(driver, DRIVER_FINGER, "open");
    assert_scene(driver, "theatre");
    driver_choose(driver, DRIVER_FINGER, "back");
    driver_touch(driver, cell.x, cell.y);
    assert_scene(driver, "theatre");
    driver_choose(driver, DRIVER_FINGER, "back");

    /* The map leads to the far corner, and a name to its profile. */
    const struct rect map = driver_rect(driver, "overview");
    driver_touch(driver, map.x + map.w - 1, map.y + map.h - 1);
    assert_sees(driver, "\n400\nknight-000\n");
    const struct rect name = point_in_matrix(driver, 10, 97);
    driver_touch(driver, name.x, name.y);
    assert_scene(driver, "profile");
    assert_sees(driver, "400th of 400");
    driver_choose(driver, DRIVER_FINGER, "matches-1");
    const struct rect strip = driver_rect(driver, "charge");
    driver_touch(driver, strip.x + strip.w - 1, strip.y + 1);
    assert_contains(driver_text_of(driver, "match"), "Charge 20, ");
    driver_choose(driver, DRIVER_FINGER, "watch");
    assert_sees(driver, "knight-398");
    driver_choose(driver, DRIVER_FINGER, "back");
    driver_step(driver, DRIVER_FINGER, "tabs", 1);
    driver_await_id(driver, "reading");
    driver_step(driver, DRIVER_FINGER, "cell", 2);
    assert_contains(driver_text_of(driver, "reading"), "cell 2:");
    arcade_finish(driver, scratch);
}

TEST(by_pad_alone_at_1920x1080)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "data/warriors/Łukasz.bf", "(>)*9(>[-])*-1");
    scratch_write(scratch, "data/warriors/山田.bf", "sits");
    scratch_write(scratch, "data/warriors/Олена.bf", "<");
    struct driver *driver = arcade_title(scratch);
    driver_resize(driver, 1920, 1080);
    arcade_open(driver, "hill");
    driver_step(driver, 0, "hills", 1);
    driver_await(driver, "3 warriors");
    driver_tap(driver, 0, "dpright");
    assert_sees(driver, "Łukasz\n1st of 3\n20\nОлена\n3rd of 3\n0\n");
    driver_choose(driver, 0, "open");
    assert_scene(driver, "theatre");
    driver_choose(driver, 0, "back");
    arcade_command(driver, "profile");
    driver_choose(driver, 0, driver_row(driver, "matches", "山田"));
    assert_scene(driver, "theatre");
    assert_lacks(driver_text(driver), "Олена");
    arcade_finish(driver, scratch);
}

TEST(a_folder_that_has_gone_is_no_file_to_fix_and_can_be_looked_for_again)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_title(scratch);
    add_folder_remember(driver_services(driver), scratch_path(scratch, "hills/spring"),
                        joust_rules_get(JOUST_MODERN));
    arcade_open(driver, "hill");
    driver_await(driver, "This folder has gone");
    assert_false(driver_has(driver, "left-out"));
    arcade_write_modern_hill(scratch);
    driver_choose(driver, 0, "again");
    driver_await_id(driver, "matrix");
    arcade_finish(driver, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_sees_both_house_hills_and_every_ranking),
        cmocka_unit_test(a_cell_opens_its_own_match_by_pad_or_mouse),
        cmocka_unit_test(a_broken_file_is_listed_and_joins_the_hill_once_mended),
        cmocka_unit_test(a_hill_that_arrives_as_its_errors_are_opened_can_be_drawn),
        cmocka_unit_test(an_empty_hill_says_what_to_do_and_leads_to_the_workshop),
        cmocka_unit_test(a_long_computation_shows_its_progress_and_can_be_cancelled),
        cmocka_unit_test(a_large_hill_scrolls_to_its_far_corner),
        cmocka_unit_test(cells_show_margins_columns_have_names_and_the_cursor_keeps_its_column),
        cmocka_unit_test(namesakes_can_be_told_apart_and_what_is_no_warrior_is_listed),
        cmocka_unit_test(by_touch_alone_at_390x844),
        cmocka_unit_test(by_pad_alone_at_1920x1080),
        cmocka_unit_test(a_folder_that_has_gone_is_no_file_to_fix_and_can_be_looked_for_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
