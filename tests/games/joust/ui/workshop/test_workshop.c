#include "core/base/buffer.h"
#include "games/joust/ui/arcade.h"
#include "support/spell.h"

#include <stdlib.h>
#include <sys/stat.h>

#define MINE "data/warriors/mine.bfjoust"

/* Where the first character of the text is, and the step to the next. */
enum { TEXT_X = 40, TEXT_Y = 40, CELL = 6, ROW = 13 };

static struct driver *start_on(struct scratch *scratch, const char *text)
{
    const char *path = scratch_write(scratch, MINE, text);
    struct driver *driver = arcade_visit(scratch, "Workshop");
    driver_drop(driver, path);
    driver_await(driver, "out of 300");
    return driver;
}

static void assert_saves(struct driver *driver, struct scratch *scratch, const char *text)
{
    driver_key(driver, "Ctrl+S");
    assert_string_equal(scratch_read(scratch, MINE), text);
}

static struct driver *restart_with_draft(struct driver *driver, struct scratch *scratch)
{
    assert_int_equal(driver_stop(driver), 0);
    driver = arcade_visit(scratch, "Workshop");
    assert_sees(driver, "You have an unsaved draft");
    driver_tap(driver, 0, "a");
    return driver;
}

TEST(the_score_moves_with_the_typing_and_an_error_keeps_the_last_good_one)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "<");
    assert_sees(driver, "\n0\nout of 300");
    assert_sees(driver, "16th of 16");
    driver_key(driver, "Ctrl+A");
    driver_type(driver, "Squire: a few big decoys; then a sprint\nÉcuyer à cheval\n\n"
                        "(>(+)*12>(-)*12)*4      the decoys\n(>)*125                 the sprint\n"
                        "(>(+)*5[-])*-1          clear with an offset\n");
    arcade_await_no(driver, "16th of 16");
    driver_key(driver, "Ctrl+S");
    driver_run(driver, 10 * SCENE_TICK_RATE);
    arcade_await_no(driver, "scoring");
    driver_shot(driver, "workshop");

    driver_type(driver, ">>[");
    driver_await(driver, "7:3: this [ is never closed");
    assert_sees(driver, "last good score");
    assert_lacks(driver_text(driver), "16th of 16");
    driver_shot(driver, "workshop-error");
    driver_key(driver, "Ctrl+Home Ctrl+E Delete");
    driver_await(driver, "No errors");
    driver_type(driver, " – ");
    driver_await(driver, "7:4: warning: this typographic dash");
    driver_shot(driver, "workshop-warning");
    arcade_finish(driver, scratch);
}

TEST(keys_select_cut_paste_undo_and_redo)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "one two\r\nthree");
    driver_key(driver, "Ctrl+Shift+Right Ctrl+X Ctrl+End Return Ctrl+V");
    assert_saves(driver, scratch, " two\r\nthree\r\none");
    driver_key(driver, "Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_saves(driver, scratch, "one two\r\nthree");
    driver_key(driver, "Ctrl+Y Down Shift+End Ctrl+C Up Home Ctrl+V Backspace Ctrl+Delete");
    assert_saves(driver, scratch, "thre\r\nthree");
    arcade_finish(driver, scratch);
}

TEST(the_mouse_places_drags_and_selects_a_word)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "one two\nthree four");
    driver_mouse(driver, TEXT_X + 4 * CELL, TEXT_Y, true);
    driver_mouse(driver, TEXT_X + 2 * CELL, TEXT_Y + ROW, true);
    driver_mouse(driver, TEXT_X + 2 * CELL, TEXT_Y + ROW, false);
    driver_shot(driver, "workshop-selection");
    driver_type(driver, "f");
    assert_saves(driver, scratch, "one free four");
    driver_click(driver, TEXT_X + 6 * CELL, TEXT_Y);
    driver_click(driver, TEXT_X + 6 * CELL, TEXT_Y);
    driver_click(driver, 24, 287); /* The first of the palette. */
    assert_saves(driver, scratch, "one > four");
    arcade_finish(driver, scratch);
}

TEST(a_warrior_of_800_kb_on_one_line_can_be_edited_at_its_end)
{
    struct buffer text = {0};
    while (text.size < 800000) {
        buffer_printf(&text, "<>(+)*%04zu", text.size % 9973);
    }
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, text.data);
    driver_key(driver, "Ctrl+End");
    driver_type(driver, "]");
    driver_await(driver, "1:800001: ");
    driver_shot(driver, "workshop-huge");
    buffer_printf(&text, "]");
    assert_saves(driver, scratch, text.data);
    buffer_free(&text);
    arcade_finish(driver, scratch);
}

TEST(the_keyboard_names_a_warrior_and_watches_a_match)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "[-]");
    driver_key(driver, "Ctrl+Shift+S");
    driver_shot(driver, "workshop-save-as");
    driver_type(driver, "mine\n");
    assert_sees(driver, "You already have a warrior of that name");
    driver_type(driver, " 騎士\n");
    assert_string_equal(scratch_read(scratch, "data/warriors/mine 騎士.bfjoust"), "[-]");
    driver_key(driver, "Tab Down Return");
    assert_scene(driver, "theatre");
    driver_key(driver, "Escape Escape Escape");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

TEST(a_pad_alone_writes_saves_opens_watches_and_leaves)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "Workshop");
    driver_await(driver, "out of 300");
    driver_tap(driver, 0,
               "a a a rightshoulder rightshoulder a dpleft x x lefttrigger righttrigger");
    arcade_await_no(driver, "scoring");
    driver_shot(driver, "workshop-pad");
    driver_tap(driver, 0, "y a");
    assert_contains(scratch_read(scratch, "data/warriors/my-warrior.bfjoust"), "*9>+ ");
    driver_tap(driver, 0, "start");
    driver_shot(driver, "workshop-menu");
    driver_choose(driver, 0, "New warrior");
    driver_tap(driver, 0, "a y a");
    assert_contains(scratch_read(scratch, "data/warriors/my-warrior-2.bfjoust"), "*9+ ");

    driver_tap(driver, 0, "start");
    driver_choose(driver, 0, "Open…");
    driver_select(driver, 0, "my-warrior.bfjoust");
    driver_shot(driver, "workshop-open");
    driver_tap(driver, 0, "a");
    assert_sees(driver, "my-warrior\nsaved");
    driver_tap(driver, 0, "start");
    driver_choose(driver, 0, "Switch the rules");
    driver_await(driver, "markov");
    driver_tap(driver, 0, "back dpdown");
    driver_shot(driver, "workshop-modern");
    driver_tap(driver, 0, "a");
    assert_scene(driver, "theatre");
    driver_tap(driver, 0, "b b b");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

/* A signal ends the arcade in the same way as quitting. */
TEST(text_outlasts_leaving_and_quitting)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "");
    driver_type(driver, "left");
    driver_key(driver, "Escape");
    assert_sees(driver, "kept as a draft");
    driver = restart_with_draft(driver, scratch);
    driver_type(driver, " quit");
    driver = restart_with_draft(driver, scratch);
    assert_saves(driver, scratch, "left quit");
    arcade_finish(driver, scratch);
}

TEST(a_draft_is_deleted_only_on_confirmation)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "");
    driver_type(driver, "doomed");
    driver_key(driver, "Ctrl+N Ctrl+O X");
    driver_choose(driver, DRIVER_KEYS, "Keep it");
    assert_sees(driver, "draft\nmine");
    driver_key(driver, "X");
    driver_choose(driver, DRIVER_KEYS, "Delete it");
    assert_scene(driver, "open");
    assert_lacks(driver_text(driver), "draft\nmine");
    arcade_finish(driver, scratch);
}

TEST(a_file_changed_outside_reloads_unless_that_would_lose_edits)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "first");
    scratch_write(scratch, MINE, "second");
    driver_await(driver, "second");
    driver_key(driver, "Home");
    driver_type(driver, "my ");
    scratch_write(scratch, MINE, "third");
    driver_await(driver, "changed outside. Your edits stay");
    assert_sees(driver, "my second");

    assert_saves(driver, scratch, "third");
    driver_shot(driver, "workshop-conflict");
    driver_choose(driver, DRIVER_KEYS, "Load the file, and keep mine as a draft");
    assert_sees(driver, "third");
    driver_key(driver, "Ctrl+O");
    driver_choose(driver, DRIVER_KEYS, "draft");
    assert_sees(driver, "my second");
    driver_key(driver, "Ctrl+S");
    driver_choose(driver, DRIVER_KEYS, "Overwrite the file with mine");
    assert_string_equal(scratch_read(scratch, MINE), "my second");
    arcade_finish(driver, scratch);
}

TEST(with_nowhere_to_write_leaving_asks_first_and_copies_the_text)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "temporary", "");
    scratch_write(scratch, "data/drafts", "");
    scratch_write(scratch, "data/warriors", "");
    struct driver *driver = arcade_visit(scratch, "Workshop");
    driver_key(driver, "Ctrl+A");
    driver_type(driver, "precious");
    driver_await(driver, "No draft can be written");
    driver_tap(driver, 0, "y a");
    assert_sees(driver, "Cannot save");
    driver_tap(driver, 0, "a b");
    driver_choose(driver, 0, "Stay");
    assert_scene(driver, "workshop");
    driver_tap(driver, 0, "b");
    driver_choose(driver, 0, "Copy it to the clipboard and leave");
    assert_scene(driver, "joust title");
    char *copied = driver_services(driver)->desktop->paste();
    assert_string_equal(copied, "precious");
    free(copied);
    arcade_finish(driver, scratch);
}

TEST(a_file_that_cannot_be_opened_leaves_the_text_alone)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "still here");
    driver_drop(driver, scratch_path(scratch, "absent.bf"));
    driver_run_until(driver, "absent.bf", 2);
    driver_tap(driver, 0, "b");
    assert_sees(driver, "still here");
    arcade_finish(driver, scratch);
}

TEST(a_write_protected_file_is_replaced_only_when_the_user_agrees)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "[-]");
    assert_int_equal(chmod(scratch_path(scratch, MINE), 0444), 0);
    driver_type(driver, ">");
    assert_saves(driver, scratch, "[-]");
    assert_sees(driver, "The file is write-protected");
    driver_key(driver, "Escape");
    assert_saves(driver, scratch, "[-]");
    driver_choose(driver, DRIVER_KEYS, "Replace it all the same");
    assert_string_equal(scratch_read(scratch, MINE), ">[-]");
    arcade_finish(driver, scratch);
}

static char *deliver_nothing(void)
{
    return NULL;
}

TEST(a_paste_that_brings_nothing_says_so_and_keeps_the_selection)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "[-]");
    struct services *services = driver_services(driver);
    struct desktop broken = *services->desktop;
    services->desktop->copy("");
    driver_key(driver, "Ctrl+A Ctrl+V");
    assert_sees(driver, "the clipboard has no text");
    broken.paste = deliver_nothing;
    services->desktop = &broken;
    driver_key(driver, "Ctrl+V");
    assert_sees(driver, "did not deliver");
    assert_saves(driver, scratch, "[-]");
    arcade_finish(driver, scratch);
}

/* On a hill of two: one that sits still, and one that rides off after 200 cycles. */
static struct driver *start_on_small_hill(struct scratch *scratch, const char *text)
{
    scratch_write(scratch, "data/settings.ini", "[joust]\nrules = modern\nhill = yours\n");
    scratch_write(scratch, "data/warriors/sitter.bf", "sits");
    scratch_write(scratch, "data/warriors/quitter.bf", "(.)*200<");
    const char *path = scratch_write(scratch, MINE, text);
    struct driver *driver = arcade_visit(scratch, "Workshop");
    driver_drop(driver, path);
    driver_await(driver, " of 3");
    return driver;
}

TEST(changes_are_measured_from_the_saved_text_against_each_opponent)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on_small_hill(scratch, "(>)*9(-)*128");
    assert_lacks(driver_text(driver), "since saved");
    driver_key(driver, "End");
    driver_type(driver, "(<)*20");
    driver_await(driver, "quitter\n-38\n↓80");
    assert_sees(driver, "since saved");
    driver_key(driver, "Ctrl+Z");
    driver_type(driver, ".>(-)*128");
    driver_await(driver, "sitter\n+4\n↑2\n");
    driver_key(driver, "Ctrl+S");
    assert_lacks(driver_text(driver), "↑");
    arcade_finish(driver, scratch);
}

TEST(find_and_the_matching_bracket_move_the_cursor)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "decoy\n(>[-])*9 Decoy\nlast decoy");
    driver_key(driver, "Ctrl+F");
    driver_type(driver, "lock\n");
    assert_sees(driver, "That is not in the text");
    driver_key(driver, "Ctrl+A");
    driver_type(driver, "decoy\n");
    driver_key(driver, "Ctrl+G Ctrl+G Ctrl+Shift+G");
    driver_shot(driver, "workshop-find");
    driver_type(driver, "x");
    driver_key(driver, "Home Ctrl+B");
    driver_shot(driver, "workshop-bracket");
    driver_type(driver, "+");
    assert_saves(driver, scratch, "decoy\n(>[-]+)*9 x\nlast decoy");
    driver_key(driver, "Ctrl+End Ctrl+B");
    assert_sees(driver, "not at a bracket");
    arcade_finish(driver, scratch);
}

TEST(running_to_the_cursor_stops_before_that_instruction_in_a_charge_that_reaches_it)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on_small_hill(scratch, "(>)*11\n[\n+]\n(.)*-1\n-");
    driver_key(driver, "Down Down Ctrl+Return");
    driver_await(driver, "charge 3 of 42");
    assert_int_equal(arcade_cycle(driver), 12);
    assert_sees(driver, "line 3:1");
    driver_run(driver, SCENE_TICK_RATE);
    assert_int_equal(arcade_cycle(driver), 12);
    driver_key(driver, "Escape Down Down Ctrl+Return");
    driver_await(driver, "never runs on this hill");
    driver_key(driver, "Ctrl+End");
    driver_type(driver, "]");
    driver_key(driver, "Ctrl+Return");
    driver_await(driver, "Fix the error first");
    arcade_finish(driver, scratch);
}

TEST(going_to_a_cycle_opens_the_picked_charge_there_by_keys_or_pad)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on_small_hill(scratch, "(>)*9");
    driver_key(driver, "Tab");
    driver_select(driver, DRIVER_KEYS, "quitter");
    driver_key(driver, "Right Ctrl+J");
    driver_await(driver, "Charge 2 against quitter lasts 201 cycles");
    driver_shot(driver, "workshop-cycle");
    driver_type(driver, "202\n");
    assert_scene(driver, "text entry");
    driver_key(driver, "Ctrl+A");
    driver_type(driver, "57\n");
    driver_await(driver, "charge 2 of 42");
    assert_int_equal(arcade_cycle(driver), 57);
    driver_key(driver, "Escape");
    arcade_command(driver, "Go to a cycle…");
    driver_tap(driver, 0, "rightshoulder dpdown a");
    assert_int_equal(arcade_cycle(driver), 156);
    arcade_finish(driver, scratch);
}

TEST(a_click_on_a_charge_opens_that_charge)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on_small_hill(scratch, "(>)*9");
    driver_click(driver, 578, 146); /* The second row's last block, below. */
    assert_sees(driver, "charge 42 of 42");
    assert_sees(driver, "quitter");
    arcade_finish(driver, scratch);
}

TEST(a_pad_spells_a_name)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "Workshop");
    driver_tap(driver, 0, "y dpright x");
    spell(driver, 0, "b");
    driver_tap(driver, 0, "start");
    assert_contains(scratch_read(scratch, "data/warriors/my-warriob.bfjoust"), "ride out");
    arcade_finish(driver, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_moves_with_the_typing_and_an_error_keeps_the_last_good_one),
        cmocka_unit_test(keys_select_cut_paste_undo_and_redo),
        cmocka_unit_test(the_mouse_places_drags_and_selects_a_word),
        cmocka_unit_test(a_warrior_of_800_kb_on_one_line_can_be_edited_at_its_end),
        cmocka_unit_test(the_keyboard_names_a_warrior_and_watches_a_match),
        cmocka_unit_test(a_pad_alone_writes_saves_opens_watches_and_leaves),
        cmocka_unit_test(text_outlasts_leaving_and_quitting),
        cmocka_unit_test(a_draft_is_deleted_only_on_confirmation),
        cmocka_unit_test(a_file_changed_outside_reloads_unless_that_would_lose_edits),
        cmocka_unit_test(with_nowhere_to_write_leaving_asks_first_and_copies_the_text),
        cmocka_unit_test(a_file_that_cannot_be_opened_leaves_the_text_alone),
        cmocka_unit_test(a_write_protected_file_is_replaced_only_when_the_user_agrees),
        cmocka_unit_test(a_paste_that_brings_nothing_says_so_and_keeps_the_selection),
        cmocka_unit_test(changes_are_measured_from_the_saved_text_against_each_opponent),
        cmocka_unit_test(find_and_the_matching_bracket_move_the_cursor),
        cmocka_unit_test(
            running_to_the_cursor_stops_before_that_instruction_in_a_charge_that_reaches_it),
        cmocka_unit_test(going_to_a_cycle_opens_the_picked_charge_there_by_keys_or_pad),
        cmocka_unit_test(a_click_on_a_charge_opens_that_charge),
        cmocka_unit_test(a_pad_spells_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
