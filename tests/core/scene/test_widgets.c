#include "core/scene/menu.h"
#include "core/scene/tabs.h"
#include "core/ui/theme.h"
#include "support/testing.h"

static struct input click_at(int x, int y)
{
    return (struct input){
        .mouse = {x, y, .clicked = true, .held = true, .press_x = x, .press_y = y}};
}

TEST(tabs_go_round_and_follow_clicks)
{
    struct services services = {0};
    struct tabs tabs = {{100, 0, 300, TABS_HEIGHT}, {"One", "Two", "Six"}, .count = 3};
    const struct input nothing = {0};
    assert_false(tabs_update(&tabs, &nothing, 0, &services));
    assert_true(tabs_update(&tabs, &nothing, -1, &services));
    assert_int_equal(tabs.open, 2);
    const struct input on_second = click_at(150, 5);
    assert_true(tabs_update(&tabs, &on_second, 0, &services));
    assert_int_equal(tabs.open, 1);
    const struct input beyond = click_at(390, 5);
    assert_false(tabs_update(&tabs, &beyond, 0, &services));
}

TEST(tabs_that_do_not_fit_stay_within_their_area)
{
    struct tabs tabs = {.area = {20, 0, 200, TABS_HEIGHT}};
    while (tabs.count < TABS_MAX) {
        tabs_add(&tabs, "a label");
    }
    for (; tabs.open < tabs.count; tabs.open++) {
        struct canvas canvas = canvas_make(300, TABS_HEIGHT, NULL);
        tabs_draw(&tabs, &canvas);
        int lit = 0;
        for (int x = 0; x < canvas.width; x++) {
            const uint32_t pixel = canvas_row(&canvas, 1)[x];
            assert_true(pixel == 0 || rect_contains(tabs.area, x, 1));
            lit += pixel == THEME_LINE;
        }
        assert_true(lit > 0);
        canvas_free(&canvas);
    }
}

TEST(dragging_the_scroll_bar_of_a_menu_scrolls_it_and_chooses_nothing)
{
    struct services services = {0};
    struct menu menu = {{0, 0, 100, 10 * MENU_SMALL_ROW}, MENU_SMALL_ROW, .count = 50};
    const struct input at_the_foot = click_at(99, menu.area.h - 1);
    assert_false(menu_update(&menu, &at_the_foot, &services).chosen);
    assert_int_equal(menu.top, 40);
    assert_int_equal(menu.focus, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tabs_go_round_and_follow_clicks),
        cmocka_unit_test(tabs_that_do_not_fit_stay_within_their_area),
        cmocka_unit_test(dragging_the_scroll_bar_of_a_menu_scrolls_it_and_chooses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
