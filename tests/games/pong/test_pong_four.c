/* The side paddles in the real arcade, worked by keys, pads and fingers. */
#include "arcade/kickoff.h"
#include "games/pong/rules/ball.h"

#include <string.h>

enum { START = 10 };

/* The first row of a side's paddle, as the screen shows it. */
static int row_of(struct driver *driver, enum pong_seat seat)
{
    const ptrdiff_t stride = PONG_COLUMNS + 1;
    const char *score = strstr(driver_text(driver), "\nscore: ");
    assert_non_null(score);
    const char *column =
        score + 1 - PONG_ROWS * stride + (seat == PONG_LEFT ? 0 : PONG_COLUMNS - 1);
    int row = 0;
    while (row < PONG_ROWS && column[row * stride] != 'H') {
        row++;
    }
    return row;
}

static void start(const struct sofa *sofa, enum seat left, enum seat right)
{
    kickoff(sofa, "pong", (struct seats){{SEAT_EASY, SEAT_EASY, left, right}, SIM_MAX_SEATS}, NULL);
    driver_await_id(sofa->driver, "go");
    while (driver_has(sofa->driver, "go")) {
        driver_run(sofa->driver, 10);
    }
    assert_int_equal(row_of(sofa->driver, PONG_LEFT), START);
    assert_int_equal(row_of(sofa->driver, PONG_RIGHT), START);
}

TEST(each_key_set_moves_its_side_with_its_own_up_and_down)
{
    struct sofa sofa = sofa_start(0);
    start(&sofa, KICKOFF_KEYS, KICKOFF_SECOND_KEYS);
    assert_sees(sofa.driver, "Left\n↑\n↓\nMove");
    assert_sees(sofa.driver, "Right\nW\nS\nMove");
    driver_key(sofa.driver, "Up Up Up Down S S S W Left D");
    assert_int_equal(row_of(sofa.driver, PONG_LEFT), START - 2);
    assert_int_equal(row_of(sofa.driver, PONG_RIGHT), START + 2);
    sofa_end(&sofa);
}

TEST(a_pad_moves_its_side_with_the_cross_and_with_the_stick_even_at_a_slant)
{
    struct sofa sofa = sofa_start(2);
    start(&sofa, KICKOFF_PAD(0), KICKOFF_PAD(1));
    assert_sees(sofa.driver, "Pad 2\n↑\n↓\nMove");
    driver_tap(sofa.driver, 0, "dpdown dpdown dpup");
    assert_int_equal(row_of(sofa.driver, PONG_LEFT), START + 1);
    driver_axis(sofa.driver, 1, "leftx", INT16_MAX * 4 / 5);
    driver_axis(sofa.driver, 1, "lefty", INT16_MIN * 3 / 5);
    driver_run(sofa.driver, 30);
    assert_int_equal(row_of(sofa.driver, PONG_RIGHT), PONG_FIRST_OPEN_ROW);
    sofa_end(&sofa);
}

TEST(a_thumb_moves_its_side)
{
    struct sofa sofa = sofa_start(0);
    driver_use_touch(sofa.driver, 390, 844);
    start(&sofa, KICKOFF_KEYS, SEAT_EASY);
    const struct rect up = driver_rect(sofa.driver, "left-3");
    driver_touch(sofa.driver, up.x + up.w / 2, up.y + up.h / 2);
    assert_int_equal(row_of(sofa.driver, PONG_LEFT), START - 1);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_set_moves_its_side_with_its_own_up_and_down),
        cmocka_unit_test(a_pad_moves_its_side_with_the_cross_and_with_the_stick_even_at_a_slant),
        cmocka_unit_test(a_thumb_moves_its_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
