#include "core/base/rng.h"
#include "core/gfx/contrast.h"
#include "core/gfx/placement.h"
#include "core/gfx/sprite.h"
#include "support/testing.h"

#include <stdlib.h>

static const char sheet[] =
    "; a comment\r\n[other]\n##\n[hook]\r\n##.......#......\r\n#...............\n";

static struct sprite hook(void)
{
    return sprite_load(&(struct asset){"sheet", sheet, sizeof sheet - 1}, "hook");
}

TEST(bit_reversal_is_right_for_all_256_bytes)
{
    for (unsigned byte = 0; byte < 256; byte++) {
        unsigned expected = 0;
        for (int bit = 0; bit < 8; bit++) {
            expected |= (byte >> bit & 1) << (7 - bit);
        }
        assert_int_equal(sprite_reverse_bits((uint8_t)byte), expected);
    }
}

TEST(mirroring_flipping_joining_and_stacking_move_every_pixel)
{
    const struct sprite sprite = hook();
    const struct sprite mirrored = sprite_mirror(&sprite);
    const struct sprite flipped = sprite_flip(&sprite);
    const struct sprite joined = sprite_join(&sprite, &mirrored);
    const struct sprite stacked = sprite_stack(&sprite, &flipped);
    assert_true(sprite_pixel(&sprite, 9, 0) && !sprite_pixel(&sprite, 9, 1));
    for (int y = 0; y < 2; y++) {
        for (int x = 0; x < 16; x++) {
            assert_int_equal(sprite_pixel(&joined, 31 - x, y), sprite_pixel(&sprite, x, y));
            assert_int_equal(sprite_pixel(&stacked, x, 3 - y), sprite_pixel(&sprite, x, y));
        }
    }
}

TEST(a_bad_sheet_names_its_line_or_the_missing_sprite)
{
    struct sprite sprite;
    struct error error;
    assert_false(sprite_parse("[a]\n##\n###\n", "a", &sprite, &error));
    assert_contains(error.message, "line 3");
    assert_false(sprite_parse(sheet, "hoo", &sprite, &error));
    assert_contains(error.message, "no sprite [hoo]");
}

TEST(nothing_is_drawn_outside_the_clip)
{
    struct canvas canvas = canvas_make(40, 30, NULL);
    const struct rect clip = {10, 5, 20, 20};
    const struct sprite sprite = hook();
    struct rng rng = rng_make(1, 0);
    canvas_clip(&canvas, clip);
    for (int i = 0; i < 300; i++) {
        const struct rect rect = {rng_range(&rng, -50, 50), rng_range(&rng, -50, 50),
                                  rng_range(&rng, -5, 90), rng_range(&rng, -5, 90)};
        canvas_fill(&canvas, rect, 1);
        canvas_ellipse(&canvas, rect, 1);
        canvas_line(&canvas, rect.x, rect.y, rect.w, rect.h, 1);
        sprite_draw_scaled(&canvas, &sprite, rect.x, rect.y, 1 + i % 3, 1);
    }
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            assert_int_equal(canvas_row(&canvas, y)[x], rect_contains(clip, x, y));
        }
    }
    canvas_free(&canvas);
}

static struct placement place(struct screen *screen, int width, int height, bool fit)
{
    screen_show_on(screen, (struct display){width, height, 100, .fit = fit});
    screen_clear(screen, 0);
    screen_stage(screen, rect_inset(canvas_bounds(&screen->canvas), 8), 256, 192);
    struct placement placement = placement_of(screen);
    /* Just the picture, without its scenery. */
    placement.stage = rect_centred(placement.stage, placement.stage.w * 256 / screen->stage.width,
                                   placement.stage.h * 192 / screen->stage.height);
    return placement;
}

TEST(the_usual_windows_get_whole_pixels)
{
    struct screen screen = screen_make(NULL);
    assert_int_equal(place(&screen, 1280, 720, false).stage.w, 3 * 256);
    assert_int_equal(place(&screen, 1920, 1080, false).stage.w, 5 * 256);
    assert_int_equal(place(&screen, 1366, 768, false).canvas.w, 1366);
    assert_int_equal(place(&screen, 1366, 768, true).stage.h, 768 - 2 * 2 * 8);
    screen_free(&screen);
}

TEST(a_small_laptop_gets_a_window_that_fits_and_a_picture_that_fills_it)
{
    struct screen screen = screen_make(NULL);
    assert_int_equal(place(&screen, 1366, 699, false).canvas.h, 698); /* In whole pixels of 2. */
    assert_int_equal(place(&screen, 1920, 1040, false).canvas.h, 1040);
    assert_int_equal(placement_first_window(0, 0).w, 1280);
    assert_int_equal(placement_first_window(1920, 1040).w, 1280);
    const struct rect first = placement_first_window(1366, 699);
    assert_in_range(first.h, 640, 670);
    assert_in_range(place(&screen, first.w, first.h, false).canvas.h, first.h - 1, first.h);
    screen_free(&screen);
}

TEST(any_window_is_filled_with_whole_pixels_and_no_stage_is_cropped_or_distorted)
{
    struct screen screen = screen_make(NULL);
    struct rng rng = rng_make(2, 0);
    for (int i = 0; i < 200; i++) {
        const struct placement at =
            place(&screen, rng_range(&rng, 40, 4000), rng_range(&rng, 40, 2200), i % 2 == 0);
        assert_true(rect_equal(rect_intersect(at.canvas, at.window), at.canvas));
        const struct rect room = placement_project(&at, screen.stage_area);
        assert_true(rect_equal(rect_intersect(at.stage, room), at.stage));
        assert_int_equal(at.canvas.w, screen.canvas.width * at.scale);
        assert_in_range(at.window.w - at.canvas.w, 0, at.scale - 1);
        assert_in_range(at.window.h - at.canvas.h, 0, at.scale - 1);
        assert_in_range(abs(at.stage.w * 3 - at.stage.h * 4), 0, 4);
    }
    screen_free(&screen);
}

TEST(any_colour_can_be_made_readable_on_any_other)
{
    assert_float_equal(contrast_between(0x000000, 0xFFFFFF), 21, 0.001);
    assert_float_equal(contrast_between(0xFFFFFF, 0x767676), 4.54, 0.005);
    assert_int_equal(contrast_readable(0x767676, 0xFFFFFF), 0x767676);
    struct rng rng = rng_make(3, 0);
    for (int i = 0; i < 1000; i++) {
        const uint32_t paper = rng_next(&rng) & 0xFFFFFF;
        const uint32_t ink = contrast_readable(rng_next(&rng) & 0xFFFFFF, paper);
        assert_true(contrast_between(ink, paper) >= 4.5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bit_reversal_is_right_for_all_256_bytes),
        cmocka_unit_test(mirroring_flipping_joining_and_stacking_move_every_pixel),
        cmocka_unit_test(a_bad_sheet_names_its_line_or_the_missing_sprite),
        cmocka_unit_test(nothing_is_drawn_outside_the_clip),
        cmocka_unit_test(any_colour_can_be_made_readable_on_any_other),
        cmocka_unit_test(the_usual_windows_get_whole_pixels),
        cmocka_unit_test(a_small_laptop_gets_a_window_that_fits_and_a_picture_that_fills_it),
        cmocka_unit_test(
            any_window_is_filled_with_whole_pixels_and_no_stage_is_cropped_or_distorted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
