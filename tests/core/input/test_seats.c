#include "core/input/seats.h"
#include "support/testing.h"

enum { KEYS = DEVICE_CURSOR_KEYS, PAD_1 = DEVICE_FIRST_PAD, PAD_2, PAD_3, NONE = SEAT_UNCHOSEN };

static struct input two_pads(void)
{
    struct input input = {0};
    for (int device = 0; device <= PAD_2; device++) {
        input.devices[device].connected = true;
    }
    return input;
}

TEST(seats_that_are_unchosen_or_absent_fall_back)
{
    static const struct {
        int chosen[2];
        int starter;
        bool pair_up;
        int expected[2];
    } cases[] = {
        {{NONE, NONE}, KEYS, true, {KEYS, SEAT_EASY}},
        {{NONE, NONE}, PAD_2, true, {PAD_2, PAD_1}},
        {{NONE, NONE}, PAD_1, false, {PAD_1, SEAT_EASY}},
        {{NONE, SEAT_HARD}, PAD_1, true, {PAD_1, SEAT_HARD}},
        {{PAD_3, PAD_3}, PAD_1, true, {PAD_1, PAD_2}},
        {{PAD_3, PAD_2}, PAD_2, false, {PAD_2, SEAT_EASY}},
        {{KEYS, KEYS}, PAD_1, true, {KEYS, KEYS}},
    };
    const struct input input = two_pads();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct seats chosen = {{(enum seat)cases[i].chosen[0], (enum seat)cases[i].chosen[1]},
                                     SIM_TEAMS};
        const struct seats seats = seats_resolve(chosen, (enum device)cases[i].starter,
                                                 cases[i].pair_up ? seat_of_device : NULL, &input);
        assert_int_equal(seats.of[0], cases[i].expected[0]);
        assert_int_equal(seats.of[1], cases[i].expected[1]);
    }
}

TEST(cycling_passes_over_pads_that_are_not_there)
{
    const struct input input = two_pads();
    assert_int_equal(seat_cycle((enum seat)PAD_2, 1, &input), SEAT_EASY);
    assert_int_equal(seat_cycle(SEAT_EASY, -1, &input), PAD_2);
    assert_int_equal(seat_cycle(SEAT_HARD, 1, &input), KEYS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seats_that_are_unchosen_or_absent_fall_back),
        cmocka_unit_test(cycling_passes_over_pads_that_are_not_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
