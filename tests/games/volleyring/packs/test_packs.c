/* Reading packs: the bundled ones, a sample of the format, and files that are odd or bad. */
#include "core/base/memory.h"
#include "core/store/store.h"
#include "games/volleyring/packs/catalogue.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { BACKGROUND = 0x00, DARK = 0x55, LIGHT = 0xAA };

struct form {
    int type;
    int depth;
    int interlace;
    bool keyed; /* A tRNS chunk makes the background clear. */
};

static const struct form rgba = {PNG_COLOR_TYPE_RGBA, 8, PNG_INTERLACE_NONE, false};

/* Pictures are in greys, which every form can hold. This one is a lopsided figure. */
static int figure(int x, int y)
{
    if (x < 2 || x > 9 || y < 3) {
        return BACKGROUND;
    }
    return y < 8 && x > 5 ? LIGHT : DARK;
}

static int sixteen_greys(int x, int y)
{
    return y == 0 ? BACKGROUND : 1 + x % 16;
}

static int nothing(int x, int y)
{
    return BACKGROUND * x * y;
}

static void append(png_structp png, png_bytep bytes, size_t size)
{
    buffer_append(png_get_io_ptr(png), bytes, size);
}

static void write_pixel(struct buffer *row, struct form form, int grey)
{
    const int colours = form.type == PNG_COLOR_TYPE_RGB || form.type == PNG_COLOR_TYPE_RGBA ? 3 : 1;
    const int channels = colours + ((form.type & PNG_COLOR_MASK_ALPHA) != 0);
    const uint8_t level = (uint8_t)(form.depth < 8 ? grey / DARK : grey);
    const uint8_t alpha = grey == BACKGROUND ? 0x40 : 0xE0;
    for (int i = 0; i < channels * (form.depth == 16 ? 2 : 1); i++) {
        buffer_append(row, i / (form.depth == 16 ? 2 : 1) < colours ? &level : &alpha, 1);
    }
}

static struct buffer encode(struct form form, int width, int height, int (*grey_at)(int x, int y))
{
    static const png_color palette[] = {{0, 0, 0}, {DARK, DARK, DARK}, {LIGHT, LIGHT, LIGHT}};
    struct buffer file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append, NULL);
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, form.depth, form.type,
                 form.interlace, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_gAMA_fixed(png, info, PNG_FP_1); /* To be ignored. */
    if (form.type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, palette, COUNT_OF(palette));
    }
    if (form.keyed) {
        png_set_tRNS(png, info, (const png_byte[]){0}, 1, &(png_color_16){0});
    }
    png_write_info(png, info);
    png_set_packing(png);
    for (int rows = png_set_interlace_handling(png) * height, y = 0; y < rows; y++) {
        struct buffer row = {0};
        for (int x = 0; x < width; x++) {
            write_pixel(&row, form, grey_at(x, y % height));
        }
        png_write_row(png, (png_const_bytep)row.data);
        buffer_free(&row);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return file;
}

static void write_png(struct scratch *scratch, const char *name, int width, int height,
                      int (*grey_at)(int x, int y))
{
    struct buffer file = encode(rgba, width, height, grey_at);
    scratch_write_bytes(scratch, name, file.data, file.size);
    buffer_free(&file);
}

static uint32_t colour_at(const struct volley_planes *planes, int x, int y)
{
    for (int i = 0; i < planes->count; i++) {
        if (sprite_pixel(&planes->sprites[i], x, y)) {
            return planes->colours[i];
        }
    }
    return CANVAS_CLEAR;
}

static bool is_same(const struct volley_planes *a, const struct volley_planes *b)
{
    bool same = true;
    for (int i = 0; i < 32 * 32; i++) {
        same = same && colour_at(a, i % 32, i / 32) == colour_at(b, i % 32, i / 32);
    }
    return same;
}

static void assert_bit_reversed(const struct volley_sheet *sheet)
{
    for (int frame = 0; frame < sheet->frame_count; frame++) {
        const struct volley_planes *right = &sheet->frames[frame];
        const struct volley_planes left = volley_planes_facing(right, -1);
        assert_true(right->count > 0 && left.count == right->count);
        for (int i = 0; i < right->count * 32 * 4; i++) {
            assert_int_equal(
                left.sprites[i / 128].rows[i / 4 % 32][i % 4],
                sprite_reverse_bits(right->sprites[i / 128].rows[i / 4 % 32][3 - i % 4]));
        }
    }
}

static const struct volley_planes *pose_of(const struct volley_sheet *sheet, enum volley_pose pose)
{
    return volley_sheet_frame(sheet, pose, 0);
}

static struct volley_sheet *read_sheet(const void *bytes, size_t size, struct error *error)
{
    struct buffer notes = {0};
    struct volley_sheet *sheet =
        volley_sheet_read(bytes, size, &(struct volley_manifest){0}, &notes, error);
    buffer_free(&notes);
    return sheet;
}

/* The folder "p" must be refused, with that message after its path. */
static void assert_refused(struct scratch *scratch, const char *message)
{
    struct volley_pack pack;
    struct error error;
    assert_false(volley_pack_load(&pack, scratch_path(scratch, "p"), &error));
    char *expected = memory_printf("%s%s", scratch_path(scratch, "p"), message);
    assert_contains(error.message, expected);
    free(expected);
}

TEST(bundled_characters_have_their_poses_and_stay_packed_until_they_are_shown)
{
    struct view_art *art = volley_catalogue_load(NULL);
    const struct volley_catalogue *catalogue = volley_catalogue_of(art);
    assert_string_equal(art->characters[0].id, "pip");
    assert_string_equal(art->characters[1].id, "skerry");
    for (int i = 0; i < art->character_count; i++) {
        const struct volley_pack *pack = catalogue->character_packs[i];
        assert_null(pack->character->sheet);
        const struct volley_sheet *sheet = volley_pack_sheet(pack);
        for (int pose = 0; pose <= VOLLEY_POSE_BLINK; pose++) {
            assert_true(sheet->poses[pose].drawn);
        }
        assert_false(sheet->reduced || sheet->fitted);
        assert_bit_reversed(sheet);
        assert_true(i < 4 ? art->characters[i].rival == NULL
                          : art->characters[i].rival == pack->id + strlen("tour/"));
    }
    assert_string_equal(art->courts[2].id, "floe");
    for (int i = 0; i < art->court_count; i++) {
        struct volley_backdrop *court = catalogue->court_packs[i]->court;
        struct canvas picture = volley_backdrop_for(court, court->size);
        assert_true(picture.width >= 192 * 21 / 9);
        struct canvas middle = volley_backdrop_for(court, (struct volley_size){256, 191});
        assert_in_range(middle.height, 193, 194);
        assert_memory_equal(middle.pixels,
                            canvas_row(&picture, (picture.height - middle.height) / 2),
                            (size_t)(middle.width * middle.height) * sizeof(uint32_t));
        canvas_free(&middle);
        canvas_free(&picture);
    }
    assert_int_equal(catalogue->ring->sprites[0].width, 16);
    for (int y = 0; y < 16; y++) {
        for (int x = 0; x < 16; x++) {
            assert_int_equal(colour_at(catalogue->ring, x, y),
                             colour_at(catalogue->ring, int_min(x, 15 - x), int_min(y, 15 - y)));
        }
    }
    volley_catalogue_free(art);
}

TEST(the_sample_of_format_1_is_read_whole_and_its_missing_poses_fall_back)
{
    struct volley_pack pack;
    struct error error;
    assert_true(volley_pack_load(&pack, TEST_SOURCE_DIR "/samples/toadstool/", &error));
    assert_string_equal(pack.id, "toadstool");
    assert_string_equal(pack.manifest.name, "Toadstool");
    assert_string_equal(pack.manifest.court, "The Wood");
    assert_int_equal(pack.manifest.colour_count, 2);
    assert_int_equal(pack.manifest.colours[1], 0x107868);
    assert_int_equal(pack.manifest.walls, 0x806040);
    assert_int_equal(pack.manifest.motion, VOLLEY_MOTION_BREEZE);
    assert_int_equal(colour_at(pack.ring, 14, 8), 0xC08010);

    const struct volley_sheet *sheet = volley_pack_sheet(&pack);
    assert_int_equal(sheet->frame_count, 3 + 1);
    assert_bit_reversed(sheet);
    assert_false(is_same(pose_of(sheet, VOLLEY_POSE_JUMP), pose_of(sheet, VOLLEY_POSE_STAND)));
    assert_true(
        is_same(volley_sheet_frame(sheet, VOLLEY_POSE_RUN, 1), pose_of(sheet, VOLLEY_POSE_STAND)));
    assert_true(is_same(pose_of(sheet, VOLLEY_POSE_SPIKE), pose_of(sheet, VOLLEY_POSE_JUMP)));
    /* The dive is the standing pose, with its head to the right. */
    assert_int_equal(colour_at(pose_of(sheet, VOLLEY_POSE_STAND), 12, 10), 0x20B0A0);
    assert_int_equal(colour_at(pose_of(sheet, VOLLEY_POSE_DIVE), 21, 12), 0x20B0A0);
    volley_pack_free(&pack);
}

TEST(every_form_of_png_gives_the_same_sheet)
{
    static const int kinds[][2] = {
        {PNG_COLOR_TYPE_RGBA, 8},        {PNG_COLOR_TYPE_RGBA, 16},
        {PNG_COLOR_TYPE_RGB, 8},         {PNG_COLOR_TYPE_RGB, 16},
        {PNG_COLOR_TYPE_GRAY, 2},        {PNG_COLOR_TYPE_GRAY, 8},
        {PNG_COLOR_TYPE_GRAY, 16},       {PNG_COLOR_TYPE_GRAY_ALPHA, 8},
        {PNG_COLOR_TYPE_GRAY_ALPHA, 16}, {PNG_COLOR_TYPE_PALETTE, 2},
        {PNG_COLOR_TYPE_PALETTE, 4},
    };
    for (size_t i = 0; i < 8 * COUNT_OF(kinds); i++) {
        const int *kind = kinds[i / 8];
        const int size = (i & 1) != 0 ? 16 : 32;
        const struct form form = {kind[0], kind[1], (i & 2) != 0,
                                  (i & 4) != 0 && (kind[0] & PNG_COLOR_MASK_ALPHA) == 0};
        struct buffer file = encode(form, size, size, figure);
        struct error error;
        struct volley_sheet *sheet = read_sheet(file.data, file.size, &error);
        assert_non_null(sheet);
        for (int at = 0; at < 32 * 32; at++) {
            const int grey = figure(at % 32 * size / 32, at / 32 * size / 32);
            assert_int_equal(colour_at(pose_of(sheet, VOLLEY_POSE_STAND), at % 32, at / 32),
                             grey == BACKGROUND ? CANVAS_CLEAR : 0x010101U * (unsigned)grey);
        }
        free(sheet);
        buffer_free(&file);
    }
}

TEST(a_picture_shrinks_as_it_is_read_whether_it_is_interlaced_or_not)
{
    struct volley_picture_rule rule = volley_sheet_rule;
    rule.shrink = 2;
    for (int interlace = 0; interlace <= 1; interlace++) {
        struct buffer file =
            encode((struct form){PNG_COLOR_TYPE_RGBA, 8, interlace, false}, 17, 17, sixteen_greys);
        struct canvas picture;
        struct error error;
        assert_true(volley_picture_read(file.data, file.size, rule, &picture, &error));
        assert_true(picture.width == 8 && picture.height == 8);
        for (int at = 0; at < 8 * 8; at++) {
            assert_int_equal(picture.pixels[at], 0x010101 * (1 + at % 8 * 2));
        }
        canvas_free(&picture);
        buffer_free(&file);
    }
}

TEST(one_picture_is_a_pack_even_if_it_is_a_plain_square)
{
    struct scratch *scratch = scratch_new();
    struct buffer file = encode((struct form){.type = PNG_COLOR_TYPE_RGB, 8}, 16, 16, nothing);
    scratch_write_bytes(scratch, "Señor Blob/player.png", file.data, file.size);
    struct volley_pack pack;
    struct error error;
    assert_true(volley_pack_load(&pack, scratch_path(scratch, "Señor Blob"), &error));
    assert_string_equal(pack.manifest.name, "Señor Blob");
    assert_int_equal(pack.manifest.colour_count, 1);
    const struct volley_planes blinking =
        volley_planes_facing(pose_of(volley_pack_sheet(&pack), VOLLEY_POSE_BLINK), -1);
    assert_int_equal(colour_at(&blinking, 0, 0), 0);
    volley_pack_free(&pack);
    buffer_free(&file);
    scratch_free(scratch);
}

TEST(a_bad_picture_is_refused_with_its_file_and_cause)
{
    static const struct {
        const char *file;
        int width;
        int height;
        int (*grey_at)(int x, int y);
        const char *message;
    } cases[] = {
        {"p/player.png", 3, 16, figure, "/player.png: is 3x16, but it must be from 4 to 16384"},
        {"p/player.png", 40, 32, figure, "/player.png: is 40x32, which is not one row of square"},
        {"p/player.png", 129, 129, figure, "/player.png: is 129x129, which is not one row"},
        {"p/player.png", 16, 16, nothing, "/player.png: the first pose (stand) is empty"},
        {"p/court.png", 127, 72, figure, "/court.png: is 127x72, but it must be from 128x72"},
        {"p/court.png", 128, 2305, figure, "/court.png: is 128x2305"},
        {"p/ring.png", 32, 32, figure, "/ring.png: is 32x32, but it must be 16x16"},
        {"p/ring.png", 8, 8, nothing, "/ring.png: is empty"},
        {"p/ring.png", 16, 16, sixteen_greys, ": has neither player.png nor court.png"},
        {"p/player.png/in", 16, 16, figure, "/player.png: is not an ordinary file"},
        {"p", 16, 16, figure, ": is a file, but a pack is a folder"},
        {"q", 16, 16, figure, ": there is no such folder"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scratch *scratch = scratch_new();
        write_png(scratch, cases[i].file, cases[i].width, cases[i].height, cases[i].grey_at);
        assert_refused(scratch, cases[i].message);
        scratch_free(scratch);
    }
}

TEST(a_huge_picture_is_refused_before_it_is_unpacked)
{
    enum { TYPE_AT = 12, SIZE_AT = 16, CHECKSUM_AT = 29 };
    struct scratch *scratch = scratch_new();
    struct buffer file = encode(rgba, 16, 16, figure);
    png_bytep bytes = (png_bytep)file.data;
    png_save_uint_32(bytes + SIZE_AT, 100000000);
    png_save_uint_32(bytes + SIZE_AT + 4, 2000000000);
    png_save_uint_32(bytes + CHECKSUM_AT,
                     (png_uint_32)crc32(0, bytes + TYPE_AT, CHECKSUM_AT - TYPE_AT));
    scratch_write_bytes(scratch, "p/court.png", file.data, file.size);
    assert_refused(scratch, "/court.png: is 100000000x2000000000");
    const size_t size = VOLLEY_PICTURE_LIMIT + 1;
    char *zeros = memory_new(size, 1);
    scratch_write_bytes(scratch, "p/court.png", zeros, size);
    assert_refused(scratch, "/court.png: larger than the limit of 40 MiB");
    scratch_write(scratch, "p/court.png", "");
    assert_refused(scratch, "/court.png: is not a PNG file");
    free(zeros);
    buffer_free(&file);
    scratch_free(scratch);
}

TEST(a_picture_that_is_cut_short_or_has_a_wrong_byte_is_refused_or_read_rightly)
{
    enum { END_CHUNK_SIZE = 12 };
    struct buffer file = encode(rgba, 16, 16, figure);
    struct error error;
    struct volley_sheet *good = read_sheet(file.data, file.size, &error);
    for (size_t at = 0; at < file.size - END_CHUNK_SIZE; at++) {
        assert_null(read_sheet(file.data, at, &error));
        assert_contains(error.message, at < 8 ? "is not a PNG file" : "ends too soon");
        file.data[at] ^= 0x10;
        struct volley_sheet *sheet = read_sheet(file.data, file.size, &error);
        assert_true(sheet == NULL ||
                    is_same(pose_of(sheet, VOLLEY_POSE_STAND), pose_of(good, VOLLEY_POSE_STAND)));
        file.data[at] ^= 0x10;
        free(sheet);
    }
    free(good);
    buffer_free(&file);
}

TEST(the_text_file_may_be_typed_in_many_ways)
{
    static const char *const texts[] = {
        "name = Zoë\ncolours = 20b0a0 107868",
        "\xEF\xBB\xBF[pack]\r\nNAME: \"Zoë\" ; hers\r\nColors = #20B0A0, #107868 # teal\r\n",
        "name=Zo\xEB\ncolours = \"#20B0A0 #107868\"\n",
        "name = Old\nname = Zoë\ncolours = 20B0A0,#107868 #a comment\nformat = 1 # of the file\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct volley_manifest manifest = {0};
        struct buffer warnings = {0};
        struct error error;
        assert_true(volley_manifest_read(&manifest, "pack.ini", texts[i], strlen(texts[i]),
                                         &warnings, &error));
        assert_int_equal(warnings.size, 0);
        assert_string_equal(manifest.name, "Zoë");
        assert_int_equal(manifest.colour_count, 2);
        assert_int_equal(manifest.colours[0], 0x20B0A0);
        assert_int_equal(manifest.colours[1], 0x107868);
    }
}

TEST(a_bad_line_is_refused_with_its_number)
{
    static const char *const cases[][2] = {
        {"\nhello", "/pack.ini: line 2: expected 'key = value'"},
        {"format = 2", "/pack.ini: line 1: this release reads packs of format 1, not '2'"},
        {"name =", "/pack.ini: line 1: a name has 1 to 24 characters"},
        {"court = abcdefghijklmnopqrstuvwxy", "/pack.ini: line 1: a name has 1 to 24"},
        {"name = \"a\\x1Bb\"", "/pack.ini: line 1: a name cannot have"},
        {"colours = red", "/pack.ini: line 1: colours takes 1 to 4 colours"},
        {"colours = 112233 #FFF", "/pack.ini: line 1: colours takes"},
        {"colours = 111111 222222 333333 444444 555555", "/pack.ini: line 1: colours takes"},
        {"walls = 1122334", "/pack.ini: line 1: walls takes one colour"},
        {"motion = rain", "/pack.ini: line 1: motion is none, sea, breeze, snow, gulls, petals, "
                          "stars, lights or storm, not 'rain'"},
    };
    struct scratch *scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(scratch, "p/pack.ini", cases[i][0]);
        assert_refused(scratch, cases[i][1]);
    }
    scratch_free(scratch);
}

TEST(the_arcade_reads_names_in_any_letter_case_and_passes_over_unknown_keys)
{
    struct scratch *scratch = scratch_new();
    write_png(scratch, "p/Player.png", 16, 16, figure);
    write_png(scratch, "p/court.PNG", 256, 192, figure);
    write_png(scratch, "p/RING.PNG", 8, 8, figure);
    scratch_write(scratch, "p/Pack.Ini", "author = A friend\nname = Rookie\n");
    struct volley_pack pack;
    struct error error;
    assert_true(volley_pack_load(&pack, scratch_path(scratch, "p"), &error));
    assert_true(pack.character != NULL && pack.ring != NULL && pack.court != NULL);
    assert_string_equal(pack.manifest.name, "Rookie");
    volley_pack_free(&pack);
    scratch_free(scratch);
}

TEST(of_two_namesakes_the_one_in_small_letters_is_read_and_the_other_named)
{
    testing_needs_posix("names that differ only in letter case");
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "p/player.png", "small");
    scratch_write(scratch, "p/player.PNG", "capitals");
    struct volley_folder folder;
    struct error error;
    assert_true(volley_folder_read(&folder, scratch_path(scratch, "p"), &error));
    assert_string_equal(folder.parts[VOLLEY_PART_SHEET].data, "small");
    assert_contains(folder.warnings.data,
                    "player.PNG: is passed over, since there is also player.png\n");
    volley_folder_free(&folder);
    scratch_free(scratch);
}

static void collect(void *warnings, const char *message)
{
    buffer_printf(warnings, "%s\n", message);
}

TEST(bad_missing_and_surplus_packs_are_named_and_the_rest_are_listed)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "packs/a-bad/player.png", "GIF89a");
    write_png(scratch, "packs/Pip/player.png", 16, 16, figure);
    write_png(scratch, "packs/a-wood/court.png", 256, 192, figure);
    write_png(scratch, "packs/a-wood/ring.png", 8, 8, figure);
    for (int i = 0; i < VOLLEY_MAX_USER_PACKS; i++) {
        char name[64];
        snprintf(name, sizeof name, "packs/n%02d/player.png", i);
        write_png(scratch, name, 16, 16, figure);
    }
    write_png(scratch, "packs/n00/ring.png", 16, 16, figure);
    scratch_write(scratch, "settings.ini", "[volleyring]\ncharacter1 = n00\ncharacter2 = gone\n");
    struct buffer warnings = {0};
    struct store *store = store_open(scratch_path(scratch, ""), collect, &warnings);
    struct view_art *art = volley_catalogue_load(store);
    assert_contains(warnings.data, "Skipped the pack 'a-bad'.");
    assert_contains(warnings.data, "a-bad/player.png: is not a PNG file");
    assert_contains(warnings.data, "the game has its own 'pip'");
    assert_contains(warnings.data, "Skipped the packs from 'n61' on");
    assert_contains(warnings.data, "character2 = gone: expected a pack that is installed");
    assert_lacks(warnings.data, "character1");
    struct view_art *bundled = volley_catalogue_load(NULL);
    const int first = bundled->character_count;
    const int wood = bundled->court_count;
    volley_catalogue_free(bundled);
    assert_int_equal(art->character_count, first + 61);
    assert_string_equal(art->characters[first].id, "n00");
    assert_string_equal(art->courts[wood].name, "a-wood");

    const struct volley_catalogue *catalogue = volley_catalogue_of(art);
    struct view_context context = {.seat_count = 2};
    assert_ptr_equal(volley_catalogue_ring(catalogue, &context), catalogue->ring);
    context.seats[1].character = first;
    assert_ptr_equal(volley_catalogue_ring(catalogue, &context),
                     catalogue->character_packs[first]->ring);
    context.court = wood;
    assert_ptr_equal(volley_catalogue_ring(catalogue, &context),
                     catalogue->court_packs[wood]->ring);
    volley_catalogue_free(art);
    store_close(store);
    buffer_free(&warnings);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bundled_characters_have_their_poses_and_stay_packed_until_they_are_shown),
        cmocka_unit_test(the_sample_of_format_1_is_read_whole_and_its_missing_poses_fall_back),
        cmocka_unit_test(every_form_of_png_gives_the_same_sheet),
        cmocka_unit_test(a_picture_shrinks_as_it_is_read_whether_it_is_interlaced_or_not),
        cmocka_unit_test(one_picture_is_a_pack_even_if_it_is_a_plain_square),
        cmocka_unit_test(a_bad_picture_is_refused_with_its_file_and_cause),
        cmocka_unit_test(a_huge_picture_is_refused_before_it_is_unpacked),
        cmocka_unit_test(
            a_picture_that_is_cut_short_or_has_a_wrong_byte_is_refused_or_read_rightly),
        cmocka_unit_test(the_text_file_may_be_typed_in_many_ways),
        cmocka_unit_test(a_bad_line_is_refused_with_its_number),
        cmocka_unit_test(the_arcade_reads_names_in_any_letter_case_and_passes_over_unknown_keys),
        cmocka_unit_test(of_two_namesakes_the_one_in_small_letters_is_read_and_the_other_named),
        cmocka_unit_test(bad_missing_and_surplus_packs_are_named_and_the_rest_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
