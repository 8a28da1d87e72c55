#include "core/base/utf8.h"
#include "core/text/text.h"
#include "support/testing.h"

#include <string.h>

#define ACUTE "\xCC\x81"
#define MIN_IN_PARTS "\xE1\x84\x86\xE1\x85\xB5\xE1\x86\xAB" /* 민, as macOS names files. */

static const struct sprite *blank_glyph(void *context, enum font font, uint32_t character)
{
    static const struct sprite blank = {0};
    (void)context, (void)font, (void)character;
    return &blank;
}

static void assert_wraps(const char *text, int cells, int lines, const char *expected)
{
    struct buffer transcript = {0};
    const struct fonts fonts = {.glyph = blank_glyph, .transcript = &transcript};
    struct canvas canvas = canvas_make(1, 1, &fonts);
    text_draw_wrapped(&canvas,
                      (struct rect){0, 0, cells * FONT_SMALL_WIDTH, lines * FONT_SMALL_HEIGHT},
                      (struct text_style){0}, text);
    assert_string_equal(buffer_text(&transcript), expected);
    canvas_free(&canvas);
    buffer_free(&transcript);
}

TEST(text_wraps_at_spaces_and_is_cut_by_the_character)
{
    assert_wraps("one two three", 7, 9, "one two\nthree\n");
    assert_wraps("a\n\nb", 7, 9, "a\n\nb\n");
    assert_wraps("кольцокольцо", 5, 9, "кольц\nоколь\nцо\n");
    assert_wraps("one two кольцо five", 7, 2, "one two\nкольцо" TEXT_ELLIPSIS "\n");
}

static const struct sprite *dot_glyph(void *context, enum font font, uint32_t character)
{
    static const struct sprite dot = {.width = 1, .height = 1, .rows = {{0x80}}};
    (void)context, (void)font, (void)character;
    return &dot;
}

TEST(a_span_keeps_its_colour_across_lines)
{
    enum { PLAIN = 1, PICKED = 2 };
    static const uint32_t expected[2][3] = {{PLAIN, PLAIN, PICKED}, {PICKED, PLAIN, PLAIN}};
    const struct fonts fonts = {.glyph = dot_glyph};
    struct canvas canvas = canvas_make(3 * FONT_SMALL_WIDTH, 2 * FONT_SMALL_HEIGHT, &fonts);
    text_draw_spans(&canvas, canvas_bounds(&canvas), (struct text_style){.colour = PLAIN},
                    "юля кто", &(struct text_span){strlen("юл"), strlen("юля к"), PICKED}, 1);
    for (int line = 0; line < 2; line++) {
        for (int cell = 0, x = 0; cell < 3; cell++, x += FONT_SMALL_WIDTH) {
            assert_int_equal(canvas_row(&canvas, line * FONT_SMALL_HEIGHT)[x],
                             expected[line][cell]);
        }
    }
    canvas_free(&canvas);
}

static int cells_of(const char *text)
{
    return text_width((struct text_style){0}, text) / FONT_SMALL_WIDTH;
}

TEST(wide_letters_take_two_cells_and_marks_none)
{
    assert_int_equal(cells_of("Łukasz"), 6);
    assert_int_equal(cells_of("Νίκος"), 5);
    assert_int_equal(cells_of("山田 민준"), 9);
    assert_int_equal(cells_of("ｶﾅ"), 2);
    assert_int_equal(cells_of("Оле" ACUTE "на"), 5);
    assert_int_equal(cells_of(MIN_IN_PARTS), 2);
    assert_int_equal(cells_of(ACUTE), 1);
    assert_int_equal(cells_of(TEXT_LEFT TEXT_PLAY TEXT_PAUSE TEXT_STAR TEXT_ELLIPSIS), 5);
}

TEST(letters_are_the_same_from_either_end)
{
    static const char text[] = ACUTE "e" ACUTE ACUTE "山\n" ACUTE MIN_IN_PARTS "\x80+";
    int letters = 0;
    for (size_t at = 0; at < strlen(text); letters++) {
        const size_t start = at;
        utf8_next_letter(text, strlen(text), &at);
        assert_int_equal(utf8_previous_letter(text, at), start);
    }
    assert_int_equal(letters, 8);
}

TEST(no_cut_goes_through_a_letter)
{
    static const char text[] = "山e" ACUTE "田";
    assert_int_equal(utf8_head(text, strlen(text), 1), 0);
    assert_int_equal(utf8_head(text, strlen(text), 4), strlen("山e" ACUTE));
    assert_string_equal(text + utf8_tail(text, strlen(text), 4), "e" ACUTE "田");
    assert_string_equal(text + utf8_tail(text, strlen(text), 5), text);
    char copy[sizeof "山e" + 1];
    utf8_copy(copy, sizeof copy, text);
    assert_string_equal(copy, "山");
    assert_wraps("山田太郎", 6, 1, "山田" TEXT_ELLIPSIS "\n");
    const struct text_style narrow = {.max_width = 6 * FONT_SMALL_WIDTH};
    assert_int_equal(text_width(narrow, "山田太郎"), 5 * FONT_SMALL_WIDTH);
}

TEST(chinese_and_japanese_break_between_letters_and_korean_between_words)
{
    assert_wraps("Go 山田太郎", 8, 9, "Go 山田\n太郎\n");
    assert_wraps("山田太。郎", 6, 9, "山田\n太。郎\n");
    assert_wraps("山田「太郎」", 8, 9, "山田「太\n郎」\n");
    assert_wraps("山田「太」", 6, 9, "山田\n「太」\n");
    assert_wraps("민준 김철수", 8, 9, "민준\n김철수\n");
    assert_int_equal(text_least_width((struct text_style){0}, "a 山田太郎"), 2 * FONT_SMALL_WIDTH);
    assert_int_equal(text_least_width((struct text_style){0}, "a 김철수"), 6 * FONT_SMALL_WIDTH);
    assert_int_equal(text_wrapped_height(0, (struct text_style){0}, "山田"), 2 * FONT_SMALL_HEIGHT);
}

TEST(names_are_alike_whatever_their_case_and_composition)
{
    assert_true(utf8_equal_fold("Олена", "оЛЕНА"));
    assert_true(utf8_equal_fold("Νίκος", "ΝΊΚΟΣ"));
    assert_true(utf8_equal_fold("민", MIN_IN_PARTS));
    assert_true(utf8_equal_fold("\xE9", "\xE9"));
    assert_false(utf8_equal_fold("Şule", "Sule"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_wraps_at_spaces_and_is_cut_by_the_character),
        cmocka_unit_test(a_span_keeps_its_colour_across_lines),
        cmocka_unit_test(wide_letters_take_two_cells_and_marks_none),
        cmocka_unit_test(letters_are_the_same_from_either_end),
        cmocka_unit_test(no_cut_goes_through_a_letter),
        cmocka_unit_test(chinese_and_japanese_break_between_letters_and_korean_between_words),
        cmocka_unit_test(names_are_alike_whatever_their_case_and_composition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
