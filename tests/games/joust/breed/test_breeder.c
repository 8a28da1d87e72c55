#include "fixture.h"

#include "games/joust/breed/breeder.h"
#include "games/joust/hill/tournament.h"
#include "support/testing.h"

#include <string.h>

/* Few and quick opponents, on few tapes. */
static struct hill *small_hill(enum joust_rule_set set, enum ranking_method method)
{
    struct joust_plan plan = joust_plan_make(joust_rules_get(set), 0);
    plan.count = 6;
    struct warrior *warriors[] = {fixture_warrior(set, "(>)*8(>[-])*-1"),
                                  fixture_warrior(set, "(+)*-1"),
                                  fixture_warrior(set, "(>(+)*9>(-)*9)*4(>(+)*4[-])*-1")};
    struct hill *hill =
        tournament_play(tournament_new(warriors, COUNT_OF(warriors), &plan, method), 1);
    for (size_t i = 0; i < COUNT_OF(warriors); i++) {
        warrior_release(warriors[i]);
    }
    return hill;
}

static struct breeder *start(const struct hill *hill, struct breed_options options)
{
    struct error error;
    options.name = "bred";
    struct breeder *breeder = breeder_new(hill, &options, &error);
    if (breeder == NULL) {
        fail_msg("%s", error.message);
    }
    return breeder;
}

static struct hill *breed(const struct hill *hill, struct breed_options options, int workers)
{
    struct breeder *breeder = start(hill, options);
    struct job *job = job_spawn(breeder_step, breeder, workers);
    assert_true(job_join(job));
    assert_int_equal(job_progress(job).done, options.evaluations);
    job_free(job);
    struct hill *best = breeder_take_best(breeder);
    assert_null(breeder_take_best(breeder));
    breeder_free(breeder);
    return best;
}

static struct warrior *bred(const struct hill *hill)
{
    return hill->warriors[hill->count - 1];
}

static const struct standing *standing(const struct hill *hill)
{
    return hill_standing(hill, hill->count - 1);
}

TEST(it_tops_a_small_hill_by_every_method_and_tells_the_truth)
{
    for (enum ranking_method method = 0; method < RANKING_METHOD_COUNT; method++) {
        struct hill *hill =
            small_hill(method == RANKING_WINS ? JOUST_CLASSIC : JOUST_MODERN, method);
        struct hill *best = breed(hill, (struct breed_options){.evaluations = 1500}, JOB_ALL_CORES);
        struct hill *played = tournament_play(tournament_new_challenge(hill, bred(best)), 1);
        assert_int_equal(standing(played)->rank, 1);
        assert_true(standing(played)->score == standing(best)->score);
        assert_memory_equal(played->results, best->results,
                            hill_pair_count(best->count) * sizeof *best->results);
        hill_free(played);
        hill_free(best);
        hill_free(hill);
    }
}

TEST(a_seed_gives_one_warrior_on_any_number_of_threads_or_none)
{
    struct hill *hill = small_hill(JOUST_MODERN, RANKING_MARKOV);
    struct breed_options options = {.seed = 5, .evaluations = 1601};
    struct hill *alone = breed(hill, options, 1);
    for (int workers = 2; workers <= 8; workers *= 2) {
        job_use_threads(workers != 8);
        struct hill *shared = breed(hill, options, workers);
        assert_string_equal(warrior_text(bred(shared)), warrior_text(bred(alone)));
        hill_free(shared);
    }
    job_use_threads(true);
    options.seed++;
    struct hill *other = breed(hill, options, 1);
    assert_string_not_equal(strchr(warrior_text(bred(other)), '\n'),
                            strchr(warrior_text(bred(alone)), '\n'));
    hill_free(other);
    hill_free(alone);
    hill_free(hill);
}

/* Finishing at once leaves the founder as it was, but for pruning. */
TEST(dead_code_is_pruned_and_the_results_stay)
{
    struct hill *hill = small_hill(JOUST_MODERN, RANKING_MARKOV);
    struct warrior *from = fixture_warrior(JOUST_MODERN, "(>)*8(>[(+)*3[-]])*-1 [+++<<<]>>(.)*777");
    struct hill *before = tournament_play(tournament_new_challenge(hill, from), 1);
    struct breeder *breeder = start(hill, (struct breed_options){.from = from});
    breeder_finish(breeder);
    job_run(breeder_step, breeder, 2);
    struct hill *best = breeder_take_best(breeder);
    assert_lacks(warrior_text(bred(best)), "<");
    assert_lacks(warrior_text(bred(best)), "777");
    struct hill *after = tournament_play(tournament_new_challenge(hill, bred(best)), 1);
    assert_memory_equal(after->results, before->results,
                        hill_pair_count(best->count) * sizeof *best->results);
    breeder_free(breeder);
    hill_free(after);
    hill_free(best);
    hill_free(before);
    hill_free(hill);
    warrior_release(from);
}

TEST(tuning_improves_the_counts_and_keeps_the_rest)
{
    struct hill *hill = small_hill(JOUST_MODERN, RANKING_POINTS);
    struct warrior *from =
        fixture_warrior(JOUST_MODERN, "Decoy\n>(+)*2 then a slow start (.)*400\n(>)*7(>[-])*-1");
    struct hill *before = tournament_play(tournament_new_challenge(hill, from), 1);
    struct hill *best =
        breed(hill, (struct breed_options){.from = from, .tune = true, .evaluations = 900}, 2);
    assert_true(standing(best)->score > standing(before)->score);
    struct buffer rest = {0};
    for (const char *at = warrior_text(bred(best)); *at != '\0'; at++) {
        buffer_append(&rest, at, *at < '0' || *at > '9');
    }
    assert_string_equal(rest.data, "Decoy\n>(+)* then a slow start (.)*\n(>)*(>[-])*-");
    buffer_free(&rest);
    hill_free(best);
    hill_free(before);
    hill_free(hill);
    warrior_release(from);
}

TEST(a_general_search_is_ranked_on_the_hill_alone)
{
    struct hill *hill = small_hill(JOUST_MODERN, RANKING_MARKOV);
    struct hill *plain = breed(hill, (struct breed_options){.evaluations = 100}, 2);
    struct hill *general =
        breed(hill, (struct breed_options){.general = true, .evaluations = 100}, 2);
    assert_int_equal(general->count, hill->count + 1);
    assert_string_not_equal(warrior_text(bred(general)), warrior_text(bred(plain)));
    hill_free(general);
    hill_free(plain);
    hill_free(hill);
}

TEST(a_search_with_no_end_can_be_finished_or_dropped_at_any_time)
{
    struct hill *hill = small_hill(JOUST_MODERN, RANKING_MARKOV);
    for (int round = 0; round < 8; round++) {
        struct breeder *breeder = start(hill, (struct breed_options){.seed = (uint64_t)round});
        struct job *job = job_spawn(breeder_step, breeder, 3);
        assert_false(job_join_within(job, INT64_C(500000) * round * round));
        hill_free(breeder_take_best(breeder));
        if (round % 2 == 0) {
            breeder_finish(breeder);
            assert_true(job_join(job));
            struct hill *best = breeder_take_best(breeder);
            assert_string_equal(warrior_name(bred(best)), "bred");
            hill_free(best);
        }
        job_free(job);
        breeder_free(breeder);
    }
    hill_free(hill);
}

static void assert_refused(const struct hill *hill, const char *text, bool tune,
                           const char *message)
{
    struct warrior *from = fixture_warrior(JOUST_MODERN, text);
    struct error error;
    assert_null(
        breeder_new(hill, &(struct breed_options){.name = "", .from = from, .tune = tune}, &error));
    assert_contains(error.message, message);
    warrior_release(from);
}

TEST(what_cannot_be_bred_from_is_refused_with_the_reason)
{
    struct hill *hill = small_hill(JOUST_MODERN, RANKING_MARKOV);
    struct buffer large = {0};
    fixture_repeat(&large, "+>", 10001);
    assert_refused(hill, "(>[-])*-1", true, "no count to tune");
    assert_refused(hill, large.data, false, "20,000 symbols");
    assert_refused(hill, "(+[)*90000(])*90000", false, "100,000 expanded");
    buffer_free(&large);
    hill_free(hill);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tops_a_small_hill_by_every_method_and_tells_the_truth),
        cmocka_unit_test(a_seed_gives_one_warrior_on_any_number_of_threads_or_none),
        cmocka_unit_test(dead_code_is_pruned_and_the_results_stay),
        cmocka_unit_test(tuning_improves_the_counts_and_keeps_the_rest),
        cmocka_unit_test(a_general_search_is_ranked_on_the_hill_alone),
        cmocka_unit_test(a_search_with_no_end_can_be_finished_or_dropped_at_any_time),
        cmocka_unit_test(what_cannot_be_bred_from_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
