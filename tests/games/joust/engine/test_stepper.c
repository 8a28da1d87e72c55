#include "fixture.h"

#include "games/joust/engine/timeline.h"
#include "support/testing.h"

#include <string.h>

struct bout {
    struct warrior *left;
    struct warrior *right;
    struct stepper stepper;
};

static void play(struct bout *bout, enum joust_rule_set set, const char *left, const char *right,
                 struct joust_charge charge, uint32_t cycles)
{
    bout->left = fixture_warrior(set, left);
    bout->right = fixture_warrior(set, right);
    stepper_start(&bout->stepper, bout->left, bout->right, charge);
    stepper_run(&bout->stepper, cycles);
}

static void finish(struct bout *bout)
{
    warrior_release(bout->left);
    warrior_release(bout->right);
}

static const struct joust_charge sieve = {.length = 10};

TEST(a_charge_says_when_and_why_it_ended)
{
    static const struct {
        enum joust_rule_set set;
        enum joust_side winner;
        const char *left;
        const char *right;
        uint32_t cycles;
        enum stepper_loss losses[2];
    } endings[] = {
        {JOUST_MODERN, JOUST_RIGHT, "<", "", 1, {STEPPER_OFF_OWN_END}},
        {JOUST_MODERN, JOUST_LEFT, "", "(>)*10", 10, {STEPPER_NOT_LOST, STEPPER_OFF_FAR_END}},
        {JOUST_MODERN, JOUST_RIGHT, "(-)*128", "", 129, {STEPPER_FLAG_FELL}},
        {JOUST_CLASSIC, JOUST_RIGHT, "(-)*129", "", 128, {STEPPER_FLAG_FELL}},
        {JOUST_MODERN,
         JOUST_NEITHER,
         "(>)*9(-)*128>",
         "",
         138,
         {STEPPER_OFF_FAR_END, STEPPER_FLAG_FELL}},
        {JOUST_MODERN, JOUST_NEITHER, "(-)*129", "", 100000, {STEPPER_NOT_LOST}},
        {JOUST_CLASSIC, JOUST_NEITHER, "", "", 384000, {STEPPER_NOT_LOST}},
    };
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct bout bout;
        play(&bout, endings[i].set, endings[i].left, endings[i].right, sieve, UINT32_MAX);
        stepper_step(&bout.stepper);
        assert_true(bout.stepper.over);
        assert_int_equal(bout.stepper.cycle, endings[i].cycles);
        assert_int_equal(bout.stepper.winner, endings[i].winner);
        assert_int_equal(bout.stepper.sides[JOUST_LEFT].loss, endings[i].losses[JOUST_LEFT]);
        assert_int_equal(bout.stepper.sides[JOUST_RIGHT].loss, endings[i].losses[JOUST_RIGHT]);
        finish(&bout);
    }
}

TEST(writes_to_one_cell_add_up_and_tests_see_neither)
{
    struct bout bout;
    play(&bout, JOUST_MODERN, "(>)*4.[<]++", "(>)*5++-", sieve, 8);
    assert_int_equal(bout.stepper.sides[JOUST_LEFT].pointer, 4);
    assert_int_equal(bout.stepper.tape[4], 3);
    finish(&bout);
}

TEST(cells_remember_who_last_changed_them)
{
    struct bout bout;
    play(&bout, JOUST_MODERN, ">+(>)*3+-", "(>)*4-><.", sieve, 9);
    const uint8_t expected[] = {JOUST_LEFT,    JOUST_LEFT,  JOUST_NEITHER, JOUST_NEITHER,
                                JOUST_LEFT,    JOUST_RIGHT, JOUST_NEITHER, JOUST_NEITHER,
                                JOUST_NEITHER, JOUST_RIGHT};
    assert_memory_equal(bout.stepper.writers, expected, sizeof expected);
    finish(&bout);
}

TEST(the_kettle_swaps_only_the_right_warriors_signs)
{
    struct bout bout;
    play(&bout, JOUST_MODERN, "+", "+", (struct joust_charge){10, true}, 1);
    assert_int_equal(bout.stepper.tape[0], 129);
    assert_int_equal(bout.stepper.tape[9], 127);
    assert_int_equal(bout.stepper.sides[JOUST_RIGHT].last_op, '-');
    finish(&bout);
}

TEST(the_next_instruction_and_its_repeats_point_into_the_text)
{
    const char *text = "go (>(+)*3{.}-)%4";
    struct bout bout;
    struct stepper_repeat repeats[4];
    play(&bout, JOUST_MODERN, text, "", sieve, 7);
    assert_int_equal(stepper_offset(&bout.stepper, JOUST_LEFT), 6);
    assert_int_equal(stepper_repeats(&bout.stepper, JOUST_LEFT, repeats, 4), 2);
    assert_true(repeats[0].done == 2 && repeats[0].total == 3 && repeats[0].offset == 5);
    assert_true(repeats[1].done == 1 && repeats[1].total == 4 && repeats[1].offset == 3);
    assert_int_equal(stepper_repeats(&bout.stepper, JOUST_LEFT, repeats, 1), 1);

    stepper_run(&bout.stepper, 16);
    assert_int_equal(stepper_repeats(&bout.stepper, JOUST_LEFT, repeats, 4), 0);
    stepper_run(&bout.stepper, 18);
    assert_int_equal(stepper_repeats(&bout.stepper, JOUST_LEFT, repeats, 4), 1);
    assert_true(repeats[0].done == 1 && repeats[0].total == 4 && repeats[0].offset == 3);
    stepper_run(&bout.stepper, 30);
    assert_int_equal(stepper_offset(&bout.stepper, JOUST_LEFT), strlen(text));
    assert_int_equal(bout.stepper.sides[JOUST_LEFT].last_op, '\0');
    finish(&bout);
}

TEST(a_timeline_seeks_through_the_longest_charge_at_the_deepest_nesting)
{
    struct buffer text = {0};
    fixture_repeat(&text, "(", WARRIOR_MAX_NESTING);
    buffer_printf(&text, ">+<");
    fixture_repeat(&text, ")*2", WARRIOR_MAX_NESTING);
    struct bout bout;
    play(&bout, JOUST_CLASSIC, text.data, text.data, sieve, 300001);
    struct joust_timeline *timeline = joust_timeline_new(bout.left, bout.right, sieve);
    assert_int_equal(joust_timeline_seek(timeline, UINT32_MAX)->cycle, 384000);
    assert_memory_equal(joust_timeline_seek(timeline, 300001), &bout.stepper, sizeof bout.stepper);
    joust_timeline_free(timeline);
    finish(&bout);
    buffer_free(&text);
}

TEST(a_seed_always_draws_the_same_classic_lengths)
{
    static const int expected[] = {158, 151, 137, 141, 145, 150, 165, 144, 141, 138,
                                   144, 144, 158, 142, 145, 167, 159, 150, 145, 152};
    const struct joust_rules *rules = joust_rules_get(JOUST_CLASSIC);
    const struct joust_plan plan = joust_plan_make(rules, 0);
    assert_int_equal(plan.count, COUNT_OF(expected));
    for (int i = 0; i < plan.count; i++) {
        assert_int_equal(plan.charges[i].length, expected[i]);
    }
}

TEST(seeds_draw_every_classic_length_and_no_other)
{
    uint64_t seen = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_CLASSIC), seed);
        for (int i = 0; i < plan.count; i++) {
            assert_in_range(plan.charges[i].length, 135, 167);
            assert_false(plan.charges[i].kettle);
            seen |= UINT64_C(1) << (plan.charges[i].length - 135);
        }
    }
    assert_int_equal(seen, (UINT64_C(1) << 33) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_charge_says_when_and_why_it_ended),
        cmocka_unit_test(writes_to_one_cell_add_up_and_tests_see_neither),
        cmocka_unit_test(cells_remember_who_last_changed_them),
        cmocka_unit_test(the_kettle_swaps_only_the_right_warriors_signs),
        cmocka_unit_test(the_next_instruction_and_its_repeats_point_into_the_text),
        cmocka_unit_test(a_timeline_seeks_through_the_longest_charge_at_the_deepest_nesting),
        cmocka_unit_test(a_seed_always_draws_the_same_classic_lengths),
        cmocka_unit_test(seeds_draw_every_classic_length_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
