#include "core/base/rng.h"
#include "core/gfx/compositor.h"
#include "support/testing.h"

#include <stdlib.h>

enum { WIDTH = 256, HEIGHT = 192 };
enum { BACKDROP = 1, SCENERY, PICTURE, PANEL, COLOURS = 0xFFFFFF };

static void draw(struct compositor *compositor, const struct screen *screen, struct canvas *window)
{
    const struct placement placement = placement_of(screen);
    compositor_draw(compositor, screen, &placement, window->pixels, window->width);
}

static struct rect bounds_of(const struct canvas *window, uint32_t colour)
{
    struct rect bounds = {0};
    for (int i = 0; i < window->width * window->height; i++) {
        if ((window->pixels[i] & COLOURS) == colour) {
            bounds = rect_union(bounds, (struct rect){i % window->width, i / window->width, 1, 1});
        }
    }
    return bounds;
}

TEST(a_full_stage_covers_the_window_and_its_picture_takes_nine_tenths)
{
    static const struct {
        int width, height, picture_height;
    } cases[] = {{1280, 720, 720}, {1366, 699, 699},   {1366, 768, 768}, {1280, 800, 768},
                 {641, 361, 361},  {1920, 1080, 1080}, {801, 1203, 576}, {2000, 400, 384}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct canvas window = canvas_make(cases[i].width, cases[i].height, NULL);
        struct compositor compositor = {0};
        struct screen screen = screen_make(NULL);
        screen_show_on(&screen, (struct display){window.width, window.height, .density = 100});
        screen_clear(&screen, BACKDROP);
        struct canvas *stage = screen_stage(&screen, canvas_bounds(&screen.canvas), WIDTH, HEIGHT);
        canvas_fill(stage, canvas_bounds(stage), SCENERY);
        canvas_fill(stage, rect_centred(canvas_bounds(stage), WIDTH, HEIGHT), PICTURE);
        canvas_fill(&screen.canvas, (struct rect){300, 170, 40, 20}, PANEL);
        draw(&compositor, &screen, &window);

        const struct rect picture = bounds_of(&window, PICTURE);
        assert_int_equal(picture.h, cases[i].picture_height);
        assert_in_range(abs(picture.w * HEIGHT - picture.h * WIDTH), 0, 2 * HEIGHT);
        assert_in_range(abs(2 * picture.x + picture.w - window.width), 0, 2);
        assert_true(rect_empty(bounds_of(&window, BACKDROP)));
        assert_false(rect_empty(bounds_of(&window, PANEL)));
        screen_free(&screen);
        compositor_reset(&compositor);
        canvas_free(&window);
    }
}

TEST(an_open_screen_has_scenery_all_round_a_picture_that_keeps_to_its_room)
{
    const struct rect room = {0, 40, 390, 293};
    struct canvas window = canvas_make(390, 844, NULL);
    struct compositor compositor = {0};
    struct screen screen = screen_make(NULL);
    screen_show_on(&screen, (struct display){window.width, window.height, .density = 100});
    screen_open(&screen, BACKDROP);
    struct canvas *stage = screen_stage(&screen, room, WIDTH, HEIGHT);
    canvas_fill(stage, canvas_bounds(stage), SCENERY);
    canvas_fill(stage, rect_centred(canvas_bounds(stage), WIDTH, HEIGHT), PICTURE);
    draw(&compositor, &screen, &window);

    const struct rect picture = bounds_of(&window, PICTURE);
    assert_int_equal(picture.w, window.width);
    assert_in_range(picture.y, room.y - 1, room.y + 1);
    assert_true(rect_empty(bounds_of(&window, BACKDROP)));
    screen_free(&screen);
    compositor_reset(&compositor);
    canvas_free(&window);
}

static void scribble(struct canvas *canvas, struct rng *rng)
{
    const struct rect part = {rng_range(rng, -9, canvas->width), rng_range(rng, -9, canvas->height),
                              rng_range(rng, 0, 60), rng_range(rng, 0, 60)};
    canvas_fill(canvas, part, rng_next(rng) & COLOURS);
}

TEST(drawing_the_changes_gives_what_drawing_it_all_does)
{
    enum { WINDOWS = 12, FRAMES = 8 };
    struct rng rng = rng_make(1, 0);
    struct compositor kept = {0};
    struct screen screen = screen_make(NULL);
    for (int round = 0; round < WINDOWS; round++) {
        struct canvas window = canvas_make(rng_range(&rng, 1, 1100), rng_range(&rng, 1, 700), NULL);
        struct canvas expected = canvas_make(window.width, window.height, NULL);
        screen_show_on(&screen,
                       (struct display){window.width, window.height, 100, .fit = round % 2 == 0});
        for (int frame = 0; frame < FRAMES; frame++) {
            screen_clear(&screen, frame == FRAMES - 1 ? SCENERY : BACKDROP);
            if (frame > 1) {
                const struct rect room =
                    round % 3 == 0 ? (struct rect){99, 9, 400, 300} : canvas_bounds(&screen.canvas);
                scribble(screen_stage(&screen, room, WIDTH, HEIGHT), &rng);
            }
            scribble(&screen.canvas, &rng);
            struct compositor fresh = {0};
            draw(&kept, &screen, &window);
            draw(&fresh, &screen, &expected);
            compositor_reset(&fresh);
            assert_memory_equal(window.pixels, expected.pixels,
                                (size_t)(window.width * window.height) * sizeof(uint32_t));
        }
        canvas_free(&window);
        canvas_free(&expected);
    }
    compositor_reset(&kept);
    screen_free(&screen);
}

TEST(a_frame_begins_all_of_one_colour_though_only_touched_rows_are_cleared)
{
    struct rng rng = rng_make(3, 0);
    struct screen screen = screen_make(NULL);
    for (int frame = 0; frame < 40; frame++) {
        const bool open = frame % 10 > 5;
        screen_show_on(&screen, (struct display){400 + frame / 15, 400, .density = 100});
        (open ? screen_open : screen_clear)(&screen, BACKDROP);
        int wrong = 0;
        for (int i = 0; i < screen.canvas.width * screen.canvas.height; i++) {
            wrong += screen.canvas.pixels[i] != (open ? CANVAS_CLEAR | BACKDROP : BACKDROP);
        }
        assert_int_equal(wrong, 0);
        scribble(&screen.canvas, &rng);
        canvas_plot(&screen.canvas, frame, frame % 2 * (screen.canvas.height - 1), PANEL);
    }
    screen_free(&screen);
}

TEST(in_a_window_of_any_size_each_pixel_is_a_whole_square_from_edge_to_edge)
{
    enum { WINDOWS = 10, FRAMES = 3, SCRIBBLES = 40 };
    struct rng rng = rng_make(2, 0);
    struct compositor compositor = {0};
    struct screen screen = screen_make(NULL);
    for (int round = 0; round < WINDOWS; round++) {
        struct canvas window = canvas_make(rng_range(&rng, DISPLAY_LEAST_SIDE, 1200),
                                           rng_range(&rng, DISPLAY_LEAST_SIDE, 1200), NULL);
        screen_show_on(&screen, (struct display){window.width, window.height,
                                                 rng_range(&rng, 100, 350), .touch = true});
        screen_clear(&screen, BACKDROP);
        for (int i = 0; i < FRAMES * SCRIBBLES; i++) {
            scribble(&screen.canvas, &rng);
            if ((i + 1) % SCRIBBLES == 0) {
                draw(&compositor, &screen, &window);
            }
        }
        const struct rect place = placement_of(&screen).canvas;
        const int scale = screen.sizes.scale;
        assert_true(window.width - place.w < scale && window.height - place.h < scale);
        int wrong = 0;
        for (int y = 0; y < place.h; y++) {
            for (int x = 0; x < place.w; x++) {
                wrong += (canvas_row(&window, place.y + y)[place.x + x] & COLOURS) !=
                         canvas_row(&screen.canvas, y / scale)[x / scale];
            }
        }
        assert_int_equal(wrong, 0);
        canvas_free(&window);
    }
    compositor_reset(&compositor);
    screen_free(&screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_stage_covers_the_window_and_its_picture_takes_nine_tenths),
        cmocka_unit_test(an_open_screen_has_scenery_all_round_a_picture_that_keeps_to_its_room),
        cmocka_unit_test(drawing_the_changes_gives_what_drawing_it_all_does),
        cmocka_unit_test(a_frame_begins_all_of_one_colour_though_only_touched_rows_are_cleared),
        cmocka_unit_test(in_a_window_of_any_size_each_pixel_is_a_whole_square_from_edge_to_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
