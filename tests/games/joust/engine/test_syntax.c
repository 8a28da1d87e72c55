#include "fixture.h"

#include "games/joust/engine/program.h"
#include "support/testing.h"

#include <string.h>

/* The first instructions that a warrior executes, alone on the longest tape. */
static void assert_warrior_runs(const struct warrior *warrior, const char *expected)
{
    struct warrior *idle = fixture_warrior_under(warrior_rules(warrior), "");
    struct stepper stepper;
    char ops[256] = "";
    stepper_start(&stepper, warrior, idle, (struct joust_charge){.length = JOUST_MAX_LENGTH});
    for (size_t i = 0; i < sizeof ops - 1 && !stepper.over; i++) {
        stepper_step(&stepper);
        ops[i] = stepper.sides[JOUST_LEFT].last_op;
    }
    assert_string_equal(ops, expected);
    warrior_release(idle);
}

static void assert_runs(enum joust_rule_set set, const char *text, const char *expected)
{
    struct warrior *warrior = fixture_warrior(set, text);
    assert_warrior_runs(warrior, expected);
    warrior_release(warrior);
}

static void assert_error(const char *text, const char *expected)
{
    const struct diagnostic error = fixture_error(JOUST_MODERN, text);
    struct buffer summary = {0};
    diagnostic_summary(&summary, &error);
    assert_contains(summary.data, expected);
    buffer_free(&summary);
}

static void assert_shown(const char *text, const char *expected)
{
    const struct diagnostic error = fixture_error(JOUST_MODERN, text);
    struct buffer shown = {0};
    diagnostic_format(&shown, "a.bf", &error);
    assert_string_equal(shown.data, expected);
    buffer_free(&shown);
}

static struct buffer nested(const char *open, const char *middle, const char *close, size_t depth)
{
    struct buffer text = {0};
    fixture_repeat(&text, open, depth);
    fixture_repeat(&text, middle, 1);
    fixture_repeat(&text, close, depth);
    return text;
}

TEST(a_comma_waits_only_under_classic_rules)
{
    assert_runs(JOUST_CLASSIC, "+,.-", "+,.-");
    assert_runs(JOUST_MODERN, "+,.-", "+.-");
}

TEST(nested_braces_pair_inside_out)
{
    assert_runs(JOUST_MODERN, "(>(+{.{-}.}-)%2>)%2", ">++.>++.-.-->.-->");
}

TEST(only_comments_may_stand_around_a_star)
{
    assert_runs(JOUST_MODERN, "(+) three\r\n% times 3", "+++");
    assert_runs(JOUST_MODERN, "(+)*1 2", "+");
    assert_runs(JOUST_MODERN, "(+)*002", "++");
    assert_runs(JOUST_MODERN, "(+),*3>", ">");
    assert_runs(JOUST_MODERN, "(+) 5*3>", ">");
    assert_runs(JOUST_MODERN, "(+)**3>", ">");
    assert_runs(JOUST_MODERN, "(+)*.3>", ".>");
}

TEST(a_minus_after_a_star_is_a_sign_as_in_gearlance)
{
    assert_runs(JOUST_MODERN, "(+)*-0>", ">");
    assert_runs(JOUST_MODERN, "(+)*->", ">");
}

TEST(a_group_with_no_count_keeps_only_its_middle)
{
    assert_runs(JOUST_MODERN, "(<]{+}[<)-", "+-");
}

TEST(each_error_names_its_place_and_cause)
{
    assert_error("+\n [[-]", "2:2: this [ is never closed");
    assert_error("+]", "1:2: this ] has no [ before it");
    assert_error("((+)*2", "1:1: this ( is never closed");
    assert_error("+)", "1:2: this ) has no ( before it");
    assert_error("({+)*2", "1:2: this { is never closed");
    assert_error("({(})*2)*2", "1:3: this ( is never closed");
    assert_error("(+})*2", "1:3: this } has no { before it");
    assert_error("({{}})*2", "1:3: this { has no group to belong to");
    assert_error("({}{})*2", "1:4: this group already has a pair of braces");
    assert_error("([)*3(])*2", "1:2: this [ is never closed");
    assert_error("([)*2(])*3", "1:7: this ] has no [ before it");
}

TEST(places_count_characters_and_any_line_ending)
{
    assert_error("a\r\nb\rc\n\xC3\xA9\xE2\x82\xAC]", "4:3:");
    assert_error("\xEF\xBB\xBF]", "1:1:");
}

TEST(an_error_shows_its_line_with_a_caret_and_no_control_character)
{
    assert_shown("+\n\t\x1B[ -\r\n+", "a.bf:2:3: this [ is never closed\n ?[ -\n  ^");
    assert_shown("\xE9\xA8\x8E]", "a.bf:1:2: this ] has no [ before it\n\xE9\xA8\x8E]\n  ^");
}

TEST(a_huge_line_is_shown_around_the_place)
{
    struct buffer text = nested("+", "]", "-", 400000);
    const struct diagnostic error = fixture_error(JOUST_MODERN, text.data);
    assert_int_equal(error.column, 400001);
    assert_int_equal(strlen(error.excerpt), 2 * DIAGNOSTIC_REACH + 1 + strlen("......"));
    assert_memory_equal(error.excerpt + error.caret - 1, "+]-", 3);
    buffer_free(&text);
}

TEST(every_saved_form_of_a_file_reads_the_same)
{
#define BYTES(literal)               \
    {                                \
        literal, sizeof(literal) - 1 \
    }
    static const struct {
        const char *bytes;
        size_t size;
    } files[] = {
        BYTES("(+)*12\r\n"),
        BYTES("\xEF\xBB\xBF(+)*12"),
        BYTES("caf\xE9 (+)\xA0*12"),
        BYTES("\0(+)\0*12"),
        BYTES("\xFF\xFE(\0+\0)\0*\0\x31\0\x32\0"),
        BYTES("\xFE\xFF\x2B\x2D\0(\0+\0)\0*\0\x31\0\x32"),
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct diagnostic error;
        struct warrior *warrior =
            warrior_parse("", files[i].bytes, files[i].size, joust_rules_get(JOUST_MODERN), &error);
        assert_non_null(warrior);
        assert_warrior_runs(warrior, "++++++++++++");
        warrior_release(warrior);
    }
}

TEST(lookalikes_and_missing_counts_are_warned_of_in_order)
{
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, "+–(a (b))\n(c)*0…(>)*–1");
    size_t count = 0;
    const struct diagnostic *warnings = warrior_warnings(warrior, &count);
    assert_int_equal(count, 4);
    assert_contains(warnings[0].message, "dash (U+2013)");
    assert_int_equal(warnings[1].kind, DIAGNOSTIC_NO_COUNT);
    assert_int_equal(warnings[1].column, 3);
    assert_contains(warnings[2].message, "ellipsis");
    assert_int_equal(warnings[3].column, 11);
    assert_warrior_runs(warrior, "+>");
    warrior_release(warrior);

    warrior = fixture_warrior(JOUST_MODERN, "(>)*\x96"
                                            "1"); /* In Windows-1252. */
    warnings = warrior_warnings(warrior, &count);
    assert_int_equal(count, 1);
    assert_contains(warnings[0].message, "dash (U+2013)");
    warrior_release(warrior);
}

TEST(only_the_first_warnings_are_kept_but_all_are_counted)
{
    struct buffer text = nested("\xE2\x88\x92", "", "()", 1000);
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, text.data);
    size_t count = 0;
    warrior_warnings(warrior, &count);
    assert_int_equal(count, 2 * WARRIOR_MAX_WARNINGS);
    assert_int_equal(warrior_warning_total(warrior, DIAGNOSTIC_LOOKALIKE), 1000);
    warrior_release(warrior);
    buffer_free(&text);
}

TEST(each_byte_knows_whether_it_is_live)
{
    const char *text = "a+ (-) *-12 (<{.}<)*0 (>) ,(+)*1";
    const char *live = " i aia aaaa    i           aiaaa";
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, text);
    for (size_t i = 0; text[i] != '\0'; i++) {
        assert_int_equal(" ia"[warrior_role(warrior, i)], live[i]);
    }
    warrior_release(warrior);
}

TEST(nesting_is_allowed_up_to_its_limit_and_no_further)
{
    static const char *const pairs[][2] = {{"(", ")*-1"}, {"[", "]"}, {"([{", "}])%9"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct buffer deepest = nested(pairs[i][0], "+", pairs[i][1], WARRIOR_MAX_NESTING);
        struct buffer deeper = nested(pairs[i][0], "+", pairs[i][1], WARRIOR_MAX_NESTING + 1);
        warrior_release(fixture_warrior(JOUST_MODERN, deepest.data));
        assert_error(deeper.data, "limit of 4,096");
        buffer_free(&deepest);
        buffer_free(&deeper);
    }
}

static uint32_t program_size(const char *text)
{
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, text);
    const uint32_t size = warrior_program(warrior)->size;
    warrior_release(warrior);
    return size;
}

TEST(only_the_groups_concerned_are_expanded)
{
    assert_in_range(program_size("((((-[)*3[+](])*3>)*-1)*-1)*-1"), 1, 30);
    assert_in_range(program_size("([((-)*-1{]}(+)*-1)%-1)*-1"), 1, 30);
    assert_in_range(program_size("([([([{{{([)*2]]}}}])%-1])%-1])%-1"), 1, 30);

    struct buffer braces = nested("{", "+", "}", WARRIOR_MAX_NESTING);
    struct buffer knot = nested("([", braces.data, "])%-1", WARRIOR_MAX_NESTING);
    assert_in_range(program_size(knot.data), 1, knot.size);
    buffer_free(&braces);
    buffer_free(&knot);
}

TEST(expansion_is_limited_in_total_and_is_not_nesting)
{
    assert_in_range(program_size("([)*-1(])*-1"), 200000, 200001);
    assert_error("+((([)*-1)*-1)*-1", "1:3: this group's brackets");
    assert_error("(([)*4000)*4001", "limit of 16 million");
    assert_error("(([)*1000)*1000(([)*4000)*3800", "1:16:");
}

TEST(a_file_above_the_size_limit_is_refused)
{
    struct buffer text = {0};
    buffer_resize(&text, WARRIOR_MAX_SIZE + 1);
    memset(text.data, ' ', text.size);
    assert_shown(text.data, "a.bf: larger than the limit of 16 MiB");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comma_waits_only_under_classic_rules),
        cmocka_unit_test(nested_braces_pair_inside_out),
        cmocka_unit_test(only_comments_may_stand_around_a_star),
        cmocka_unit_test(a_minus_after_a_star_is_a_sign_as_in_gearlance),
        cmocka_unit_test(a_group_with_no_count_keeps_only_its_middle),
        cmocka_unit_test(each_error_names_its_place_and_cause),
        cmocka_unit_test(places_count_characters_and_any_line_ending),
        cmocka_unit_test(an_error_shows_its_line_with_a_caret_and_no_control_character),
        cmocka_unit_test(a_huge_line_is_shown_around_the_place),
        cmocka_unit_test(every_saved_form_of_a_file_reads_the_same),
        cmocka_unit_test(lookalikes_and_missing_counts_are_warned_of_in_order),
        cmocka_unit_test(only_the_first_warnings_are_kept_but_all_are_counted),
        cmocka_unit_test(each_byte_knows_whether_it_is_live),
        cmocka_unit_test(nesting_is_allowed_up_to_its_limit_and_no_further),
        cmocka_unit_test(only_the_groups_concerned_are_expanded),
        cmocka_unit_test(expansion_is_limited_in_total_and_is_not_nesting),
        cmocka_unit_test(a_file_above_the_size_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
