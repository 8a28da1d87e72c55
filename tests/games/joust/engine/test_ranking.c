#include "core/base/rng.h"
#include "support/ranking.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COUNT = 8, CHARGES = 4, WALK_STEPS = 20000 };

TEST(wins_and_points_follow_their_formulas)
{
    const uint8_t wins[] = {0, 5, 0, 15, 0, 0, 4, 6, 0};
    const struct ranking_table table = {3, 20, wins};
    struct standing *by_wins = ranking_compute(&table, RANKING_WINS);
    struct standing *by_points = ranking_compute(&table, RANKING_POINTS);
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
    for (enum ranking_method method = 0; method <= RANKING_MARKOV; method++) {
        struct standing *standings = ranking_compute(&table, method);
        for (size_t i = 0; i < 4; i++) {
            assert_int_equal(standings[i].warrior, ((size_t[]){2, 0, 1, 3})[i]);
            assert_int_equal(standings[i].rank, ((size_t[]){1, 2, 2, 4})[i]);
        }
        free(standings);
    }
}

static void assert_scores(const struct ranking_table *table, enum ranking_method method,
                          const double *expected)
{
    struct standing *standings = ranking_compute(table, method);
    for (size_t i = 0; i < table->count; i++) {
        const double gap = standings[i].score - expected[standings[i].warrior];
        assert_true(gap > -1e-5 && gap < 1e-5);
    }
    free(standings);
}

TEST(traditional_and_iterated_scores_follow_their_formulas)
{
    /* 0 beats 1 by 1/2, 1 beats 2 by 1/2, 2 beats 0 by 1/2, and 0 beats 3 by 1. */
    const uint8_t wins[] = {0, 3, 1, 4, 1, 0, 3, 2, 3, 1, 0, 2, 0, 2, 2, 0};
    const struct ranking_table table = {4, CHARGES, wins};
    assert_scores(&table, RANKING_TRADITIONAL, (double[]){500.0 / 9, 200.0 / 9, 250.0 / 9, 0});
    const uint8_t circle[] = {0, 3, 1, 1, 0, 3, 3, 1, 0};
    assert_scores(&(struct ranking_table){3, CHARGES, circle}, RANKING_ITERATED,
                  (double[]){100.0 / 3, 100.0 / 3, 100.0 / 3});
}

TEST(iterated_scores_stop_short_of_all_being_zero)
{
    const uint8_t ladder[] = {0, 3, 3, 1, 0, 3, 1, 1, 0};
    assert_scores(&(struct ranking_table){3, CHARGES, ladder}, RANKING_ITERATED,
                  (double[]){100, 0, 0});
    const uint8_t draws[] = {0, 0, 0, 0};
    assert_scores(&(struct ranking_table){2, CHARGES, draws}, RANKING_ITERATED, (double[]){50, 50});
    assert_scores(&(struct ranking_table){1, CHARGES, draws}, RANKING_TRADITIONAL, (double[]){0});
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
        struct standing *standings = ranking_compute(&table, RANKING_MARKOV);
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
        cmocka_unit_test(traditional_and_iterated_scores_follow_their_formulas),
        cmocka_unit_test(iterated_scores_stop_short_of_all_being_zero),
        cmocka_unit_test(the_markov_score_is_where_the_walk_ends_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
