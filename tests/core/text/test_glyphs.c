/* When fonts are asked for, with a rasteriser whose Spleen has only ASCII. */
#include "core/text/glyphs.h"
#include "support/testing.h"

#include <string.h>

static struct face {
    uint32_t end; /* It has the characters below this. */
} spleen = {0x80}, fallback = {0x10000};

static const struct asset fallback_file = {0};
static const char *asked_for;
static bool arrived;
static int draws;

static const struct asset *get_fallback(const char *name)
{
    asked_for = name;
    return arrived ? &fallback_file : NULL;
}

static struct face *open_face(const struct asset *file, int height, struct error *error)
{
    (void)height, (void)error;
    return file == &fallback_file ? &fallback : &spleen;
}

static bool draw(struct face *face, uint32_t character, struct sprite *sprite)
{
    draws++;
    sprite->rows[0][0] = character < face->end;
    return character < face->end;
}

static void close_face(struct face *face)
{
    (void)face;
}

static const struct rasteriser rasteriser = {get_fallback, open_face, draw, close_face};

TEST(a_fallback_is_asked_for_by_the_first_letter_that_needs_it_and_used_once_it_arrives)
{
    struct error error;
    struct fonts *fonts = glyphs_open(&rasteriser, &error);
    struct canvas canvas = canvas_make(2 * FONT_SMALL_WIDTH, FONT_SMALL_HEIGHT, fonts);
    const struct text_style style = {.colour = 1};
    text_draw(&canvas, 0, 0, style, "Ann " TEXT_STAR "\x1B\u00A0");
    assert_null(asked_for);

    text_draw(&canvas, 0, 0, style, "山山");
    assert_string_equal(asked_for, "wide-12.otb");
    assert_int_equal(text_stand_ins(&canvas), 2);
    text_draw(&canvas, 0, 0, (struct text_style){.font = FONT_LARGE}, "Ж");
    assert_string_equal(asked_for, "narrow-16.otb");

    arrived = true;
    assert_int_equal(fonts->glyph(fonts->context, FONT_SMALL, 0x5C71)->rows[0][0], 1);
    draws = 0;
    text_draw(&canvas, 0, 0, style, "Ann 山");
    assert_int_equal(draws, 0);
    assert_int_equal(text_stand_ins(&canvas), 3);
    canvas_free(&canvas);
    glyphs_close(fonts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_fallback_is_asked_for_by_the_first_letter_that_needs_it_and_used_once_it_arrives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
