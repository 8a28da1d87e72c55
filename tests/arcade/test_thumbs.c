/* A match by touch alone, and by pad alone: its buttons, its room, and the screens that follow. */
#include "arcade/kickoff.h"
#include "core/os/file.h"

#include <SDL.h>

static const struct seats alone = {{KICKOFF_KEYS, SEAT_EASY}, 2};
static const struct seats together = {{KICKOFF_KEYS, KICKOFF_SECOND_KEYS}, 2};
static const char *const names[] = {"Łukasz", "山田"};

static struct sofa on_a_screen(int width, int height, const char *game, struct seats seats)
{
    struct sofa sofa = sofa_start_with(0, "[volleyring]\npoints = 5\n");
    driver_use_touch(sofa.driver, width, height);
    kickoff(&sofa, game, seats, names);
    driver_run(sofa.driver, 1);
    return sofa;
}

static void press(const struct sofa *sofa, int finger, const char *id, bool down)
{
    const struct rect middle = rect_centred(driver_rect(sofa->driver, id), 0, 0);
    driver_finger(sofa->driver, finger, middle.x, middle.y, down);
}

static struct playback *quit(const struct sofa *sofa)
{
    driver_choose(sofa->driver, DRIVER_FINGER, "pause");
    driver_choose(sofa->driver, DRIVER_FINGER, "quit");
    driver_choose(sofa->driver, DRIVER_FINGER, "yes");
    driver_run(sofa->driver, 1);
    return sofa_last_match(sofa);
}

static void assert_inputs(const struct playback *match, int seat, const uint8_t *expected,
                          size_t count)
{
    for (size_t tick = 0; tick < count; tick++) {
        assert_int_equal(match->recording.inputs[tick][seat], expected[tick]);
    }
}

TEST(a_press_counts_in_its_own_tick_and_a_thumb_can_slide)
{
    static const uint8_t expected[] = {
        0, SIM_LEFT, SIM_LEFT | SIM_JUMP, SIM_RIGHT | SIM_JUMP, SIM_JUMP, 0};
    struct sofa sofa = on_a_screen(390, 844, "volleyring", alone);
    press(&sofa, 0, "left-1", true);
    press(&sofa, 1, "jump-1", true);
    press(&sofa, 0, "right-1", true);
    press(&sofa, 0, "right-1", false);
    press(&sofa, 1, "jump-1", false);
    struct playback *match = quit(&sofa);
    assert_inputs(match, 0, expected, COUNT_OF(expected));
    playback_free(match);
    sofa_end(&sofa);
}

TEST(a_tap_shorter_than_a_tick_is_not_lost)
{
    static const uint8_t expected[] = {0, SIM_JUMP, 0};
    struct sofa sofa = on_a_screen(390, 844, "volleyring", alone);
    const struct rect middle = rect_centred(driver_rect(sofa.driver, "jump-1"), 0, 0);
    driver_present(sofa.driver);
    SDL_Event event = {.tfinger = {.type = SDL_FINGERDOWN,
                                   .x = (float)middle.x / 390,
                                   .y = (float)middle.y / 844}};
    SDL_PushEvent(&event);
    event.type = SDL_FINGERUP;
    SDL_PushEvent(&event);
    driver_run(sofa.driver, 2);
    struct playback *match = quit(&sofa);
    assert_inputs(match, 0, expected, COUNT_OF(expected));
    playback_free(match);
    sofa_end(&sofa);
}

TEST(two_people_play_pong_on_one_tablet_each_from_their_own_end)
{
    struct sofa sofa = on_a_screen(768, 1024, "pong", together);
    const struct rect court = driver_rect(sofa.driver, "court");
    assert_true(driver_rect(sofa.driver, "left-2").y < court.y);
    assert_true(driver_rect(sofa.driver, "left-1").y >= court.y + court.h);
    assert_false(driver_has(sofa.driver, "jump-1"));
    press(&sofa, 0, "left-1", true);
    press(&sofa, 1, "right-2", true);
    press(&sofa, 0, "left-1", false);
    press(&sofa, 1, "right-2", false);
    struct playback *match = quit(&sofa);
    assert_inputs(match, 0, (const uint8_t[]){0, SIM_LEFT, SIM_LEFT, 0, 0}, 5);
    assert_inputs(match, 1, (const uint8_t[]){0, 0, SIM_RIGHT, SIM_RIGHT, 0}, 5);
    playback_free(match);
    sofa_end(&sofa);
}

TEST(a_friends_pad_does_not_take_the_buttons_away)
{
    struct sofa sofa = sofa_start(1);
    driver_use_touch(sofa.driver, 1024, 768);
    kickoff(&sofa, "volleyring", (struct seats){{KICKOFF_PAD(0), KICKOFF_KEYS}, 2}, NULL);
    driver_hold(sofa.driver, 0, "a", true);
    assert_false(driver_has(sofa.driver, "jump-1"));
    press(&sofa, 0, "dive-2", true);
    press(&sofa, 0, "dive-2", false);
    playback_free(quit(&sofa));
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_DIVE);
    sofa_end(&sofa);
}

/* The part of the window that the game may draw on, which nothing of the canvas may cover. */
static struct rect uncovered_picture(const struct sofa *sofa)
{
    const struct screen *screen = driver_screen(sofa->driver);
    const struct rect court = driver_rect(sofa->driver, "court");
    for (int y = court.y; y < court.y + court.h; y++) {
        for (int x = court.x; x < court.x + court.w; x++) {
            assert_true((canvas_row(&screen->canvas, y)[x] & CANVAS_CLEAR) != 0);
        }
    }
    return screen->stage_place;
}

TEST(nothing_covers_the_court_and_an_upright_phone_gives_it_all_its_width)
{
    static const int sizes[][2] = {{390, 844}, {844, 390}, {1024, 768}, {768, 1024}, {360, 360}};
    for (size_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
        const int *size = sizes[i / 4];
        const bool pong = i % 2 != 0;
        struct sofa sofa = on_a_screen(size[0], size[1], pong ? "pong" : "volleyring",
                                       i / 2 % 2 ? together : alone);
        const struct rect stage = uncovered_picture(&sofa);
        const struct screen *screen = driver_screen(sofa.driver);
        if (int_min(size[0], size[1]) == 390) {
            assert_true(FONT_SMALL_HEIGHT * stage.h >= DISPLAY_LEAST_TEXT * screen->stage.height);
        }
        if (size[0] == 390) {
            assert_int_equal(stage.w, size[0]);
            assert_int_equal(screen->stage.width, pong ? 280 : 256);
        }
        sofa_end(&sofa);
    }
}

TEST(on_a_desktop_the_court_is_uncovered_and_stays_put_as_the_cards_go)
{
    static const int sizes[][2] = {{640, 360}, {1280, 800}, {1024, 768}, {1920, 1080}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        struct sofa sofa = sofa_start(0);
        driver_resize(sofa.driver, sizes[i / 2][0], sizes[i / 2][1]);
        kickoff(&sofa, i % 2 != 0 ? "pong" : "volleyring", together, names);
        const struct rect before = uncovered_picture(&sofa);
        assert_sees(sofa.driver, "Move");
        driver_run(sofa.driver, 160);
        assert_lacks(driver_text(sofa.driver), "Move");
        assert_true(rect_equal(uncovered_picture(&sofa), before));
        const struct screen *screen = driver_screen(sofa.driver);
        assert_true(10 * screen->picture.h * before.h >=
                    9 * sizes[i / 2][1] * screen->stage.height);
        sofa_end(&sofa);
    }
}

TEST(thumbs_that_go_on_tapping_choose_nothing_in_the_results)
{
    struct sofa sofa = on_a_screen(390, 844, "pong", alone);
    sofa_await_scene(&sofa, "results");
    struct rect under = driver_rect(sofa.driver, "left-1");
    for (int tap = 0; tap < 12; tap++) {
        if (driver_has(sofa.driver, "rematch")) {
            under = driver_rect(sofa.driver, "rematch");
        }
        driver_touch(sofa.driver, under.x + 5, under.y + 5);
        driver_run(sofa.driver, 10);
        assert_true(driver_in(sofa.driver, "results") || driver_in(sofa.driver, "clips"));
    }
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, DRIVER_FINGER, "rematch");
    assert_scene(sofa.driver, "play");
    sofa_end(&sofa);
}

/* From the end of a match: its replay, an export, and taking it over. */
static void watch_and_take_over(const struct sofa *sofa, int by)
{
    struct driver *driver = sofa->driver;
    sofa_await_results(sofa);
    assert_contains(driver_text_of(driver, "results"), "Łukasz");
    struct playback *match = sofa_last_match(sofa);
    driver_choose(driver, by, "watch");
    driver_choose(driver, by, "play");
    driver_step(driver, by, "point", 2);
    char tick[32];
    snprintf(tick, sizeof tick, "tick %u of", (unsigned)match->points[1].end);
    assert_sees(driver, tick);
    playback_free(match);
    driver_choose(driver, by, "export");
    driver_await_scene(driver, "viewer");
    assert_int_equal(
        file_inspect(scratch_path(sofa->scratch, "data/exports/volleyring-point-2.gif")).kind,
        FILE_REGULAR);
    driver_choose(driver, by, "take-over");
    driver_choose(driver, by, "seat-2");
    assert_scene(driver, "play");
    driver_run(driver, 2 * SCENE_TICK_RATE);
}

TEST(a_match_by_touch_alone_at_390x844)
{
    struct sofa sofa = on_a_screen(390, 844, "volleyring", alone);
    press(&sofa, 0, "jump-1", true);
    sofa_await_scene(&sofa, "results");
    driver_finger(sofa.driver, 0, 1, 1, false);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_JUMP);
    watch_and_take_over(&sofa, DRIVER_FINGER);
    press(&sofa, 0, "dive-2", true);
    press(&sofa, 0, "dive-2", false);
    struct playback *match = quit(&sofa);
    assert_int_equal(match->recording.players[1], SIM_PERSON);
    assert_int_equal(sofa_buttons_used(&sofa, 1) & SIM_DIVE, SIM_DIVE);
    playback_free(match);
    sofa_end(&sofa);
}

TEST(a_match_by_pad_alone_at_1920x1080)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npoints = 5\n");
    driver_resize(sofa.driver, 1920, 1080);
    kickoff(&sofa, "volleyring", (struct seats){{KICKOFF_PAD(0), SEAT_EASY}, 2}, names);
    driver_hold(sofa.driver, 0, "a", true);
    sofa_await_scene(&sofa, "results");
    driver_hold(sofa.driver, 0, "a", false);
    watch_and_take_over(&sofa, 0);
    sofa_quit_match(&sofa, 0);
    assert_int_equal(sofa_replay_count(&sofa), 2);
    sofa_end(&sofa);
}

/* In Volleyring nobody reaches the top two fifths, and in Pong they keep to the two ends. */
static void assert_notice_is_clear(const struct sofa *sofa, bool pong, const char *notice)
{
    struct services *services = driver_services(sofa->driver);
    services->notice_ticks = 0;
    const struct rect stage = driver_screen(sofa->driver)->stage_place;
    const struct rect court = driver_rect(sofa->driver, "court");
    services_notify(services, "%s", notice);
    assert_true(rect_equal(driver_screen(sofa->driver)->stage_place, stage));
    assert_true(rect_equal(driver_rect(sofa->driver, "court"), court));
    const struct rect shown = driver_rect(sofa->driver, "notice");
    const int fifth = court.h / 5;
    const struct rect clear = {court.x, court.y + (pong ? fifth : 0), court.w,
                               (pong ? 3 : 2) * fifth};
    assert_true(rect_equal(rect_intersect(shown, clear), shown));
}

TEST(a_notice_moves_no_court_and_covers_no_player)
{
    static const int sizes[][2] = {{390, 844}, {844, 390}, {360, 360}, {1280, 800}, {1920, 1080}};
    char longest[SERVICES_NOTICE_SIZE] = "";
    for (size_t i = 0; i + 1 < sizeof longest; i++) {
        longest[i] = i % 6 == 5 ? ' ' : 'w';
    }
    for (size_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
        const bool pong = i % 2 == 1;
        const int *size = sizes[i / 4];
        struct sofa sofa = sofa_start_with(0, i % 4 < 2 ? "" : "[display]\ntext = large\n");
        (i / 4 < 2 ? driver_use_touch : driver_resize)(sofa.driver, size[0], size[1]);
        kickoff(&sofa, pong ? "pong" : "volleyring", alone, names);
        driver_run(sofa.driver, 1);
        assert_notice_is_clear(&sofa, pong, longest);
        assert_notice_is_clear(&sofa, pong, "Somebody has come to watch this match of yours.");
        assert_shows(sofa.driver, "notice", "Somebody");
        sofa_end(&sofa);
    }
}

/* A Steam Deck's window. */
TEST(volleyring_has_whole_pixels_at_1280_by_800)
{
    static const struct {
        const char *settings;
        int scale;
    } cases[] = {{"", 4}, {"[display]\ntext = large\n", 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sofa sofa = sofa_start_with(1, cases[i].settings);
        driver_resize(sofa.driver, 1280, 800);
        kickoff(&sofa, "volleyring", (struct seats){{KICKOFF_PAD(0), KICKOFF_KEYS}, 2}, names);
        driver_run(sofa.driver, 1);
        const struct screen *screen = driver_screen(sofa.driver);
        assert_int_equal(screen->stage_place.w, cases[i].scale * screen->stage.width);
        assert_int_equal(screen->stage_place.h, cases[i].scale * screen->stage.height);
        sofa_end(&sofa);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_counts_in_its_own_tick_and_a_thumb_can_slide),
        cmocka_unit_test(a_tap_shorter_than_a_tick_is_not_lost),
        cmocka_unit_test(two_people_play_pong_on_one_tablet_each_from_their_own_end),
        cmocka_unit_test(a_friends_pad_does_not_take_the_buttons_away),
        cmocka_unit_test(nothing_covers_the_court_and_an_upright_phone_gives_it_all_its_width),
        cmocka_unit_test(on_a_desktop_the_court_is_uncovered_and_stays_put_as_the_cards_go),
        cmocka_unit_test(thumbs_that_go_on_tapping_choose_nothing_in_the_results),
        cmocka_unit_test(a_match_by_touch_alone_at_390x844),
        cmocka_unit_test(a_match_by_pad_alone_at_1920x1080),
        cmocka_unit_test(a_notice_moves_no_court_and_covers_no_player),
        cmocka_unit_test(volleyring_has_whole_pixels_at_1280_by_800),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
