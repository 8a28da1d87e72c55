/* Fuzzes the reading of packs. A PNG's checksums would stop nearly every mutation at the door, so
 * the input is also tried as a text, a zero, a byte of flags, a width, and a byte for each pixel.
 * The text serves as pack.ini, or as the names of a download's files. What is saved must read back
 * as it was, and a cell that is suggested must fit. */
#include "core/base/memory.h"
#include "games/volleyring/packs/adding/draft.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES = 4, MOST_PIXELS = 1 << 12 };

/* Each of these is slow, so it takes several bits to ask for it. */
enum { AS_DOWNLOAD = 0x03, MANY_COLOURS = 0x1C };

static void as_manifest(const char *text, struct volley_manifest *manifest, struct buffer *notes)
{
    struct error error;
    struct buffer written = {0};
    struct volley_manifest again = {0};
    if (volley_manifest_read(manifest, "", text, strlen(text), notes, &error)) {
        volley_manifest_rewrite(&written, &again, manifest);
        if (!volley_manifest_read(&again, "", buffer_text(&written), written.size, notes, &error) ||
            memcmp(again.layout.poses, manifest->layout.poses, sizeof again.layout.poses) != 0 ||
            strcmp(again.name, manifest->name) != 0) {
            abort();
        }
    }
    buffer_free(&written);
}

static void as_sheet(const struct canvas *picture, const struct volley_manifest *manifest,
                     struct buffer *notes)
{
    struct error error;
    struct volley_grid grid;
    if (!volley_grid_lay(&grid, picture, volley_grid_suggest(picture))) {
        abort();
    }
    free(volley_sheet_cut(picture, manifest, notes, &error));
}

static void as_download(const char *text, const struct canvas *picture)
{
    struct buffer png = {0};
    volley_picture_write(picture, &png);
    struct haul_file files[MOST_NAMES];
    struct haul haul = {.files = files};
    for (; haul.count < MOST_NAMES && *text != '\0'; text += strspn(text, "\n")) {
        const size_t length = strcspn(text, "\n");
        files[haul.count++] = (struct haul_file){memory_printf("top/%.*s", (int)length, text),
                                                 png.size, png.size, .bytes = png};
        text += length;
    }
    struct volley_finds finds = volley_finds_in(&haul);
    for (size_t i = 0; i < finds.count && i < 2; i++) {
        struct volley_draft *draft = volley_draft_new(&finds.items[i]);
        while (!volley_draft_load(NULL, draft)) {
        }
        volley_draft_free(draft);
    }
    volley_finds_free(&finds);
    for (size_t i = 0; i < haul.count; i++) {
        free(files[i].name);
    }
    buffer_free(&png);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct volley_manifest manifest = {0};
    struct buffer notes = {0};
    struct error error;
    char *text = memory_copy(data, size);
    as_manifest(text, &manifest, &notes);
    const struct volley_size claimed = volley_picture_measure(data, size);
    if ((int64_t)claimed.w * claimed.h <= MOST_PIXELS) {
        free(volley_sheet_read(data, size, &manifest, &notes, &error));
    }
    volley_picture_is_intact(data, size);

    const size_t start = strlen(text) + 3;
    const int width = start < size ? 1 + data[start - 1] : 1;
    const int height = start < size ? int_min((int)(size - start), MOST_PIXELS) / width : 0;
    if (volley_sheet_rule.allows(width, height)) {
        const int flags = data[start - 2];
        const uint32_t mask = (flags & MANY_COLOURS) == MANY_COLOURS ? 0xFF : 0x0F;
        struct canvas picture = canvas_make(width, height, NULL);
        for (int i = 0; i < width * height; i++) {
            const uint32_t byte = data[start + (size_t)i] & mask;
            picture.pixels[i] = byte % 2 == 0 ? CANVAS_CLEAR : byte * 0x35A7C1U & 0xFFFFFFU;
        }
        if ((flags & AS_DOWNLOAD) == AS_DOWNLOAD) {
            as_download(text, &picture);
        } else {
            as_sheet(&picture, &manifest, &notes);
        }
        canvas_free(&picture);
    }
    buffer_free(&notes);
    free(text);
    return 0;
}
