/* Pong in the real arcade, played by pads and keys, and judged by the text on the screen. */
#include "games/pong/game.h"
#include "games/pong/view/grid.h"
#include "support/driver.h"

#include <stdlib.h>
#include <string.h>

enum { COUNTDOWN_TICKS = 108, MATCH_TICKS = 2 * 60 * SIM_TICK_RATE };

static const struct game *const items[] = {&pong_game};
static const struct game_list games = {items, COUNT_OF(items)};

/* What a player sees. */
struct sight {
    int ball_x;
    int ball_y;
    int bottom_x;
    int top_x;
    long score;
};

static int paddle_in(const char *row)
{
    const int x = (int)strspn(row, " ");
    assert_int_equal(strspn(row + x, "="), 9);
    return x;
}

/* Fails unless the 25 rows above the score line hold two paddles, a ball and spaces. */
static struct sight look(struct driver *driver)
{
    const ptrdiff_t stride = PONG_COLUMNS + 1;
    const char *text = driver_text(driver);
    const char *score = strstr(text, "\nscore: ");
    assert_true(score != NULL && score + 1 - text >= PONG_ROWS * stride);
    const char *grid = score + 1 - PONG_ROWS * stride;
    int marks = 0;
    for (ptrdiff_t at = 0; at < PONG_ROWS * stride; at++) {
        assert_int_equal(grid[at] == '\n', at % stride == PONG_COLUMNS);
        marks += grid[at] != ' ' && grid[at] != '\n';
    }
    assert_int_equal(marks, 19);
    const ptrdiff_t ball = strchr(grid, 'o') - grid;
    return (struct sight){
        .ball_x = (int)(ball % stride),
        .ball_y = (int)(ball / stride),
        .bottom_x = paddle_in(grid + (PONG_ROWS - 1) * stride),
        .top_x = paddle_in(grid),
        .score = strtol(score + strlen("\nscore: "), NULL, 10),
    };
}

static void assert_first_frame(struct driver *driver)
{
    assert_scene(driver, "play");
    const struct sight sight = look(driver);
    assert_int_equal(sight.ball_x, 22);
    assert_int_equal(sight.ball_y, 12);
    assert_int_equal(sight.bottom_x, 18);
    assert_int_equal(sight.top_x, 18);
    assert_int_equal(sight.score, 0);
}

/* Where a ball that has come straight from `start` seems to be going. */
static int guess_landing(struct sight start, struct sight now)
{
    if (now.ball_y <= start.ball_y) {
        return 22;
    }
    const int column = abs(now.ball_x + (now.ball_x - start.ball_x) * (23 - now.ball_y) /
                                            (now.ball_y - start.ball_y));
    return column > 44 ? 88 - column : column;
}

/* Plays the bottom paddle on pad 0 until the game ends. Returns the hits that it saw. */
static long play_by_eye(struct driver *driver)
{
    struct sight start = look(driver);
    int last_row = start.ball_y;
    long hits = 0;
    int heading = 0;
    for (int tick = 0; strcmp(driver_scene(driver), "play") == 0; tick++) {
        assert_in_range(tick, 0, MATCH_TICKS);
        const struct sight now = look(driver);
        if (last_row == 23 && now.ball_y == 22 && ++hits == 4) {
            driver_shot(driver, "pong-rally");
        }
        last_row = now.ball_y;
        if (now.ball_y < start.ball_y || now.ball_y == 23 || now.ball_x % 44 == 0) {
            start = now;
        }
        if (now.ball_y != start.ball_y || now.ball_x % 44 != 0) {
            heading = int_sign((guess_landing(start, now) - (now.bottom_x + 4)) / 2);
        }
        driver_axis(driver, 0, "leftx", heading * INT16_MAX);
    }
    driver_axis(driver, 0, "leftx", 0);
    return hits;
}

TEST(a_player_who_only_watches_the_screen_beats_the_computer_and_sets_records)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&games, scratch, "pong");
    driver_plug(driver, 0);
    driver_run(driver, 100);
    driver_shot(driver, "pong-title");
    driver_tap(driver, 0, "a");
    assert_first_frame(driver);
    driver_shot(driver, "pong-first-frame");

    const long hits = play_by_eye(driver);
    assert_true(hits >= 4);
    assert_int_equal(look(driver).score, hits);
    assert_true(driver_rumbles(driver, 0) > 0); /* SDL merges those that overlap in real time. */
    driver_run_until(driver, "Winning rally", 100);
    driver_tap(driver, 0, "x");
    assert_sees(driver, "You win!");
    driver_shot(driver, "pong-results");
    struct store *store = driver_services(driver)->store;
    assert_int_equal(records_get(store, (struct record){"pong", SIM_EASY, RECORDS_BEST_SCORE, 1}),
                     hits);
    assert_int_equal(records_get(store, (struct record){"pong", SIM_EASY, RECORDS_WINS, 1}), 1);
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

TEST(a_miss_shows_the_score_and_one_press_plays_again)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&games, scratch, "pong");
    driver_key(driver, "Return");
    driver_run_until(driver, "You lose", 30 * SIM_TICK_RATE);
    assert_sees(driver, "You lose\nscore: ");
    assert_int_equal(look(driver).ball_y, 23);
    driver_run(driver, SIM_TICK_RATE / 4);
    driver_key(driver, "Return");
    assert_first_frame(driver);
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

static void leave_the_first_frame(struct driver *driver)
{
    driver_key(driver, "Left Left Left Right");
    assert_int_equal(look(driver).bottom_x, 16);
    driver_run(driver, COUNTDOWN_TICKS + 20);
    assert_int_not_equal(look(driver).ball_y, 12);
}

TEST(r_and_the_pause_menu_both_reset_the_game)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&games, scratch, "pong");
    driver_key(driver, "Return");
    leave_the_first_frame(driver);
    driver_key(driver, "R");
    assert_first_frame(driver);
    leave_the_first_frame(driver);
    driver_key(driver, "Escape");
    driver_choose(driver, DRIVER_KEYS, "restart");
    driver_choose(driver, DRIVER_KEYS, "yes");
    driver_run(driver, 1);
    assert_first_frame(driver);
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

TEST(two_pads_play_versus_to_seven)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&games, scratch, "pong");
    driver_plug(driver, 0);
    driver_plug(driver, 1);
    driver_tap(driver, 0, "dpdown dpup");
    driver_tap(driver, 1, "a");
    driver_tap(driver, 0, "a");
    assert_sees(driver, "score: 0 - 0");
    driver_tap(driver, 0, "dpleft");
    driver_tap(driver, 1, "dpright");
    assert_int_equal(look(driver).bottom_x, 17);
    assert_int_equal(look(driver).top_x, 19);

    /* Whoever misses is served again, and neither paddle is where a serve can land. */
    driver_run(driver, 3 * (COUNTDOWN_TICKS + 111) - 30);
    driver_shot(driver, "pong-versus");
    driver_run(driver, 30 * SIM_TICK_RATE);
    assert_scene(driver, "results");
    const bool bottom_won = look(driver).ball_y == 1;
    assert_sees(driver, bottom_won ? "Bottom wins\nscore: 7 - 0" : "Top wins\nscore: 0 - 7");
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

/* The colour of the empty glass, just above the ball. */
static uint32_t glass(struct driver *driver)
{
    const struct canvas *stage = &driver_screen(driver)->stage;
    return canvas_row(stage, stage->height / 3)[stage->width / 2];
}

TEST(the_phosphor_colours_the_picture_and_is_remembered)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&games, scratch, "pong");
    driver_key(driver, "Return");
    const uint32_t green = glass(driver);
    assert_true((green >> 8 & 0xFF) > green >> 16);
    driver_key(driver, "Escape");
    driver_choose(driver, DRIVER_KEYS, "quit");
    driver_choose(driver, DRIVER_KEYS, "yes");
    driver_choose(driver, DRIVER_KEYS, "settings");
    driver_choose(driver, DRIVER_KEYS, "phosphor");
    assert_sees(driver, "Amber");
    assert_int_equal(driver_stop(driver), 0);

    driver = DRIVER_START(&games, scratch, "pong");
    driver_key(driver, "Return");
    const uint32_t amber = glass(driver);
    assert_true((amber >> 8 & 0xFF) < amber >> 16);
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_who_only_watches_the_screen_beats_the_computer_and_sets_records),
        cmocka_unit_test(a_miss_shows_the_score_and_one_press_plays_again),
        cmocka_unit_test(r_and_the_pause_menu_both_reset_the_game),
        cmocka_unit_test(two_pads_play_versus_to_seven),
        cmocka_unit_test(the_phosphor_colours_the_picture_and_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
