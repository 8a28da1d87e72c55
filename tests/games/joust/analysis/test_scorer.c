#include "core/base/memory.h"
#include "core/os/clock.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/analysis/scorer.h"
#include "games/joust/ui/arcade.h"

#include <stdlib.h>
#include <string.h>

static struct hill_request classic_house(void)
{
    return (struct hill_request){joust_rules_get(JOUST_CLASSIC), .house = true};
}

static void submit(struct scorer *scorer, const char *text)
{
    struct buffer buffer = {0};
    buffer_append(&buffer, text, strlen(text));
    scorer_submit(scorer, "mine", &buffer);
    scorer_update(scorer);
    buffer_free(&buffer);
}

static const struct score *settle(struct scorer *scorer)
{
    while (scorer_busy(scorer)) {
        clock_sleep(CLOCK_MILLISECOND);
        scorer_update(scorer);
    }
    return scorer_score(scorer);
}

TEST(the_score_is_of_the_last_text_and_outlasts_an_error)
{
    static const char text[] = "(>)*133(>[-])*-1";
    struct scorer *scorer = scorer_new(classic_house());
    submit(scorer, "<");
    const struct score *score = settle(scorer);
    assert_int_equal(challenge_standing(score->hill)->wins, 0);

    for (size_t size = 0; size < sizeof text; size++) {
        char *so_far = memory_copy(text, size);
        submit(scorer, so_far);
        clock_sleep(CLOCK_MILLISECOND);
        free(so_far);
    }
    settle(scorer);
    assert_false(score->broken);
    assert_string_equal(warrior_text(scorer_warrior(score)), text);
    assert_int_equal(challenge_standing(score->hill)->wins,
                     arcade_house_wins(scorer_warrior(score)));

    submit(scorer, "+\n ]");
    assert_true(settle(scorer)->broken);
    assert_int_equal(score->error.line, 2);
    assert_string_equal(warrior_text(scorer_warrior(score)), text);
    submit(scorer, "left in hand");
    scorer_free(scorer);
}

TEST(the_baseline_stays_put_while_the_text_changes)
{
    struct scorer *scorer = scorer_new(classic_house());
    struct buffer saved = {0};
    buffer_printf(&saved, "(>)*133(>[-])*-1");
    scorer_submit_baseline(scorer, &saved);
    submit(scorer, "(>)*13");
    settle(scorer);
    submit(scorer, "<");
    const struct score *score = settle(scorer);
    assert_string_equal(warrior_text(challenge_warrior(score->baseline)), saved.data);

    buffer_printf(&saved, "[");
    scorer_submit_baseline(scorer, &saved);
    assert_null(settle(scorer)->baseline);
    assert_false(score->broken);
    buffer_free(&saved);
    scorer_free(scorer);
}

TEST(a_warrior_does_not_play_its_own_file_and_an_empty_hill_gives_way_to_the_house)
{
    struct scratch *scratch = scratch_new();
    const struct hill_request request = {joust_rules_get(JOUST_MODERN), scratch_path(scratch, ""),
                                         .except = scratch_write(scratch, "mine.bf", "<")};
    struct scorer *scorer = scorer_new(request);
    assert_true(settle(scorer)->opponents->was_empty);
    scorer_free(scorer);

    scratch_write(scratch, "other.bf", "<");
    scorer = scorer_new(request);
    submit(scorer, ".");
    assert_int_equal(settle(scorer)->hill->count, 2);
    assert_int_equal(challenge_standing(settle(scorer)->hill)->wins, 42);
    scorer_free(scorer);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_is_of_the_last_text_and_outlasts_an_error),
        cmocka_unit_test(the_baseline_stays_put_while_the_text_changes),
        cmocka_unit_test(
            a_warrior_does_not_play_its_own_file_and_an_empty_hill_gives_way_to_the_house),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
