#include "games/volleyring/packs/picture.h"

#include "core/base/translate.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_SIZE = 8, OPAQUE = 0xFF, HALF_OPAQUE = 0x80 };

struct reader {
    const uint8_t *next;
    size_t left;
    struct error *error;
};

static void read_bytes(png_structp png, png_bytep out, size_t size)
{
    struct reader *reader = png_get_io_ptr(png);
    if (size > reader->left) {
        png_error(png, _("the file ends too soon"));
    }
    memcpy(out, reader->next, size);
    reader->next += size;
    reader->left -= size;
}

static void give_up(png_structp png, png_const_charp message)
{
    const struct reader *reader = png_get_error_ptr(png);
    error_format(reader->error, "is a damaged PNG: %s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

/* Leaves each pixel as four bytes: red, green, blue and alpha. Gamma is ignored, so that a colour
 * is the number that the artist chose. */
static void read_rows(png_structp png, png_infop info, int left_off, struct canvas *picture)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, OPAQUE, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = -left_off; y < picture->height + left_off; y++) {
            const bool kept = y >= 0 && y < picture->height;
            png_read_row(png, kept ? (png_bytep)canvas_row(picture, y) : NULL, NULL);
        }
    }
}

static bool decode(png_structp png, png_infop info, struct volley_picture_rule rule,
                   struct canvas *picture, struct error *error)
{
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    /* Text and colour profiles are skipped, since they may unpack to any size. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    const int width = (int)png_get_image_width(png, info);
    const int height = (int)png_get_image_height(png, info);
    if (!rule.allows(width, height)) {
        return ERROR_FAIL(error, "is %dx%d, but it must be %s", width, height, _(rule.in_words));
    }
    const int left_off = rule.middle_rows > 0 ? int_max(0, height - rule.middle_rows) / 2 : 0;
    *picture = canvas_make(width, height - 2 * left_off, NULL);
    read_rows(png, info, left_off, picture);
    return true;
}

bool volley_picture_read(const void *bytes, size_t size, struct volley_picture_rule rule,
                         struct canvas *picture, struct error *error)
{
    *picture = (struct canvas){0};
    if (size < SIGNATURE_SIZE || png_sig_cmp(bytes, 0, SIGNATURE_SIZE) != 0) {
        return ERROR_FAIL(error, "is not a PNG file");
    }
    struct reader reader = {bytes, size, error};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &reader, read_bytes);
    const bool decoded = info != NULL ? decode(png, info, rule, picture, error)
                                      : ERROR_FAIL(error, "libpng could not start");
    png_destroy_read_struct(&png, &info, NULL);
    if (!decoded) {
        canvas_free(picture);
        return false;
    }
    for (int i = 0; i < picture->width * picture->height; i++) {
        const uint8_t *rgba = (const uint8_t *)&picture->pixels[i];
        const uint32_t colour = (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
        picture->pixels[i] = rgba[3] < HALF_OPAQUE ? CANVAS_CLEAR : colour;
    }
    return true;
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
