#include "core/export/gif_writer.h"

#include "core/base/memory.h"
#include "core/export/palette.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLOUR_BITS = 8,
    LONGEST_CODE_BITS = 12,
    FRAME_HEADER_LIMIT = 1024, /* Its control block, its place and its palette. */
    PACKING_DIVISOR = 100,     /* Block lengths and clear codes add less than this share. */
};

struct gif_writer {
    GifFileType *file;
    int failure; /* Of giflib, or 0. */
    int scale;
    struct canvas written; /* What the frames in the file add up to. */
    struct canvas pending;
    int pending_time;
    bool has_pending;
    struct palette *palette;
    GifPixelType *line;
};

static int append(GifFileType *file, const GifByteType *bytes, int size)
{
    buffer_append(file->UserData, bytes, (size_t)size);
    return size;
}

static void check(struct gif_writer *writer, int result)
{
    if (result == GIF_ERROR && writer->failure == 0) {
        writer->failure = writer->file->Error;
    }
}

static void write_header(struct gif_writer *writer)
{
    static const char looping_id[] = "NETSCAPE2.0";
    static const uint8_t for_ever[] = {1, 0, 0};
    GifFileType *file = writer->file;
    EGifSetGifVersion(file, true);
    check(writer, EGifPutScreenDesc(file, writer->written.width * writer->scale,
                                    writer->written.height * writer->scale, COLOUR_BITS, 0, NULL));
    check(writer, EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    check(writer, EGifPutExtensionBlock(file, (int)strlen(looping_id), looping_id));
    check(writer, EGifPutExtensionBlock(file, sizeof for_ever, for_ever));
    check(writer, EGifPutExtensionTrailer(file));
}

struct gif_writer *gif_writer_new(int width, int height, int scale, struct buffer *out)
{
    struct gif_writer *writer = memory_new(1, sizeof *writer);
    writer->scale = scale;
    writer->written = canvas_make(width, height, NULL);
    writer->pending = canvas_make(width, height, NULL);
    writer->palette = palette_new((size_t)width * (size_t)height);
    writer->line = memory_new((size_t)width * (size_t)scale, sizeof *writer->line);
    /* No frame has this colour, so all of the first counts as changed. */
    canvas_fill(&writer->written, canvas_bounds(&writer->written), CANVAS_CLEAR);
    writer->file = EGifOpen(out, append, &writer->failure);
    if (writer->file != NULL) {
        write_header(writer);
    }
    return writer;
}

static void close_file(struct gif_writer *writer)
{
    int failure = 0;
    if (writer->file != NULL && EGifCloseFile(writer->file, &failure) == GIF_ERROR) {
        writer->failure = failure;
    }
    writer->file = NULL;
}

void gif_writer_free(struct gif_writer *writer)
{
    if (writer != NULL) {
        close_file(writer);
        canvas_free(&writer->written);
        canvas_free(&writer->pending);
        palette_free(writer->palette);
        free(writer->line);
        free(writer);
    }
}

/* Counts the colours of the pixels that have changed, and returns the rectangle that holds them. */
static struct rect survey_changes(struct gif_writer *writer)
{
    struct rect changed = {0};
    palette_clear(writer->palette);
    for (int y = 0; y < writer->pending.height; y++) {
        const uint32_t *before = canvas_row(&writer->written, y);
        const uint32_t *after = canvas_row(&writer->pending, y);
        struct rect span = {0, y, 0, 1};
        for (int x = 0; x < writer->pending.width; x++) {
            if (after[x] != before[x]) {
                palette_count(writer->palette, after[x]);
                span.x = span.w == 0 ? x : span.x;
                span.w = x - span.x + 1;
            }
        }
        changed = rect_union(changed, span);
    }
    return changed;
}

/* Returns the index that is transparent. */
static GifPixelType write_frame_header(struct gif_writer *writer, struct rect area, int delay)
{
    uint32_t colours[PALETTE_MAX_COLOURS];
    GifColorType table[PALETTE_MAX_COLOURS + 1] = {{0}};
    const int count = palette_choose(writer->palette, colours);
    for (int i = 0; i < count; i++) {
        table[i] = (GifColorType){(GifByteType)(colours[i] >> 16), (GifByteType)(colours[i] >> 8),
                                  (GifByteType)colours[i]};
    }
    const int bits = GifBitSize(count + 1);
    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = table};

    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = delay, .TransparentColor = count};
    GifByteType bytes[4];
    const int size = (int)EGifGCBToExtension(&control, bytes);
    check(writer, EGifPutExtension(writer->file, GRAPHICS_EXT_FUNC_CODE, size, bytes));

    /* Some releases of giflib leak their copy of the last frame's palette. */
    GifFreeMapObject(writer->file->Image.ColorMap);
    writer->file->Image.ColorMap = NULL;
    const int scale = writer->scale;
    check(writer, EGifPutImageDesc(writer->file, area.x * scale, area.y * scale, area.w * scale,
                                   area.h * scale, false, &map));
    return (GifPixelType)count;
}

static void write_pending(struct gif_writer *writer, int end_time)
{
    const struct rect area = survey_changes(writer);
    const GifPixelType transparent =
        write_frame_header(writer, area, end_time - writer->pending_time);
    for (int y = area.y; y < area.y + area.h && writer->failure == 0; y++) {
        uint32_t *before = canvas_row(&writer->written, y);
        const uint32_t *after = canvas_row(&writer->pending, y);
        GifPixelType *out = writer->line;
        for (int x = area.x; x < area.x + area.w; x++) {
            const GifPixelType index =
                after[x] == before[x] ? transparent : palette_index(writer->palette, after[x]);
            for (int copy = 0; copy < writer->scale; copy++) {
                *out++ = index;
            }
            before[x] = after[x];
        }
        for (int copy = 0; copy < writer->scale; copy++) {
            check(writer, EGifPutLine(writer->file, writer->line, area.w * writer->scale));
        }
    }
}

void gif_writer_add(struct gif_writer *writer, const struct canvas *canvas, int time)
{
    const size_t size = (size_t)canvas->width * (size_t)canvas->height * sizeof *canvas->pixels;
    if (writer->failure != 0 ||
        (writer->has_pending && memcmp(writer->pending.pixels, canvas->pixels, size) == 0)) {
        return;
    }
    if (writer->has_pending) {
        write_pending(writer, time);
    }
    memcpy(writer->pending.pixels, canvas->pixels, size);
    writer->pending_time = time;
    writer->has_pending = true;
}

bool gif_writer_finish(struct gif_writer *writer, int time, struct error *error)
{
    if (writer->failure == 0) {
        write_pending(writer, time);
    }
    close_file(writer);
    return writer->failure == 0 ||
           ERROR_FAIL(error, "cannot encode the GIF: %s", GifErrorString(writer->failure));
}

size_t gif_writer_frame_limit(const struct gif_writer *writer)
{
    const size_t pixels = (size_t)(writer->written.width * writer->scale) *
                          (size_t)(writer->written.height * writer->scale);
    const size_t codes = pixels * LONGEST_CODE_BITS / COLOUR_BITS;
    return FRAME_HEADER_LIMIT + codes + codes / PACKING_DIVISOR;
}
