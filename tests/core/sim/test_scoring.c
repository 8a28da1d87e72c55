#include "core/sim/scoring.h"
#include "support/testing.h"

struct board {
    struct scoring scoring;
    int32_t score[SIM_TEAMS];
};

static struct board board_of(const uint8_t options[SCORING_OPTION_COUNT])
{
    struct board board;
    scoring_init(&board.scoring, board.score, options);
    return board;
}

/* 'L' and 'R' are points. Every one but the last must leave the match undecided. */
static enum scoring_prize play(struct board *board, const char *points)
{
    enum scoring_prize prize = SCORING_POINT;
    for (; *points != '\0'; points++) {
        assert_int_not_equal(prize, SCORING_MATCH);
        scoring_serve(&board->scoring, board->score);
        const int team = *points == 'R';
        const enum scoring_prize at_stake = scoring_at_stake(&board->scoring, board->score, team);
        prize = scoring_award(&board->scoring, board->score, team);
        assert_int_equal(prize, at_stake);
    }
    return prize;
}

static void assert_result(const struct board *board, int left, int right)
{
    assert_int_equal(scoring_result(&board->scoring, board->score, 0), left);
    assert_int_equal(scoring_result(&board->scoring, board->score, 1), right);
}

TEST(one_point_is_margin_enough_unless_two_are_asked_for)
{
    struct board board = board_of((uint8_t[SCORING_OPTION_COUNT]){[SCORING_POINTS] = 3});
    assert_int_equal(play(&board, "LLRRR"), SCORING_MATCH);
    assert_result(&board, 2, 3);

    board =
        board_of((uint8_t[SCORING_OPTION_COUNT]){[SCORING_POINTS] = 3, [SCORING_WIN_BY_TWO] = 1});
    assert_int_equal(play(&board, "LLRRRLLRLL"), SCORING_MATCH);
    assert_result(&board, 6, 4);
}

TEST(each_set_begins_from_the_head_start_and_the_result_is_in_sets)
{
    struct board board = board_of((uint8_t[SCORING_OPTION_COUNT]){[SCORING_POINTS] = 3,
                                                                  [SCORING_SETS] = 1,
                                                                  [SCORING_HEAD_START] = 2,
                                                                  [SCORING_HEAD_START_FOR] = 1});
    assert_int_equal(play(&board, "LLL"), SCORING_SET);
    assert_true(board.score[0] == 3 && board.score[1] == 2);
    assert_int_equal(scoring_set_winner(&board.scoring, board.score), 0);
    assert_int_equal(play(&board, "R"), SCORING_SET);
    assert_int_equal(play(&board, "LLR"), SCORING_MATCH);
    assert_result(&board, 1, 2);
}

TEST(a_head_start_must_leave_a_point_to_win)
{
    uint8_t options[SCORING_OPTION_COUNT] = {[SCORING_POINTS] = 5, [SCORING_HEAD_START] = 4};
    struct error error;
    assert_true(scoring_check(options, &error));
    options[SCORING_HEAD_START]++;
    assert_false(scoring_check(options, &error));
    assert_contains(error.message, "a head start of 5 is too much");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_point_is_margin_enough_unless_two_are_asked_for),
        cmocka_unit_test(each_set_begins_from_the_head_start_and_the_result_is_in_sets),
        cmocka_unit_test(a_head_start_must_leave_a_point_to_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
