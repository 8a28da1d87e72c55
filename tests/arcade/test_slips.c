/* What happens by accident on the menus: a double tap, two people pressing in one tick, and a pad
 * or a window that changes in the middle of something. */
#include "arcade/sofa.h"
#include "core/store/players.h"
#include "support/spell.h"

#define PLAYERS "[player 1]\nname = Ann\n[player 2]\nname = Bo\n[player 3]\nname = Cy\n"

static void press_together(const struct sofa *sofa, const char *first, const char *second)
{
    for (int down = 1; down >= 0; down--) {
        driver_set(sofa->driver, 0, first, down);
        driver_set(sofa->driver, 1, second, down);
        driver_run(sofa->driver, 1);
    }
}

/* The control must open a question, which the second tap must not agree to. */
static void tap_twice(const struct sofa *sofa, int by, const char *id)
{
    struct driver *driver = sofa->driver;
    driver_select(driver, by, id);
    const struct rect rect = driver_rect(driver, id);
    for (int tap = 0; tap < 2; tap++) {
        (by == DRIVER_FINGER ? driver_touch : driver_click)(driver, rect.x + rect.w / 2,
                                                            rect.y + rect.h / 2);
        assert_true(tap > 0 || driver_has(driver, "yes"));
    }
    if (driver_has(driver, "no")) {
        driver_run(driver, SCENE_TICK_RATE);
        driver_choose(driver, by, "no");
    }
}

TEST(a_double_tap_neither_quits_nor_restarts_a_match)
{
    static const struct {
        int by;
        int width;
        int height;
    } windows[] = {{DRIVER_FINGER, 390, 844},
                   {DRIVER_FINGER, 844, 390},
                   {DRIVER_FINGER, 360, 360},
                   {DRIVER_MOUSE, 1280, 800},
                   {DRIVER_MOUSE, 1920, 1080}};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        struct sofa sofa = sofa_start(0);
        const int by = windows[i].by;
        (by == DRIVER_FINGER ? driver_use_touch : driver_resize)(sofa.driver, windows[i].width,
                                                                 windows[i].height);
        driver_choose(sofa.driver, by, "volleyring");
        driver_choose(sofa.driver, by, "start");
        driver_run(sofa.driver, SCENE_TICK_RATE);
        driver_choose(sofa.driver, by, "pause");
        tap_twice(&sofa, by, "restart");
        assert_scene(sofa.driver, "pause");
        tap_twice(&sofa, by, "quit");
        assert_scene(sofa.driver, "pause");
        sofa_end(&sofa);
    }
}

TEST(a_pad_that_joins_chooses_nothing_and_does_not_cost_another_their_press)
{
    struct sofa sofa = sofa_start(2);
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "card");
    driver_select(sofa.driver, 0, "seat1-done");
    press_together(&sofa, "a", "a");
    assert_scene(sofa.driver, "title");
    assert_shows(sofa.driver, "seat1", "Pad 1");
    assert_shows(sofa.driver, "seat2", "Pad 2");
    sofa_end(&sofa);

    sofa = sofa_start(2);
    driver_choose(sofa.driver, 0, "pong");
    driver_tap(sofa.driver, 1, "start");
    assert_scene(sofa.driver, "title");
    assert_shows(sofa.driver, "seat2", "Pad 2");
    sofa_end(&sofa);
}

TEST(two_turn_their_characters_opposite_ways_in_one_tick)
{
    struct sofa sofa = sofa_start(2);
    driver_choose(sofa.driver, 0, "volleyring");
    press_together(&sofa, "rightshoulder", "leftshoulder");
    assert_shows(sofa.driver, "seat1", "Skerry");
    assert_shows(sofa.driver, "seat2", "Pip");
    sofa_end(&sofa);
}

TEST(a_name_half_spelled_outlasts_the_window_turning_and_a_dropped_file)
{
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "card");
    driver_choose(sofa.driver, 0, "seat1-name");
    driver_choose(sofa.driver, 0, "seat1-new");
    spell_on(sofa.driver, 0, "seat1-", "Łu");
    driver_resize(sofa.driver, 390, 844);
    driver_drop(sofa.driver, scratch_write(sofa.scratch, "bad.replay", "no replay"));
    driver_choose(sofa.driver, 0, "ok");
    spell_on(sofa.driver, 0, "seat1-", "kasz");
    driver_tap(sofa.driver, 0, "start");
    assert_shows(sofa.driver, "seat1-name", "Łukasz");
    sofa_end(&sofa);
}

TEST(a_pad_unplugged_at_a_question_forgets_nobody_and_the_keyboard_can_go_on)
{
    struct sofa sofa = sofa_start_with_players(1, "[pong]\nplayer1 = 2\n", PLAYERS);
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "card");
    sofa_open_name_picker(&sofa, 0);
    driver_choose(sofa.driver, 0, "forget");
    driver_select(sofa.driver, 0, "yes");
    driver_unplug(sofa.driver, 0);
    driver_key(sofa.driver, "Escape Escape");
    assert_scene(sofa.driver, "title");
    assert_shows(sofa.driver, "seat1", "Bo\nCursor keys");
    assert_int_equal(players_list(driver_services(sofa.driver)->store).count, 3);
    sofa_end(&sofa);
}

TEST(start_does_not_set_a_replay_going_behind_the_take_over_question)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npoints = 3\n");
    driver_tap(sofa.driver, 0, "a a");
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, 0, "watch");
    driver_choose(sofa.driver, 0, "take-over");
    driver_tap(sofa.driver, 0, "start b");
    assert_sees(sofa.driver, "paused");
    driver_tap(sofa.driver, 0, "start");
    assert_sees(sofa.driver, "playing");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_tap_neither_quits_nor_restarts_a_match),
        cmocka_unit_test(a_pad_that_joins_chooses_nothing_and_does_not_cost_another_their_press),
        cmocka_unit_test(two_turn_their_characters_opposite_ways_in_one_tick),
        cmocka_unit_test(a_name_half_spelled_outlasts_the_window_turning_and_a_dropped_file),
        cmocka_unit_test(a_pad_unplugged_at_a_question_forgets_nobody_and_the_keyboard_can_go_on),
        cmocka_unit_test(start_does_not_set_a_replay_going_behind_the_take_over_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
