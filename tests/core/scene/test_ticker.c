#include "core/base/rng.h"
#include "core/os/clock.h"
#include "core/scene/ticker.h"
#include "support/testing.h"

#include <math.h>

TEST(ten_seconds_are_600_ticks_at_30_60_144_and_240_hertz)
{
    static const int rates[] = {30, 60, 144, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        struct ticker ticker = {0};
        int ticks = 0;
        ticker_advance(&ticker, 0, rates[i]);
        for (int frame = 1; frame <= 10 * rates[i]; frame++) {
            ticks += ticker_advance(&ticker, frame * CLOCK_SECOND / rates[i], rates[i]);
        }
        assert_int_equal(ticks, 600);
    }
}

TEST(with_no_vsync_the_limiter_gives_one_tick_a_frame_and_60_a_second)
{
    struct ticker ticker = {0};
    struct rng rng = rng_make(1, 0);
    int64_t now = 0;
    for (int frame = 0; frame < 600; frame++) {
        assert_int_equal(ticker_advance(&ticker, now, 0), 1);
        now = ticker_next_frame(&ticker) + rng_range(&rng, 0, 3) * CLOCK_MILLISECOND;
    }
    assert_in_range(now / CLOCK_MILLISECOND, 9999, 10003);
}

TEST(a_jittery_display_just_off_60_hertz_stutters_no_more_than_it_must)
{
    struct ticker ticker = {0};
    struct rng rng = rng_make(1, 0);
    int uneven = 0;
    for (int frame = 0; frame < 5994; frame++) {
        const int64_t now = frame * CLOCK_SECOND * 100 / 5994 + rng_range(&rng, 0, 2000000);
        uneven += ticker_advance(&ticker, now, 60) != 1;
    }
    assert_int_equal(uneven, 6);
}

TEST(on_a_faster_or_slower_display_every_frame_shows_the_same_step_of_time)
{
    static const int rates[] = {24, 50, 75, 144};
    for (const int *rate = rates; rate < rates + COUNT_OF(rates); rate++) {
        struct ticker ticker = {0};
        int ticks = 0;
        for (int frame = 0; frame < 288; frame++) {
            ticks += ticker_advance(&ticker, frame * CLOCK_SECOND / *rate, *rate);
            assert_true(fabs(ticks - 2 + ticker_blend(&ticker) - frame * 60.0 / *rate) < 1e-6);
        }
    }
}

TEST(a_stall_is_dropped)
{
    struct ticker ticker = {0};
    ticker_advance(&ticker, 0, 60);
    assert_int_equal(ticker_advance(&ticker, 5 * CLOCK_SECOND, 60), 1);
    assert_int_equal(ticker_advance(&ticker, ticker_next_frame(&ticker), 60), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_seconds_are_600_ticks_at_30_60_144_and_240_hertz),
        cmocka_unit_test(with_no_vsync_the_limiter_gives_one_tick_a_frame_and_60_a_second),
        cmocka_unit_test(a_jittery_display_just_off_60_hertz_stutters_no_more_than_it_must),
        cmocka_unit_test(on_a_faster_or_slower_display_every_frame_shows_the_same_step_of_time),
        cmocka_unit_test(a_stall_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
