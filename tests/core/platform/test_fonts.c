/* The real fonts, through SDL_ttf. */
#include "core/base/utf8.h"
#include "core/platform/fonts.h"
#include "support/testing.h"

#include <string.h>
#include <utf8proc.h>

static int open_fonts(void **state)
{
    struct error error;
    *state = fonts_open(&error);
    return *state == NULL;
}

static int close_fonts(void **state)
{
    fonts_close(*state);
    return 0;
}

static struct sprite glyph_of(const struct fonts *fonts, enum font font, uint32_t character)
{
    return *fonts->glyph(fonts->context, font, character);
}

static bool is_same(struct sprite a, struct sprite b)
{
    return memcmp(a.rows, b.rows, sizeof a.rows) == 0;
}

static void assert_has(const struct fonts *fonts, uint32_t character)
{
    for (enum font font = 0; font < FONT_COUNT; font++) {
        const struct sprite glyph = glyph_of(fonts, font, character);
        const int cell = text_cell_width((struct text_style){.font = font});
        if (is_same(glyph, glyph_of(fonts, font, UTF8_REPLACEMENT)) ||
            is_same(glyph, (struct sprite){0}) ||
            glyph.width != cell * int_max(1, utf8_width(character))) {
            fail_msg("font %d lacks U+%04X", (int)font, (unsigned)character);
        }
    }
}

static void both_fonts_have_every_letter_of_each_script(void **state)
{
    static const uint32_t blocks[][2] = {
        {0x0021, 0x024F},                   /* Latin. */
        {0x1E00, 0x1EFF},                   /* More of it, with Vietnamese. */
        {0x0300, 0x034E},                   /* Accents. */
        {0x0370, 0x03FF},                   /* Greek. */
        {0x1F00, 0x1FFF}, {0x0400, 0x0487}, /* Cyrillic. */
        {0x048A, 0x052F}, {0x3001, 0x3029}, /* The punctuation of Chinese and Japanese. */
        {0x3041, 0x3096},                   /* Kana. */
        {0x30A0, 0x30FF}, {0xFF01, 0xFF9F}, /* Full-width and half-width forms. */
        {0x3400, 0x4DBF},                   /* Ideographs. */
        {0x4E00, 0x9FFF}, {0x3131, 0x3163}, /* Korean. */
        {0xAC00, 0xD7A3},
    };
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        for (uint32_t character = blocks[i][0]; character <= blocks[i][1]; character++) {
            const char kind = utf8proc_category_string((int32_t)character)[0];
            if (kind != 'C' && kind != 'Z') {
                assert_has(*state, character);
            }
        }
    }
}

static void both_fonts_have_the_symbols_and_punctuation_of_the_screens(void **state)
{
    static const char symbols[] =
        TEXT_LEFT TEXT_UP TEXT_RIGHT TEXT_DOWN TEXT_PLAY TEXT_PLAY_BACK TEXT_PAUSE TEXT_STAR
            TEXT_CROSS TEXT_CIRCLE TEXT_SQUARE TEXT_TRIANGLE TEXT_ELLIPSIS "‘’“”–—€№•✓";
    for (size_t at = 0; at < strlen(symbols);) {
        assert_has(*state, utf8_next(symbols, strlen(symbols), &at));
    }
}

static struct canvas picture_of(const struct fonts *fonts, const char *text)
{
    struct canvas canvas = canvas_make(8 * FONT_LARGE_WIDTH, FONT_LARGE_HEIGHT, fonts);
    text_draw(&canvas, 0, 0, (struct text_style){.colour = 1, .font = FONT_LARGE}, text);
    return canvas;
}

static bool look_alike(const struct fonts *fonts, const char *one, const char *other)
{
    struct canvas a = picture_of(fonts, one);
    struct canvas b = picture_of(fonts, other);
    const bool alike =
        memcmp(a.pixels, b.pixels, sizeof *a.pixels * (size_t)(a.width * a.height)) == 0;
    canvas_free(&a);
    canvas_free(&b);
    return alike;
}

static void a_letter_in_parts_looks_as_it_does_whole(void **state)
{
    assert_true(look_alike(*state, "S\u0327ule", "Şule"));
    assert_true(look_alike(*state, "\u1106\u1175\u11AB!", "민!"));
    assert_true(look_alike(*state, "\u304B\u3099", "が"));
    assert_true(look_alike(*state, "山\uFE00\u3000a\u00A0b", "山  a b"));
    assert_false(look_alike(*state, "Оле\u0301на", "Олена"));
}

static void controls_and_what_no_font_has_are_boxes(void **state)
{
    assert_true(look_alike(*state, "\x1B\xE2\x81\xA9\uE000\xFF", "\uFFFD\uFFFD\uFFFD\uFFFD"));
    assert_true(look_alike(*state, "🐎a", "\uFFFD a"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_fonts_have_every_letter_of_each_script),
        cmocka_unit_test(both_fonts_have_the_symbols_and_punctuation_of_the_screens),
        cmocka_unit_test(a_letter_in_parts_looks_as_it_does_whole),
        cmocka_unit_test(controls_and_what_no_font_has_are_boxes),
    };
    return cmocka_run_group_tests(tests, open_fonts, close_fonts);
}
