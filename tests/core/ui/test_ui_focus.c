#include "core/ui/rig.h"

static const enum device keys = DEVICE_CURSOR_KEYS;
static const enum device pads[] = {DEVICE_FIRST_PAD, DEVICE_FIRST_PAD + 1};

struct menu {
    bool hidden; /* The second row is. */
    bool asking;
    bool claims;
    int chosen;
    int commands;
    int answers;
};

static void menu(void *context, struct ui *ui)
{
    struct menu *menu = context;
    ui_begin(ui, "Menu");
    menu->chosen += ui_button(ui, "one", "One");
    if (!menu->hidden) {
        ui_button(ui, "two", "Two");
    }
    ui_button(ui, "three", "Three");
    if (menu->claims) {
        menu->commands += ui_action(ui, "go", ACTION_CONFIRM, "Go");
    }
    menu->commands += ui_back(ui);
    if (menu->asking) {
        ui_modal(ui, (struct ui_dialog){.id = "sure"});
        menu->answers += ui_button(ui, "one", "Yes");
        menu->asking = !ui_back(ui);
        ui_end(ui);
    }
}

TEST(a_press_goes_round_and_holding_stops_at_the_end)
{
    struct rig *rig = rig_new(rig_desktop, menu, &(struct menu){0});
    rig_press(rig, keys, ACTION_UP);
    assert_string_equal(rig_focus(rig, keys), "three");
    rig->input.held = rig->input.repeated = rig->input.devices[keys].held = action_bit(ACTION_DOWN);
    rig_tick(rig, 1);
    assert_string_equal(rig_focus(rig, keys), "three");
    rig_press(rig, keys, ACTION_DOWN);
    assert_string_equal(rig_focus(rig, keys), "one");
    rig_free(rig);
}

TEST(the_focus_stays_with_its_control_or_else_in_its_place)
{
    struct menu state = {0};
    struct rig *rig = rig_new(rig_desktop, menu, &state);
    rig_press(rig, keys, ACTION_DOWN);
    state.hidden = true;
    rig_tick(rig, 1);
    assert_string_equal(rig_focus(rig, keys), "three");
    state.hidden = false;
    rig_tick(rig, 1);
    assert_string_equal(rig_focus(rig, keys), "three");
    rig_free(rig);
}

TEST(a_command_takes_its_action_from_the_focus)
{
    struct menu state = {.claims = true};
    struct rig *rig = rig_new(rig_desktop, menu, &state);
    rig_press(rig, keys, ACTION_CONFIRM);
    assert_int_equal(state.commands, 1);
    assert_int_equal(state.chosen, 0);
    rig_free(rig);
}

TEST(a_dialog_takes_all_input_and_gives_the_focus_back)
{
    struct menu state = {0};
    struct rig *rig = rig_new(rig_desktop, menu, &state);
    rig_press(rig, keys, ACTION_UP);
    state.asking = true;
    rig_tick(rig, 1);
    rig_press(rig, keys, ACTION_CONFIRM);
    rig_press(rig, keys, ACTION_BACK);
    assert_int_equal(state.answers, 1);
    assert_int_equal(state.chosen + state.commands, 0);
    assert_string_equal(rig_focus(rig, keys), "three");
    rig_free(rig);
}

static void cards(void *context, struct ui *ui)
{
    int(*values)[2] = context;
    ui_begin(ui, NULL);
    ui_button(ui, "start", "Start");
    ui_row(ui, (struct ui_box){0});
    for (int card = 0; card < 2; card++) {
        ui_panel(ui, NULL, (struct ui_box){.grow = 1, .owners = UINT32_C(1) << pads[card]});
        for (int row = 0; row < 2; row++) {
            values[card][row] += ui_choice(ui, ui_format(ui, "card%d-row%d", card, row), "Row", "");
        }
        ui_end(ui);
    }
    ui_end(ui);
}

TEST(each_player_works_their_own_card_in_one_tick)
{
    int values[2][2] = {{0}};
    struct rig *rig = rig_new(rig_desktop, cards, values);
    rig_press(rig, pads[1], ACTION_DOWN);
    rig->input.devices[pads[0]].pressed = action_bit(ACTION_LEFT);
    rig_press(rig, pads[1], ACTION_RIGHT);
    assert_memory_equal(values, ((int[2][2]){{-1, 0}, {0, 1}}), sizeof values);
    rig_press(rig, pads[1], ACTION_DOWN);
    assert_string_equal(rig_focus(rig, pads[1]), "card1-row0");
    assert_string_equal(rig_focus(rig, keys), "start");
    rig_free(rig);
}

static void long_list(void *selected, struct ui *ui)
{
    ui_begin(ui, NULL);
    const struct ui_rows rows =
        ui_list(ui, (struct ui_list){{"list", .grow = 1}, .count = 5000}, selected);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        ui_text(ui, UI_BODY, ui_format(ui, "Row %d", i));
        ui_end(ui);
    }
    ui_end(ui);
    ui_back(ui);
}

static void assert_shows(const struct rig *rig, const char *id)
{
    const struct ui_node *node = rig_node(rig, id);
    assert_true(rect_equal(rect_intersect(node->rect, node->clip), node->rect));
}

TEST(a_list_builds_only_what_shows_and_keeps_its_selection_in_view)
{
    int selected = 3000;
    struct rig *rig = rig_new(rig_desktop, long_list, &selected);
    assert_shows(rig, "list-3000");
    assert_in_range(rig->ui->count, 30, 100);
    rig_press(rig, keys, ACTION_NEXT);
    assert_in_range(selected, 3015, 3030);
    selected = 9999;
    rig_tick(rig, 1);
    assert_shows(rig, "list-4999");
    rig_press(rig, keys, ACTION_DOWN);
    assert_int_equal(selected, 0);
    assert_shows(rig, "list-0");
    rig_free(rig);
}

static void long_page(void *context, struct ui *ui)
{
    (void)context;
    ui_begin(ui, NULL);
    ui_button(ui, "top", "Top");
    ui_picture(ui, (struct ui_box){.height = ui_lines(ui, 70)});
    ui_picture(ui, (struct ui_box){"middle", .height = 1});
    ui_picture(ui, (struct ui_box){.height = ui_lines(ui, 70)});
    ui_button(ui, "foot", "Foot");
}

TEST(a_pad_passes_nothing_unseen_on_its_way_down_a_page)
{
    struct rig *rig = rig_new(rig_desktop, long_page, NULL);
    bool seen = false;
    for (int presses = 0; presses < 20 && rig_focus(rig, keys)[0] == 't'; presses++) {
        rig_press(rig, keys, ACTION_DOWN);
        const struct ui_node *middle = rig_node(rig, "middle");
        seen = seen || !rect_empty(rect_intersect(middle->rect, middle->clip));
    }
    assert_true(seen);
    assert_string_equal(rig_focus(rig, keys), "foot");
    assert_shows(rig, "foot");
    rig_free(rig);
}

TEST(a_mouse_that_leaves_a_list_leaves_the_row_selected_on_which_it_rested)
{
    int selected = 0;
    struct rig *rig = rig_new(rig_desktop, long_list, &selected);
    rig_point(rig, "list-3");
    rig_tick(rig, UI_REST);
    rig_point(rig, "list-9");
    rig_point(rig, "list-15");
    assert_int_equal(selected, 15);
    rig_point(rig, "back");
    assert_int_equal(selected, 3);

    rig_point(rig, "list-9");
    rig_press(rig, keys, ACTION_CONFIRM);
    rig_point(rig, "back");
    assert_int_equal(selected, 9);
    rig_free(rig);
}

struct givers {
    int steps[2];
    enum device chooser;
};

static void shared(void *context, struct ui *ui)
{
    struct givers *givers = context;
    ui_begin(ui, NULL);
    ui_picture(ui, (struct ui_box){"about", .words = ui_about(ui)});
    if (ui_button_with(ui, (struct ui_button){"start", "Start", .about = "Begins"})) {
        givers->chooser = ui_device(ui);
    }
    ui_column(ui, (struct ui_box){.hidden = true});
    ui_button_with(ui, (struct ui_button){"unseen", "Unseen", .about = "Is passed over"});
    ui_end(ui);
    ui_button(ui, "other", "Other");
    ui_action_pair(ui, "turn", ACTION_PREVIOUS, ACTION_NEXT, "Turn");
    for (int i = 0; i < 2; i++) {
        givers->steps[i] += ui_given_by(ui, "turn", pads[i]);
    }
}

TEST(each_press_of_a_tick_is_known_by_its_device)
{
    struct givers givers = {.chooser = DEVICE_NONE};
    struct rig *rig = rig_new(rig_desktop, shared, &givers);
    rig->input.devices[pads[0]].pressed = action_bit(ACTION_CONFIRM) | action_bit(ACTION_PREVIOUS);
    rig_press(rig, pads[1], ACTION_NEXT);
    assert_memory_equal(givers.steps, ((int[]){-1, 1}), sizeof givers.steps);
    assert_int_equal(givers.chooser, pads[0]);
    rig_free(rig);
}

TEST(what_a_control_is_for_can_be_shown_before_it)
{
    struct rig *rig = rig_new(rig_desktop, shared, &(struct givers){0});
    assert_string_equal(rig_node(rig, "about")->box.words, "Begins");
    rig_press(rig, keys, ACTION_DOWN);
    assert_null(rig_node(rig, "about")->box.words);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_goes_round_and_holding_stops_at_the_end),
        cmocka_unit_test(the_focus_stays_with_its_control_or_else_in_its_place),
        cmocka_unit_test(a_command_takes_its_action_from_the_focus),
        cmocka_unit_test(a_dialog_takes_all_input_and_gives_the_focus_back),
        cmocka_unit_test(each_player_works_their_own_card_in_one_tick),
        cmocka_unit_test(a_list_builds_only_what_shows_and_keeps_its_selection_in_view),
        cmocka_unit_test(a_pad_passes_nothing_unseen_on_its_way_down_a_page),
        cmocka_unit_test(a_mouse_that_leaves_a_list_leaves_the_row_selected_on_which_it_rested),
        cmocka_unit_test(each_press_of_a_tick_is_known_by_its_device),
        cmocka_unit_test(what_a_control_is_for_can_be_shown_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
