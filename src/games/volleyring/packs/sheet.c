#include "games/volleyring/packs/sheet.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "games/volleyring/packs/colours.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIZE = VOLLEY_POSE_SIZE,
    LEAST_SQUARE = 8, /* That a row can be made of, if it is to need no pack.ini. */
    LARGEST_SQUARE = 128,
};

static bool is_sheet(int width, int height)
{
    return int_min(width, height) >= VOLLEY_LEAST_CELL &&
           int_max(width, height) <= VOLLEY_LONGEST_SHEET &&
           width * height <= VOLLEY_LARGEST_SHEET_AREA;
}

const struct volley_picture_rule volley_sheet_rule = {
    is_sheet, .in_words = N_("from 4 to 16384 pixels each way, and no more in all than 4096x4096")};

bool volley_sheet_is_plain(struct volley_size size)
{
    return (size.h == SIZE || size.h == SIZE / 2) && size.w % size.h == 0 &&
           size.w / size.h <= VOLLEY_ORDERED_CELLS;
}

static bool is_plain(const struct canvas *picture)
{
    return volley_sheet_is_plain((struct volley_size){picture->width, picture->height});
}

static bool lay_squares(struct volley_grid *grid, const struct canvas *picture,
                        struct buffer *notes, struct error *error)
{
    const struct volley_size square = {picture->height, picture->height};
    const struct volley_size likely = volley_grid_suggest(picture);
    if (square.h < LEAST_SQUARE || square.h > LARGEST_SQUARE || picture->width % square.w != 0) {
        return ERROR_FAIL(error,
                          "is %dx%d, which is not one row of square cells of %d to %d pixels, so "
                          "pack.ini must give the size of a cell. Try this line: cell = %dx%d",
                          picture->width, picture->height, LEAST_SQUARE, LARGEST_SQUARE, likely.w,
                          likely.h);
    }
    if (volley_grid_doubts(square, likely)) {
        buffer_printf(notes,
                      _("is taken as one row of cells of %dx%d, but looks like %d by %d cells. If "
                        "it is, put this line in pack.ini: cell = %dx%d\n"),
                      square.w, square.h, (picture->width + likely.w / 2) / likely.w,
                      (picture->height + likely.h / 2) / likely.h, likely.w, likely.h);
    }
    return volley_grid_lay(grid, picture, square);
}

static bool lay_grid(struct volley_grid *grid, const struct canvas *picture,
                     struct volley_size cell, struct buffer *notes, struct error *error)
{
    if (cell.w == 0) {
        return lay_squares(grid, picture, notes, error);
    }
    if (volley_grid_lay(grid, picture, cell)) {
        return true;
    }
    const struct volley_size likely = volley_grid_suggest(picture);
    return ERROR_FAIL(error,
                      "is %dx%d, which cannot be cut into pack.ini's cells of %dx%d. Try this "
                      "line: cell = %dx%d",
                      picture->width, picture->height, cell.w, cell.h, likely.w, likely.h);
}

/* The last cell, if all are empty. */
static int first_drawn(const struct volley_grid *grid)
{
    int cell = 0;
    while (cell + 1 < volley_grid_count(grid) && rect_empty(volley_grid_figure(grid, cell))) {
        cell++;
    }
    return cell;
}

/* Whether the poses that are not named are the cells in order. A plain sheet was drawn so, and does
 * not lose them all to one line, unless that gives its cell or its standing pose. */
static bool is_in_order(const struct volley_grid *grid, const struct volley_layout *layout)
{
    return !volley_layout_names_poses(layout) || (is_plain(grid->picture) && layout->cell.w == 0 &&
                                                  layout->poses[VOLLEY_POSE_STAND].count == 0);
}

/* The cells that each pose is given, without the empty ones. */
static bool find_cells(const struct volley_grid *grid, const struct volley_layout *layout,
                       struct volley_cells found[VOLLEY_POSE_COUNT], struct error *error)
{
    struct volley_cells unnamed[VOLLEY_POSE_COUNT];
    volley_cells_in_order(unnamed, is_in_order(grid, layout) ? volley_grid_count(grid) : 0);
    unnamed[VOLLEY_POSE_STAND] = (struct volley_cells){1, {(uint16_t)first_drawn(grid)}};
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        const struct volley_cells *given =
            layout->poses[pose].count > 0 ? &layout->poses[pose] : &unnamed[pose];
        found[pose] = (struct volley_cells){0};
        for (int i = 0; i < given->count; i++) {
            const int cell = given->items[i];
            if (cell >= volley_grid_count(grid)) {
                return ERROR_FAIL(error, "has cells 1 to %d, of %dx%d, but pack.ini's %s has %d",
                                  volley_grid_count(grid), grid->cell.w, grid->cell.h,
                                  volley_pose_kinds[pose].key, cell + 1);
            }
            if (!rect_empty(volley_grid_figure(grid, cell))) {
                volley_cells_add(&found[pose], cell);
            }
        }
    }
    return found[VOLLEY_POSE_STAND].count > 0 ||
           ERROR_FAIL(error, "the first pose (stand) is empty");
}

/* A run of cells in order has two frames. The standing one takes the place of one that is empty. */
static void complete_run(struct volley_cells *run, uint16_t stand)
{
    if (run->count == 1) {
        *run = run->items[0] == 1 ? (struct volley_cells){2, {1, stand}}
                                  : (struct volley_cells){2, {stand, 2}};
    }
}

/* The frames' pixels on their way to being planes: each frame's square is below the last one's. */
static uint32_t *frame_pixels(const struct canvas *strip, int frame)
{
    return canvas_row(strip, frame * SIZE);
}

static void flip(uint32_t *pixels)
{
    for (uint32_t *row = pixels; row < pixels + (ptrdiff_t)SIZE * SIZE; row += SIZE) {
        for (int x = 0; x < SIZE / 2; x++) {
            const uint32_t colour = row[x];
            row[x] = row[SIZE - 1 - x];
            row[SIZE - 1 - x] = colour;
        }
    }
}

/* Turns a figure head first, and perhaps lowers it to the ground. */
static void lay_down(uint32_t *lying, const uint32_t *standing, bool lowered)
{
    int front = lowered ? 0 : SIZE - 1;
    for (int at = 0; at < SIZE * SIZE; at++) {
        front = standing[at] != CANVAS_CLEAR ? int_max(front, at % SIZE) : front;
    }
    for (int at = 0; at < SIZE * SIZE; at++) {
        const int column = at / SIZE - (SIZE - 1 - front);
        lying[at] = column < 0 ? CANVAS_CLEAR : standing[(SIZE - 1 - at % SIZE) * SIZE + column];
    }
}

static bool make_planes(struct volley_sheet *sheet, const struct canvas *strip)
{
    for (int i = 0; i < sheet->frame_count; i++) {
        if (!volley_planes_cut(&sheet->frames[i], frame_pixels(strip, i), SIZE)) {
            return false;
        }
    }
    return true;
}

/* `cells` has that of each frame. The frame after those is the first, lying down. */
static void cut_frames(struct volley_sheet *sheet, const struct volley_grid *grid, const int *cells,
                       const struct volley_manifest *manifest)
{
    const int lying = sheet->frame_count - 1;
    struct canvas strip = canvas_make(SIZE, SIZE * sheet->frame_count, NULL);
    for (int i = 0; i < lying; i++) {
        const struct rect square =
            volley_fitting_cut(&sheet->fitting, grid, cells[i], frame_pixels(&strip, i));
        sheet->frames[i].x = manifest->layout.faces_left ? -square.x : square.x;
        sheet->frames[i].y = square.y;
        if (manifest->layout.faces_left) {
            flip(frame_pixels(&strip, i));
        }
    }
    lay_down(frame_pixels(&strip, lying), frame_pixels(&strip, 0), sheet->fitted);
    sheet->reduced = !make_planes(sheet, &strip);
    if (sheet->reduced) {
        volley_colours_reduce(&strip, manifest->colours, manifest->colour_count);
        make_planes(sheet, &strip);
    }
    canvas_free(&strip);
}

/* Standing and running go round and round, so a pose that falls back on them takes one frame. */
static void fall_back(struct volley_sheet *sheet, enum volley_pose pose)
{
    const enum volley_pose fallback = volley_pose_kinds[pose].fallback;
    struct volley_frames *frames = &sheet->poses[pose];
    *frames = sheet->poses[fallback];
    frames->drawn = false;
    if (fallback == VOLLEY_POSE_STAND || fallback == VOLLEY_POSE_RUN) {
        frames->count = 1;
    }
    if (pose == VOLLEY_POSE_DIVE) {
        frames->items[0] = &sheet->frames[sheet->frame_count - 1];
    }
}

/* The cell's place in the list, to which it is added if it is new. */
static int list_cell(int *cells, int *count, int cell)
{
    int place = 0;
    while (place < *count && cells[place] != cell) {
        place++;
    }
    cells[place] = cell;
    *count = int_max(*count, place + 1);
    return place;
}

/* With a frame for each cell that a pose has, all still blank. It fills in `cells`. */
static struct volley_sheet *sheet_for(const struct volley_cells poses[VOLLEY_POSE_COUNT],
                                      int *cells)
{
    int count = 0;
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        for (int i = 0; i < poses[pose].count; i++) {
            list_cell(cells, &count, poses[pose].items[i]);
        }
    }
    struct volley_sheet *sheet =
        memory_new(1, sizeof *sheet + (size_t)(count + 1) * sizeof *sheet->frames);
    sheet->frame_count = count + 1;
    for (enum volley_pose pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        struct volley_frames *frames = &sheet->poses[pose];
        *frames = (struct volley_frames){poses[pose].count, .drawn = true};
        for (int i = 0; i < frames->count; i++) {
            frames->items[i] = &sheet->frames[list_cell(cells, &count, poses[pose].items[i])];
        }
        if (frames->count == 0) {
            fall_back(sheet, pose);
        }
    }
    return sheet;
}

static struct volley_sheet *cut_as_said(const struct canvas *picture,
                                        const struct volley_manifest *manifest,
                                        struct buffer *notes, struct error *error)
{
    const struct volley_layout *layout = &manifest->layout;
    struct volley_grid grid;
    struct volley_cells poses[VOLLEY_POSE_COUNT];
    if (!lay_grid(&grid, picture, layout->cell, notes, error) ||
        !find_cells(&grid, layout, poses, error)) {
        return NULL;
    }
    if (layout->poses[VOLLEY_POSE_RUN].count == 0) {
        complete_run(&poses[VOLLEY_POSE_RUN], poses[VOLLEY_POSE_STAND].items[0]);
    }
    int cells[VOLLEY_POSE_COUNT * VOLLEY_MAX_FRAMES] = {0};
    struct volley_sheet *sheet = sheet_for(poses, cells);
    sheet->cell = grid.cell;
    sheet->columns = grid.columns;
    sheet->rows = grid.rows;
    memcpy(sheet->cells, poses, sizeof poses);
    sheet->named = volley_layout_names_poses(layout);
    sheet->fitted = manifest->fit == VOLLEY_FIT_UNSAID ? layout->cell.w > 0 || !is_plain(picture)
                                                       : manifest->fit == VOLLEY_FIT_YES;
    sheet->fitting =
        sheet->fitted ? volley_fitting_find(&grid, poses) : volley_fitting_as_drawn(grid.cell);
    cut_frames(sheet, &grid, cells, manifest);
    if (sheet->frames[0].count == 0) {
        free(sheet);
        error_format(error, "the first pose (stand) is too faint to be seen at a character's size");
        return NULL;
    }
    if (sheet->reduced) {
        buffer_printf(notes, _("has more than %d colours in a pose, so they are reduced to %d\n"),
                      VOLLEY_MAX_PLANES, VOLLEY_MAX_PLANES);
    }
    return sheet;
}

/* A plain sheet loaded before pack.ini could describe it, so it loads whatever that says. */
struct volley_sheet *volley_sheet_cut(const struct canvas *picture,
                                      const struct volley_manifest *manifest, struct buffer *notes,
                                      struct error *error)
{
    const size_t noted = notes->size;
    struct volley_sheet *sheet = cut_as_said(picture, manifest, notes, error);
    if (sheet != NULL || !is_plain(picture)) {
        return sheet;
    }
    struct volley_manifest silent = *manifest;
    struct error same_fault;
    silent.layout = (struct volley_layout){.faces_left = manifest->layout.faces_left};
    buffer_resize(notes, noted);
    sheet = cut_as_said(picture, &silent, notes, &same_fault);
    if (sheet != NULL) {
        buffer_printf(notes, _("%s\nis read as if pack.ini gave no cells or poses\n"),
                      error->message);
    }
    return sheet;
}

struct volley_sheet *volley_sheet_read(const void *bytes, size_t size,
                                       const struct volley_manifest *manifest, struct buffer *notes,
                                       struct error *error)
{
    struct canvas picture;
    if (!volley_picture_read(bytes, size, volley_sheet_rule, &picture, error)) {
        return NULL;
    }
    volley_picture_clear_background(&picture);
    struct volley_sheet *sheet = volley_sheet_cut(&picture, manifest, notes, error);
    canvas_free(&picture);
    return sheet;
}
