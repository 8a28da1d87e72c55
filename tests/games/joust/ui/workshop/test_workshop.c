#include "core/base/buffer.h"
#include "core/platform/system.h"
#include "core/ui/session.h"
#include "games/joust/ui/arcade.h"
#include "games/joust/ui/source/sheet.h"
#include "support/spell.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define MINE "data/warriors/mine.bfjoust"

static struct driver *start_on(struct scratch *scratch, const char *text)
{
    const char *path = scratch_write(scratch, MINE, text);
    struct driver *driver = arcade_visit(scratch, "workshop");
    driver_drop(driver, path);
    driver_await(driver, "out of 300");
    return driver;
}

/* The middle of that character of the text, from 0, in a text of under a hundred lines. */
static struct rect place_of(struct driver *driver, int row, int column)
{
    const struct text_style text = ui_room(driver_ui(driver)).text;
    const struct sheet sheet = sheet_fit(driver_rect(driver, "code"), text, 99);
    driver_text(driver); /* Nobody points at what has not been drawn. */
    return (struct rect){sheet.area.x + sheet.gutter + column * text_cell_width(text),
                         sheet.area.y + row * sheet.row_height + sheet.row_height / 2, 1, 1};
}

static void command(struct driver *driver, int pad, const char *id)
{
    driver_choose(driver, pad, "menu");
    driver_choose(driver, pad, id);
}

static void open_item(struct driver *driver, int pad, const char *text)
{
    driver_choose(driver, pad, driver_row(driver, "warriors", text));
}

static void assert_saves(struct driver *driver, struct scratch *scratch, const char *text)
{
    driver_key(driver, "Ctrl+S");
    assert_string_equal(scratch_read(scratch, MINE), text);
}

static struct driver *restart_with_draft(struct driver *driver, struct scratch *scratch)
{
    assert_int_equal(driver_stop(driver), 0);
    driver = arcade_visit(scratch, "workshop");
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

    driver_type(driver, ">>[");
    driver_await(driver, "7:3: this [ is never closed");
    assert_sees(driver, "last good score");
    assert_lacks(driver_text(driver), "16th of 16");
    driver_key(driver, "Ctrl+Home Ctrl+E Delete");
    driver_await(driver, "No errors");
    driver_type(driver, " – ");
    driver_await(driver, "7:4: warning: this typographic dash");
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
    const struct rect from = place_of(driver, 0, 4);
    const struct rect to = place_of(driver, 1, 2);
    driver_mouse(driver, from.x, from.y, true);
    driver_mouse(driver, to.x, to.y, true);
    driver_mouse(driver, to.x, to.y, false);
    driver_type(driver, "f");
    assert_saves(driver, scratch, "one free four");
    const struct rect word = place_of(driver, 0, 6);
    driver_click(driver, word.x, word.y);
    driver_click(driver, word.x, word.y);
    driver_choose(driver, DRIVER_MOUSE, "key->");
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
    struct driver *driver = arcade_visit(scratch, "workshop");
    driver_await(driver, "out of 300");
    driver_tap(driver, 0,
               "a a a rightshoulder rightshoulder a dpleft x x lefttrigger righttrigger");
    arcade_await_no(driver, "scoring");
    driver_tap(driver, 0, "y a");
    assert_contains(scratch_read(scratch, "data/warriors/my-warrior.bfjoust"), "*9>+ ");
    command(driver, 0, "new");
    driver_tap(driver, 0, "a y a");
    assert_contains(scratch_read(scratch, "data/warriors/my-warrior-2.bfjoust"), "*9+ ");

    command(driver, 0, "open");
    open_item(driver, 0, "my-warrior.bfjoust");
    assert_sees(driver, "my-warrior\nsaved");
    command(driver, 0, "rules");
    driver_await(driver, "markov");
    driver_tap(driver, 0, "back dpdown");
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
    driver_choose(driver, DRIVER_KEYS, "no");
    assert_sees(driver, "draft\nmine");
    driver_key(driver, "X");
    driver_choose(driver, DRIVER_KEYS, "yes");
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
    driver_choose(driver, DRIVER_KEYS, "load");
    assert_sees(driver, "third");
    driver_key(driver, "Ctrl+O");
    open_item(driver, DRIVER_KEYS, "draft");
    assert_sees(driver, "my second");
    driver_key(driver, "Ctrl+S");
    driver_choose(driver, DRIVER_KEYS, "overwrite");
    assert_string_equal(scratch_read(scratch, MINE), "my second");
    arcade_finish(driver, scratch);
}

TEST(with_nowhere_to_write_leaving_asks_first_and_copies_the_text)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "temporary", "");
    scratch_write(scratch, "data/drafts", "");
    scratch_write(scratch, "data/warriors", "");
    struct driver *driver = arcade_visit(scratch, "workshop");
    driver_key(driver, "Ctrl+A");
    driver_type(driver, "precious");
    driver_await(driver, "No draft can be written");
    driver_tap(driver, 0, "y a");
    assert_sees(driver, "Cannot save");
    driver_tap(driver, 0, "a b");
    driver_choose(driver, 0, "stay");
    assert_scene(driver, "workshop");
    driver_tap(driver, 0, "b");
    driver_choose(driver, 0, "copy");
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
    driver_choose(driver, DRIVER_KEYS, "replace");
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
    struct driver *driver = arcade_visit(scratch, "workshop");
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
    driver_type(driver, "x");
    driver_key(driver, "Home Ctrl+B");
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
    driver_select(driver, DRIVER_KEYS, "matches-1");
    driver_key(driver, "Right Ctrl+J");
    driver_await(driver, "Charge 2 against quitter lasts 201 cycles");
    driver_type(driver, "202\n");
    assert_scene(driver, "text entry");
    driver_key(driver, "Ctrl+A");
    driver_type(driver, "57\n");
    driver_await(driver, "charge 2 of 42");
    assert_int_equal(arcade_cycle(driver), 57);
    driver_key(driver, "Escape");
    command(driver, 0, "cycle");
    driver_tap(driver, 0, "rightshoulder dpdown a");
    assert_int_equal(arcade_cycle(driver), 156);
    arcade_finish(driver, scratch);
}

TEST(a_click_on_a_charge_opens_that_charge)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on_small_hill(scratch, "(>)*9");
    driver_select(driver, DRIVER_MOUSE, "matches-1");
    const struct rect strip = driver_rect(driver, "selected-strip");
    driver_click(driver, strip.x + strip.w - 2, strip.y + strip.h - 2);
    assert_sees(driver, "charge 42 of 42");
    assert_sees(driver, "quitter");
    arcade_finish(driver, scratch);
}

TEST(a_pad_spells_a_name)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "workshop");
    driver_tap(driver, 0, "y dpright x");
    spell(driver, 0, "b");
    driver_tap(driver, 0, "start");
    assert_contains(scratch_read(scratch, "data/warriors/my-warriob.bfjoust"), "ride out");
    arcade_finish(driver, scratch);
}

static const char *const names[] = {"Łukasz", "Şule", "Олена", "Νίκος", "山田", "민준"};

static const char *file_of(struct scratch *scratch, const char *name)
{
    char file[64];
    snprintf(file, sizeof file, "data/warriors/%s.bfjoust", name);
    return scratch_read(scratch, file);
}

static void tap_keys(struct driver *driver, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        driver_choose(driver, DRIVER_FINGER, (char[]){'k', 'e', 'y', '-', *keys, '\0'});
    }
}

/* Where a tap would raise a phone's keyboard. */
static struct rect typing_place(struct driver *driver)
{
    struct rect place;
    assert_true(ui_is_typing(driver_ui(driver), &place));
    return place;
}

static void cover(struct driver *driver, int rows)
{
    SDL_Event event = {.user = {.type = SYSTEM_COVERED, .code = rows}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    driver_run(driver, 1);
}

TEST(the_workshop_is_used_by_touch_alone_at_390x844)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_title(scratch);
    driver_use_touch(driver, 390, 844);
    driver_choose(driver, DRIVER_FINGER, "workshop");
    driver_await(driver, "out of 300");
    const struct rect start = place_of(driver, 2, 0);
    driver_touch(driver, start.x, start.y);
    assert_true(rect_empty(typing_place(driver)));
    tap_keys(driver, "(>+>-)*59");
    driver_choose(driver, DRIVER_FINGER, "key-erase");
    driver_choose(driver, DRIVER_FINGER, "key-space");
    tap_keys(driver, "[");
    driver_await(driver, "3:10: this [ is never closed");
    driver_choose(driver, DRIVER_FINGER, "key-undo");
    arcade_await_no(driver, "never closed");
    driver_await(driver, "since it began");

    driver_choose(driver, DRIVER_FINGER, "key-words");
    assert_false(rect_empty(typing_place(driver)));
    driver_type(driver, "山田\n");
    driver_choose(driver, DRIVER_FINGER, "save");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (i > 0) {
            command(driver, DRIVER_FINGER, "save-as");
        }
        driver_type(driver, names[i]);
        driver_choose(driver, DRIVER_FINGER, "done");
        driver_run(driver, 1);
        assert_contains(file_of(scratch, names[i]), "comments\n(>+>-)*5 山田\n\n(>)*9 ");
        assert_sees(driver, names[i]);
    }

    driver_choose(driver, DRIVER_FINGER, "switch");
    driver_await(driver, "champion");
    driver_choose(driver, DRIVER_FINGER, "matches-14");
    driver_choose(driver, DRIVER_FINGER, "matches-14");
    assert_scene(driver, "theatre");
    assert_sees(driver, "scarecrow");
    driver_choose(driver, DRIVER_FINGER, "back");
    driver_choose(driver, DRIVER_FINGER, "switch");
    command(driver, DRIVER_FINGER, "open");
    open_item(driver, DRIVER_FINGER, "Олена");
    driver_choose(driver, DRIVER_FINGER, "open");
    driver_run_until(driver, "Олена\nsaved", 2);
    driver_choose(driver, DRIVER_FINGER, "back");
    assert_scene(driver, "joust title");
    assert_int_equal(arcade_draft_count(driver), 0);
    arcade_finish(driver, scratch);
}

TEST(the_workshop_is_used_by_pad_alone_at_1920x1080)
{
    struct scratch *scratch = arcade_scratch();
    for (size_t i = 1; i < COUNT_OF(names); i++) {
        char file[64];
        snprintf(file, sizeof file, "data/warriors/%s.bfjoust", names[i]);
        scratch_write(scratch, file, "(>)*125(>[-])*-1");
    }
    struct driver *driver = arcade_visit(scratch, "workshop");
    const int small = driver_rect(driver, "code").w / ui_cells(driver_ui(driver), 1);
    driver_resize(driver, 1920, 1080);
    assert_true(driver_rect(driver, "code").w / ui_cells(driver_ui(driver), 1) > small);
    command(driver, 0, "open");
    open_item(driver, 0, "山田");
    assert_sees(driver, "山田\nsaved");
    driver_step(driver, 0, "pick", 2);
    driver_choose(driver, 0, "write");
    command(driver, 0, "save-as");
    spell(driver, 0, names[0]);
    driver_choose(driver, 0, "done");
    assert_string_equal(file_of(scratch, names[0]), "+(>)*125(>[-])*-1");

    command(driver, 0, "hill");
    driver_choose(driver, 0, "hill-1");
    driver_await(driver, " of 6");
    driver_choose(driver, 0, "matches-4");
    assert_scene(driver, "theatre");
    assert_sees(driver, names[0]);
    assert_sees(driver, "민준");
    arcade_finish(driver, scratch);
}

static struct driver *start_on_a_phone(struct scratch *scratch)
{
    struct buffer text = {0};
    for (int line = 1; line <= 90; line++) {
        buffer_printf(&text, "line %d\n", line);
    }
    struct driver *driver = start_on(scratch, text.data);
    driver_use_touch(driver, 390, 844);
    buffer_free(&text);
    return driver;
}

TEST(one_finger_scrolls_without_moving_the_cursor_and_a_held_key_repeats)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on_a_phone(scratch);
    const struct rect from = place_of(driver, 12, 3);
    driver_swipe(driver, from.x, from.y, 0, place_of(driver, 2, 3).y - from.y);
    assert_sees(driver, "1:1\n11\nline 11 \n");
    const struct rect end = place_of(driver, 1, 20);
    driver_touch(driver, end.x, end.y);
    assert_sees(driver, "12:8\n");

    const struct rect erase = driver_rect(driver, "key-erase");
    driver_finger(driver, 0, erase.x + 5, erase.y + 5, true);
    driver_run_until(driver, "10:8\n", 2 * SCENE_TICK_RATE);
    driver_finger(driver, 0, erase.x + 5, erase.y + 5, false);
    driver_run(driver, SCENE_TICK_RATE);
    assert_sees(driver, "10:8\n");
    arcade_finish(driver, scratch);
}

TEST(under_a_phones_keyboard_the_cursor_stays_in_view_and_nothing_else_moves)
{
    static const char *const parts[] = {"score", "code", "problem", "key-erase", "key-words"};
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on_a_phone(scratch);
    const struct rect low = place_of(driver, 17, 20);
    driver_touch(driver, low.x, low.y);
    driver_choose(driver, DRIVER_FINGER, "key-words");
    struct rect before[COUNT_OF(parts)];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        before[i] = driver_rect(driver, parts[i]);
    }
    assert_sees(driver, "\nline 19 \n");
    cover(driver, 844 - place_of(driver, 5, 0).y); /* It leaves five rows. */
    assert_sees(driver, "18:8\n14\nline 14 \n");
    assert_sees(driver, "\nline 18 \n");
    assert_lacks(driver_text(driver), "line 19");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_true(rect_equal(driver_rect(driver, parts[i]), before[i]));
    }
    const struct rect high = place_of(driver, 0, 0);
    driver_touch(driver, high.x, high.y);
    assert_false(rect_empty(typing_place(driver)));
    cover(driver, 0);
    assert_true(rect_empty(typing_place(driver)));
    arcade_finish(driver, scratch);
}

TEST(an_input_methods_unfinished_text_is_shown_in_place_and_is_not_saved)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "by hand");
    driver_key(driver, "Right Right Right");
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING, .text = "やまだ"}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    driver_run(driver, 2);
    assert_sees(driver, "by \nやまだ\nhand");
    assert_sees(driver, "mine\nsaved");
    driver_type(driver, "山田");
    assert_lacks(driver_text(driver), "やまだ");
    driver_key(driver, "Left Backspace");
    assert_saves(driver, scratch, "by 田hand");
    arcade_finish(driver, scratch);
}

TEST(space_watches_the_selected_match_and_writes_nothing)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, "[-]");
    driver_select(driver, DRIVER_KEYS, "matches-1");
    driver_type(driver, " ");
    assert_scene(driver, "theatre");
    assert_sees(driver, "fox");
    driver_choose(driver, DRIVER_KEYS, "back");
    assert_sees(driver, "mine\nsaved");
    arcade_finish(driver, scratch);
}

TEST(a_finger_cuts_copies_and_pastes_from_the_menu)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, ">[-]");
    driver_use_touch(driver, 390, 844);
    driver_choose(driver, DRIVER_FINGER, "code");
    command(driver, DRIVER_FINGER, "select-all");
    command(driver, DRIVER_FINGER, "cut");
    tap_keys(driver, "+");
    command(driver, DRIVER_FINGER, "paste");
    command(driver, DRIVER_FINGER, "select-all");
    command(driver, DRIVER_FINGER, "copy");
    driver_choose(driver, DRIVER_FINGER, "key-right");
    command(driver, DRIVER_FINGER, "paste");
    driver_choose(driver, DRIVER_FINGER, "save");
    assert_string_equal(scratch_read(scratch, MINE), "+>[-]+>[-]");
    arcade_finish(driver, scratch);
}

static void assert_keypad_is_whole(struct driver *driver)
{
    const int target = ui_room(driver_ui(driver)).target;
    assert_true(target > 0);
    assert_true(driver_rect(driver, "key->").h >= target);
    assert_true(driver_rect(driver, "key-enter").h >= target);
}

TEST(the_smallest_touch_screen_shows_the_whole_keypad_with_the_score_or_the_error)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, ">");
    driver_use_touch(driver, 360, 360);
    tap_keys(driver, ">");
    assert_keypad_is_whole(driver);
    assert_shows(driver, "score", "out of 300");
    tap_keys(driver, "[");
    driver_await(driver, "never closed");
    assert_keypad_is_whole(driver);
    arcade_finish(driver, scratch);
}

TEST(the_list_to_open_shows_the_selected_text_whether_or_not_it_compiles)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "data/warriors/other.bf", "caf\xE9 au lait\r\n[");
    struct driver *driver = start_on(scratch, "");
    driver_type(driver, "half done");
    driver_key(driver, "Ctrl+N Ctrl+O");
    assert_sees(driver, "half done");
    driver_select(driver, DRIVER_KEYS, driver_row(driver, "warriors", "other"));
    assert_sees(driver, "1\ncafé au lait \n2\n[");
    assert_lacks(driver_text(driver), "half done");
    driver_select(driver, DRIVER_KEYS, driver_row(driver, "warriors", "trapper"));
    assert_sees(driver, "Trapper: an ambush");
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
        cmocka_unit_test(the_workshop_is_used_by_touch_alone_at_390x844),
        cmocka_unit_test(the_workshop_is_used_by_pad_alone_at_1920x1080),
        cmocka_unit_test(one_finger_scrolls_without_moving_the_cursor_and_a_held_key_repeats),
        cmocka_unit_test(under_a_phones_keyboard_the_cursor_stays_in_view_and_nothing_else_moves),
        cmocka_unit_test(an_input_methods_unfinished_text_is_shown_in_place_and_is_not_saved),
        cmocka_unit_test(space_watches_the_selected_match_and_writes_nothing),
        cmocka_unit_test(a_finger_cuts_copies_and_pastes_from_the_menu),
        cmocka_unit_test(
            the_smallest_touch_screen_shows_the_whole_keypad_with_the_score_or_the_error),
        cmocka_unit_test(the_list_to_open_shows_the_selected_text_whether_or_not_it_compiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
