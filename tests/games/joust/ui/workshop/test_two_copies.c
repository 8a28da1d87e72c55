/* What a second copy of the arcade, or a kill, does to a warrior that is being saved. */
#include "core/os/file.h"
#include "games/joust/ui/arcade.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define DRAFT "data/drafts/1.draft"
#define DRAFT_HEADER "ringside draft 1\nname: page\n\n"

/* Every change to the disk ends in a rename or a removal. The interruption comes just before one.
 */
static struct {
    int steps_left; /* 0 for none. */
    void (*happen)(struct scratch *scratch);
    struct scratch *scratch;
} interruption;

static void step(void)
{
    if (interruption.steps_left > 0 && --interruption.steps_left == 0) {
        interruption.happen(interruption.scratch);
    }
}

static void interrupt(int steps, void (*happen)(struct scratch *scratch), struct scratch *scratch)
{
    interruption.steps_left = steps;
    interruption.happen = happen;
    interruption.scratch = scratch;
}

int real_rename(const char *from, const char *to) __asm__("__real_rename");
int real_remove(const char *path) __asm__("__real_remove");
int counted_rename(const char *from, const char *to) __asm__("__wrap_rename");
int counted_remove(const char *path) __asm__("__wrap_remove");

int counted_rename(const char *from, const char *to)
{
    step();
    return real_rename(from, to);
}

int counted_remove(const char *path)
{
    step();
    return real_remove(path);
}

static struct driver *edit(struct scratch *scratch, const char *path)
{
    struct driver *driver = arcade_visit(scratch, "workshop");
    if (path != NULL) {
        driver_drop(driver, path);
    }
    driver_key(driver, "Ctrl+A");
    driver_type(driver, "mine");
    return driver;
}

TEST(a_name_that_is_taken_between_the_asking_and_the_saving_is_asked_for_again)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = edit(scratch, NULL);
    driver_key(driver, "Ctrl+S");
    driver_hold_key(driver, "Return", true);
    scratch_write(scratch, "data/warriors/my-warrior.bfjoust", "theirs");
    driver_hold_key(driver, "Return", false);
    assert_sees(driver, "has just taken that name");
    driver_key(driver, "Return");
    assert_string_equal(scratch_read(scratch, "data/warriors/my-warrior.bfjoust"), "theirs");
    assert_string_equal(scratch_read(scratch, "data/warriors/my-warrior-2.bfjoust"), "mine");
    arcade_finish(driver, scratch);
}

TEST(agreeing_to_overwrite_one_version_of_a_file_does_not_overwrite_the_next)
{
    static const char *const names[] = {"data/warriors/a.bf", "elsewhere/a.bf"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct scratch *scratch = arcade_scratch();
        struct driver *driver = edit(scratch, scratch_write(scratch, names[i], "first"));
        scratch_write(scratch, names[i], "second");
        driver_key(driver, "Ctrl+S");
        scratch_write(scratch, names[i], "the third");
        driver_choose(driver, DRIVER_KEYS, "overwrite");
        driver_run_until(driver, "The file has changed", 2);
        assert_string_equal(scratch_read(scratch, names[i]), "the third");
        driver_choose(driver, DRIVER_KEYS, "overwrite");
        assert_string_equal(scratch_read(scratch, names[i]), "mine");
        arcade_finish(driver, scratch);
    }
}

static void write_more_and_quit(struct scratch *scratch)
{
    scratch_write(scratch, DRAFT, DRAFT_HEADER "early and late");
}

TEST(what_another_copy_adds_while_its_draft_is_taken_over_is_not_lost)
{
    testing_needs_posix("rename and remove");
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, DRAFT, DRAFT_HEADER "early");
    struct driver *driver = arcade_visit(scratch, "workshop");
    interrupt(1, write_more_and_quit, scratch);
    driver_choose(driver, 0, "resume");
    assert_sees(driver, "early and late");
    assert_int_equal(arcade_draft_count(driver), 1);
    arcade_finish(driver, scratch);
}

TEST(a_draft_that_has_gone_since_it_was_offered_says_so)
{
    struct scratch *scratch = arcade_scratch();
    const char *path = scratch_write(scratch, DRAFT, DRAFT_HEADER "early");
    struct driver *driver = arcade_visit(scratch, "workshop");
    struct error error;
    assert_true(file_remove(path, &error));
    driver_choose(driver, 0, "resume");
    driver_run_until(driver, "Another copy of the arcade has saved, taken or deleted it.", 2);
    arcade_finish(driver, scratch);
}

TEST(a_draft_that_has_grown_since_it_was_listed_is_deleted_only_at_the_second_asking)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, DRAFT, DRAFT_HEADER "early");
    struct driver *driver = arcade_visit(scratch, "workshop");
    driver_choose(driver, 0, "later");
    driver_key(driver, "Ctrl+O");
    driver_tap(driver, 0, "x");
    write_more_and_quit(scratch);
    driver_choose(driver, 0, "yes");
    assert_sees(driver, "has just written more in it");
    assert_int_equal(arcade_draft_count(driver), 1);
    driver_tap(driver, 0, "a x");
    driver_choose(driver, 0, "yes");
    assert_int_equal(arcade_draft_count(driver), 0);
    arcade_finish(driver, scratch);
}

static void die(struct scratch *scratch)
{
    (void)scratch;
    raise(SIGKILL);
}

/* Saves "mine" in another process, which is killed at that step. False if it had fewer. */
static bool is_killed_saving(struct scratch *scratch, const char *path, int steps)
{
    const pid_t child = fork();
    if (child == 0) {
        struct driver *driver = edit(scratch, path);
        driver_key(driver, "Ctrl+F Escape"); /* A screen above waits for the draft. */
        interrupt(steps, die, scratch);
        driver_key(driver, path == NULL ? "Ctrl+S Return" : "Ctrl+S");
        _Exit(EXIT_SUCCESS);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(status == 0 || WTERMSIG(status) == SIGKILL);
    return status != 0;
}

TEST(after_a_kill_at_any_step_of_saving_the_text_is_either_saved_or_offered_but_not_both)
{
    static const char *const names[] = {"data/warriors/my-warrior.bfjoust", "data/warriors/a.bf",
                                        "elsewhere/a.bf"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int steps = 0;
        for (bool killed = true; killed;) {
            struct scratch *scratch = arcade_scratch();
            const char *old = i > 0 ? scratch_write(scratch, names[i], "first") : NULL;
            killed = is_killed_saving(scratch, old, ++steps);
            struct driver *driver = arcade_visit(scratch, "workshop");
            const bool saved = file_inspect(scratch_path(scratch, names[i])).kind == FILE_REGULAR &&
                               strcmp(scratch_read(scratch, names[i]), "mine") == 0;
            assert_true(saved || killed);
            assert_int_equal(arcade_draft_count(driver), !saved);
            if (!saved) {
                driver_choose(driver, 0, "resume");
                assert_sees(driver, "\nmine\n");
            }
            arcade_finish(driver, scratch);
        }
        assert_true(steps > 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_that_is_taken_between_the_asking_and_the_saving_is_asked_for_again),
        cmocka_unit_test(agreeing_to_overwrite_one_version_of_a_file_does_not_overwrite_the_next),
        cmocka_unit_test(what_another_copy_adds_while_its_draft_is_taken_over_is_not_lost),
        cmocka_unit_test(a_draft_that_has_gone_since_it_was_offered_says_so),
        cmocka_unit_test(
            a_draft_that_has_grown_since_it_was_listed_is_deleted_only_at_the_second_asking),
        cmocka_unit_test(
            after_a_kill_at_any_step_of_saving_the_text_is_either_saved_or_offered_but_not_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
