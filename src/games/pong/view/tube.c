#include "games/pong/view/tube.h"

#include <string.h>

enum {
    MARGIN = 2,    /* Narrow, as the edge of the glass is what shows the side walls. */
    CASE_EDGE = 5, /* Above and below the glass. */
    MOST_WIDTH = PONG_COLUMNS * FONT_LARGE_WIDTH + 2 * MARGIN,
    MOST_HEIGHT = PONG_LINES * FONT_LARGE_HEIGHT + MARGIN,
    WIDE_ROOM = 512,
    GLASS = 0x030406,
    SHADES = 32,
    CORNER_SHADE = 6,
    SCANLINE_PERCENT = 70, /* Of the brightness of the lines beside it. */
    GLASS_PERCENT = 13,    /* Of full brightness, at the middle of the empty tube. */
    HALO_PERCENT = 30,
    GLOW_RINGS = 3,
    BRICK_PERCENT = 75,
    WALL_PERCENT = 55,
    FAINT_PERCENT = 40,
};

bool pong_tube_is_upright(const struct pong_tube *tube)
{
    return tube->room.w < PONG_WIDTH;
}

struct pong_tube pong_tube_on(struct canvas *canvas, struct rect room, enum pong_phosphor phosphor)
{
    struct pong_tube tube = {canvas, rect_empty(room) ? canvas_bounds(canvas) : room,
                             .phosphor = phosphor};
    tube.font = tube.room.w >= WIDE_ROOM ? FONT_LARGE : FONT_SMALL;
    const int width = PONG_COLUMNS * text_cell_width((struct text_style){.font = tube.font});
    const int edge = CASE_EDGE + (pong_tube_is_upright(&tube) ? PONG_STRIP_HEIGHT : 0);
    tube.area =
        rect_centred(tube.room, width + 2 * MARGIN, int_min(tube.room.h - 2 * edge, MOST_HEIGHT));
    return tube;
}

uint32_t pong_tube_colour(const struct pong_tube *tube, int percent)
{
    static const uint32_t colours[PONG_PHOSPHORS] = {
        [PONG_WHITE] = 0xE4F0FF, [PONG_GREEN] = 0x55FF88, [PONG_AMBER] = 0xFFB93C};
    return canvas_mix(GLASS, colours[tube->phosphor], percent);
}

/* The square of the distance from the middle, which is half of the shades' range at either end. */
static int falloff(int at, int size)
{
    const int distance = 2 * at - (size - 1);
    return (SHADES - 1 - CORNER_SHADE) * distance * distance / (2 * size * size);
}

void pong_tube_draw_glass(const struct pong_tube *tube)
{
    const struct rect area = tube->area;
    const uint32_t brightest = pong_tube_colour(tube, GLASS_PERCENT);
    uint32_t palettes[2][SHADES];
    for (int shade = 0; shade < SHADES; shade++) {
        palettes[0][shade] = canvas_mix(GLASS, brightest, 100 * shade / (SHADES - 1));
        palettes[1][shade] = canvas_mix(GLASS, brightest, SCANLINE_PERCENT * shade / (SHADES - 1));
    }
    uint8_t dimming[MOST_WIDTH];
    for (int x = 0; x < area.w; x++) {
        dimming[x] = (uint8_t)falloff(x, area.w);
    }
    for (int y = 0; y < area.h; y++) {
        uint32_t *pixels = canvas_row(tube->canvas, area.y + y) + area.x;
        const int dimmed = falloff(y, area.h);
        /* Most rows are the same as the last but one. */
        if (y >= 2 && dimmed == falloff(y - 2, area.h)) {
            memcpy(pixels, canvas_row(tube->canvas, area.y + y - 2) + area.x,
                   (size_t)area.w * sizeof *pixels);
            continue;
        }
        for (int x = 0; x < area.w; x++) {
            pixels[x] = palettes[y % 2][SHADES - 1 - dimmed - dimming[x]];
        }
    }
}

/* The rows share out the tube's height, which need not be the font's. */
static struct rect cells(const struct pong_tube *tube, int column, int row, int count)
{
    const struct text_style style = {.font = tube->font};
    const int width = text_cell_width(style);
    const int height = text_cell_height(style);
    const int middle = (2 * row + 1) * (tube->area.h - MARGIN) / (2 * PONG_LINES);
    return (struct rect){tube->area.x + MARGIN + column * width, tube->area.y + middle - height / 2,
                         count * width, height};
}

struct rect pong_tube_spot(const struct pong_tube *tube, int column, int row, int count)
{
    const struct rect run = cells(tube, column, row, count);
    return (struct rect){run.x, run.y + run.h / 3, run.w - 1, run.h / 2 - 1};
}

void pong_tube_draw_glow(const struct pong_tube *tube, struct rect rect, uint32_t colour,
                         int percent)
{
    struct canvas *canvas = tube->canvas;
    const struct rect clip = canvas_clip(canvas, tube->area);
    /* Pairs of bars, one wider and one taller, pile up into a patch with rounded edges. */
    const int share = percent / (2 * GLOW_RINGS);
    for (int ring = 0; ring < GLOW_RINGS; ring++) {
        const struct rect outer = rect_inset(rect, -ring - 1);
        const int cut = ring + 1;
        canvas_tint(canvas, rect_centred(outer, outer.w, outer.h - 2 * cut), colour, share);
        canvas_tint(canvas, rect_centred(outer, outer.w - 2 * cut, outer.h), colour, share);
    }
    canvas->clip = clip;
}

/* The beam spreads along its line, so each mark on the court bleeds a pixel to either side. */
static void draw_marks(const struct pong_tube *tube, const struct pong_grid *grid, int row,
                       const uint32_t colours[PONG_INKS], bool halos)
{
    for (int column = 0; column < PONG_COLUMNS; column++) {
        const uint32_t mark = (uint32_t)grid->lines[row][column];
        if (mark == ' ') {
            continue;
        }
        const struct rect cell = cells(tube, column, row, 1);
        const struct text_style style = {
            canvas_mix(GLASS, colours[grid->inks[row][column]], halos ? HALO_PERCENT : 100),
            .font = tube->font};
        for (int bleed = -halos; bleed <= halos; bleed += 2) {
            text_draw_character(tube->canvas, cell.x + bleed, cell.y, style, mark);
        }
    }
}

void pong_tube_draw_grid(const struct pong_tube *tube, const struct pong_grid *grid,
                         const struct view_seat seats[SIM_MAX_SEATS])
{
    uint32_t colours[PONG_INKS] = {
        [PONG_INK_BRIGHT] = pong_tube_colour(tube, 100),
        [PONG_INK_BRICK] = pong_tube_colour(tube, BRICK_PERCENT),
        [PONG_INK_WALL] = pong_tube_colour(tube, WALL_PERCENT),
        [PONG_INK_FAINT] = pong_tube_colour(tube, FAINT_PERCENT),
    };
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        colours[seat] = seats[seat].colour;
    }
    /* Each line is written whole, so that it can be read as text, and then given its colours. */
    for (int row = 0; row < PONG_LINES; row++) {
        const struct rect start = cells(tube, 0, row, 1);
        text_draw(tube->canvas, start.x, start.y,
                  (struct text_style){colours[PONG_INK_BRIGHT], .font = tube->font},
                  grid->lines[row]);
        if (row != PONG_SCORE_LINE) {
            draw_marks(tube, grid, row, colours, true);
            draw_marks(tube, grid, row, colours, false);
        }
    }
}
