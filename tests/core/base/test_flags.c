#include "core/base/flags.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

enum { SET, SEED, SCORE, SECONDS, LENGTH, LENGTHS, HELP };

static const struct flag table[] = {
    [SET] = {"set", .kind = FLAG_VALUE},
    [SEED] = {"seed", .kind = FLAG_VALUE},
    [SCORE] = {"score", .kind = FLAG_VALUE},
    [SECONDS] = {"seconds", .kind = FLAG_VALUE},
    [LENGTH] = {"length", .kind = FLAG_VALUE},
    [LENGTHS] = {"lengths", .kind = FLAG_SWITCH},
    [HELP] = {"help", .kind = FLAG_SWITCH, .letter = 'h'},
};

static struct flags flags;
static struct error error;

/* The arguments are separated by spaces, and last until the next call. */
static bool parse(const char *arguments)
{
    static char line[100];
    static char *argv[20];
    snprintf(line, sizeof line, "program %s", arguments);
    int argc = 0;
    for (char *word = strtok(line, " "); word != NULL; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    return flags_parse(&flags, table, COUNT_OF(table), argc, argv, &error);
}

static void assert_refused(const char *expected, const char *arguments)
{
    assert_false(parse(arguments));
    assert_string_equal(error.message, expected);
}

TEST(options_stand_anywhere_and_the_words_keep_their_order)
{
    assert_true(parse("a --seed -- - -hh --score=x b -- -h"));
    assert_string_equal(flags.values[SEED], "--");
    assert_string_equal(flags.values[SCORE], "x");
    assert_string_equal(flags.values[HELP], "");
    assert_null(flags.values[SET]);
    const char *const words[] = {"a", "-", "b", "-h"};
    assert_int_equal(flags.word_count, COUNT_OF(words));
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        assert_string_equal(flags.words[i], words[i]);
    }
    assert_true(flags_parse(&flags, table, COUNT_OF(table), 0, (char *[]){NULL}, &error));
    assert_int_equal(flags.word_count, 0);
}

TEST(a_name_may_be_shortened_while_it_stays_unique)
{
    assert_true(parse("--see 1 --sec=2 --set 3 --length 4"));
    assert_string_equal(flags.values[SEED], "1");
    assert_string_equal(flags.values[SECONDS], "2");
    assert_string_equal(flags.values[SET], "3");
    assert_string_equal(flags.values[LENGTH], "4");
    assert_refused("'--se' could be --set or --seconds", "--se=1");
    assert_refused("'--len' could be --length or --lengths", "--len 1");
}

TEST(a_flag_may_be_repeated)
{
    assert_true(parse("--set a=1 w --seed --set --set=b=2 -- --set=c"));
    assert_string_equal(flags_nth(&flags, SET, 0), "a=1");
    assert_string_equal(flags_nth(&flags, SET, 1), "b=2");
    assert_null(flags_nth(&flags, SET, 2));
    assert_string_equal(flags.values[SET], "b=2");
}

TEST(each_mistake_is_named)
{
    assert_refused("unknown option '--nope=1'", "--nope=1");
    assert_refused("unknown option '--=1'", "--=1");
    assert_refused("unknown option '-x'", "-hx");
    assert_refused("--seed needs a value", "a --seed");
    assert_refused("--seed needs a value", "--seed=");
    assert_refused("--help takes no value", "--he=");
}

TEST(a_number_is_checked_only_if_it_is_given)
{
    uint64_t number = 7;
    assert_true(parse("--seed 12"));
    assert_true(flags_number(&flags, LENGTH, 1, 9, &number, &error));
    assert_int_equal(number, 7);
    assert_false(flags_number(&flags, SEED, 1, 9, &number, &error));
    assert_contains(error.message, "--seed: '12'");
    assert_true(flags_number(&flags, SEED, 1, 12, &number, &error));
    assert_int_equal(number, 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_stand_anywhere_and_the_words_keep_their_order),
        cmocka_unit_test(a_name_may_be_shortened_while_it_stays_unique),
        cmocka_unit_test(a_flag_may_be_repeated),
        cmocka_unit_test(each_mistake_is_named),
        cmocka_unit_test(a_number_is_checked_only_if_it_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
