#include "games/volleyring/packs/adding/guess.h"

#include "core/os/path.h"
#include "games/volleyring/packs/adding/words.h"
#include "games/volleyring/packs/folder.h"

#include <string.h>

enum {
    DIRECTIONS = 4, /* In which a character of a game that is seen from above can face. */
    SAME = 85,      /* Percent of their pixels. */
};

bool volley_guess_is_court(const struct canvas *picture, const char *name)
{
    const int area = picture->width * picture->height;
    const uint32_t corner = picture->pixels[0];
    int clear = 0;
    int plain = 0;
    for (int i = 0; i < area; i++) {
        clear += picture->pixels[i] == CANVAS_CLEAR;
        plain += picture->pixels[i] == corner;
    }
    const bool framed = picture->pixels[picture->width - 1] == corner &&
                        picture->pixels[area - picture->width] == corner &&
                        picture->pixels[area - 1] == corner;
    const bool on_background = framed && plain > area / 4 && plain < area;
    return volley_words_name_court(name) || (clear < area / 10 && !on_background);
}

struct volley_size volley_guess_cell(const struct canvas *picture, const char *name)
{
    const struct volley_size said = volley_words_cell(name);
    struct volley_grid grid;
    const bool fits = volley_grid_lay(&grid, picture, said) && picture->width % said.w == 0 &&
                      picture->height % said.h == 0 && volley_grid_count(&grid) > 1;
    return fits ? said : volley_grid_suggest(picture);
}

void volley_guess_add_drawn(struct volley_cells *cells, const struct volley_grid *grid, int first,
                            int count, int stride)
{
    for (int i = 0; i < count && first + i * stride < volley_grid_count(grid) &&
                    cells->count < VOLLEY_MAX_FRAMES;
         i++) {
        if (!rect_empty(volley_grid_figure(grid, first + i * stride))) {
            volley_cells_add(cells, first + i * stride);
        }
    }
}

static bool mirrors(const struct volley_grid *grid, int first, int second)
{
    const struct rect a = volley_grid_figure(grid, first);
    const struct rect b = volley_grid_figure(grid, second);
    int solid = 0;
    int same = 0;
    for (int y = 0; y < a.h && a.w == b.w && a.h == b.h; y++) {
        for (int x = 0; x < a.w; x++) {
            const uint32_t colour = canvas_row(grid->picture, a.y + y)[a.x + x];
            const uint32_t other = canvas_row(grid->picture, b.y + y)[b.x + b.w - 1 - x];
            solid += colour != CANVAS_CLEAR;
            same += colour != CANVAS_CLEAR && colour == other;
        }
    }
    return 100 * same > SAME * solid;
}

/* Of four cells that are `stride` apart, the one that faces right: the later of two that mirror
 * each other. 0 if there is none. */
static int find_rightward(const struct volley_grid *grid, int stride)
{
    for (int right = DIRECTIONS - 1; right > 0; right--) {
        for (int left = 0; left < right; left++) {
            if (mirrors(grid, left * stride, right * stride) &&
                !mirrors(grid, right * stride, right * stride)) {
                return right * stride;
            }
        }
    }
    return 0;
}

/* A row or a column for each way in which it walks. */
static bool guess_walk(const struct volley_grid *grid, struct volley_cells *run)
{
    const int column = grid->columns == DIRECTIONS && grid->rows > 1 ? find_rightward(grid, 1) : 0;
    const int row =
        grid->rows >= DIRECTIONS && DIRECTIONS * grid->columns <= volley_grid_count(grid)
            ? find_rightward(grid, grid->columns)
            : 0;
    if (column > 0) {
        volley_guess_add_drawn(run, grid, column, DIRECTIONS, grid->columns);
    } else if (row > 0) {
        volley_guess_add_drawn(run, grid, row, grid->columns, 1);
    }
    return run->count > 0;
}

bool volley_guess_poses(const struct volley_grid *grid, const char *name,
                        struct volley_cells poses[VOLLEY_POSE_COUNT])
{
    const struct volley_doing doing = volley_words_doing(name);
    const int count = volley_grid_count(grid);
    struct volley_cells *stand = &poses[VOLLEY_POSE_STAND];
    struct volley_cells *run = &poses[VOLLEY_POSE_RUN];
    memset(poses, 0, VOLLEY_POSE_COUNT * sizeof *poses);
    if (!rect_empty(volley_grid_figure(grid, 0)) &&
        (volley_part_named(path_name(name)) == VOLLEY_PART_SHEET
             ? count <= VOLLEY_ORDERED_CELLS
             : count == VOLLEY_ORDERED_CELLS && !doing.known)) {
        return false;
    }
    const bool strip = grid->rows == 1 || grid->columns == 1;
    if (strip && doing.pose == VOLLEY_POSE_STAND) {
        volley_guess_add_drawn(stand, grid, 0, count, 1);
    } else if (strip) {
        volley_guess_add_drawn(run, grid, 0, count > 1 ? count : 0, 1);
    } else if (!guess_walk(grid, run)) {
        volley_guess_add_drawn(stand, grid, 0, grid->columns, 1);
        volley_guess_add_drawn(run, grid, grid->columns, grid->columns, 1);
    }
    if (stand->count == 0 && run->count > 0) {
        volley_cells_add(stand, run->items[0]);
    }
    return true;
}
