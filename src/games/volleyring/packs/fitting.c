#include "games/volleyring/packs/fitting.h"

#include <stdlib.h>

enum {
    SIZE = VOLLEY_POSE_SIZE,
    TOO_SMALL = SIZE / 2, /* For a character: it would fit at twice the size. */
    LEAST_REDUCED = 24,   /* A character is not made smaller than this to fit its largest pose. */
    LEAST_ART = 7,        /* A figure of fewer blocks is a plain shape, and not enlarged art. */
    OFF_CENTRE = 4,       /* On the court: how far it may stand from the middle of its cell. */
    FARTHEST = SIZE / 2,  /* That a frame may lie from the character's square. */
};

static int common_factor(int a, int b)
{
    while (b != 0) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static int longer_side(struct rect rect)
{
    return int_max(rect.w, rect.h);
}

/* The greatest factor of `side` such that the figure is made of squares of it. */
static int block_side(const struct canvas *picture, struct rect figure, int side)
{
    side = common_factor(common_factor(side, figure.w), figure.h);
    for (int y = 0; y < figure.h && side > 1; y++) {
        const uint32_t *row = canvas_row(picture, figure.y + y) + figure.x;
        for (int x = 0; x < figure.w; x++) {
            if (x > 0 && row[x] != row[x - 1]) {
                side = common_factor(x, side);
            }
            if (y > 0 && row[x] != row[x - picture->width]) {
                side = common_factor(y, side);
            }
        }
    }
    return side;
}

/* `middle` is in halves of a pixel. */
static void stand_at(struct volley_fitting *fitting, int middle, int ground)
{
    fitting->left = middle * fitting->shown / 2 - SIZE / 2 * fitting->drawn;
    fitting->top = ground * fitting->shown - SIZE * fitting->drawn;
}

struct volley_fitting volley_fitting_as_drawn(struct volley_size cell)
{
    const int side = int_max(cell.w, cell.h);
    struct volley_fitting fitting = {.enlargement = 1,
                                     .shown = side <= SIZE ? SIZE / side : SIZE,
                                     .drawn = side <= SIZE ? 1 : side};
    stand_at(&fitting, cell.w, cell.h);
    return fitting;
}

/* Art that fits is only ever enlarged by a whole factor. The sizes are in the artist's pixels. */
static int whole_factor(int cell, int standing, int largest)
{
    int factor = SIZE / cell;
    if (standing * factor > TOO_SMALL) {
        return factor;
    }
    factor = SIZE / standing;
    while (largest * factor > SIZE && standing * (factor - 1) > TOO_SMALL) {
        factor--;
    }
    return factor;
}

struct volley_fitting volley_fitting_find(const struct volley_grid *grid,
                                          const struct volley_cells poses[VOLLEY_POSE_COUNT])
{
    struct rect stand = {0}; /* Within its cells. */
    int standing = 1;
    int largest = 1;
    int blocks = 0;
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        for (int i = 0; i < poses[pose].count; i++) {
            const struct rect cell = volley_grid_cell(grid, poses[pose].items[i]);
            const struct rect figure = volley_grid_figure(grid, poses[pose].items[i]);
            blocks = block_side(grid->picture, figure, blocks);
            largest = int_max(largest, longer_side(figure));
            if (pose == VOLLEY_POSE_STAND) {
                standing = largest;
                stand = rect_union(
                    stand, (struct rect){figure.x - cell.x, figure.y - cell.y, figure.w, figure.h});
            }
        }
    }
    int side = int_max(1, int_min(blocks, standing / LEAST_ART));
    while (blocks % side != 0) {
        side--;
    }
    struct volley_fitting fitting = {.enlargement = side, .shown = SIZE, .drawn = side};
    if (standing / side <= SIZE) {
        fitting.shown = whole_factor(int_max(grid->cell.w, grid->cell.h) / side, standing / side,
                                     largest / side);
    } else {
        fitting.drawn = int_min(largest, standing * SIZE / LEAST_REDUCED);
    }
    const int middle = 2 * stand.x + stand.w;
    const bool centred =
        abs(middle - grid->cell.w) * fitting.shown <= 2 * OFF_CENTRE * fitting.drawn;
    stand_at(&fitting, centred ? grid->cell.w : middle, stand.y + stand.h);
    return fitting;
}

/* The least move, in pixels on the court, by which a frame that begins at 0 takes in as much as it
 * can of a figure. */
static int move_to_hold(int start, int length, int drawn)
{
    const int first = (start - int_wrap(start, drawn)) / drawn;
    const int last = (start + length + int_wrap(-start - length, drawn)) / drawn - SIZE;
    return int_clamp(0, int_min(first, last), int_max(first, last));
}

struct rect volley_fitting_cut(const struct volley_fitting *fitting, const struct volley_grid *grid,
                               int cell, uint32_t *pixels)
{
    const int shown = fitting->shown;
    const int drawn = fitting->drawn;
    const struct rect figure = volley_grid_figure(grid, cell);
    int left = volley_grid_cell(grid, cell).x * shown + fitting->left;
    int top = volley_grid_cell(grid, cell).y * shown + fitting->top;
    if (drawn == fitting->enlargement) {
        /* No pixel may straddle two of the artist's, wherever in its cell the figure was put. */
        left += int_wrap(figure.x * shown - left, drawn);
        top += int_wrap(figure.y * shown - top, drawn);
    }
    const int right = move_to_hold(figure.x * shown - left, figure.w * shown, drawn);
    const int down = move_to_hold(figure.y * shown - top, figure.h * shown, drawn);
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            const struct rect area = {left + (right + x) * drawn, top + (down + y) * drawn, drawn,
                                      drawn};
            pixels[y * SIZE + x] = volley_picture_average(grid->picture, figure, area, shown);
        }
    }
    return (struct rect){int_clamp(right, -FARTHEST, FARTHEST), int_clamp(down, -FARTHEST, 0), SIZE,
                         SIZE};
}
