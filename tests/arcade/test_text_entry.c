/* The one prompt: its field, and its board of keys. */
#include "arcade/sofa.h"
#include "core/app/app.h"
#include "core/base/utf8.h"
#include "core/scene/text_entry.h"
#include "core/ui/tree.h"
#include "support/spell.h"

#include <stdlib.h>
#include <string.h>

static char answer[256];

static bool accept(void *context, const char *text, struct error *error)
{
    (void)context;
    utf8_copy(answer, sizeof answer, text);
    return strcmp(text, "no") != 0 || ERROR_FAIL(error, "Anything but that.");
}

static void ask(struct driver *driver, struct text_entry request)
{
    request.title = "Question";
    request.accept = accept;
    snprintf(answer, sizeof answer, "unanswered");
    stack_apply(&driver_app(driver)->arcade->stack,
                scene_push(text_entry_new(driver_services(driver), request)));
    driver_run(driver, 1);
}

static void assert_answer(struct driver *driver, const char *expected)
{
    assert_false(driver_in(driver, "text entry"));
    assert_string_equal(answer, expected);
}

static void spell_names(struct driver *driver, int pad)
{
    static const char *const names[] = {"Łukasz", "Şule", "Олена", "Νίκος", "Zoë McAdam"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ask(driver, (struct text_entry){.longest = 15});
        spell(driver, pad, names[i]);
        spell(driver, pad, "q");
        driver_choose(driver, pad, "erase");
        driver_choose(driver, pad, "done");
        assert_answer(driver, names[i]);
    }
}

TEST(names_are_entered_by_pad_alone_at_1920x1080)
{
    struct sofa sofa = sofa_start(1);
    driver_resize(sofa.driver, 1920, 1080);
    driver_tap(sofa.driver, 0, "dpdown");
    spell_names(sofa.driver, 0);
    sofa_end(&sofa);
}

TEST(names_are_entered_by_touch_alone_at_390x844)
{
    struct sofa sofa = sofa_start(0);
    driver_use_touch(sofa.driver, 390, 844);
    spell_names(sofa.driver, DRIVER_FINGER);
    sofa_end(&sofa);
}

TEST(enter_agrees_after_the_mouse_or_a_pad_has_used_the_board)
{
    struct sofa sofa = sofa_start(1);
    ask(sofa.driver, (struct text_entry){0});
    spell(sofa.driver, DRIVER_MOUSE, "Ñ");
    driver_type(sofa.driver, "a");
    spell(sofa.driver, 0, "é");
    driver_type(sofa.driver, " 山田 \n");
    assert_answer(sofa.driver, "Ñaé 山田");
    ask(sofa.driver, (struct text_entry){.verbatim = true});
    driver_type(sofa.driver, " no");
    driver_key(sofa.driver, "Home Delete Return");
    assert_sees(sofa.driver, "Anything but that.");
    driver_type(sofa.driver, " ");
    assert_lacks(driver_text(sofa.driver), "Anything but that.");
    driver_key(sofa.driver, "Return");
    assert_answer(sofa.driver, " no");
    sofa_end(&sofa);
}

TEST(the_editors_keys_move_select_and_undo)
{
    static const char *const cases[][2] = {
        {"Left Left Backspace", "one 山田 tée"},
        {"Ctrl+Left Left Backspace", "one 山 trée"},
        {"Home Ctrl+Delete", " 山田 trée"},
        {"Ctrl+Backspace Ctrl+Backspace", "one "},
        {"Ctrl+Shift+Left Ctrl+X Home Ctrl+V", "tréeone 山田 "},
        {"Ctrl+A Ctrl+C Right Ctrl+V", "one 山田 tréeone 山田 trée"},
        {"Shift+Home Delete Ctrl+Z", "one 山田 trée"},
        {"Backspace Backspace Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y", "one 山田 tré"},
    };
    struct sofa sofa = sofa_start(0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ask(sofa.driver, (struct text_entry){.text = "one 山田 trée", .verbatim = true});
        driver_key(sofa.driver, cases[i][0]);
        driver_key(sofa.driver, "Return");
        assert_answer(sofa.driver, cases[i][1]);
    }
    ask(sofa.driver, (struct text_entry){.text = "Zoe\u0308"});
    driver_key(sofa.driver, "Backspace");
    driver_type(sofa.driver, "oey");
    driver_key(sofa.driver, "Ctrl+Z Return");
    assert_answer(sofa.driver, "Zo");
    sofa_end(&sofa);
}

TEST(what_does_not_fit_is_left_out_and_said_so)
{
    struct sofa sofa = sofa_start(1);
    const struct desktop *desktop = driver_services(sofa.driver)->desktop;
    desktop->copy("Ол\nена");
    ask(sofa.driver, (struct text_entry){.longest = 4});
    driver_tap(sofa.driver, 0, "y");
    assert_sees(sofa.driver, "There is room for 4 letters.");
    driver_tap(sofa.driver, 0, "start");
    assert_answer(sofa.driver, "Олен");
    ask(sofa.driver, (struct text_entry){.most_bytes = 5});
    driver_key(sofa.driver, "Ctrl+V");
    assert_sees(sofa.driver, "That is too long.");
    desktop->copy("");
    driver_key(sofa.driver, "Ctrl+V");
    assert_sees(sofa.driver, "The clipboard has no text");
    driver_key(sofa.driver, "Return");
    assert_answer(sofa.driver, "Ол");
    sofa_end(&sofa);
}

TEST(an_offer_is_agreed_to_with_a_and_a_number_is_stepped)
{
    struct sofa sofa = sofa_start(1);
    driver_tap(sofa.driver, 0, "dpdown");
    ask(sofa.driver, (struct text_entry){.text = "offer", .selected = true});
    driver_tap(sofa.driver, 0, "a");
    assert_answer(sofa.driver, "offer");
    const struct text_entry number = {.text = "7", .selected = true, .highest = 15000};
    ask(sofa.driver, number);
    driver_tap(sofa.driver, 0, "righttrigger righttrigger leftshoulder dpup dpup dpdown a");
    assert_answer(sofa.driver, "14901");
    ask(sofa.driver, number);
    spell(sofa.driver, 0, "42");
    driver_key(sofa.driver, "Home Up Return");
    assert_answer(sofa.driver, "43");
    sofa_end(&sofa);
}

TEST(a_tap_places_the_caret_among_wide_letters_and_long_text_scrolls)
{
    struct sofa sofa = sofa_start(0);
    struct driver *driver = sofa.driver;
    driver_use_touch(driver, 390, 844);
    ask(driver, (struct text_entry){.text = "山田민준"});
    const struct rect field = driver_rect(driver, "text");
    driver_touch(driver, field.x + ui_cells(driver_ui(driver), 5), field.y + field.h / 2);
    driver_type(driver, "|");
    assert_sees(driver, "山田|민준");
    driver_key(driver, "End");
    driver_type(driver, " is followed by far more than a phone can show");
    assert_sees(driver, "can show");
    assert_lacks(driver_text(driver), "山田");
    driver_key(driver, "Home");
    assert_sees(driver, "山田|민준 is");
    sofa_end(&sofa);
}

TEST(the_mouse_selects_by_dragging_and_a_word_by_a_second_click)
{
    struct sofa sofa = sofa_start(0);
    struct driver *driver = sofa.driver;
    ask(driver, (struct text_entry){.text = "first second third"});
    const struct rect field = driver_rect(driver, "text");
    const int cell = ui_cells(driver_ui(driver), 1);
    const int y = field.y + field.h / 2;
    driver_click(driver, field.x + 10 * cell, y);
    driver_click(driver, field.x + 10 * cell, y);
    driver_type(driver, "2nd");
    assert_sees(driver, "first 2nd third");
    driver_mouse(driver, field.x + 6 * cell, y, true);
    driver_mouse(driver, field.x + field.w + cell, y, true);
    driver_mouse(driver, field.x + field.w + cell, y, false);
    driver_type(driver, "!\n");
    assert_answer(driver, "first!");
    sofa_end(&sofa);
}

TEST(an_unfinished_word_shows_at_the_caret_and_a_phones_keyboard_moves_nothing)
{
    struct sofa sofa = sofa_start(0);
    struct driver *driver = sofa.driver;
    driver_use_touch(driver, 390, 844);
    ask(driver, (struct text_entry){.text = "ab"});
    driver_key(driver, "Left");
    const struct rect field = driver_rect(driver, "text");
    const struct rect done = driver_rect(driver, "done");
    struct screen *screen = &driver_app(driver)->screen;
    struct display display = screen->display;
    display.covered = display.height * 2 / 3;
    screen_show_on(screen, display);
    devices_draft(driver_services(driver)->devices, "やま");
    assert_sees(driver, "aやまb");
    assert_true(rect_equal(driver_rect(driver, "text"), field));
    assert_true(rect_equal(driver_rect(driver, "done"), done));
    const int covered = ui_room(driver_ui(driver)).covered;
    assert_in_range(covered, 1, screen->canvas.height - field.y - field.h);
    devices_draft(driver_services(driver)->devices, "");
    driver_type(driver, "山\n");
    assert_answer(driver, "a山b");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_entered_by_pad_alone_at_1920x1080),
        cmocka_unit_test(names_are_entered_by_touch_alone_at_390x844),
        cmocka_unit_test(enter_agrees_after_the_mouse_or_a_pad_has_used_the_board),
        cmocka_unit_test(the_editors_keys_move_select_and_undo),
        cmocka_unit_test(what_does_not_fit_is_left_out_and_said_so),
        cmocka_unit_test(an_offer_is_agreed_to_with_a_and_a_number_is_stepped),
        cmocka_unit_test(a_tap_places_the_caret_among_wide_letters_and_long_text_scrolls),
        cmocka_unit_test(the_mouse_selects_by_dragging_and_a_word_by_a_second_click),
        cmocka_unit_test(an_unfinished_word_shows_at_the_caret_and_a_phones_keyboard_moves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
