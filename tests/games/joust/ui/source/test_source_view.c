#include "core/base/rng.h"
#include "core/text/text.h"
#include "games/joust/engine/fixture.h"
#include "games/joust/ui/source/source_view.h"
#include "support/testing.h"

enum { COLUMNS = 20, ROWS = 5, GUTTER = 2 };

static const struct rect area = {0, 0, (GUTTER + COLUMNS) * FONT_SMALL_WIDTH,
                                 ROWS *FONT_SMALL_HEIGHT};

TEST(places_agree_with_those_in_error_messages)
{
    static const char *const pieces[] = {"+",  "->", " ",    "\n",      "\r\n",
                                         "\t", "é",  "騎士", "a remark"};
    struct rng rng = rng_make(1, 0);
    struct buffer text = {0};
    for (int i = 0; i < 2000; i++) {
        buffer_printf(&text, "%s", pieces[rng_range(&rng, 0, (int)COUNT_OF(pieces) - 1)]);
    }
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, text.data);
    struct source_view source = source_view_make(warrior, area);
    for (size_t offset = 0; offset < text.size; offset++) {
        if (warrior_role(warrior, offset) == WARRIOR_INSTRUCTION) {
            const struct row place = source_view_find(&source, offset);
            const struct diagnostic expected =
                diagnostic_at(DIAGNOSTIC_ERROR, text.data, text.size, offset, "");
            assert_int_equal(place.line, expected.line);
            assert_int_equal(place.column, expected.column);
        }
    }
    source_view_free(&source);
    warrior_release(warrior);
    buffer_free(&text);
}

TEST(a_huge_line_wraps_and_any_part_of_it_can_be_brought_into_view)
{
    struct buffer text = {0};
    fixture_repeat(&text, ">+<-", 200000);
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, text.data);
    struct source_view source = source_view_make(warrior, area);
    assert_int_equal(source.rows.count, text.size / COLUMNS);
    const size_t offsets[] = {text.size - 1, 400017, 0};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        const struct row place = source_view_find(&source, offsets[i]);
        assert_int_equal(place.index, offsets[i] / COLUMNS);
        assert_int_equal(place.column, offsets[i] + 1);
        source_view_reveal(&source, offsets[i]);
        assert_in_range(place.index, source.top, source.top + ROWS - 1);
    }
    source_view_reveal(&source, (size_t)COLUMNS * ROWS - 1);
    assert_int_equal(source.top, 0);
    source_view_free(&source);
    warrior_release(warrior);
    buffer_free(&text);
}

TEST(a_comment_breaks_between_words)
{
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, "this comment is somewhat long");
    struct source_view source = source_view_make(warrior, area);
    assert_int_equal(source_view_find(&source, sizeof "this comment is" - 1).index, 0);
    assert_int_equal(source_view_find(&source, sizeof "this comment is").index, 1);
    source_view_free(&source);
    warrior_release(warrior);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_agree_with_those_in_error_messages),
        cmocka_unit_test(a_huge_line_wraps_and_any_part_of_it_can_be_brought_into_view),
        cmocka_unit_test(a_comment_breaks_between_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
