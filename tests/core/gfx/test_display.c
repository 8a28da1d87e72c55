#include "core/base/rng.h"
#include "core/gfx/display.h"
#include "support/testing.h"

/* In points, as each gives a page. */
static const struct {
    int width, height, density;
} handhelds[] = {
    {360, 640, 150},  {360, 640, 200},  {360, 780, 300},  {375, 667, 200},   {384, 854, 282},
    {390, 664, 300},  {390, 844, 100},  {390, 844, 300},  {393, 873, 275},   {412, 915, 263},
    {412, 892, 350},  {430, 932, 300},  {600, 960, 134},  {744, 1133, 200},  {800, 1280, 150},
    {820, 1180, 200}, {912, 1368, 200}, {800, 1280, 100}, {1024, 1366, 200},
};

static int text_of(struct display display)
{
    const struct display_sizes sizes = display_sizes(display);
    return sizes.scale * (sizes.font == FONT_SMALL ? FONT_SMALL_HEIGHT : FONT_LARGE_HEIGHT);
}

static int large_text_of(struct display display)
{
    display.large_text = true;
    return text_of(display);
}

TEST(phones_and_tablets_get_text_and_targets_that_suit_them_either_way_up)
{
    enum { LARGEST_NORMAL_TEXT = 24 };
    for (size_t i = 0; i < COUNT_OF(handhelds); i++) {
        const int density = handhelds[i].density;
        const struct display upright = {handhelds[i].width * density / 100,
                                        handhelds[i].height * density / 100, density,
                                        .touch = true};
        const struct display sideways = {upright.height, upright.width, density, .touch = true};
        assert_in_range(100 * text_of(upright), DISPLAY_LEAST_TEXT * density,
                        LARGEST_NORMAL_TEXT * density);
        assert_int_equal(text_of(sideways), text_of(upright));
        assert_true(large_text_of(upright) > text_of(upright));
        assert_true(large_text_of(sideways) > text_of(sideways));
        const struct display_sizes sizes = display_sizes(upright);
        assert_in_range(100 * sizes.target * sizes.scale, DISPLAY_LEAST_TARGET * density,
                        DISPLAY_LEAST_TARGET * density + 100 * sizes.scale);
    }
}

TEST(a_larger_desktop_has_larger_text_and_shows_no_less)
{
    static const struct {
        int width, height, density, text;
    } cases[] = {
        {360, 360, 100, 12},   {640, 360, 100, 12},   {720, 720, 200, 24},   {1024, 768, 100, 16},
        {1366, 657, 100, 24},  {1280, 720, 100, 24},  {1280, 800, 100, 24},  {1920, 1080, 100, 32},
        {3440, 1440, 100, 36}, {2880, 1800, 200, 48}, {3840, 2160, 150, 64},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct display display = {cases[i].width, cases[i].height,
                                        .density = cases[i].density};
        assert_int_equal(text_of(display), cases[i].text);
        assert_int_equal(display_sizes(display).target, 0);
    }
}

TEST(any_window_has_the_least_room_and_a_keyboard_changes_no_size)
{
    enum { WINDOWS = 20000 };
    struct rng rng = rng_make(1, 0);
    for (int i = 0; i < WINDOWS; i++) {
        const int longest = i % 2 == 0 ? 900 : 6000;
        struct display display = {.touch = i % 3 == 0, .large_text = i % 5 < 2};
        display.width = rng_range(&rng, DISPLAY_LEAST_SIDE, longest);
        display.height = rng_range(&rng, DISPLAY_LEAST_SIDE, longest);
        display.density = rng_range(&rng, 25, 500);
        const int text = text_of(display);
        assert_true(display.width / (text / 2) >= DISPLAY_LEAST_COLUMNS);
        assert_true(display.height / text >= DISPLAY_LEAST_LINES);
        assert_true(large_text_of(display) >= text);
        display.covered = display.height / 2;
        assert_int_equal(text_of(display), text);
    }
}

TEST(a_window_of_no_size_still_has_a_scale)
{
    assert_int_equal(display_sizes((struct display){.density = 300, .touch = true}).scale, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(phones_and_tablets_get_text_and_targets_that_suit_them_either_way_up),
        cmocka_unit_test(a_larger_desktop_has_larger_text_and_shows_no_less),
        cmocka_unit_test(any_window_has_the_least_room_and_a_keyboard_changes_no_size),
        cmocka_unit_test(a_window_of_no_size_still_has_a_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
