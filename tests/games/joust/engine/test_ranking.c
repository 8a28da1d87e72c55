#include "core/base/rng.h"
#include "games/joust/engine/ranking.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COUNT = 8, CHARGES = 4, WALK_STEPS = 20000 };

TEST(wins_and_points_follow_their_formulas)
{
    const uint8_t wins[] = {0, 5, 0, 15, 0, 0, 4, 6, 0};
    const struct ranking_table table = {3, 20, wins};
    struct standing *by_wins = ranking_compute(&table, RANKING_WINS, NULL);
    struct standing *by_points = ranking_compute(&table, RANKING_POINTS, NULL);
    assert_true(by_wins[0].warrior == 1 && by_wins[0].score == 15 && by_wins[0].points == 0.2);
    assert_true(by_points[0].warrior == 2 && by_points[0].score == 0.5 && by_points[0].wins == 10);
    assert_true(by_points[2].warrior == 0 && by_points[2].score == -0.7 && by_points[2].rank == 3);
    free(by_wins);
    free(by_points);
}

TEST(equal_scores_share_a_rank_in_the_order_given)
{
    const uint8_t wins[] = {0, 0, 1, 1, 0, 0, 1, 1, 7, 7, 0, 9, 0, 0, 0, 0};
    const struct ranking_table table = {4, 20, wins};
    for (enum ranking_method method = 0; method < RANKING_METHOD_COUNT; method++) {
        struct standing *standings = ranking_compute(&table, method, NULL);
        for (size_t i = 0; i < 4; i++) {
            assert_int_equal(standings[i].warrior, ((size_t[]){2, 0, 1, 3})[i]);
            assert_int_equal(standings[i].rank, ((size_t[]){1, 2, 2, 4})[i]);
        }
        free(standings);
    }
}

/* The definition: take the steps. */
static void walk(const struct ranking_table *table, double *shares)
{
    const size_t count = table->count;
    for (size_t a = 0; a < count; a++) {
        shares[a] = 1.0 / (double)count;
    }
    for (int step = 0; step < WALK_STEPS; step++) {
        double before[MAX_COUNT];
        memcpy(before, shares, sizeof before);
        for (size_t a = 0; a < count; a++) {
            for (size_t b = 0; b < count; b++) {
                const double moved =
                    before[a] * table->wins[b * count + a] / CHARGES / (double)count;
                shares[a] -= moved;
                shares[b] += moved;
            }
        }
    }
}

/* Sparse tables have unbeaten warriors, and cliques that the walk never leaves. */
TEST(the_markov_score_is_where_the_walk_ends_up)
{
    struct rng rng = rng_make(0, 0);
    for (int round = 0; round < 150; round++) {
        uint8_t wins[MAX_COUNT * MAX_COUNT] = {0};
        const size_t count = (size_t)rng_range(&rng, 1, MAX_COUNT);
        const int density = rng_range(&rng, 0, 60);
        for (size_t i = 0; i < count * count; i++) {
            const bool won = i / count != i % count && rng_chance(&rng, density);
            wins[i] = won ? (uint8_t)rng_range(&rng, 1, CHARGES / 2) : 0;
        }
        const struct ranking_table table = {count, CHARGES, wins};
        double shares[MAX_COUNT] = {0};
        walk(&table, shares);
        struct standing *standings = ranking_compute(&table, RANKING_MARKOV, NULL);
        for (size_t i = 0; i < count; i++) {
            const double gap = standings[i].score - 1000 * shares[standings[i].warrior];
            assert_true(gap > -0.01 && gap < 0.01);
        }
        free(standings);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_and_points_follow_their_formulas),
        cmocka_unit_test(equal_scores_share_a_rank_in_the_order_given),
        cmocka_unit_test(the_markov_score_is_where_the_walk_ends_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
