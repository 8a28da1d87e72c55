#include "games/volleyring/packs/picture.h"

#include "core/base/memory.h"
#include "core/base/translate.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { SIGNATURE_SIZE = 8, FIELD_SIZE = 4, CHUNK_FRAME_SIZE = 3 * FIELD_SIZE };
enum { OPAQUE = 0xFF, HALF_OPAQUE = 0x80 };
enum { STEP_PIXELS = 1 << 17 };

struct volley_reader {
    png_structp png;
    png_infop info;
    const uint8_t *next;
    size_t left;
    bool failed;
    struct error error;

    int height; /* Of the file. */
    int shrink;
    int left_off;
    int passes;
    int rows_read; /* In all passes. */
    struct canvas picture;
    struct canvas band; /* The rows that wait to be shrunk. */
};

static void read_bytes(png_structp png, png_bytep out, size_t size)
{
    struct volley_reader *reader = png_get_io_ptr(png);
    if (size > reader->left) {
        png_error(png, _("the file ends too soon"));
    }
    memcpy(out, reader->next, size);
    reader->next += size;
    reader->left -= size;
}

static void give_up(png_structp png, png_const_charp message)
{
    struct volley_reader *reader = png_get_error_ptr(png);
    error_format(&reader->error, "is a damaged PNG: %s", message);
    reader->failed = true;
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

/* Asks for each pixel as four bytes: red, green, blue and alpha. Gamma is ignored, so that a colour
 * is the number that the artist chose. */
static void prepare(struct volley_reader *reader, struct volley_picture_rule rule, int width)
{
    png_set_expand(reader->png);
    png_set_scale_16(reader->png);
    png_set_gray_to_rgb(reader->png);
    png_set_add_alpha(reader->png, OPAQUE, PNG_FILLER_AFTER);
    reader->passes = png_set_interlace_handling(reader->png);
    png_read_update_info(reader->png, reader->info);
    reader->shrink = int_clamp(rule.shrink, 1, int_min(width, reader->height));
    reader->left_off = rule.middle_rows > 0 ? int_max(0, reader->height - rule.middle_rows) / 2 : 0;
    reader->picture = canvas_make(width / reader->shrink,
                                  reader->height / reader->shrink - 2 * reader->left_off, NULL);
    if (reader->shrink > 1) {
        reader->band =
            canvas_make(width, reader->passes > 1 ? reader->height : reader->shrink, NULL);
    }
}

static bool read_header(struct volley_reader *reader, struct volley_picture_rule rule)
{
    if (reader->left < SIGNATURE_SIZE || png_sig_cmp(reader->next, 0, SIGNATURE_SIZE) != 0) {
        return ERROR_FAIL(&reader->error, "is not a PNG file. A paint program can save it as one.");
    }
    reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, give_up, ignore_warning);
    reader->info = png_create_info_struct(reader->png);
    if (reader->info == NULL) {
        return ERROR_FAIL(&reader->error, "libpng could not start");
    }
    if (setjmp(png_jmpbuf(reader->png)) != 0) {
        return false;
    }
    png_set_read_fn(reader->png, reader, read_bytes);
    /* Text and colour profiles are skipped, since they may unpack to any size. */
    png_set_keep_unknown_chunks(reader->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_user_limits(reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(reader->png, reader->info);
    const int width = (int)png_get_image_width(reader->png, reader->info);
    reader->height = (int)png_get_image_height(reader->png, reader->info);
    if (!rule.allows(width, reader->height)) {
        return ERROR_FAIL(&reader->error, "is %dx%d, but it must be %s", width, reader->height,
                          _(rule.in_words));
    }
    prepare(reader, rule, width);
    return true;
}

struct volley_reader *volley_picture_begin(const void *bytes, size_t size,
                                           struct volley_picture_rule rule)
{
    struct volley_reader *reader = memory_new(1, sizeof *reader);
    reader->next = bytes;
    reader->left = size;
    reader->failed = !read_header(reader, rule);
    return reader;
}

static void convert_row(uint32_t *row, int width)
{
    for (int x = 0; x < width; x++) {
        const uint8_t *rgba = (const uint8_t *)&row[x];
        const uint32_t colour = (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
        row[x] = rgba[3] < HALF_OPAQUE ? CANVAS_CLEAR : colour;
    }
}

/* The band's rows that end with the file's row `y`. */
static void shrink_band(struct volley_reader *reader, int y)
{
    const int side = reader->shrink;
    const int top = (y + 1 - side) % reader->band.height;
    for (int x = 0; x < reader->picture.width; x++) {
        canvas_row(&reader->picture, y / side)[x] = volley_picture_average(
            &reader->band, reader->band.clip, (struct rect){x * side, top, side, side}, 1);
    }
}

static void read_row(struct volley_reader *reader)
{
    const bool shrinks = reader->shrink > 1;
    const struct canvas *into = shrinks ? &reader->band : &reader->picture;
    const bool last_pass = reader->rows_read / reader->height == reader->passes - 1;
    const int y = reader->rows_read++ % reader->height - reader->left_off;
    const bool kept = y >= 0 && y < reader->height - 2 * reader->left_off;
    uint32_t *row = kept ? canvas_row(into, y % into->height) : NULL;
    png_read_row(reader->png, (png_bytep)row, NULL);
    if (kept && last_pass) {
        convert_row(row, into->width);
    }
    if (shrinks && last_pass && (y + 1) % reader->shrink == 0) {
        shrink_band(reader, y);
    }
}

static bool is_unfinished(const struct volley_reader *reader)
{
    return reader->rows_read < reader->passes * reader->height;
}

static void read_rows(struct volley_reader *reader)
{
    const int rows = 1 + STEP_PIXELS / (reader->picture.width * reader->shrink);
    for (int i = 0; i < rows && is_unfinished(reader); i++) {
        read_row(reader);
    }
}

bool volley_picture_step(struct volley_reader *reader)
{
    if (reader->failed) {
        return false;
    }
    if (setjmp(png_jmpbuf(reader->png)) != 0) {
        return false;
    }
    read_rows(reader);
    return is_unfinished(reader);
}

void volley_picture_abandon(struct volley_reader *reader)
{
    if (reader != NULL) {
        png_destroy_read_struct(&reader->png, &reader->info, NULL);
        canvas_free(&reader->band);
        canvas_free(&reader->picture);
        free(reader);
    }
}

bool volley_picture_end(struct volley_reader *reader, struct canvas *picture, struct error *error)
{
    while (volley_picture_step(reader)) {
    }
    const bool read = !reader->failed;
    *picture = (struct canvas){0};
    if (read) {
        *picture = reader->picture;
        reader->picture = (struct canvas){0};
    } else {
        *error = reader->error;
    }
    volley_picture_abandon(reader);
    return read;
}

bool volley_picture_read(const void *bytes, size_t size, struct volley_picture_rule rule,
                         struct canvas *picture, struct error *error)
{
    return volley_picture_end(volley_picture_begin(bytes, size, rule), picture, error);
}

struct volley_size volley_picture_measure(const void *bytes, size_t size)
{
    if (size < VOLLEY_PICTURE_HEADER_SIZE || png_sig_cmp(bytes, 0, SIGNATURE_SIZE) != 0) {
        return (struct volley_size){0};
    }
    png_const_bytep height = (png_const_bytep)bytes + VOLLEY_PICTURE_HEADER_SIZE - FIELD_SIZE;
    return (struct volley_size){(int)(png_get_uint_32(height - FIELD_SIZE) & PNG_UINT_31_MAX),
                                (int)(png_get_uint_32(height) & PNG_UINT_31_MAX)};
}

bool volley_picture_is_intact(const void *bytes, size_t size)
{
    for (size_t at = SIGNATURE_SIZE; at + CHUNK_FRAME_SIZE <= size;) {
        png_const_bytep type = (png_const_bytep)bytes + at + FIELD_SIZE;
        const png_uint_32 length = png_get_uint_32(type - FIELD_SIZE);
        if (length > size - at - CHUNK_FRAME_SIZE ||
            crc32(0, type, FIELD_SIZE + length) != png_get_uint_32(type + FIELD_SIZE + length)) {
            return false;
        }
        if (memcmp(type, "IEND", FIELD_SIZE) == 0) {
            return true;
        }
        at += CHUNK_FRAME_SIZE + length;
    }
    return false;
}

void volley_picture_write(const struct canvas *picture, struct buffer *file)
{
    const size_t count = (size_t)picture->width * (size_t)picture->height;
    uint8_t(*rgba)[4] = memory_new(count, sizeof *rgba);
    for (size_t i = 0; i < count; i++) {
        const uint32_t colour = picture->pixels[i];
        rgba[i][0] = (uint8_t)(colour >> 16);
        rgba[i][1] = (uint8_t)(colour >> 8);
        rgba[i][2] = (uint8_t)colour;
        rgba[i][3] = colour == CANVAS_CLEAR ? 0 : OPAQUE;
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGBA,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    buffer_resize(file, size);
    if (!png_image_write_to_memory(&image, file->data, &size, 0, rgba, 0, NULL)) {
        abort(); /* Only for want of memory. */
    }
    buffer_resize(file, size);
    free(rgba);
}

void volley_picture_expect(bool read, const char *name, const struct error *error)
{
    if (!read) {
        fprintf(stderr, "%s: %s\n", name, error->message);
        abort();
    }
}

void volley_picture_clear_background(struct canvas *picture)
{
    const int count = picture->width * picture->height;
    const uint32_t background = picture->pixels[0];
    bool plain = true;
    for (int i = 0; i < count; i++) {
        if (picture->pixels[i] == CANVAS_CLEAR) {
            return;
        }
        plain = plain && picture->pixels[i] == background;
    }
    for (int i = 0; i < count && !plain; i++) {
        if (picture->pixels[i] == background) {
            picture->pixels[i] = CANVAS_CLEAR;
        }
    }
}

/* How much of the pixel at `place` lies in the span. */
static int overlap(int place, int parts, int start, int length)
{
    return int_min((place + 1) * parts, start + length) - int_max(place * parts, start);
}

uint32_t volley_picture_average(const struct canvas *picture, struct rect within, struct rect area,
                                int parts)
{
    const struct rect seen =
        rect_intersect(area, (struct rect){within.x * parts, within.y * parts, within.w * parts,
                                           within.h * parts});
    uint64_t solid = 0;
    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;
    for (int y = seen.y / parts; y * parts < seen.y + seen.h && !rect_empty(seen); y++) {
        const uint32_t *row = canvas_row(picture, y);
        const uint64_t height = (uint64_t)overlap(y, parts, seen.y, seen.h);
        for (int x = seen.x / parts; x * parts < seen.x + seen.w; x++) {
            if (row[x] != CANVAS_CLEAR) {
                const uint64_t weight = height * (uint64_t)overlap(x, parts, seen.x, seen.w);
                solid += weight;
                red += weight * (row[x] >> 16);
                green += weight * (row[x] >> 8 & 0xFF);
                blue += weight * (row[x] & 0xFF);
            }
        }
    }
    if (solid == 0 || 2 * solid < (uint64_t)area.w * (uint64_t)area.h) {
        return CANVAS_CLEAR;
    }
    return (uint32_t)(red / solid << 16 | green / solid << 8 | blue / solid);
}
