#include "games/joust/ui/scores/score_view.h"
#include "support/testing.h"

TEST(places_are_written_as_in_english)
{
    static const char *const expected[] = {
        [1] = "1st",   [2] = "2nd",   [3] = "3rd",   [4] = "4th",    [11] = "11th",
        [13] = "13th", [20] = "20th", [22] = "22nd", [112] = "112th"};
    for (size_t rank = 0; rank < COUNT_OF(expected); rank++) {
        if (expected[rank] != NULL) {
            assert_contains(score_view_place(rank, 400).text, expected[rank]);
        }
    }
}

TEST(a_long_name_keeps_what_tells_it_from_its_neighbours)
{
    assert_string_equal(score_view_short_name("ann.quick", 9).text, "ann.quick");
    assert_string_equal(score_view_short_name("annabel_lee.quick", 9).text, "ann…quick");
    assert_string_equal(score_view_short_name("ann.quicksilver2", 9).text, "…ksilver2");
    assert_string_equal(score_view_short_name("écuyer-numéro-12", 9).text, "écuy…o-12");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_are_written_as_in_english),
        cmocka_unit_test(a_long_name_keeps_what_tells_it_from_its_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
