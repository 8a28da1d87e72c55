#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/base/utf8.h"
#include "games/joust/library/editor.h"
#include "games/joust/library/search.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const struct editor_shape small = {.columns = 10, .height = 4, .limit = 4000};

static struct editor editor_of(const char *text)
{
    return editor_make(small, text, strlen(text));
}

static void type(struct editor *editor, const char *text)
{
    for (size_t at = 0; text[at] != '\0';) {
        assert_true(editor_type(editor, utf8_next(text, strlen(text), &at)));
    }
}

static void assert_move(struct editor *editor, enum editor_move move, size_t expected)
{
    editor_move(editor, move, false);
    assert_int_equal(editor->cursor, expected);
}

static void assert_same_row(struct row row, struct row expected)
{
    assert_int_equal(row.start, expected.start);
    assert_int_equal(row.end, expected.end);
    assert_int_equal(row.line, expected.line);
    assert_int_equal(row.column, expected.column);
}

TEST(the_cursor_steps_over_whole_characters_and_stops_at_the_ends)
{
    struct editor editor = editor_of("é騎🐎");
    assert_move(&editor, EDITOR_LEFT, 0);
    assert_move(&editor, EDITOR_RIGHT, 2);
    assert_move(&editor, EDITOR_RIGHT, 5);
    assert_move(&editor, EDITOR_RIGHT, 9);
    assert_move(&editor, EDITOR_RIGHT, 9);
    editor_erase(&editor, EDITOR_LEFT);
    assert_string_equal(editor.text.data, "é騎");
    editor_free(&editor);
}

TEST(word_moves_stop_between_words_and_code)
{
    struct editor editor = editor_of("go  [>+]naïve\n");
    assert_move(&editor, EDITOR_WORD_RIGHT, 2);
    assert_move(&editor, EDITOR_WORD_RIGHT, 8);
    assert_move(&editor, EDITOR_WORD_RIGHT, 14);
    assert_move(&editor, EDITOR_WORD_RIGHT, 15);
    assert_move(&editor, EDITOR_WORD_LEFT, 8);
    assert_move(&editor, EDITOR_WORD_LEFT, 4);
    assert_move(&editor, EDITOR_WORD_LEFT, 0);
    editor_free(&editor);
}

TEST(up_and_down_remember_the_column_across_a_short_line)
{
    struct editor editor = editor_of("abcdef\nx\nabcdef");
    editor_place(&editor, 5, false);
    assert_move(&editor, EDITOR_DOWN, 8);
    assert_move(&editor, EDITOR_DOWN, 14);
    assert_move(&editor, EDITOR_DOWN, 15);
    assert_move(&editor, EDITOR_ROW_START, 9);
    assert_move(&editor, EDITOR_UP, 7);
    assert_move(&editor, EDITOR_ROW_END, 8);
    editor_free(&editor);
}

TEST(long_lines_wrap_at_a_space_where_there_is_one)
{
    struct editor editor = editor_of("a word follows\n++++++++++---");
    const struct row expected[] = {
        {0, 7, 0, 1, 1}, {7, 15, 1, 1, 8}, {15, 25, 2, 2, 1}, {25, 28, 3, 2, 11}};
    assert_int_equal(editor.rows.count, COUNT_OF(expected));
    for (int i = 0; i < editor.rows.count; i++) {
        assert_same_row(rows_get(&editor.rows, i), expected[i]);
    }
    editor_free(&editor);
}

TEST(the_view_follows_the_cursor_by_rows_and_by_pages)
{
    struct editor editor = editor_of("0\n1\n2\n3\n4\n5\n6\n7\n8\n9");
    assert_move(&editor, EDITOR_PAGE_DOWN, 6);
    assert_int_equal(editor.top, 3);
    assert_move(&editor, EDITOR_UP, 4);
    assert_int_equal(editor.top, 2);
    editor_scroll(&editor, 100);
    assert_int_equal(editor.top, 6);
    assert_int_equal(editor.cursor, 4);
    assert_move(&editor, EDITOR_PAGE_UP, 0);
    assert_int_equal(editor.top, 0);
    editor_free(&editor);
}

TEST(typing_replaces_the_selection_and_undo_selects_it_again)
{
    struct editor editor = editor_of("one two three");
    editor_place(&editor, 5, false);
    editor_select_word(&editor);
    type(&editor, "[-]");
    assert_string_equal(editor.text.data, "one [-] three");
    assert_true(editor_undo(&editor));
    assert_string_equal(editor.text.data, "one two three");
    assert_int_equal(editor.anchor, 4);
    assert_int_equal(editor.cursor, 7);
    assert_move(&editor, EDITOR_LEFT, 4);
    editor_free(&editor);
}

TEST(undo_takes_back_a_word_or_a_run_of_erasing_at_a_time)
{
    struct editor editor = editor_of("");
    type(&editor, "one two");
    editor_erase(&editor, EDITOR_LEFT);
    editor_erase(&editor, EDITOR_LEFT);
    const char *const steps[] = {"one two", "one ", ""};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        assert_true(editor_undo(&editor));
        assert_string_equal(editor.text.data, steps[i]);
    }
    assert_false(editor_undo(&editor));
    assert_true(editor_redo(&editor));
    type(&editor, "x");
    assert_false(editor_redo(&editor));
    assert_string_equal(editor.text.data, "one x");
    editor_free(&editor);
}

TEST(pasted_text_gets_plain_line_ends_and_valid_characters)
{
    struct editor editor = editor_of("");
    assert_true(editor_paste(&editor, "caf\xE9\r\n+\r\n"));
    assert_string_equal(editor.text.data, "café\n+\n");
    editor_free(&editor);
}

TEST(text_past_the_limit_is_refused_whole)
{
    struct editor editor = editor_make((struct editor_shape){10, 4, .limit = 4}, "abc", 3);
    assert_false(editor_paste(&editor, "12"));
    assert_true(editor_type(&editor, '1'));
    assert_false(editor_type(&editor, '2'));
    assert_string_equal(editor.text.data, "1abc");
    editor_free(&editor);
}

TEST(replacing_the_text_keeps_the_cursor_by_its_words)
{
    struct editor editor = editor_of("one two");
    struct buffer text = {0};
    buffer_printf(&text, "one more two");
    editor_place(&editor, 5, false);
    editor_replace_all(&editor, &text);
    assert_string_equal(editor.text.data + editor.cursor, "wo");
    buffer_free(&text);
    editor_free(&editor);
}

TEST(history_forgets_its_oldest_changes_when_it_is_full)
{
    struct history history = {0};
    for (size_t at = 0; at < 5; at++) {
        struct change change = {.at = at};
        buffer_resize(&change.inserted, HISTORY_MAX_BYTES / 2);
        history_add(&history, change, false);
    }
    assert_int_equal(history_undo(&history)->at, 4);
    assert_int_equal(history_undo(&history)->at, 3);
    assert_null(history_undo(&history));
    history_free(&history);
}

static void act_at_random(struct editor *editor, struct rng *rng)
{
    /* Some of these share a first or a last byte, which tempts a change to split a character. */
    static const char *const pieces[] = {"+", "a", " ", "\n", "é", "è", "ũ", "騎", "a few words "};
    const char *piece = pieces[rng_range(rng, 0, COUNT_OF(pieces) - 1)];
    const enum editor_move move = (enum editor_move)rng_range(rng, 0, EDITOR_TEXT_END);
    const int choice = rng_range(rng, 0, 17);
    if (choice < 8) {
        size_t at = 0;
        editor_type(editor, utf8_next(piece, strlen(piece), &at));
    } else if (choice < 10) {
        editor_paste(editor, piece);
    } else if (choice < 14) {
        editor_move(editor, move, rng_chance(rng, 30));
    } else if (choice < 17) {
        editor_erase(editor, (enum editor_move)(move % EDITOR_UP));
    } else {
        struct editor other = editor_of(editor->text.data);
        editor_place(&other, editor->cursor, false);
        editor_erase(&other, EDITOR_LEFT);
        type(&other, piece);
        editor_replace_all(editor, &other.text);
        assert_string_equal(editor->text.data, other.text.data);
        editor_free(&other);
    }
}

static void assert_sound(const struct editor *editor)
{
    const size_t ends[] = {editor->cursor, editor->anchor, editor->text.size};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        assert_in_range(ends[i], 0, editor->text.size);
        for (size_t at = 0; at < ends[i];) {
            assert_int_not_equal(utf8_next(editor->text.data, ends[i], &at), UTF8_REPLACEMENT);
        }
    }
    struct editor fresh = editor_of(editor->text.data);
    assert_int_equal(editor->rows.count, fresh.rows.count);
    for (int i = 0; i < fresh.rows.count; i++) {
        assert_same_row(rows_get(&editor->rows, i), rows_get(&fresh.rows, i));
    }
    assert_in_range(rows_find(&editor->rows, editor->cursor).index, editor->top,
                    editor->top + small.height - 1);
    editor_free(&fresh);
}

TEST(undo_and_redo_pass_through_exactly_the_texts_that_there_were)
{
    enum { SEEDS = 100, ACTS = 200 };
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct rng rng = rng_make(seed, 0);
        struct editor editor = editor_of("start");
        char *texts[ACTS + 1] = {memory_string("start")}; /* By the number of steps done. */
        for (int act = 0; act < ACTS; act++) {
            if (rng_chance(&rng, 15)) {
                (rng_chance(&rng, 60) ? editor_undo : editor_redo)(&editor);
                assert_string_equal(editor.text.data, texts[editor.history.done]);
            } else {
                act_at_random(&editor, &rng);
                free(texts[editor.history.done]);
                texts[editor.history.done] = memory_string(editor.text.data);
            }
            assert_sound(&editor);
        }
        while (editor_undo(&editor)) {
            assert_string_equal(editor.text.data, texts[editor.history.done]);
            assert_sound(&editor);
        }
        assert_string_equal(editor.text.data, "start");
        while (editor_redo(&editor)) {
            assert_string_equal(editor.text.data, texts[editor.history.done]);
            assert_sound(&editor);
        }
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            free(texts[i]);
        }
        editor_free(&editor);
    }
}

static void assert_finds(struct editor *editor, const char *wanted, int way, size_t start)
{
    assert_true(search_select(editor, wanted, way));
    assert_int_equal(editor_selection(editor).start, start);
    assert_int_equal(editor_selection(editor).end, start + strlen(wanted));
}

TEST(a_search_goes_round_in_both_directions_whatever_the_case)
{
    struct editor editor = editor_of("Rush é rush [-]");
    assert_finds(&editor, "rush", 1, 0);
    assert_finds(&editor, "rush", 1, 8);
    assert_finds(&editor, "rush", 1, 0);
    assert_finds(&editor, "RUSH", -1, 8);
    assert_finds(&editor, "é", 1, 5);
    assert_finds(&editor, "é", 1, 5);
    assert_false(search_select(&editor, "[+]", 1));
    assert_false(search_select(&editor, "", 1));
    editor_free(&editor);
    editor = editor_of("");
    assert_false(search_select(&editor, "a", 1));
    editor_free(&editor);
}

TEST(each_kind_of_bracket_finds_its_own_partner)
{
    static const char text[] = "(-[{[+]}])%3 ]";
    const size_t partners[] = {9,
                               9,
                               8,
                               7,
                               6,
                               6,
                               4,
                               3,
                               2,
                               0,
                               0,
                               SEARCH_NOWHERE,
                               SEARCH_NOWHERE,
                               SEARCH_NOWHERE,
                               SEARCH_NOWHERE};
    struct editor editor = editor_of(text);
    for (size_t cursor = 0; cursor < sizeof text; cursor++) {
        editor_place(&editor, cursor, false);
        assert_int_equal(search_brackets(&editor).partner, partners[cursor]);
    }
    assert_int_equal(search_brackets(&editor).bracket, sizeof text - 2);
    editor_free(&editor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_steps_over_whole_characters_and_stops_at_the_ends),
        cmocka_unit_test(word_moves_stop_between_words_and_code),
        cmocka_unit_test(up_and_down_remember_the_column_across_a_short_line),
        cmocka_unit_test(long_lines_wrap_at_a_space_where_there_is_one),
        cmocka_unit_test(the_view_follows_the_cursor_by_rows_and_by_pages),
        cmocka_unit_test(typing_replaces_the_selection_and_undo_selects_it_again),
        cmocka_unit_test(undo_takes_back_a_word_or_a_run_of_erasing_at_a_time),
        cmocka_unit_test(pasted_text_gets_plain_line_ends_and_valid_characters),
        cmocka_unit_test(text_past_the_limit_is_refused_whole),
        cmocka_unit_test(replacing_the_text_keeps_the_cursor_by_its_words),
        cmocka_unit_test(history_forgets_its_oldest_changes_when_it_is_full),
        cmocka_unit_test(undo_and_redo_pass_through_exactly_the_texts_that_there_were),
        cmocka_unit_test(a_search_goes_round_in_both_directions_whatever_the_case),
        cmocka_unit_test(each_kind_of_bracket_finds_its_own_partner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
