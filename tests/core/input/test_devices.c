#include "core/input/devices.h"
#include "core/sim/sim.h"
#include "support/testing.h"

#include <stdlib.h>

static const struct device_identity model = {.name = "Pad", .model = "1234", .mapped = true};

static struct devices *with_pad(void)
{
    struct devices *devices = devices_new();
    assert_int_equal(devices_plug(devices, &model), DEVICE_FIRST_PAD);
    devices_poll(devices, false);
    return devices;
}

static int count_steps(struct devices *devices, enum action action, int ticks)
{
    int steps = 0;
    for (int i = 0; i < ticks; i++) {
        const struct input input = devices_poll(devices, false);
        steps += input_repeated(&input, action);
    }
    return steps;
}

static uint8_t buttons(struct devices *devices, enum device device)
{
    return devices_poll(devices, false).devices[device].buttons;
}

TEST(a_tap_between_two_ticks_counts_for_one_tick)
{
    struct devices *devices = with_pad();
    devices_press(devices, DEVICE_FIRST_PAD, CODE_PAD_A, true);
    devices_press(devices, DEVICE_FIRST_PAD, CODE_PAD_A, false);
    assert_int_equal(buttons(devices, DEVICE_FIRST_PAD), SIM_JUMP);
    assert_int_equal(buttons(devices, DEVICE_FIRST_PAD), 0);
    free(devices);
}

TEST(b_dives_unless_it_was_down_on_leaving_a_menu)
{
    struct devices *devices = with_pad();
    devices_press(devices, DEVICE_FIRST_PAD, CODE_PAD_B, true);
    assert_int_equal(buttons(devices, DEVICE_FIRST_PAD), SIM_DIVE);
    devices_settle(devices);
    assert_int_equal(buttons(devices, DEVICE_FIRST_PAD), 0);
    free(devices);
}

TEST(identical_pads_with_serial_numbers_return_to_their_own_places)
{
    struct devices *devices = devices_new();
    const struct device_identity twins[] = {{.model = "1", .serial = "a"},
                                            {.model = "1", .serial = "b"}};
    devices_plug(devices, &twins[0]);
    devices_unplug(devices, devices_plug(devices, &twins[1]));
    devices_unplug(devices, DEVICE_FIRST_PAD);
    assert_int_equal(devices_plug(devices, &twins[1]), DEVICE_FIRST_PAD + 1);
    assert_int_equal(devices->states[DEVICE_FIRST_PAD + 1].identity.copy, 2);
    assert_int_equal(devices_plug(devices, &twins[0]), DEVICE_FIRST_PAD);
    free(devices);
}

TEST(a_wobbling_flick_is_one_step_and_holding_repeats)
{
    static const int percents[] = {20, 50, 40, 50, 100, 44, 47, 20, -20, 0};
    struct devices *devices = with_pad();
    int steps = 0;
    for (size_t i = 0; i < COUNT_OF(percents); i++) {
        devices_tilt(devices, DEVICE_FIRST_PAD, 1, DEVICES_AXIS_MAX * percents[i] / 100);
        steps += count_steps(devices, ACTION_DOWN, 1);
    }
    assert_int_equal(steps, 1);
    devices_tilt(devices, DEVICE_FIRST_PAD, 1, DEVICES_AXIS_MAX);
    assert_int_equal(count_steps(devices, ACTION_DOWN, 20), 1);
    assert_int_equal(count_steps(devices, ACTION_DOWN, 60), 12);
    free(devices);
}

TEST(a_slanting_push_goes_one_way_in_a_menu_and_still_runs)
{
    struct devices *devices = with_pad();
    devices_tilt(devices, DEVICE_FIRST_PAD, 0, 17000);
    devices_tilt(devices, DEVICE_FIRST_PAD, 1, 28000);
    assert_int_equal(devices_poll(devices, false).pressed, action_bit(ACTION_DOWN));
    assert_int_equal(count_steps(devices, ACTION_RIGHT, 60), 0);
    assert_int_equal(buttons(devices, DEVICE_FIRST_PAD), SIM_RIGHT);
    free(devices);
}

TEST(what_has_settled_still_runs_but_neither_jumps_nor_repeats)
{
    struct devices *devices = with_pad();
    devices_press(devices, DEVICE_FIRST_PAD, CODE_PAD_A, true);
    devices_press(devices, DEVICE_FIRST_PAD, CODE_PAD_LEFT, true);
    devices_poll(devices, false);
    devices_settle(devices);
    assert_int_equal(buttons(devices, DEVICE_FIRST_PAD), SIM_LEFT);
    assert_int_equal(count_steps(devices, ACTION_LEFT, 60), 0);
    devices_press(devices, DEVICE_FIRST_PAD, CODE_PAD_A, false);
    devices_press(devices, DEVICE_FIRST_PAD, CODE_PAD_A, true);
    assert_int_equal(buttons(devices, DEVICE_FIRST_PAD), SIM_LEFT | SIM_JUMP);
    free(devices);
}

TEST(the_second_key_set_has_both_its_layouts)
{
    static const int keys[][2] = {{CODE_KEY_A, SIM_LEFT},  {CODE_KEY_F, SIM_LEFT},
                                  {CODE_KEY_D, SIM_RIGHT}, {CODE_KEY_H, SIM_RIGHT},
                                  {CODE_KEY_W, SIM_JUMP},  {CODE_KEY_T, SIM_JUMP}};
    struct devices *devices = devices_new();
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        devices_press(devices, DEVICE_CURSOR_KEYS, keys[i][0], true);
        assert_int_equal(buttons(devices, DEVICE_SECOND_KEYS), keys[i][1]);
        assert_int_equal(buttons(devices, DEVICE_CURSOR_KEYS), 0);
        devices_press(devices, DEVICE_CURSOR_KEYS, keys[i][0], false);
    }
    free(devices);
}

TEST(while_typing_only_escape_and_pads_give_actions)
{
    struct devices *devices = with_pad();
    devices_press(devices, DEVICE_CURSOR_KEYS, CODE_KEY_SPACE, true);
    devices_press(devices, DEVICE_CURSOR_KEYS, CODE_KEY_ESCAPE, true);
    devices_press(devices, DEVICE_FIRST_PAD, CODE_PAD_Y, true);
    assert_int_equal(devices_poll(devices, true).pressed,
                     action_bit(ACTION_BACK) | action_bit(ACTION_SPECIAL));
    free(devices);
}

TEST(pause_bound_to_a_menu_button_leaves_that_button_its_meaning)
{
    struct devices *devices = with_pad();
    devices->states[DEVICE_FIRST_PAD].bindings.roles[BINDING_PAUSE] =
        (struct binding){1, {CODE_PAD_B}};
    devices_press(devices, DEVICE_FIRST_PAD, CODE_PAD_B, true);
    const struct input input = devices_poll(devices, false);
    assert_true(input.pause);
    assert_int_equal(input.pressed, action_bit(ACTION_BACK));
    free(devices);
}

TEST(identical_pads_are_told_apart_and_a_ninth_is_refused)
{
    struct devices *devices = with_pad();
    for (int copy = 2; copy <= DEVICE_MAX_PADS; copy++) {
        assert_int_equal(devices->states[devices_plug(devices, &model)].identity.copy, copy);
    }
    assert_int_equal(devices_plug(devices, &model), DEVICE_NONE);
    devices_unplug(devices, DEVICE_FIRST_PAD);
    assert_int_equal(devices->states[devices_plug(devices, &model)].identity.copy, 1);
    free(devices);
}

TEST(a_conflict_is_found_across_both_key_sets)
{
    struct devices *devices = devices_new();
    struct binding_conflict conflict;
    assert_false(devices_find_conflict(devices, DEVICE_CURSOR_KEYS, BINDING_JUMP, &conflict));
    devices->states[DEVICE_CURSOR_KEYS].wanted.roles[BINDING_JUMP] =
        (struct binding){1, {CODE_KEY_H}};
    assert_true(devices_find_conflict(devices, DEVICE_CURSOR_KEYS, BINDING_JUMP, &conflict));
    assert_true(conflict.device == DEVICE_SECOND_KEYS && conflict.role == BINDING_RIGHT);
    assert_true(conflict.code == CODE_KEY_H && conflict.lost);
    free(devices);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_two_ticks_counts_for_one_tick),
        cmocka_unit_test(b_dives_unless_it_was_down_on_leaving_a_menu),
        cmocka_unit_test(identical_pads_with_serial_numbers_return_to_their_own_places),
        cmocka_unit_test(a_wobbling_flick_is_one_step_and_holding_repeats),
        cmocka_unit_test(a_slanting_push_goes_one_way_in_a_menu_and_still_runs),
        cmocka_unit_test(what_has_settled_still_runs_but_neither_jumps_nor_repeats),
        cmocka_unit_test(the_second_key_set_has_both_its_layouts),
        cmocka_unit_test(while_typing_only_escape_and_pads_give_actions),
        cmocka_unit_test(pause_bound_to_a_menu_button_leaves_that_button_its_meaning),
        cmocka_unit_test(identical_pads_are_told_apart_and_a_ninth_is_refused),
        cmocka_unit_test(a_conflict_is_found_across_both_key_sets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
