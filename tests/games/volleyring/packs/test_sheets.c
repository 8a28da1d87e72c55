/* Sheets and courts of the shapes that people download, and the keys that describe them. */
#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/os/file.h"
#include "games/volleyring/packs/catalogue.h"
#include "games/volleyring/packs/drawing.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

struct loaded {
    struct scratch *scratch;
    bool good;
    struct volley_pack pack;
    const struct volley_sheet *sheet;
    struct buffer warnings;
    struct error error;
};

static struct loaded load_as(const char *name, struct canvas picture, const char *text)
{
    struct loaded loaded = {.scratch = scratch_new()};
    struct volley_folder folder;
    drawing_save(loaded.scratch, name, picture);
    scratch_write(loaded.scratch, "p/pack.ini", text);
    assert_true(volley_folder_read(&folder, scratch_path(loaded.scratch, "p"), &loaded.error));
    loaded.good = volley_pack_make(&loaded.pack, &folder, false, &loaded.error);
    loaded.sheet = loaded.pack.character != NULL ? volley_pack_sheet(&loaded.pack) : NULL;
    buffer_append(&loaded.warnings, folder.warnings.data, folder.warnings.size);
    volley_folder_free(&folder);
    return loaded;
}

static struct loaded load(struct drawing drawing, const char *text)
{
    return load_as("p/player.png", drawing_sheet(drawing), text);
}

static void unload(struct loaded *loaded)
{
    volley_pack_free(&loaded->pack);
    buffer_free(&loaded->warnings);
    scratch_free(loaded->scratch);
}

/* A frame as it appears, with the character's square from 16,16 to 48,48. */
enum { SIDE = 64, GROUND = 48 };
struct look {
    uint32_t pixels[SIDE * SIDE];
    struct rect figure;
};

static struct look look_at(const struct loaded *loaded, enum volley_pose pose, int frame,
                           int facing)
{
    struct look look = {0};
    struct canvas canvas = {SIDE, SIDE, look.pixels, .clip = {0, 0, SIDE, SIDE}};
    assert_non_null(loaded->sheet);
    canvas_fill(&canvas, canvas.clip, CANVAS_CLEAR);
    const struct volley_planes planes =
        volley_planes_facing(volley_sheet_frame(loaded->sheet, pose, frame), facing);
    volley_planes_draw(&planes, &canvas, 16, 16, 1);
    look.figure = volley_grid_figure(&(struct volley_grid){&canvas, {SIDE, SIDE}, 1, 1}, 0);
    return look;
}

static struct rect figure_of(const struct loaded *loaded, enum volley_pose pose)
{
    return look_at(loaded, pose, 0, 1).figure;
}

static bool has_colour(const struct volley_planes *planes, uint32_t colour)
{
    bool found = false;
    for (int i = 0; i < planes->count; i++) {
        found = found || planes->colours[i] == colour;
    }
    return found;
}

/* The cells count from 1, and end with 0. */
static void assert_cells(const struct loaded *loaded, enum volley_pose pose, const int *cells)
{
    int count = 0;
    assert_non_null(loaded->sheet);
    for (; cells[count] != 0; count++) {
        assert_true(has_colour(volley_sheet_frame(loaded->sheet, pose, count),
                               drawing_badge(cells[count] - 1)));
    }
    assert_int_equal(loaded->sheet->poses[pose].count, count);
}

#define ASSERT_CELLS(loaded, pose, ...) assert_cells(loaded, pose, (const int[]){__VA_ARGS__, 0})

static void assert_alike(const struct loaded *a, const struct loaded *b, enum volley_pose pose)
{
    for (int facing = -1; facing <= 1; facing += 2) {
        const struct look first = look_at(a, pose, 0, facing);
        const struct look second = look_at(b, pose, 0, facing);
        assert_memory_equal(first.pixels, second.pixels, sizeof first.pixels);
    }
}

TEST(a_row_of_squares_of_any_size_from_8_to_128_stands_on_the_ground_with_no_text_file)
{
    for (int side = 8; side <= 128; side += side < 34 ? 1 : 47) {
        struct canvas sheet = canvas_make(20 * side, side, NULL);
        canvas_fill(&sheet, sheet.clip, CANVAS_CLEAR);
        for (int i = 0; i < 20; i++) {
            canvas_ellipse(&sheet, (struct rect){i * side + 1, 0, side - 2, side - 1},
                           drawing_badge(i));
        }
        struct loaded loaded = load_as("p/player.png", sheet, "");
        ASSERT_CELLS(&loaded, VOLLEY_POSE_RUN, 2, 3);
        ASSERT_CELLS(&loaded, VOLLEY_POSE_BLINK, 13);
        const struct rect figure = figure_of(&loaded, VOLLEY_POSE_STAND);
        assert_int_equal(figure.y + figure.h, GROUND);
        assert_in_range(figure.h, 17, 32);
        assert_string_equal(buffer_text(&loaded.warnings), "");
        unload(&loaded);
    }
}

TEST(any_other_layout_is_told_the_line_that_it_needs_and_is_then_read_row_by_row)
{
    static const struct drawing drawings[] = {
        {{16, 16}, .columns = 4, .rows = 3},
        {{24, 32}, .columns = 5, .raised = 4},
        {{12, 14}, .columns = 5, .rows = 2}, /* They touch. */
        {{97, 71}, .columns = 6, .rows = 7, .scale = 3, .raised = 9},
        {{200, 200}, .columns = 4, .scale = 9},
        {{60, 2100}, .columns = 5, .scale = 3},
    };
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        char *line = memory_printf("cell = %dx%d", drawings[i].cell.w, drawings[i].cell.h);
        struct loaded loaded = load(drawings[i], "");
        assert_false(loaded.good);
        assert_string_equal(strstr(loaded.error.message, "cell = "), line);
        unload(&loaded);
        loaded = load(drawings[i], line);
        ASSERT_CELLS(&loaded, VOLLEY_POSE_JUMP, 4);
        ASSERT_CELLS(&loaded, VOLLEY_POSE_STRIKE, i == 4 ? 4 : 5);
        assert_int_equal(loaded.warnings.size, 0);
        unload(&loaded);
        free(line);
    }
}

TEST(cells_may_have_a_gap_between_them_but_may_not_leave_out_what_is_drawn)
{
    struct canvas whole = drawing_sheet((struct drawing){{13, 20}, 6, 3, .raised = 4});
    struct canvas cut = canvas_make(whole.width - 1, whole.height - 4, NULL);
    canvas_paste(&cut, 0, 0, &whole);
    canvas_free(&whole);
    assert_true(volley_size_equal(volley_grid_suggest(&cut), (struct volley_size){13, 20}));
    struct loaded loaded = load_as("p/player.png", cut, "cell = 13 x 20\nstand = 18");
    ASSERT_CELLS(&loaded, VOLLEY_POSE_STAND, 18);
    unload(&loaded);
    loaded = load((struct drawing){{16, 16}, .columns = 4, .rows = 3}, "cell = 20x20");
    assert_false(loaded.good);
    assert_contains(loaded.error.message, "cells of 20x20. Try this line: cell = 16x16");
    unload(&loaded);
}

TEST(a_grid_that_passes_as_a_row_still_does_but_is_doubted)
{
    struct loaded loaded = load((struct drawing){{16, 16}, .columns = 8, .rows = 2}, "");
    assert_int_equal(loaded.sheet->cell.w, 32);
    assert_contains(loaded.warnings.data, "cells of 32x32, but looks like 8 by 2 cells");
    assert_contains(loaded.warnings.data, "cell = 16x16\n");
    unload(&loaded);
}

TEST(poses_may_be_named_with_several_frames_and_the_others_fall_back)
{
    const struct drawing grid = {{16, 16}, .columns = 4, .rows = 3};
    struct loaded loaded =
        load(grid, "cell=16\nStand = 2 2, 1 # slowly\nrun = 5-7\nstrike = 12 - 10\nblock =\n");
    assert_int_equal(loaded.warnings.size, 0);
    ASSERT_CELLS(&loaded, VOLLEY_POSE_STAND, 2, 2, 1);
    ASSERT_CELLS(&loaded, VOLLEY_POSE_RUN, 5, 6, 7);
    ASSERT_CELLS(&loaded, VOLLEY_POSE_BLOCK, 5);
    ASSERT_CELLS(&loaded, VOLLEY_POSE_SPIKE, 12, 11, 10);
    assert_false(loaded.sheet->poses[VOLLEY_POSE_SPIKE].drawn);
    const struct rect lying = figure_of(&loaded, VOLLEY_POSE_DIVE);
    assert_true(lying.w > lying.h && lying.y + lying.h == GROUND);
    unload(&loaded);
    loaded = load(grid, "cell = 16x16\nrun = 12-13");
    assert_contains(loaded.error.message, "has cells 1 to 12, of 16x16, but pack.ini's run has 13");
    unload(&loaded);
}

TEST(a_plain_sheet_keeps_its_other_poses_unless_its_cell_or_its_stand_is_given)
{
    const struct drawing row = {{16, 16}, .columns = VOLLEY_ORDERED_CELLS};
    struct loaded loaded = load(row, "jump = 3\ncrouch = 9");
    ASSERT_CELLS(&loaded, VOLLEY_POSE_JUMP, 3);
    ASSERT_CELLS(&loaded, VOLLEY_POSE_CROUCH, 9);
    ASSERT_CELLS(&loaded, VOLLEY_POSE_RUN, 2, 3);
    ASSERT_CELLS(&loaded, VOLLEY_POSE_STRIKE, 5);
    unload(&loaded);
    for (int i = 0; i < 2; i++) {
        loaded = load(row, i == 0 ? "jump = 3\nstand = 1" : "jump = 3\ncell = 16");
        ASSERT_CELLS(&loaded, VOLLEY_POSE_STRIKE, 3);
        unload(&loaded);
    }
}

TEST(a_sheet_that_begins_with_an_empty_cell_stands_in_its_first_drawn_one)
{
    struct canvas sheet = drawing_sheet((struct drawing){{24, 24}, .columns = 4});
    canvas_fill(&sheet, (struct rect){0, 0, 48, 24}, CANVAS_CLEAR);
    struct loaded loaded = load_as("p/player.png", sheet, "");
    ASSERT_CELLS(&loaded, VOLLEY_POSE_STAND, 3);
    ASSERT_CELLS(&loaded, VOLLEY_POSE_RUN, 3, 3);
    unload(&loaded);
}

TEST(a_list_of_cells_reads_back_as_itself_and_nothing_else_is_one)
{
    static const char *const bad[] = {"0",   "-1",   "1-",    "1--2",  "a",
                                      "1.5", "1-65", "65536", "1-64 1"};
    struct rng rng = rng_make(1, 0);
    for (int round = 0; round < 200; round++) {
        struct volley_cells cells = {0};
        struct volley_cells again = {0};
        struct buffer text = {0};
        for (int i = rng_range(&rng, 0, VOLLEY_MAX_FRAMES); i > 0; i--) {
            volley_cells_add(&cells, rng_range(&rng, 0, 4));
        }
        volley_cells_write(&cells, &text);
        assert_true(volley_cells_parse(&again, buffer_text(&text)));
        assert_false(volley_cells_parse(&again, bad[(size_t)round % COUNT_OF(bad)]));
        assert_memory_equal(&again, &cells, sizeof cells);
        buffer_free(&text);
    }
}

TEST(enlarged_padded_or_leftward_art_looks_just_as_the_plain_sheet_does)
{
    static const struct {
        struct drawing drawing;
        const char *text;
    } cases[] = {
        {{{48, 48}, 4, .scale = 3}, ""},
        {{{128, 128}, 4, .scale = 8}, ""},
        {{{64, 64}, 4, .raised = 23}, ""},
        {{{100, 100}, 4, .scale = 3, .raised = 17}, ""},
        {{{32, 32}, 4, .raised = 9}, "cell = 32x32"},
        {{{32, 32}, 4, .raised = 9}, "fit = yes"},
        {{{16, 16}, 4, .faces_left = true}, "facing = Left"},
        {{{40, 50}, 2, 2, 2, 7, .faces_left = true}, "cell = 40x50\nfacing = left"},
    };
    struct loaded plain = load((struct drawing){{16, 16}, .columns = 4}, "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct loaded loaded = load(cases[i].drawing, cases[i].text);
        assert_alike(&loaded, &plain, VOLLEY_POSE_STAND);
        assert_alike(&loaded, &plain, VOLLEY_POSE_JUMP);
        unload(&loaded);
    }
    unload(&plain);
}

TEST(poses_keep_their_places_relative_to_each_other_but_never_sink)
{
    struct canvas sheet = drawing_sheet((struct drawing){{48, 48}, 4, .raised = 10});
    struct canvas high = drawing_sheet((struct drawing){{48, 48}, .raised = 15});
    struct canvas low = drawing_sheet((struct drawing){{48, 48}, .raised = 8});
    canvas_paste(&sheet, 3 * 48 + 6, 0, &high);
    canvas_paste(&sheet, 48, 0, &low);
    struct loaded loaded = load_as("p/player.png", sheet, "");
    const struct rect stand = figure_of(&loaded, VOLLEY_POSE_STAND);
    assert_true(rect_equal(figure_of(&loaded, VOLLEY_POSE_JUMP),
                           (struct rect){stand.x + 12, stand.y - 10, stand.w, stand.h}));
    assert_int_equal(look_at(&loaded, VOLLEY_POSE_JUMP, 0, -1).figure.x, stand.x - 12);
    assert_true(rect_equal(figure_of(&loaded, VOLLEY_POSE_RUN), stand));
    canvas_free(&high);
    canvas_free(&low);
    unload(&loaded);
}

TEST(large_art_of_many_colours_is_reduced_with_a_note_and_keeps_its_own_colour)
{
    struct canvas sheet = drawing_sheet((struct drawing){{128, 128}, .scale = 9});
    for (int i = 0; i < 128 * 128; i++) {
        const bool shaded = sheet.pixels[i] == DRAWING_COAT && i / 128 > 50;
        sheet.pixels[i] =
            shaded ? canvas_mix(DRAWING_COAT, 0x2020C0, i % 128 * 3 / 4) : sheet.pixels[i];
    }
    struct loaded loaded = load_as("p/player.png", sheet, "colours = E8582C");
    const struct volley_planes *planes = volley_sheet_frame(loaded.sheet, VOLLEY_POSE_STAND, 0);
    const struct look look = look_at(&loaded, VOLLEY_POSE_STAND, 0, 1);
    assert_contains(loaded.warnings.data, "player.png: has more than 16 colours");
    assert_int_equal(planes->count, VOLLEY_MAX_PLANES);
    assert_true(has_colour(planes, DRAWING_COAT) && has_colour(planes, DRAWING_NOSE));
    assert_int_equal(look.figure.h, 32);
    assert_int_equal(look.figure.y + look.figure.h, GROUND);
    unload(&loaded);
}

/* The first release's way, with no regard to what is drawn. */
static uint32_t as_first_shown(const struct canvas *sheet, int cell, int x, int y)
{
    static const int fallbacks[VOLLEY_ORDERED_CELLS] = {0, 0, 0, 1, 3, 4, 3, 0, 0, 3, 9, 8, 0};
    const struct volley_grid grid = {
        sheet, {sheet->height, sheet->height}, VOLLEY_ORDERED_CELLS, 1};
    if (cell == 7 && rect_empty(volley_grid_figure(&grid, cell))) {
        return canvas_row(sheet, (31 - x) * sheet->height / 32)[y * sheet->height / 32];
    }
    while (rect_empty(volley_grid_figure(&grid, cell))) {
        cell = fallbacks[cell];
    }
    return canvas_row(sheet, y * sheet->height / 32)[(cell * 32 + x) * sheet->height / 32];
}

static struct canvas scribble(struct rng *rng)
{
    const int side = 16 * rng_range(rng, 1, 2);
    const int block = rng_range(rng, 1, 2);
    struct canvas sheet = canvas_make(side * rng_range(rng, 1, VOLLEY_ORDERED_CELLS), side, NULL);
    canvas_fill(&sheet, sheet.clip, CANVAS_CLEAR);
    for (int left = 0; left < sheet.width; left += side) {
        for (int i = left == 0 || rng_range(rng, 0, 2) > 0 ? 3 : 0; i > 0; i--) {
            const struct rect blot = {left + block * rng_range(rng, 0, side / block - 4),
                                      block * rng_range(rng, 0, side / block - 4), 4 * block,
                                      3 * block};
            canvas_fill(&sheet, blot, drawing_badge(left + i));
        }
    }
    return sheet;
}

TEST(a_sheet_of_the_first_shape_is_shown_as_ever_whatever_else_its_keys_once_meant)
{
    static const char *const texts[] = {
        "",
        "cell = Block C",
        "cell = 5000",
        "jump = 95\nrun = fast",
        "facing = north\nfit = very",
        "variants = red, blue\nstand = tall",
        "cell = 300x300",
    };
    struct rng rng = rng_make(2, 0);
    for (size_t round = 0; round < 4 * COUNT_OF(texts); round++) {
        struct rng again = rng;
        struct loaded loaded =
            load_as("p/player.png", scribble(&again), texts[round % COUNT_OF(texts)]);
        struct canvas sheet = scribble(&rng);
        struct volley_cells order[VOLLEY_POSE_COUNT];
        volley_cells_in_order(order, VOLLEY_ORDERED_CELLS);
        for (enum volley_pose pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
            for (int frame = 0; frame < order[pose].count; frame++) {
                const struct look look = look_at(&loaded, pose, frame, 1);
                for (int at = 0; at < 32 * 32; at += 3) {
                    assert_int_equal(
                        look.pixels[(16 + at / 32) * SIDE + 16 + at % 32],
                        as_first_shown(&sheet, order[pose].items[frame], at % 32, at / 32));
                }
            }
        }
        assert_true(round % COUNT_OF(texts) == 0 || loaded.warnings.size > 0);
        canvas_free(&sheet);
        unload(&loaded);
    }
}

TEST(a_court_of_a_new_size_covers_the_stage_and_one_of_the_first_sizes_only_if_asked)
{
    static const struct {
        struct volley_size size;
        const char *text;
    } cases[] = {{{128, 72}, "fit = no"}, {{1920, 1080}, ""}, {{640, 360}, "fit = yes"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct loaded loaded =
            load_as("p/court.png", drawing_court(cases[i].size.w, cases[i].size.h), cases[i].text);
        assert_null(loaded.pack.court->picture.pixels);
        struct canvas wide = volley_backdrop_for(loaded.pack.court, (struct volley_size){384, 216});
        struct canvas tall = volley_backdrop_for(loaded.pack.court, (struct volley_size){256, 400});
        for (int corner = 0; corner < 4; corner++) {
            assert_int_equal(canvas_row(&wide, corner / 2 * 215)[corner % 2 == 0 ? 0 : 383],
                             drawing_badge(corner));
        }
        assert_int_equal(tall.height, 400);
        assert_int_equal(tall.pixels[0], DRAWING_SKY);
        assert_int_equal(canvas_row(&tall, 399)[255], 0xE0C080);
        assert_in_range(loaded.pack.court->picture.height, 72, 360);
        canvas_free(&wide);
        canvas_free(&tall);
        unload(&loaded);
    }
    struct loaded loaded = load_as("p/court.png", drawing_court(640, 360), "");
    struct canvas drawn = drawing_court(640, 360);
    struct canvas shown = volley_backdrop_for(loaded.pack.court, (struct volley_size){384, 216});
    assert_memory_equal(shown.pixels, canvas_row(&drawn, (360 - shown.height) / 2),
                        sizeof(uint32_t) * 640 * (size_t)shown.height);
    canvas_free(&drawn);
    canvas_free(&shown);
    unload(&loaded);
}

TEST(a_large_court_is_not_kept_in_memory_and_is_named_if_it_is_damaged)
{
    struct rng rng = rng_make(3, 0);
    struct canvas noise = canvas_make(1100, 660, NULL);
    for (int i = 0; i < noise.width * noise.height; i++) {
        noise.pixels[i] = (uint32_t)rng_range(&rng, 0, 0xFFFFFF);
    }
    struct loaded loaded = load_as("p/court.png", noise, "");
    assert_true(loaded.good);
    assert_int_equal(loaded.pack.court->file.size, 0);
    struct buffer file = {0};
    struct volley_pack pack;
    assert_true(
        file_read(scratch_path(loaded.scratch, "p/court.png"), SIZE_MAX, &file, &loaded.error));
    assert_true(volley_pack_load(&pack, scratch_path(loaded.scratch, "p"), &loaded.error));
    struct canvas shown = volley_backdrop_for(pack.court, (struct volley_size){8, 8});
    assert_in_range(shown.pixels[0] >> 16, 0x70, 0x90);
    canvas_free(&shown);
    volley_pack_free(&pack);

    scratch_write_bytes(loaded.scratch, "p/court.png", file.data, file.size / 2);
    assert_false(volley_pack_load(&pack, scratch_path(loaded.scratch, "p"), &loaded.error));
    assert_contains(loaded.error.message, "court.png: is a damaged PNG");
    shown = volley_backdrop_for(loaded.pack.court, (struct volley_size){8, 8});
    assert_int_equal(shown.pixels[0], CANVAS_CLEAR);
    canvas_free(&shown);
    buffer_free(&file);
    unload(&loaded);
}

TEST(a_court_may_suggest_variants)
{
    struct loaded loaded =
        load_as("p/court.png", drawing_court(160, 90), "variants = WIND=on net=low");
    struct view_art *art = volley_catalogue_load(NULL);
    volley_catalogue_add(art, loaded.pack);
    assert_string_equal(art->courts[art->court_count - 1].variants, "net=low wind=on");
    volley_catalogue_free(art);
    loaded.pack = (struct volley_pack){0};
    unload(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_row_of_squares_of_any_size_from_8_to_128_stands_on_the_ground_with_no_text_file),
        cmocka_unit_test(
            any_other_layout_is_told_the_line_that_it_needs_and_is_then_read_row_by_row),
        cmocka_unit_test(cells_may_have_a_gap_between_them_but_may_not_leave_out_what_is_drawn),
        cmocka_unit_test(a_grid_that_passes_as_a_row_still_does_but_is_doubted),
        cmocka_unit_test(poses_may_be_named_with_several_frames_and_the_others_fall_back),
        cmocka_unit_test(a_plain_sheet_keeps_its_other_poses_unless_its_cell_or_its_stand_is_given),
        cmocka_unit_test(a_sheet_that_begins_with_an_empty_cell_stands_in_its_first_drawn_one),
        cmocka_unit_test(a_list_of_cells_reads_back_as_itself_and_nothing_else_is_one),
        cmocka_unit_test(enlarged_padded_or_leftward_art_looks_just_as_the_plain_sheet_does),
        cmocka_unit_test(poses_keep_their_places_relative_to_each_other_but_never_sink),
        cmocka_unit_test(large_art_of_many_colours_is_reduced_with_a_note_and_keeps_its_own_colour),
        cmocka_unit_test(
            a_sheet_of_the_first_shape_is_shown_as_ever_whatever_else_its_keys_once_meant),
        cmocka_unit_test(
            a_court_of_a_new_size_covers_the_stage_and_one_of_the_first_sizes_only_if_asked),
        cmocka_unit_test(a_large_court_is_not_kept_in_memory_and_is_named_if_it_is_damaged),
        cmocka_unit_test(a_court_may_suggest_variants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
