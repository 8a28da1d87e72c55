#include "fixture.h"
#include "generator.h"

#include "games/joust/breed/layout.h"
#include "games/joust/breed/mutate.h"
#include "games/joust/breed/patterns.h"
#include "games/joust/breed/tuning.h"
#include "support/testing.h"

#include <string.h>

static void assert_code(const struct genome *genome, const char *expected)
{
    struct buffer code = {0};
    genome_print(genome, (struct span){0, genome->size}, &code);
    assert_string_equal(buffer_text(&code), expected);
    buffer_free(&code);
}

TEST(a_warriors_genome_is_its_live_code_tidied)
{
    struct warrior *warrior = fixture_warrior(
        JOUST_CLASSIC, "Rush (no.)*0 +++ (+) * 4 ,>(>)*2 (([{-}])*1 {.} <)*3 ()*5 ((-)*1)*-1");
    struct genome genome = {0};
    genome_append_warrior(&genome, warrior);
    genome_tidy(&genome);
    assert_code(&genome, "(+)*7.>>>([-]{.}<)%3(-)*-1");
    assert_int_equal(genome_cell_at(&genome, 3), 3);
    genome_free(&genome);
    warrior_release(warrior);
}

TEST(unwrapping_a_group_takes_its_own_braces_too)
{
    struct genome genome = {0};
    genome_append_code(&genome, "(+(-{.{>}<}-)%2+)%3");
    genome_unwrap(&genome, 0);
    assert_code(&genome, "+(-{.><}-)%2+");
    genome_free(&genome);
}

static void assert_act_alike(const struct warrior *first, const struct warrior *second)
{
    const struct joust_charge charge = {.length = 12};
    struct stepper a;
    struct stepper b;
    stepper_start(&a, first, first, charge);
    stepper_start(&b, second, first, charge);
    stepper_run(&a, 2000);
    stepper_run(&b, 2000);
    if (a.cycle != b.cycle || memcmp(a.tape, b.tape, sizeof a.tape) != 0) {
        fail_msg("%s\n%s", warrior_text(first), warrior_text(second));
    }
}

TEST(tidying_and_laying_out_change_nothing_that_a_warrior_does)
{
    struct rng rng = rng_make(0, 0);
    for (int round = 0; round < 2000; round++) {
        struct buffer texts[2] = {0};
        struct genome genome = {0};
        generator_fighter(&texts[0], &rng, 10);
        struct warrior *original = fixture_warrior(JOUST_MODERN, buffer_text(&texts[0]));
        genome_append_warrior(&genome, original);
        genome_tidy(&genome);
        layout_genome(&genome, &texts[1]);
        struct warrior *rewritten = fixture_warrior(JOUST_MODERN, buffer_text(&texts[1]));
        assert_act_alike(original, rewritten);
        for (const char *line = buffer_text(&texts[1]); *line != '\0';
             line += strcspn(line, "\n") + 1) {
            assert_in_range(strcspn(line, "\n"), 1, 100);
        }
        warrior_release(original);
        warrior_release(rewritten);
        genome_free(&genome);
        buffer_free(&texts[0]);
        buffer_free(&texts[1]);
    }
}

static bool parses(const struct genome *genome, const struct joust_rules *rules)
{
    struct buffer code = {0};
    struct diagnostic error;
    size_t allowance = 0;
    genome_print(genome, (struct span){0, genome->size}, &code);
    struct warrior *warrior =
        warrior_parse_for_hill("", code.data, code.size, rules, &allowance, &error);
    warrior_release(warrior);
    buffer_free(&code);
    return warrior != NULL;
}

TEST(every_pattern_parses_and_so_do_most_changes)
{
    enum { ROUNDS = 3000 };
    struct rng rng = rng_make(0, 1);
    struct genome mate = {0};
    int parsed = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const struct joust_rules *rules =
            joust_rules_get(round % 2 == 0 ? JOUST_MODERN : JOUST_CLASSIC);
        struct genome genome = {0};
        pattern_append(&genome, round % 3 == 0 ? PATTERN_SNIPPET : PATTERN_WARRIOR, 0, rules, &rng);
        assert_true(parses(&genome, rules));
        mutate(&genome, &mate, rules, &rng);
        parsed += parses(&genome, rules);
        genome_free(&mate);
        mate = genome;
    }
    genome_free(&mate);
    assert_true(parsed > ROUNDS * 9 / 10);
}

/* Under the sanitizers, this shows that no change assumes that brackets nest with groups. */
TEST(a_tangled_or_empty_genome_can_be_changed_for_ever)
{
    struct rng rng = rng_make(0, 2);
    for (int round = 0; round < 500; round++) {
        struct buffer code = {0};
        struct genome genome = {0};
        generator_tangle(&code, &rng);
        /* A genome never has a count of 0. */
        genome_append_code(&genome,
                           strchr(buffer_text(&code), '0') == NULL ? buffer_text(&code) : "");
        for (int change = 0; change < 10; change++) {
            mutate(&genome, &genome, joust_rules_get(JOUST_MODERN), &rng);
        }
        for (int at = 0; at < genome.size; at++) {
            assert_true(genome.genes[at].count != 0 &&
                        strchr("+-<>.[](){}", genome.genes[at].symbol) != NULL);
        }
        genome_free(&genome);
        buffer_free(&code);
    }
}

TEST(tuning_touches_only_the_counts_that_matter)
{
    struct warrior *warrior = fixture_warrior(
        JOUST_MODERN, "Mark 2 (was (+)*3)*0\n(+)* 009 (>(-)%1)*12 (.)*-1 (.)*100000");
    struct genome counts = {0};
    struct buffer text = {0};
    tuning_read(warrior, &counts);
    assert_int_equal(counts.size, 3);
    counts.genes[1].count = 250;
    counts.genes[2].count = 7;
    tuning_print(warrior, &counts, &text);
    assert_string_equal(text.data, "Mark 2 (was (+)*3)*0\n(+)* 009 (>(-)%250)*7 (.)*-1 (.)*100000");
    buffer_free(&text);
    genome_free(&counts);
    warrior_release(warrior);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_warriors_genome_is_its_live_code_tidied),
        cmocka_unit_test(unwrapping_a_group_takes_its_own_braces_too),
        cmocka_unit_test(tidying_and_laying_out_change_nothing_that_a_warrior_does),
        cmocka_unit_test(every_pattern_parses_and_so_do_most_changes),
        cmocka_unit_test(a_tangled_or_empty_genome_can_be_changed_for_ever),
        cmocka_unit_test(tuning_touches_only_the_counts_that_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
