#include "games/volleyring/packs/adding/collage.h"

#include "core/base/memory.h"
#include "games/volleyring/packs/adding/guess.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_FRAMES = 240,
    MOST_OF_ONE = 32,    /* Frames of an animation, so that there is room for the others. */
    LARGEST_FRAME = 256, /* Far more than a character needs, and all of them still make a sheet. */
    LEAST_COLUMNS = 8,
};

struct volley_collage {
    struct volley_member *members; /* The best animation for each pose, and then the others. */
    size_t count;
    size_t next;
    int shrink;
    int of_this_one; /* Frames so far of the animation in hand. */
    struct canvas frames[MOST_FRAMES];
    int frame_count;
    struct volley_layout layout;
};

static bool is_one_animation(const struct volley_member *a, const struct volley_member *b)
{
    return a->doing.animation == b->doing.animation &&
           memcmp(a->file->name, b->file->name, a->doing.animation) == 0;
}

static int compare_poses(const void *a, const void *b)
{
    const struct volley_member *first = a;
    const struct volley_member *second = b;
    const int order = (int)first->doing.pose - (int)second->doing.pose;
    return order != 0 ? order : volley_words_compare(first->file->name, second->file->name);
}

/* Leaves each pose to the animation that suits it best. */
static void cast_poses(struct volley_member *members, size_t count)
{
    const struct volley_member *best[VOLLEY_POSE_COUNT + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        const struct volley_member **holder = &best[members[i].doing.pose];
        if (*holder == NULL || members[i].doing.rank < (*holder)->doing.rank) {
            *holder = &members[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_one_animation(&members[i], best[members[i].doing.pose])) {
            members[i].doing.pose = VOLLEY_POSE_COUNT;
        }
    }
}

struct volley_collage *volley_collage_new(const struct volley_find *find)
{
    struct volley_collage *collage = memory_new(1, sizeof *collage);
    collage->members = memory_copy(find->members, find->count * sizeof *find->members);
    collage->count = find->count;
    for (size_t i = 0; i < find->count && find->kind != VOLLEY_FIND_ANIMATIONS; i++) {
        collage->members[i].doing.pose = VOLLEY_POSE_RUN;
    }
    cast_poses(collage->members, collage->count);
    qsort(collage->members, collage->count, sizeof *collage->members, compare_poses);
    return collage;
}

void volley_collage_free(struct volley_collage *collage)
{
    if (collage != NULL) {
        for (int i = 0; i < collage->frame_count; i++) {
            canvas_free(&collage->frames[i]);
        }
        free(collage->members);
        free(collage);
    }
}

const struct volley_member *volley_collage_wants(const struct volley_collage *collage)
{
    return collage->next < collage->count && collage->frame_count < MOST_FRAMES
               ? &collage->members[collage->next]
               : NULL;
}

/* Of a cell that is still too large, it keeps the middle of the foot. */
static void add_frame(struct volley_collage *collage, const struct canvas *picture,
                      struct rect cell)
{
    const int side = collage->shrink;
    const int width = int_clamp(cell.w / side, 1, LARGEST_FRAME);
    const int height = int_clamp(cell.h / side, 1, LARGEST_FRAME);
    const int left = cell.x + (cell.w - width * side) / 2;
    const int top = cell.y + cell.h - height * side;
    struct canvas frame = canvas_make(width, height, NULL);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            canvas_row(&frame, y)[x] = volley_picture_average(
                picture, rect_intersect(cell, picture->clip),
                (struct rect){left + x * side, top + y * side, side, side}, 1);
        }
    }
    collage->frames[collage->frame_count++] = frame;
    collage->layout.cell.w = int_max(collage->layout.cell.w, int_max(width, VOLLEY_LEAST_CELL));
    collage->layout.cell.h = int_max(collage->layout.cell.h, int_max(height, VOLLEY_LEAST_CELL));
}

/* To the next member, past any more of an animation that has enough frames. */
static void move_on(struct volley_collage *collage)
{
    const struct volley_member *member = &collage->members[collage->next];
    while (++collage->next < collage->count) {
        if (!is_one_animation(member, &collage->members[collage->next])) {
            collage->of_this_one = 0;
        }
        if (collage->of_this_one < MOST_OF_ONE) {
            break;
        }
    }
}

bool volley_collage_skip(struct volley_collage *collage)
{
    move_on(collage);
    return collage->frame_count > 0;
}

void volley_collage_take(struct volley_collage *collage, const struct canvas *picture)
{
    const struct volley_member *member = &collage->members[collage->next];
    struct volley_grid grid;
    if (!volley_grid_lay(&grid, picture, volley_guess_cell(picture, member->file->name))) {
        grid = (struct volley_grid){picture, {picture->width, picture->height}, 1, 1};
    }
    if (collage->shrink == 0) {
        collage->shrink = 1 + (int_max(grid.cell.w, grid.cell.h) - 1) / LARGEST_FRAME;
    }
    struct volley_cells drawn = {0};
    volley_guess_add_drawn(&drawn, &grid, 0, volley_grid_count(&grid), 1);
    for (int i = 0; i < drawn.count && collage->frame_count < MOST_FRAMES &&
                    collage->of_this_one < MOST_OF_ONE;
         i++, collage->of_this_one++) {
        if (member->doing.pose != VOLLEY_POSE_COUNT) {
            volley_cells_add(&collage->layout.poses[member->doing.pose], collage->frame_count);
        }
        add_frame(collage, picture, volley_grid_cell(&grid, drawn.items[i]));
    }
    move_on(collage);
}

struct canvas volley_collage_sheet(const struct volley_collage *collage,
                                   struct volley_layout *layout)
{
    *layout = collage->layout;
    if (collage->frame_count == 0) {
        layout->cell = (struct volley_size){VOLLEY_LEAST_CELL, VOLLEY_LEAST_CELL};
    }
    struct volley_grid grid = {.cell = layout->cell,
                               .columns = int_clamp(collage->frame_count, 1, LEAST_COLUMNS)};
    while (grid.columns * grid.columns < collage->frame_count) {
        grid.columns++;
    }
    grid.rows = 1 + int_max(0, collage->frame_count - 1) / grid.columns;
    struct canvas sheet = canvas_make(grid.columns * grid.cell.w, grid.rows * grid.cell.h, NULL);
    canvas_fill(&sheet, sheet.clip, CANVAS_CLEAR);
    for (int i = 0; i < collage->frame_count; i++) {
        const struct canvas *frame = &collage->frames[i];
        const struct rect cell = volley_grid_cell(&grid, i);
        canvas_paste(&sheet, cell.x + (cell.w - frame->width) / 2, cell.y + cell.h - frame->height,
                     frame);
    }
    return sheet;
}
