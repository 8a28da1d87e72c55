#include "core/ui/rig.h"

enum { ROWS = 60, COMMANDS = 8 };

struct counts {
    int rows;
    int commands[COMMANDS];
};

static void page(void *context, struct ui *ui)
{
    struct counts *counts = context;
    ui_begin(ui, "Page");
    for (int i = 0; i < ROWS; i++) {
        counts->rows += ui_button(ui, ui_format(ui, "row-%d", i), "Row");
    }
    for (int i = 0; i < COMMANDS; i++) {
        counts->commands[i] += ui_action(ui, ui_format(ui, "command-%d", i),
                                         (enum action)(ACTION_EXTRA + i), "A long command");
    }
}

TEST(a_finger_chooses_as_it_lifts_even_if_it_has_wobbled)
{
    struct counts counts = {0};
    struct rig *rig = rig_new(rig_phone, page, &counts);
    const struct rect row = rect_centred(rig_node(rig, "row-2")->rect, 0, 0);
    rig_finger(rig, 0, row.x, row.y, true);
    rig_finger(rig, 0, row.x + 4, row.y - 4, true);
    assert_int_equal(counts.rows, 0);
    rig_finger(rig, 0, row.x + 4, row.y - 4, false);
    assert_int_equal(counts.rows, 1);
    rig_free(rig);
}

TEST(one_finger_scrolls_and_flicks_and_chooses_nothing)
{
    struct counts counts = {0};
    struct rig *rig = rig_new(rig_phone, page, &counts);
    for (int y = 600; y >= 400; y -= 40) {
        rig_finger(rig, 0, 100, y, true);
    }
    rig_finger(rig, 0, 100, 400, false);
    assert_int_equal(rig_node(rig, "body")->scroll, 200);
    rig_tick(rig, 3);
    const int flicked = rig_node(rig, "body")->scroll;
    assert_true(flicked > 230);

    rig_finger(rig, 0, 100, 400, true);
    rig_finger(rig, 0, 100, 400, false);
    rig_tick(rig, 3);
    assert_int_equal(rig_node(rig, "body")->scroll, flicked);
    assert_int_equal(counts.rows, 0);
    assert_false(ui_is_stirred(rig->ui, &rig->input));
    rig_free(rig);
}

TEST(a_flick_that_has_reached_the_end_does_not_swallow_the_next_tap)
{
    struct counts counts = {0};
    struct rig *rig = rig_new(rig_phone, page, &counts);
    for (int y = 200; y <= 400; y += 40) {
        rig_finger(rig, 0, 100, y, true);
    }
    rig_finger(rig, 0, 100, 400, false);
    rig_tick(rig, 1);
    rig_finger(rig, 0, 100, 200, true);
    rig_finger(rig, 0, 100, 200, false);
    assert_int_equal(counts.rows, 1);
    rig_free(rig);
}

TEST(a_touch_that_is_cancelled_chooses_nothing)
{
    struct counts counts = {0};
    struct rig *rig = rig_new(rig_phone, page, &counts);
    rig_finger(rig, 0, 100, 200, true);
    rig->input.fingers[0].down = false;
    rig_tick(rig, 2);
    assert_int_equal(counts.rows, 0);
    assert_false(ui_is_stirred(rig->ui, &rig->input));
    rig_free(rig);
}

TEST(commands_that_the_bar_cannot_hold_are_behind_more)
{
    struct counts counts = {0};
    struct rig *rig = rig_new(rig_phone, page, &counts);
    rig_tap(rig, "command-0");
    assert_int_equal(counts.commands[0], 1);
    assert_false(rig_has(rig, "command-7"));
    rig_tap(rig, "more-commands");
    assert_false(rig_has(rig, "command-0"));
    rig_tap(rig, "command-7");
    assert_int_equal(counts.commands[7], 1);
    assert_true(rig_has(rig, "command-0"));
    rig_free(rig);
}

static void thumbs(void *context, struct ui *ui)
{
    bool *held = context;
    ui_begin(ui, NULL);
    ui_row(ui, (struct ui_box){.grow = 1});
    for (int i = 0; i < 3; i++) {
        held[i] |= ui_custom(ui, (struct ui_box){ui_format(ui, "thumb-%d", i), .grow = 1},
                             (struct ui_control){.thumb = true})
                       .held;
    }
    ui_end(ui);
}

TEST(thumbs_hold_buttons_side_by_side_and_slide_between_them)
{
    bool held[3] = {0};
    struct rig *rig = rig_new(rig_phone, thumbs, held);
    rig_finger(rig, 0, 50, 400, true);
    rig_finger(rig, 1, 340, 400, true);
    held[0] = held[2] = false;
    rig_finger(rig, 0, 195, 400, true);
    assert_memory_equal(held, ((bool[]){false, true, true}), sizeof held);
    rig_free(rig);
}

static void form(void *context, struct ui *ui)
{
    (void)context;
    ui_begin(ui, NULL);
    ui_picture(ui, (struct ui_box){.height = 700});
    ui_custom(ui, (struct ui_box){"field", .height = 40}, (struct ui_control){.types = true});
    ui_picture(ui, (struct ui_box){.height = 700});
}

TEST(a_field_is_brought_clear_of_a_phones_keyboard)
{
    struct rig *rig = rig_new(rig_phone, form, NULL);
    const struct rect before = rig_node(rig, "body")->rect;
    struct display raised = rig_phone;
    raised.covered = 350;
    screen_show_on(&rig->screen, raised);
    rig_describe(rig);
    const struct rect field = rig_node(rig, "field")->rect;
    assert_in_range(field.y + field.h, field.h, rig_phone.height - raised.covered);
    assert_true(rect_equal(rig_node(rig, "body")->rect, before));
    rig_free(rig);
}

static void namesakes(void *given, struct ui *ui)
{
    ui_begin(ui, NULL);
    ui_button(ui, "open", "Open one");
    *(int *)given += ui_action(ui, "open", ACTION_EXTRA, "Open all");
}

TEST(a_command_can_be_tapped_though_a_control_has_its_id)
{
    int given = 0;
    struct rig *rig = rig_new(rig_phone, namesakes, &given);
    rig_finger(rig, 0, 195, 820, true);
    rig_finger(rig, 0, 195, 820, false);
    assert_int_equal(given, 1);
    rig_free(rig);
}

static void keypad(void *context, struct ui *ui)
{
    (void)context;
    ui_begin_with(ui, (struct ui_page){"Page", .typing = true});
    ui_space(ui);
    ui_button(ui, "key", "Key");
}

TEST(a_notice_neither_lifts_the_keys_nor_lies_under_a_phones_keyboard)
{
    struct rig *rig = rig_new(rig_phone, keypad, NULL);
    const struct rect key = rig_node(rig, "key")->rect;
    rig->notice = "Something has happened";
    rig_describe(rig);
    const struct rect notice = rig_node(rig, "notice")->rect;
    assert_true(rect_equal(rig_node(rig, "key")->rect, key));
    assert_in_range(notice.y + notice.h, 1, rig_node(rig, "body")->rect.y);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_chooses_as_it_lifts_even_if_it_has_wobbled),
        cmocka_unit_test(one_finger_scrolls_and_flicks_and_chooses_nothing),
        cmocka_unit_test(a_flick_that_has_reached_the_end_does_not_swallow_the_next_tap),
        cmocka_unit_test(a_touch_that_is_cancelled_chooses_nothing),
        cmocka_unit_test(commands_that_the_bar_cannot_hold_are_behind_more),
        cmocka_unit_test(thumbs_hold_buttons_side_by_side_and_slide_between_them),
        cmocka_unit_test(a_field_is_brought_clear_of_a_phones_keyboard),
        cmocka_unit_test(a_command_can_be_tapped_though_a_control_has_its_id),
        cmocka_unit_test(a_notice_neither_lifts_the_keys_nor_lies_under_a_phones_keyboard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
