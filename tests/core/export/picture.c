#include "core/export/picture.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "support/testing.h"

#include <gif_lib.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

struct source {
    const struct buffer *file;
    size_t at;
};

static int take(GifFileType *gif, GifByteType *bytes, int size)
{
    struct source *source = gif->UserData;
    assert_true(source->at + (size_t)size <= source->file->size);
    memcpy(bytes, source->file->data + source->at, (size_t)size);
    source->at += (size_t)size;
    return size;
}

static uint32_t colour_of(uint32_t red, uint32_t green, uint32_t blue)
{
    return red << 16 | green << 8 | blue;
}

static void paint_frame(struct canvas *canvas, const SavedImage *image, int transparent)
{
    const GifImageDesc *place = &image->ImageDesc;
    for (int i = 0; i < place->Width * place->Height; i++) {
        if (image->RasterBits[i] != transparent) {
            const GifColorType colour = place->ColorMap->Colors[image->RasterBits[i]];
            canvas_plot(canvas, place->Left + i % place->Width, place->Top + i / place->Width,
                        colour_of(colour.Red, colour.Green, colour.Blue));
        }
    }
}

struct picture picture_from_gif(const struct buffer *file,
                                void (*see)(const struct canvas *frame, int time))
{
    struct source source = {file, 0};
    int failure = 0;
    GifFileType *gif = DGifOpen(&source, take, &failure);
    assert_int_equal(failure, 0);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_int_equal(source.at, file->size);
    struct picture picture = {canvas_make(gif->SWidth, gif->SHeight, NULL), gif->ImageCount, 0};
    for (int i = 0; i < gif->ImageCount; i++) {
        GraphicsControlBlock control;
        assert_int_equal(DGifSavedExtensionToGCB(gif, i, &control), GIF_OK);
        assert_true(control.DelayTime >= 2); /* Browsers slow down anything shorter. */
        paint_frame(&picture.canvas, &gif->SavedImages[i], control.TransparentColor);
        if (see != NULL) {
            see(&picture.canvas, picture.duration);
        }
        picture.duration += control.DelayTime;
    }
    DGifCloseFile(gif, &failure);
    return picture;
}

struct picture picture_from_png(const struct buffer *file)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, file->data, file->size));
    image.format = PNG_FORMAT_RGB;
    const size_t count = (size_t)image.width * image.height;
    uint8_t(*pixels)[3] = memory_new(count, sizeof *pixels);
    const struct picture picture = {canvas_make((int)image.width, (int)image.height, NULL), 1, 0};
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    for (size_t i = 0; i < count; i++) {
        picture.canvas.pixels[i] = colour_of(pixels[i][0], pixels[i][1], pixels[i][2]);
    }
    free(pixels);
    return picture;
}

struct picture picture_read(const char *path)
{
    struct buffer file = {0};
    struct error error;
    if (!file_read(path, SIZE_MAX / 2, &file, &error)) {
        fail_msg("%s", error.message);
    }
    const struct picture picture = strcmp(path_extension(path), ".gif") == 0
                                       ? picture_from_gif(&file, NULL)
                                       : picture_from_png(&file);
    buffer_free(&file);
    return picture;
}
