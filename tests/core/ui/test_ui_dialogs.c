#include "core/ui/question.h"
#include "core/ui/rig.h"

static const enum device keys = DEVICE_CURSOR_KEYS;

struct asking {
    bool open;
    int deeds;
};

static void asking(void *context, struct ui *ui)
{
    struct asking *state = context;
    ui_begin(ui, "Page");
    state->open |= ui_button(ui, "delete", "Delete");
    if (state->open) {
        const enum ui_answer answer =
            ui_ask(ui, (struct ui_question){"sure", "Sure?", "Name", "For good.", .yes = "Yes"});
        state->open = answer == UI_UNANSWERED;
        state->deeds += answer == UI_YES;
    }
}

TEST(a_second_press_of_a_or_going_back_destroys_nothing)
{
    struct asking state = {0};
    struct rig *rig = rig_new(rig_desktop, asking, &state);
    for (enum action second = ACTION_CONFIRM; second <= ACTION_BACK; second++) {
        rig_press(rig, keys, ACTION_CONFIRM);
        assert_true(state.open);
        rig_press(rig, keys, second);
        assert_false(state.open);
    }
    assert_int_equal(state.deeds, 0);
    rig_free(rig);
}

TEST(the_second_tap_of_a_double_tap_answers_nothing_however_often_it_is_asked)
{
    struct asking state = {0};
    struct rig *rig = rig_new(rig_phone, asking, &state);
    for (int round = 0; round < 2; round++) {
        rig_tap(rig, "delete");
        rig_tick(rig, 10);
        rig_tap(rig, "yes");
        rig_tap(rig, "no");
        assert_true(state.open);
        rig_tick(rig, UI_DOUBLE_TAP);
        rig_tap(rig, "yes");
        assert_int_equal(state.deeds, round + 1);
    }
    rig_free(rig);
}

TEST(if_two_people_answer_at_once_the_safe_answer_stands)
{
    struct asking state = {.open = true};
    struct rig *rig = rig_new(rig_desktop, asking, &state);
    rig_press(rig, keys, ACTION_DOWN);
    rig->input.devices[DEVICE_FIRST_PAD].pressed = action_bit(ACTION_BACK);
    rig_press(rig, keys, ACTION_CONFIRM);
    assert_false(state.open);
    assert_int_equal(state.deeds, 0);
    rig_free(rig);
}

/* Going back from one shows the next, in the same call. */
static void nested(void *context, struct ui *ui)
{
    int *depth = context;
    ui_begin(ui, "Page");
    for (int level = 2; level > 0; level--) {
        if (*depth == level) {
            ui_modal(ui, (struct ui_dialog){.id = ui_format(ui, "level-%d", level)});
            ui_column(ui, (struct ui_box){"words", .scrolls = true, .grow = 1});
            ui_picture(ui, (struct ui_box){.height = ui_lines(ui, 100)});
            ui_end(ui);
            *depth -= ui_back(ui);
            ui_end(ui);
        }
    }
}

TEST(a_dialog_inherits_neither_the_press_nor_the_scrolling_of_the_last)
{
    int depth = 2;
    struct rig *rig = rig_new(rig_desktop, nested, &depth);
    rig_press(rig, keys, ACTION_NEXT);
    assert_true(rig_node(rig, "words")->scroll > 0);
    rig_press(rig, keys, ACTION_BACK);
    assert_int_equal(depth, 1);
    assert_int_equal(rig_node(rig, "words")->scroll, 0);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_press_of_a_or_going_back_destroys_nothing),
        cmocka_unit_test(the_second_tap_of_a_double_tap_answers_nothing_however_often_it_is_asked),
        cmocka_unit_test(if_two_people_answer_at_once_the_safe_answer_stands),
        cmocka_unit_test(a_dialog_inherits_neither_the_press_nor_the_scrolling_of_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
