#include "games/volleyring/packs/grid.h"

#include "core/base/memory.h"

#include <stdlib.h>

enum { USUAL_GAP = 2, LEAST_SUGGESTED = 8 };
/* In percent. */
enum { MOST_CUT = 60, LEAST_LIKENESS = 25, SURE_LIKENESS = 75, CLEARLY_BETTER = 40 };

static struct rect drawn_within(const struct canvas *picture, struct rect area)
{
    struct rect drawn = {0};
    area = rect_intersect(area, canvas_bounds(picture));
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint32_t *row = canvas_row(picture, y);
        int left = area.x;
        int right = area.x + area.w;
        while (left < right && row[left] == CANVAS_CLEAR) {
            left++;
        }
        while (left < right && row[right - 1] == CANVAS_CLEAR) {
            right--;
        }
        drawn = rect_union(drawn, (struct rect){left, y, right - left, 1});
    }
    return drawn;
}

static bool is_clear(const struct canvas *picture, bool down, int start, int length)
{
    return rect_empty(
        drawn_within(picture, down ? (struct rect){0, start, picture->width, length}
                                   : (struct rect){start, 0, length, picture->height}));
}

/* How many cells there are across the picture, or down it. 0 if they do not fit. */
static int count_along(const struct canvas *picture, bool down, int pitch)
{
    const int length = down ? picture->height : picture->width;
    const int whole = length / pitch;
    const int lacking = pitch - length % pitch;
    if (is_clear(picture, down, whole * pitch, pitch)) {
        return whole;
    }
    bool gapped = lacking <= int_max(USUAL_GAP, pitch / 4);
    for (int i = 1; i <= whole && gapped; i++) {
        gapped = is_clear(picture, down, i * pitch - lacking, lacking);
    }
    return gapped ? whole + 1 : 0;
}

bool volley_grid_lay(struct volley_grid *grid, const struct canvas *picture,
                     struct volley_size cell)
{
    *grid = (struct volley_grid){.picture = picture, .cell = cell};
    if (int_min(cell.w, cell.h) >= VOLLEY_LEAST_CELL &&
        int_max(cell.w, cell.h) <= VOLLEY_LARGEST_CELL) {
        grid->columns = count_along(picture, false, cell.w);
        grid->rows = count_along(picture, true, cell.h);
    }
    return volley_grid_count(grid) > 0;
}

struct rect volley_grid_cell(const struct volley_grid *grid, int cell)
{
    return (struct rect){cell % grid->columns * grid->cell.w, cell / grid->columns * grid->cell.h,
                         grid->cell.w, grid->cell.h};
}

struct rect volley_grid_figure(const struct volley_grid *grid, int cell)
{
    return drawn_within(grid->picture, volley_grid_cell(grid, cell));
}

/* A column of the picture, or a row. */
struct line {
    int solid;
    int joined; /* How firmly its solid pixels hold to those of the line before. */
};

struct profile {
    struct line *lines;
    int length;
};

static int bond(uint32_t solid, uint32_t neighbour)
{
    return (neighbour != CANVAS_CLEAR) + (neighbour == solid);
}

static void take_profiles(const struct canvas *picture, struct line *columns, struct line *rows)
{
    for (int y = 0; y < picture->height; y++) {
        const uint32_t *row = canvas_row(picture, y);
        for (int x = 0; x < picture->width; x++) {
            if (row[x] != CANVAS_CLEAR) {
                columns[x].solid++;
                columns[x].joined += x > 0 ? bond(row[x], row[x - 1]) : 0;
                rows[y].solid++;
                rows[y].joined += y > 0 ? bond(row[x], row[x - picture->width]) : 0;
            }
        }
    }
}

/* How much the cells' edges cut through figures: 0 for nothing, and about 100 for as much as a
 * line through the thick of each. */
static int cutting(struct profile profile, int pitch)
{
    int64_t cut = 0;
    int64_t thickest = 1;
    for (int edge = pitch; edge < profile.length; edge += pitch) {
        int most = 0;
        for (int at = edge - pitch / 2; at < int_min(edge + pitch / 2, profile.length); at++) {
            most = int_max(most, profile.lines[at].joined);
        }
        cut += profile.lines[edge].joined;
        thickest += most;
    }
    return (int)(100 * cut / thickest);
}

/* How like each cell is to the next, in percent. */
static int likeness(struct profile profile, int pitch)
{
    int64_t shared = 0;
    int64_t all = 1;
    for (int at = pitch; at < profile.length; at++) {
        shared += int_min(profile.lines[at].solid, profile.lines[at - pitch].solid);
        all += int_max(profile.lines[at].solid, profile.lines[at - pitch].solid);
    }
    return (int)(100 * shared / all);
}

/* How well the picture parts into cells of that pitch, or 0 if it does not. Figures that stand
 * apart need be little alike, but those that touch must be nearly the same. */
static int merit(struct profile profile, int pitch)
{
    const int cut = cutting(profile, pitch);
    const int alike = cut <= MOST_CUT ? likeness(profile, pitch) : 0;
    return alike >= int_min(LEAST_LIKENESS + 2 * cut, SURE_LIKENESS) ? 100 - cut : 0;
}

/* The least pitch that divides the picture, since its multiples do as well, unless one is clearly
 * better. 0 if there is none. */
static int even_pitch(struct profile profile)
{
    int best = 0;
    int to_beat = 0;
    for (int pitch = LEAST_SUGGESTED; pitch <= profile.length / 2; pitch++) {
        const int worth = profile.length % pitch == 0 ? merit(profile, pitch) : 0;
        if (worth > to_beat) {
            best = pitch;
            to_beat = worth + CLEARLY_BETTER;
        }
    }
    return best;
}

/* The same for cells that leave a strip over, or have gaps between them. */
static int uneven_pitch(const struct canvas *picture, bool down, struct profile profile)
{
    int best = 0;
    int to_beat = SURE_LIKENESS;
    int longest = int_min((profile.length + USUAL_GAP) / 2, VOLLEY_LARGEST_CELL);
    for (int pitch = LEAST_SUGGESTED; pitch <= longest; pitch++) {
        const int alike = cutting(profile, pitch) == 0 ? likeness(profile, pitch) : 0;
        if (alike > to_beat && count_along(picture, down, pitch) > 0) {
            best = pitch;
            to_beat = alike;
            longest = int_min(longest, pitch * 3 / 2);
        }
    }
    return best;
}

static int suggest_along(const struct canvas *picture, bool down, struct profile profile)
{
    int pitch = even_pitch(profile);
    pitch = pitch > 0 ? pitch : uneven_pitch(picture, down, profile);
    return pitch > 0 ? pitch : profile.length;
}

struct volley_size volley_grid_suggest(const struct canvas *picture)
{
    const struct profile across = {memory_new((size_t)picture->width, sizeof(struct line)),
                                   picture->width};
    const struct profile down = {memory_new((size_t)picture->height, sizeof(struct line)),
                                 picture->height};
    take_profiles(picture, across.lines, down.lines);
    const struct volley_size cell = {suggest_along(picture, false, across),
                                     suggest_along(picture, true, down)};
    free(across.lines);
    free(down.lines);
    return cell;
}

bool volley_grid_doubts(struct volley_size taken, struct volley_size likely)
{
    return likely.h != taken.h || likely.w % taken.w != 0;
}
