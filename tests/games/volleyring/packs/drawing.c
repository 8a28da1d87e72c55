#include "games/volleyring/packs/drawing.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/store/backup/archive.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const char *const bird[DRAWING_HEIGHT] = {
    "...#####....", "..#ccccc#...", "..#cccw##nn.", "..#cccww#nnn", "..#ccccc#...",
    ".#ccccccc#..", "#cc#ccbbcc#.", "#ccc#cbbcc#.", "#cccc#cccc#.", ".#ccccccc#..",
    "..#######...", "....n.n.....", "....n.n.....", "....nnnn....",
};

uint32_t drawing_badge(int number)
{
    return 0x20C020U + (uint32_t)number * 5 % 0xC0;
}

static void draw_bird(struct canvas *sheet, struct drawing drawing, int left, int top, int number)
{
    static const char inks[] = "#cwnb";
    const uint32_t colours[] = {0x301818, DRAWING_COAT, 0xFFFFFF, DRAWING_NOSE,
                                drawing_badge(number)};
    const int scale = int_max(1, drawing.scale);
    for (int y = 0; y < DRAWING_HEIGHT; y++) {
        for (int x = 0; x < DRAWING_WIDTH; x++) {
            const char *ink = strchr(inks, bird[y][drawing.faces_left ? DRAWING_WIDTH - 1 - x : x]);
            if (ink != NULL) {
                canvas_fill(sheet, (struct rect){left + x * scale, top + y * scale, scale, scale},
                            colours[ink - inks]);
            }
        }
    }
}

struct canvas drawing_sheet(struct drawing drawing)
{
    const int columns = int_max(1, drawing.columns);
    const int rows = int_max(1, drawing.rows);
    const int scale = int_max(1, drawing.scale);
    const struct volley_size cell = drawing.cell;
    struct canvas sheet = canvas_make(columns * cell.w, rows * cell.h, NULL);
    canvas_fill(&sheet, sheet.clip, CANVAS_CLEAR);
    for (int i = 0; i < columns * rows; i++) {
        draw_bird(&sheet, drawing, i % columns * cell.w + (cell.w - DRAWING_WIDTH * scale) / 2,
                  (i / columns + 1) * cell.h - drawing.raised - DRAWING_HEIGHT * scale,
                  drawing.first + i);
    }
    return sheet;
}

struct canvas drawing_court(int width, int height)
{
    struct canvas court = canvas_make(width, height, NULL);
    const int side = height / 8;
    canvas_fill(&court, court.clip, DRAWING_SKY);
    canvas_ellipse(&court, (struct rect){width * 2 / 3, height / 6, 2 * side, 2 * side},
                   DRAWING_NOSE);
    canvas_fill(&court, (struct rect){0, height * 3 / 4, width, height}, 0xE0C080);
    for (int i = 0; i < 4; i++) {
        canvas_fill(&court,
                    (struct rect){i % 2 * (width - side), i / 2 * (height - side), side, side},
                    drawing_badge(i));
    }
    return court;
}

const char *drawing_save(struct scratch *scratch, const char *name, struct canvas picture)
{
    struct buffer file = {0};
    volley_picture_write(&picture, &file);
    const char *path = scratch_write_bytes(scratch, name, file.data, file.size);
    buffer_free(&file);
    canvas_free(&picture);
    return path;
}

const char *drawing_zip(struct scratch *scratch, const char *name, const char *folder,
                        const char *const *files)
{
    struct archive archive = {0};
    struct buffer zip = {0};
    struct error error;
    for (; *files != NULL; files++) {
        char *within = memory_printf("%s/%s", folder, *files);
        assert_true(file_read(scratch_path(scratch, within), SIZE_MAX,
                              &archive_add(&archive, *files, 0)->bytes, &error));
        free(within);
    }
    assert_true(archive_encode(&archive, &zip, &error));
    const char *path = scratch_write_bytes(scratch, name, zip.data, zip.size);
    buffer_free(&zip);
    archive_free(&archive);
    return path;
}

const char *drawing_download(struct scratch *scratch)
{
    static const char *const files[] = {
        "Free/Characters/Red Robin/Idle (24x24).png",
        "Free/Characters/Red Robin/Run (24x24).png",
        "Free/Characters/Red Robin/Jump (24x24).png",
        "Free/Characters/Red Robin/Wall Jump (24x24).png",
        "Free/Characters/wren_walk2.png",
        "Free/Characters/wren_walk10.png",
        "Free/Characters/wren_idle.png",
        "Free/Backgrounds/beach.png",
        "Free/readme.txt",
        "__MACOSX/Free/Backgrounds/._beach.png",
        NULL,
    };
    static const int counts[] = {3, 6, 1, 2, 1, 1, 1};
    for (size_t i = 0; files[i] != NULL; i++) {
        char *name = memory_printf("download/%s", files[i]);
        if (i < COUNT_OF(counts)) {
            drawing_save(scratch, name,
                         drawing_sheet((struct drawing){
                             {24, 24}, counts[i], .raised = 3, .first = 4 * (int)i}));
        } else if (i == COUNT_OF(counts)) {
            drawing_save(scratch, name, drawing_court(320, 180));
        } else {
            scratch_write(scratch, name, "Thank you for downloading.\n");
        }
        free(name);
    }
    return drawing_zip(scratch, "download.zip", "download", files);
}
