/* Submitting from the workshop, and a hill's history. */
#include "games/joust/hill/club/charter.h"
#include "games/joust/hill/club/journal.h"
#include "games/joust/ui/arcade.h"

static const char *const names[] = {"ann", "bob"};
static const char rush[] = "(>)*9([-]>)*21";

static struct driver *visit(struct scratch *scratch, const char *folder)
{
    struct driver *driver = arcade_visit(scratch, "hill");
    driver_await_id(driver, "matrix");
    driver_drop(driver, folder);
    driver_await_scene(driver, "hill");
    driver_await_id(driver, "matrix");
    return driver;
}

static void write_a_rush(struct driver *driver)
{
    arcade_command(driver, "write");
    driver_key(driver, "Ctrl+A");
    driver_type(driver, rush);
}

/* Leaves the question open. */
static void try_as(struct driver *driver, int device, const char *name)
{
    driver_choose(driver, device, "menu");
    driver_choose(driver, device, "submit");
    driver_await_scene(driver, "text entry");
    driver_type(driver, name);
    driver_key(driver, "Return");
    driver_await_id(driver, "not-now");
}

static void agree(struct driver *driver, int device)
{
    driver_run(driver, SCENE_TICK_RATE);
    driver_choose(driver, device, "submit");
    driver_await_id(driver, "ok");
}

static size_t submissions(const char *folder)
{
    struct club_journal journal;
    struct error error;
    assert_true(club_journal_read(folder, &journal, &error));
    const size_t count = journal.count;
    club_journal_free(&journal);
    return count;
}

TEST(a_club_brings_its_own_rules_and_method_and_hides_its_files)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = visit(scratch, arcade_write_club(scratch, "club", names, 2, 3));
    assert_sees(driver, "modern rules, ranked by points");
    assert_false(driver_has(driver, "left-out"));
    assert_false(driver_has(driver, "rules"));
    driver_step(driver, 0, "hills", 1);
    assert_sees(driver, "modern rules, ranked by markov");
    arcade_finish(driver, scratch);
}

TEST(the_workshop_submits_only_once_that_is_agreed)
{
    static const int devices[] = {0, DRIVER_KEYS, DRIVER_FINGER};
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        struct scratch *scratch = arcade_scratch();
        const char *club = arcade_write_club(scratch, "club", names, 2, 1);
        const char *first = scratch_read(scratch, "club/ann.bf");
        struct driver *driver = visit(scratch, club);
        write_a_rush(driver);
        if (devices[i] == DRIVER_FINGER) {
            driver_use_touch(driver, 390, 844);
        }
        try_as(driver, devices[i], "ann");
        assert_shows(driver, "words", "Its last version was");
        driver_choose(driver, devices[i], "not-now");
        assert_scene(driver, "workshop");
        assert_int_equal(submissions(club), 1);

        try_as(driver, devices[i], "ann");
        agree(driver, devices[i]);
        assert_int_equal(submissions(club), 2);
        assert_string_equal(scratch_read(scratch, "club/ann.bf"), rush);
        assert_string_equal(scratch_read(scratch, "club/retired/ann.bf"), first);
        driver_choose(driver, devices[i], "ok");
        assert_scene(driver, "workshop");
        arcade_finish(driver, scratch);
    }
}

static void edit_and_save(struct driver *driver, const char *path)
{
    driver_drop(driver, path);
    driver_key(driver, "Ctrl+A");
    driver_type(driver, rush);
    driver_key(driver, "Ctrl+S");
    assert_sees(driver, "belongs to a club's hill");
}

TEST(saving_never_writes_over_a_clubs_warrior_or_a_retired_one)
{
    struct scratch *scratch = arcade_scratch();
    const char *club = arcade_write_club(scratch, "club", names, 2, 1);
    const char *first = scratch_read(scratch, "club/ann.bf");
    struct driver *driver = arcade_visit(scratch, "workshop");
    edit_and_save(driver, scratch_path(scratch, "club/ann.bf"));
    assert_string_equal(scratch_read(scratch, "club/ann.bf"), first);
    driver_choose(driver, 0, "submit");
    driver_await_scene(driver, "text entry");
    driver_key(driver, "Return");
    driver_await_id(driver, "not-now");
    agree(driver, 0);
    driver_choose(driver, 0, "ok");
    assert_int_equal(submissions(club), 2);
    assert_string_equal(scratch_read(scratch, "club/ann.bf"), rush);
    driver_key(driver, "Ctrl+S");
    driver_await(driver, "Saved ann");

    edit_and_save(driver, scratch_path(scratch, "club/retired/ann.bf"));
    driver_choose(driver, 0, "save-as");
    driver_key(driver, "Return");
    driver_run(driver, 2);
    assert_string_equal(scratch_read(scratch, "data/warriors/ann.bfjoust"), rush);
    assert_string_equal(scratch_read(scratch, "club/retired/ann.bf"), first);
    arcade_finish(driver, scratch);
}

TEST(a_plain_folder_becomes_a_club_and_gains_a_history)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "data/settings.ini", "[joust]\nrules = modern\n");
    const char *folder = arcade_write_modern_hill(scratch);
    struct driver *driver = visit(scratch, folder);
    arcade_command(driver, "history");
    assert_sees(driver, "No history yet");
    driver_choose(driver, 0, "ok");
    write_a_rush(driver);
    try_as(driver, 0, "squire");
    assert_shows(driver, "words", "hill of 40 places");
    assert_false(charter_exists(folder));
    agree(driver, 0);
    driver_choose(driver, 0, "ok");
    driver_choose(driver, 0, "back");
    driver_await_id(driver, "matrix");
    assert_sees(driver, "squire");
    arcade_command(driver, "history");
    assert_shows(driver, "outcome", "of 5");
    arcade_finish(driver, scratch);
}

TEST(a_bad_name_and_the_house_hill_are_refused)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = visit(scratch, arcade_write_club(scratch, "club", names, 2, 1));
    write_a_rush(driver);
    arcade_command(driver, "submit");
    driver_await_scene(driver, "text entry");
    driver_type(driver, "../out\n");
    assert_sees(driver, "cannot have /");
    driver_key(driver, "Escape");
    assert_scene(driver, "workshop");
    driver_key(driver, "Ctrl+R");
    arcade_command(driver, "submit");
    driver_await(driver, "Choose a folder");
    arcade_finish(driver, scratch);
}

TEST(the_history_is_read_by_pad_keys_and_finger)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = visit(scratch, arcade_write_club(scratch, "club", names, 2, 4));
    arcade_command(driver, "history");
    assert_shows(driver, "outcome", "bob ranks");
    driver_tap(driver, 0, "dpdown");
    assert_shows(driver, "outcome", "ann ranks");
    driver_key(driver, "Down");
    assert_shows(driver, "outcome", "bob ranks");
    driver_use_touch(driver, 390, 844);
    const struct rect chart = driver_rect(driver, "chart");
    driver_touch(driver, chart.x + 1, chart.y + chart.h / 2);
    assert_shows(driver, "outcome", "ann ranks");
    assert_lacks(driver_text_of(driver, "outcome"), "last version");
    driver_choose(driver, DRIVER_FINGER, "back");
    assert_scene(driver, "hill");
    arcade_finish(driver, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_club_brings_its_own_rules_and_method_and_hides_its_files),
        cmocka_unit_test(the_workshop_submits_only_once_that_is_agreed),
        cmocka_unit_test(saving_never_writes_over_a_clubs_warrior_or_a_retired_one),
        cmocka_unit_test(a_plain_folder_becomes_a_club_and_gains_a_history),
        cmocka_unit_test(a_bad_name_and_the_house_hill_are_refused),
        cmocka_unit_test(the_history_is_read_by_pad_keys_and_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
