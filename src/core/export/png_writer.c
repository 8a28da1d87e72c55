#include "core/export/png_writer.h"

#include "core/base/memory.h"

#include <png.h>
#include <stdlib.h>

enum { CHANNELS = 3, CHANNEL_BITS = 8, ROWS_A_STEP = 8 };

struct png_writer {
    png_structp png;
    png_infop info;
    const struct canvas *canvas;
    int scale;
    int y; /* The canvas's next row. */
    png_byte *line;
    bool failed;
    struct error error;
};

static void append(png_structp png, png_bytep bytes, size_t size)
{
    buffer_append(png_get_io_ptr(png), bytes, size);
}

static void flush(png_structp png)
{
    (void)png;
}

static void note_failure(struct png_writer *writer, const char *cause)
{
    writer->failed = true;
    error_format(&writer->error, "cannot encode the PNG: %s", cause);
}

static void fail(png_structp png, png_const_charp message)
{
    note_failure(png_get_error_ptr(png), message);
    png_longjmp(png, 1);
}

struct png_writer *png_writer_new(const struct canvas *canvas, int scale, struct buffer *out)
{
    struct png_writer *writer = memory_new(1, sizeof *writer);
    writer->canvas = canvas;
    writer->scale = scale;
    writer->line = memory_new((size_t)canvas->width * (size_t)scale, CHANNELS);
    writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, writer, fail, NULL);
    writer->info = png_create_info_struct(writer->png);
    if (writer->info == NULL) {
        note_failure(writer, "libpng does not start");
    } else {
        png_set_write_fn(writer->png, out, append, flush);
    }
    return writer;
}

void png_writer_free(struct png_writer *writer)
{
    if (writer != NULL) {
        png_destroy_write_struct(&writer->png, &writer->info);
        free(writer->line);
        free(writer);
    }
}

static void write_row(struct png_writer *writer, const uint32_t *pixels)
{
    png_byte *out = writer->line;
    for (int x = 0; x < writer->canvas->width * writer->scale; x++) {
        for (int channel = CHANNELS - 1; channel >= 0; channel--) {
            *out++ = (png_byte)(pixels[x / writer->scale] >> channel * CHANNEL_BITS);
        }
    }
    for (int copy = 0; copy < writer->scale; copy++) {
        png_write_row(writer->png, writer->line);
    }
}

static void write_rows(struct png_writer *writer)
{
    const struct canvas *canvas = writer->canvas;
    if (writer->y == 0) {
        png_set_IHDR(writer->png, writer->info, (png_uint_32)(canvas->width * writer->scale),
                     (png_uint_32)(canvas->height * writer->scale), CHANNEL_BITS,
                     PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                     PNG_FILTER_TYPE_DEFAULT);
        png_write_info(writer->png, writer->info);
    }
    const int end = int_min(canvas->height, writer->y + ROWS_A_STEP);
    for (; writer->y < end; writer->y++) {
        write_row(writer, canvas_row(canvas, writer->y));
    }
    if (writer->y == canvas->height) {
        png_write_end(writer->png, NULL);
    }
}

bool png_writer_step(struct png_writer *writer)
{
    if (writer->failed) {
        return true;
    }
    if (setjmp(png_jmpbuf(writer->png)) != 0) {
        return true;
    }
    write_rows(writer);
    return writer->y == writer->canvas->height;
}

bool png_writer_finish(const struct png_writer *writer, struct error *error)
{
    return !writer->failed || ERROR_FAIL(error, "%s", writer->error.message);
}
