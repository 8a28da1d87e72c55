#include "games/pong/view/tube.h"

#include <assert.h>

enum {
    GLASS = 0x030406,
    SHADES = 32,
    CORNER_SHADE = 6,
    SCANLINE_PERCENT = 70, /* Of the brightness of the lines beside it. */
    GLASS_PERCENT = 13,    /* Of full brightness, at the middle of the empty tube. */
    HALO_PERCENT = 30,
    GLOW_RINGS = 3,
};

uint32_t pong_tube_colour(enum pong_phosphor phosphor, int percent)
{
    static const uint32_t colours[PONG_PHOSPHORS] = {
        [PONG_WHITE] = 0xE4F0FF, [PONG_GREEN] = 0x55FF88, [PONG_AMBER] = 0xFFB93C};
    return canvas_mix(GLASS, colours[phosphor], percent);
}

/* The square of the distance from the middle, which is half of the shades' range at either end. */
static int falloff(int at, int size)
{
    const int distance = 2 * at - (size - 1);
    return (SHADES - 1 - CORNER_SHADE) * distance * distance / (2 * size * size);
}

void pong_tube_init(struct pong_tube *tube)
{
    for (int y = 0; y < PONG_TUBE_HEIGHT; y++) {
        const int percent = y % 2 == 0 ? 100 : SCANLINE_PERCENT;
        const int row_shade = SHADES - 1 - falloff(y, PONG_TUBE_HEIGHT);
        for (int x = 0; x < PONG_TUBE_WIDTH; x++) {
            tube->shades[y][x] =
                (uint8_t)((row_shade - falloff(x, PONG_TUBE_WIDTH)) * percent / 100);
        }
    }
}

void pong_tube_draw_glass(const struct pong_tube *tube, enum pong_phosphor phosphor,
                          struct canvas *canvas)
{
    assert(canvas->width == VIEW_MAX_WIDTH && canvas->height == VIEW_MAX_HEIGHT);
    const uint32_t brightest = pong_tube_colour(phosphor, GLASS_PERCENT);
    uint32_t palette[SHADES];
    for (int shade = 0; shade < SHADES; shade++) {
        palette[shade] = canvas_mix(GLASS, brightest, 100 * shade / (SHADES - 1));
    }
    for (int y = 0; y < PONG_TUBE_HEIGHT; y++) {
        uint32_t *pixels = canvas_row(canvas, PONG_TUBE_Y + y) + PONG_TUBE_X;
        for (int x = 0; x < PONG_TUBE_WIDTH; x++) {
            pixels[x] = palette[tube->shades[y][x]];
        }
    }
}

struct rect pong_tube_cells(int column, int row, int count)
{
    return (struct rect){PONG_TUBE_X + PONG_TUBE_MARGIN + column * FONT_SMALL_WIDTH,
                         PONG_TUBE_Y + row * FONT_SMALL_HEIGHT, count * FONT_SMALL_WIDTH,
                         FONT_SMALL_HEIGHT};
}

void pong_tube_draw_glow(struct canvas *canvas, struct rect rect, uint32_t colour, int percent)
{
    const struct rect clip = canvas_clip(canvas, PONG_TUBE_AREA);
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

/* The beam spreads along its line, so each character bleeds a pixel to either side. */
static void draw_halo(struct canvas *canvas, const char *line, int row, struct text_style style)
{
    for (int column = 0; line[column] != '\0'; column++) {
        if (line[column] != ' ') {
            const struct rect cell = pong_tube_cells(column, row, 1);
            text_draw_character(canvas, cell.x - 1, cell.y, style, (uint32_t)line[column]);
            text_draw_character(canvas, cell.x + 1, cell.y, style, (uint32_t)line[column]);
        }
    }
}

void pong_tube_draw_grid(const struct pong_grid *grid, enum pong_phosphor phosphor,
                         struct canvas *canvas)
{
    const struct text_style halo = {.colour = pong_tube_colour(phosphor, HALO_PERCENT)};
    const struct text_style lit = {.colour = pong_tube_colour(phosphor, 100)};
    for (int row = 0; row < PONG_LINES; row++) {
        const struct rect start = pong_tube_cells(0, row, 1);
        draw_halo(canvas, grid->lines[row], row, halo);
        text_draw(canvas, start.x, start.y, lit, grid->lines[row]);
    }
}
