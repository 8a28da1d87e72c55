#include "core/base/memory.h"
#include "core/os/clock.h"
#include "games/joust/ui/arcade.h"
#include "games/joust/ui/scores/challenge.h"
#include "games/joust/ui/workshop/scorer.h"

#include <stdlib.h>
#include <string.h>

static const struct joust_rules *classic(void)
{
    return joust_rules_get(JOUST_CLASSIC);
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
    struct scorer *scorer = scorer_new(classic());
    submit(scorer, "<");
    const struct score *score = settle(scorer);
    assert_int_equal(hill_standing(score->hill, score->house->count)->wins, 0);

    for (size_t size = 0; size < sizeof text; size++) {
        char *so_far = memory_copy(text, size);
        submit(scorer, so_far);
        clock_sleep(CLOCK_MILLISECOND);
        free(so_far);
    }
    settle(scorer);
    assert_false(score->broken);
    assert_string_equal(warrior_text(scorer_warrior(score)), text);
    assert_int_equal(hill_standing(score->hill, score->house->count)->wins,
                     arcade_house_wins(scorer_warrior(score)));

    submit(scorer, "+\n ]");
    assert_true(settle(scorer)->broken);
    assert_int_equal(score->error.line, 2);
    assert_string_equal(warrior_text(scorer_warrior(score)), text);
    submit(scorer, "left in hand");
    scorer_free(scorer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_is_of_the_last_text_and_outlasts_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
