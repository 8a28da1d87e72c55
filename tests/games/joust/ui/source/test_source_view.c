#include "core/base/rng.h"
#include "core/base/utf8.h"
#include "games/joust/engine/fixture.h"
#include "games/joust/ui/source/source_view.h"
#include "support/testing.h"

enum { COLUMNS = 20, ROWS = 5 };

/* As if it had been drawn in a room of that size. */
static struct source_view view_of(const struct warrior *warrior)
{
    struct source_view view = {.sheet = {.columns = COLUMNS, .height = ROWS}};
    source_view_show(&view, warrior);
    return view;
}

static struct warrior *mixed_warrior(void)
{
    static const char *const pieces[] = {"+",  "->", " ",    "\n",       "\r\n",
                                         "\t", "é",  "騎士", "a remark", "e\u0301"};
    struct rng rng = rng_make(1, 0);
    struct buffer text = {0};
    for (int i = 0; i < 2000; i++) {
        buffer_printf(&text, "%s", pieces[rng_range(&rng, 0, (int)COUNT_OF(pieces) - 1)]);
    }
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, text.data);
    buffer_free(&text);
    return warrior;
}

TEST(places_agree_with_those_in_error_messages)
{
    struct warrior *warrior = mixed_warrior();
    struct source_view source = view_of(warrior);
    const size_t size = warrior_text_size(warrior);
    for (size_t offset = 0; offset < size; offset++) {
        if (warrior_role(warrior, offset) == WARRIOR_INSTRUCTION) {
            const struct row place = source_view_find(&source, offset);
            const struct diagnostic expected =
                diagnostic_at(DIAGNOSTIC_ERROR, warrior_text(warrior), size, offset, "");
            assert_int_equal(place.line, expected.line);
            assert_int_equal(place.column, expected.column);
        }
    }
    source_view_free(&source);
    warrior_release(warrior);
}

TEST(no_row_is_wider_than_its_room_and_a_point_finds_the_letter_that_is_drawn_there)
{
    struct warrior *warrior = mixed_warrior();
    const char *bytes = warrior_text(warrior);
    const size_t size = warrior_text_size(warrior);
    for (int width = 50; width <= 200; width += 25) {
        const struct rect area = {3, 5, width, 100000};
        const struct sheet sheet = sheet_fit(area, (struct text_style){0}, 999);
        struct rows rows = {sheet.columns, .editable = true};
        const struct sheet_text text = {.rows = &rows};
        rows_update(&rows, bytes, size, 0);
        for (size_t at = 0, next = 0; at < size; at = next) {
            const int cells = utf8_next_letter(bytes, size, &next);
            const struct rect cell = sheet_cell(&sheet, &text, at);
            assert_in_range(cell.x + cells * cell.w, area.x, area.x + area.w);
            assert_int_equal(sheet_offset_at(&sheet, &text, cell.x, cell.y), at);
        }
        rows_free(&rows);
    }
    warrior_release(warrior);
}

TEST(a_huge_line_wraps_and_any_part_of_it_can_be_brought_into_view)
{
    struct buffer text = {0};
    fixture_repeat(&text, ">+<-", 200000);
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, text.data);
    struct source_view source = view_of(warrior);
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
    assert_int_equal(rows_rewrap(&source.rows, 2 * COLUMNS, 1000), 500);
    source_view_free(&source);
    warrior_release(warrior);
    buffer_free(&text);
}

TEST(a_comment_breaks_between_words)
{
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, "this comment is somewhat long");
    struct source_view source = view_of(warrior);
    assert_int_equal(source_view_find(&source, sizeof "this comment is" - 1).index, 0);
    assert_int_equal(source_view_find(&source, sizeof "this comment is").index, 1);
    source_view_free(&source);
    warrior_release(warrior);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_agree_with_those_in_error_messages),
        cmocka_unit_test(
            no_row_is_wider_than_its_room_and_a_point_finds_the_letter_that_is_drawn_there),
        cmocka_unit_test(a_huge_line_wraps_and_any_part_of_it_can_be_brought_into_view),
        cmocka_unit_test(a_comment_breaks_between_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
