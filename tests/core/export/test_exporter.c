#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/export/exporter.h"
#include "core/export/picture.h"
#include "core/job/job.h"
#include "core/text/text.h"
#include "support/testing.h"

#include <stdlib.h>

enum { WIDTH = 96, HEIGHT = 64, SCALE = 2, LAST_FRAME_TIME = 150 };

typedef void painter(struct canvas *canvas, int frame);

struct test_clip {
    struct clip clip;
    painter *paint;
    int frame;
};

static void advance(struct clip *clip)
{
    ((struct test_clip *)clip)->frame++;
}

static void draw(const struct clip *clip, struct canvas *canvas)
{
    const struct test_clip *self = (const struct test_clip *)clip;
    self->paint(canvas, self->frame);
}

static void destroy(struct clip *clip)
{
    free(clip);
}

static struct clip *clip_of(enum clip_kind kind, int scale, int frames, painter *paint)
{
    static const struct clip_type type = {.advance = advance, .draw = draw, .destroy = destroy};
    struct test_clip *clip = memory_new(1, sizeof *clip);
    *clip = (struct test_clip){{&type, kind, WIDTH, HEIGHT, scale, frames}, paint, 0};
    return &clip->clip;
}

static struct exporter *start(enum clip_kind kind, int scale, int frames, painter *paint)
{
    return exporter_new(clip_of(kind, scale, frames, paint), NULL);
}

static struct exporter *run(enum clip_kind kind, int scale, int frames, painter *paint)
{
    struct exporter *exporter = start(kind, scale, frames, paint);
    exporter_run(exporter);
    return exporter;
}

static const struct buffer *file_of(const struct exporter *exporter)
{
    struct error error;
    const struct buffer *file = exporter_file(exporter, &error);
    assert_non_null(file);
    return file;
}

static void assert_shows(const struct canvas *shown, painter *paint, int frame)
{
    const int scale = shown->width / WIDTH;
    struct canvas wanted = canvas_make(WIDTH, HEIGHT, NULL);
    paint(&wanted, frame);
    int wrong = 0;
    for (int y = 0; y < HEIGHT * scale; y++) {
        for (int x = 0; x < WIDTH * scale; x++) {
            wrong += canvas_row(shown, y)[x] != canvas_row(&wanted, y / scale)[x / scale];
        }
    }
    assert_int_equal(wrong, 0);
    canvas_free(&wanted);
}

static int frame_at(int time)
{
    return (time * CLIP_FRAME_RATE + 99) / 100;
}

/* It stands still from frame 20 on. */
static void paint_ball(struct canvas *canvas, int frame)
{
    const int step = int_min(frame, 20);
    canvas_fill(canvas, canvas_bounds(canvas), 0x102030);
    canvas_fill(canvas, (struct rect){0, 50, WIDTH, 3}, 0);
    canvas_ellipse(canvas, (struct rect){5 * step - 8, 3 * step, 9, 9}, 0xFF0000 + (uint32_t)step);
}

static void see_ball(const struct canvas *frame, int time)
{
    assert_shows(frame, paint_ball, frame_at(time));
}

TEST(a_gif_shows_each_frame_exactly_and_on_time)
{
    struct exporter *exporter = run(CLIP_ANIMATION, SCALE, 61, paint_ball);
    struct picture picture = picture_from_gif(file_of(exporter), see_ball);
    assert_int_equal(picture.canvas.width, WIDTH * SCALE);
    assert_int_equal(picture.canvas.height, HEIGHT * SCALE);
    assert_int_equal(picture.frame_count, 21);
    assert_int_equal(picture.duration, 200 + LAST_FRAME_TIME);
    canvas_free(&picture.canvas);
    exporter_free(exporter);
}

static void paint_noise(struct canvas *canvas, int frame)
{
    struct rng rng = rng_make((uint64_t)frame, 0);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        canvas->pixels[i] = (uint32_t)rng_range(&rng, 0, 254) * 0x010101;
    }
}

static void see_noise(const struct canvas *frame, int time)
{
    assert_shows(frame, paint_noise, frame_at(time));
}

TEST(a_gif_that_would_be_too_large_loses_frames_but_not_its_length_or_its_end)
{
    enum { FRAMES = 1501 }; /* Of over 8 KB each. */
    struct exporter *exporter = run(CLIP_ANIMATION, 1, FRAMES, paint_noise);
    assert_in_range(file_of(exporter)->size, EXPORTER_GIF_LIMIT * 9 / 10, EXPORTER_GIF_LIMIT - 1);
    struct picture picture = picture_from_gif(file_of(exporter), see_noise);
    assert_in_range(picture.frame_count, FRAMES / 2, FRAMES * 3 / 4);
    assert_int_equal(picture.duration, 5000 + LAST_FRAME_TIME);
    assert_shows(&picture.canvas, paint_noise, FRAMES - 1);
    canvas_free(&picture.canvas);
    exporter_free(exporter);
}

/* A ground of one colour, under a ramp of 512. */
static void paint_ramp(struct canvas *canvas, int frame)
{
    (void)frame;
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) {
        canvas->pixels[i] = i < 512 ? (i / 2) << 8 | i % 2 : 0xFEDCBA;
    }
}

TEST(of_too_many_colours_a_gif_keeps_the_common_and_comes_near_the_rest)
{
    struct exporter *exporter = run(CLIP_ANIMATION, 1, 1, paint_ramp);
    struct picture picture = picture_from_gif(file_of(exporter), NULL);
    for (int i = 0; i < 512; i++) {
        assert_in_range(abs((int)(picture.canvas.pixels[i] >> 8) - i / 2), 0, 2);
    }
    assert_int_equal(picture.canvas.pixels[512], 0xFEDCBA);
    canvas_free(&picture.canvas);
    exporter_free(exporter);
}

TEST(a_png_is_exact)
{
    struct exporter *exporter = run(CLIP_STILL, SCALE, 1, paint_ramp);
    struct picture picture = picture_from_png(file_of(exporter));
    assert_int_equal(picture.canvas.height, HEIGHT * SCALE);
    assert_shows(&picture.canvas, paint_ramp, 0);
    canvas_free(&picture.canvas);
    exporter_free(exporter);
}

TEST(a_step_only_draws_and_leaves_the_encoding_to_a_job)
{
    job_use_threads(false);
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        struct exporter *exporter = start(kind, 1, 1, paint_ramp);
        for (int step = 0; step < 100; step++) {
            assert_false(exporter_step(exporter));
        }
        assert_int_equal(exporter_percent(exporter), 100);
        while (job_pump(0)) {
        }
        assert_true(exporter_step(exporter));
        assert_true(file_of(exporter)->size > 0);
        exporter_free(exporter);
    }
    job_use_threads(true);
}

/* It arrives after it has been asked for that many times. */
struct late_font {
    unsigned delay;
    unsigned stand_ins;
};

static const struct sprite *late_glyph(void *context, enum font font, uint32_t character)
{
    static const struct sprite box = {8, 1, {{0xFF}}};
    static const struct sprite letter = {8, 1, {{0x55}}};
    (void)font, (void)character;
    struct late_font *late = context;
    const bool waiting = late->stand_ins < late->delay;
    late->stand_ins += waiting;
    return waiting ? &box : &letter;
}

static void paint_caption(struct canvas *canvas, int frame)
{
    paint_ball(canvas, frame);
    text_draw(canvas, 0, 0, (struct text_style){.colour = 0xFFFFFF}, frame >= 8 ? "山" : "");
}

TEST(an_export_waits_for_a_font_and_is_the_same_for_it)
{
    struct exporter *exporters[2];
    for (unsigned i = 0; i < COUNT_OF(exporters); i++) {
        struct late_font late = {.delay = 5 * i};
        const struct fonts fonts = {
            .glyph = late_glyph, .context = &late, .stand_ins = &late.stand_ins};
        exporters[i] = exporter_new(clip_of(CLIP_ANIMATION, 1, 15, paint_caption), &fonts);
        exporter_run(exporters[i]);
        assert_int_equal(late.stand_ins, late.delay);
    }
    const struct buffer *prompt = file_of(exporters[0]);
    assert_int_equal(file_of(exporters[1])->size, prompt->size);
    assert_memory_equal(file_of(exporters[1])->data, prompt->data, prompt->size);
    exporter_free(exporters[0]);
    exporter_free(exporters[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_export_waits_for_a_font_and_is_the_same_for_it),
        cmocka_unit_test(a_gif_shows_each_frame_exactly_and_on_time),
        cmocka_unit_test(a_gif_that_would_be_too_large_loses_frames_but_not_its_length_or_its_end),
        cmocka_unit_test(of_too_many_colours_a_gif_keeps_the_common_and_comes_near_the_rest),
        cmocka_unit_test(a_png_is_exact),
        cmocka_unit_test(a_step_only_draws_and_leaves_the_encoding_to_a_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
