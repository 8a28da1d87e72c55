#include "games/volleyring/view/harbour.h"

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/palette.h"

enum {
    HAZE_TOP = 92,
    DECK_BOTTOM = 181,
    BEAM_HEIGHT = 4,
    PLANK_WIDTH = 16,
    PILE_SPACING = 48,
    SUN_X = 24,
    SUN_Y = 48,
    SUN_RADIUS = 13,
    LIGHTHOUSE_X = 224,
    LIGHTHOUSE_TOP = 70,
    LIGHTHOUSE_FOOT = 106,
    CLIFF_STEP = 4,
    WAVE_COUNT = 44,
    SCENERY_SEED = 7,
};

/* Fills one pixel in every `period` along each row, staggered, as the chip had no shades. */
static void dither(struct canvas *canvas, struct rect area, int period, uint32_t colour)
{
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            if ((x + y * period / 2) % period == 0) {
                canvas_plot(canvas, x, y, colour);
            }
        }
    }
}

static struct rect band(int top, int bottom)
{
    return (struct rect){0, top, VOLLEY_WIDTH, bottom - top};
}

static void paint_sky(struct canvas *canvas)
{
    canvas_fill(canvas, band(0, VOLLEY_HORIZON), MSX_CYAN);
    for (int y = HAZE_TOP, gap = 7; y < VOLLEY_HORIZON; y += gap, gap = int_max(gap - 1, 2)) {
        dither(canvas, band(y, y + 1), gap > 4 ? 2 : 1, MSX_WHITE);
    }
    const struct rect sun = {SUN_X - SUN_RADIUS, SUN_Y - SUN_RADIUS, 2 * SUN_RADIUS,
                             2 * SUN_RADIUS};
    canvas_ellipse(canvas, rect_inset(sun, -5), MSX_WHITE);
    dither(canvas, rect_inset(sun, -5), 2, MSX_CYAN);
    canvas_ellipse(canvas, rect_inset(sun, -1), MSX_WHITE);
    canvas_ellipse(canvas, sun, MSX_LIGHT_YELLOW);
}

static void paint_sea(struct canvas *canvas)
{
    canvas_fill(canvas, band(VOLLEY_HORIZON, VOLLEY_HEIGHT), MSX_LIGHT_BLUE);
    canvas_fill(canvas, band(VOLLEY_HORIZON, VOLLEY_HORIZON + 7), MSX_DARK_BLUE);
    for (int y = VOLLEY_HORIZON + 8, gap = 2; y < VOLLEY_HORIZON + 24; y += gap++) {
        dither(canvas, band(y, y + 1), gap > 4 ? 2 : 1, MSX_DARK_BLUE);
    }
    canvas_fill(canvas, band(DECK_BOTTOM, VOLLEY_HEIGHT), MSX_DARK_BLUE);
}

/* A grassy headland, from its heights at every CLIFF_STEP pixels. */
static void paint_cliff(struct canvas *canvas, int left, const int *heights, int count)
{
    struct rng rng = rng_make(SCENERY_SEED, SIM_STREAM_LOOKS);
    const int foot = VOLLEY_HORIZON + 4;
    for (int i = 0; i < (count - 1) * CLIFF_STEP; i++) {
        const int from = heights[i / CLIFF_STEP];
        const int slope = heights[i / CLIFF_STEP + 1] - from;
        const int height = from + slope * (i % CLIFF_STEP) / CLIFF_STEP;
        const int turf = int_min(height / 3, 6) + rng_range(&rng, 0, 1);
        const int crack = int_min(height - turf, rng_range(&rng, 0, height * 2 / 3));
        const int x = left + i;
        canvas_fill(canvas, (struct rect){x, foot - height, 1, height}, MSX_GREY);
        canvas_fill(canvas, (struct rect){x, foot - crack, 1, crack},
                    i % 3 == 0 ? MSX_LIGHT_BLUE : MSX_GREY);
        canvas_fill(canvas, (struct rect){x, foot - height, 1, turf + 1}, MSX_DARK_GREEN);
        canvas_fill(canvas, (struct rect){x, foot - height, 1, turf / 2}, MSX_LIGHT_GREEN);
        canvas_plot(canvas, x, foot - rng_range(&rng, 0, 1), MSX_WHITE);
    }
}

static void paint_cottage(struct canvas *canvas, int x, int foot, uint32_t wall)
{
    canvas_fill(canvas, (struct rect){x, foot - 6, 11, 6}, wall);
    for (int row = 0; row < 4; row++) {
        canvas_fill(canvas, (struct rect){x - 1 + row, foot - 7 - row, 13 - 2 * row, 1},
                    MSX_DARK_RED);
    }
    canvas_fill(canvas, (struct rect){x + 2, foot - 4, 2, 2}, MSX_DARK_BLUE);
    canvas_fill(canvas, (struct rect){x + 7, foot - 4, 2, 4}, MSX_DARK_BLUE);
}

static void paint_lighthouse(struct canvas *canvas)
{
    const int x = LIGHTHOUSE_X;
    const int top = LIGHTHOUSE_TOP;
    for (int row = 0; row < LIGHTHOUSE_FOOT - top; row++) {
        const int half = 4 + row / 12;
        const bool stripe = row / 7 % 2 == 1;
        canvas_fill(canvas, (struct rect){x - half, top + row, 2 * half, 1},
                    stripe ? MSX_DARK_BLUE : MSX_GREY);
        canvas_fill(canvas, (struct rect){x - half, top + row, 2 * half - 3, 1},
                    stripe ? MSX_LIGHT_BLUE : MSX_WHITE);
    }
    canvas_ellipse(canvas, (struct rect){x - 5, top - 12, 10, 9}, MSX_DARK_BLUE);
    canvas_fill(canvas, (struct rect){x - 4, top - 8, 8, 7}, MSX_DARK_BLUE);
    canvas_fill(canvas, (struct rect){x - 3, top - 7, 6, 5}, MSX_LIGHT_YELLOW);
    canvas_fill(canvas, (struct rect){x - 6, top - 2, 12, 2}, MSX_DARK_BLUE);
}

static void paint_land(struct canvas *canvas)
{
    static const int village[] = {27, 27, 26, 26, 25, 23, 22, 22, 21,
                                  19, 17, 17, 16, 15, 9,  7,  3,  0};
    static const int point[] = {0,  4,  6,  13, 16, 17, 18, 18, 18,
                                17, 17, 18, 20, 21, 22, 22, 23, 23};
    paint_cliff(canvas, 0, village, (int)COUNT_OF(village));
    paint_cottage(canvas, 20, 100, MSX_WHITE);
    paint_cottage(canvas, 34, 104, MSX_LIGHT_YELLOW);
    paint_cliff(canvas, VOLLEY_WIDTH - ((int)COUNT_OF(point) - 1) * CLIFF_STEP, point,
                (int)COUNT_OF(point));
    paint_lighthouse(canvas);
}

static void paint_pier(struct canvas *canvas)
{
    const int middle = VOLLEY_WIDTH / 2;
    canvas_fill(canvas, band(VOLLEY_DECK_TOP, DECK_BOTTOM), MSX_LIGHT_YELLOW);
    dither(canvas, band(VOLLEY_DECK_TOP, VOLLEY_DECK_TOP + 3), 2, MSX_DARK_YELLOW);
    for (int x = -middle; x <= middle; x += PLANK_WIDTH) {
        /* The planks fan out toward us. */
        canvas_line(canvas, middle + x, VOLLEY_DECK_TOP, middle + x * 5 / 4, DECK_BOTTOM,
                    MSX_DARK_RED);
    }
    canvas_fill(canvas, band(VOLLEY_DECK_TOP - 1, VOLLEY_DECK_TOP), MSX_BLACK);
    canvas_fill(canvas, band(DECK_BOTTOM, DECK_BOTTOM + BEAM_HEIGHT + 1), MSX_BLACK);
    canvas_fill(canvas, band(DECK_BOTTOM, DECK_BOTTOM + BEAM_HEIGHT), MSX_DARK_RED);
    dither(canvas, band(DECK_BOTTOM + BEAM_HEIGHT, VOLLEY_HEIGHT - 4), 2, MSX_BLACK);
    for (int x = PILE_SPACING / 6; x < VOLLEY_WIDTH; x += PILE_SPACING) {
        const struct rect pile = {x - 4, DECK_BOTTOM - 2, 8, VOLLEY_HEIGHT - DECK_BOTTOM + 3};
        canvas_fill(canvas, pile, MSX_DARK_RED);
        canvas_fill(canvas, (struct rect){pile.x, pile.y, 3, pile.h}, MSX_LIGHT_RED);
        dither(canvas, (struct rect){pile.x, VOLLEY_HEIGHT - 3, pile.w, 3}, 2, MSX_DARK_GREEN);
        canvas_outline(canvas, pile, MSX_BLACK);
    }
}

struct canvas volley_harbour_paint(void)
{
    struct canvas canvas = canvas_make(VOLLEY_WIDTH, VOLLEY_HEIGHT, NULL);
    paint_sky(&canvas);
    paint_sea(&canvas);
    paint_land(&canvas);
    paint_pier(&canvas);
    return canvas;
}

/* The x of something that crosses the picture again and again, a pixel every `slowness` ticks. */
static int drift(int start, int ticks, int slowness)
{
    const int margin = 2 * SPRITE_MAX_SIZE;
    return (start + margin + ticks / slowness) % (VOLLEY_WIDTH + margin) - margin;
}

static void draw_sky(const struct volley_art *art, struct canvas *canvas, int ticks)
{
    static const struct {
        int x;
        int y;
        int scale;
    } clouds[] = {{140, 30, 2}, {30, 62, 1}, {80, 44, 1}, {225, 44, 1}};
    for (size_t i = 0; i < COUNT_OF(clouds); i++) {
        const int scale = clouds[i].scale;
        const int x = drift(clouds[i].x, ticks, 48 / scale);
        sprite_draw_scaled(canvas, &art->cloud, x, clouds[i].y + scale, scale, MSX_GREY);
        sprite_draw_scaled(canvas, &art->cloud, x, clouds[i].y, scale, MSX_WHITE);
    }
    for (int i = 0; i < 3; i++) {
        const struct sprite *gull = &art->gulls[(ticks / 20 + i) % 2];
        sprite_draw(canvas, gull, drift(146 + 13 * i, ticks, 9), 74 + i % 2 * 6 - i, MSX_WHITE);
    }
}

static void draw_sea(const struct volley_art *art, struct canvas *canvas, int ticks)
{
    static const int swell[] = {0, 1, 2, 3, 3, 2, 1, 0};
    const int top = VOLLEY_HORIZON + 6;
    struct rng rng = rng_make(SCENERY_SEED, SIM_STREAM_LOOKS);
    for (int i = 0; i < WAVE_COUNT; i++) {
        const int x = rng_range(&rng, 0, VOLLEY_WIDTH);
        const int y = rng_range(&rng, top, VOLLEY_DECK_TOP - 3);
        const int half = swell[(ticks / 14 + i) % (int)COUNT_OF(swell)] * (y - top + 24) / 36;
        canvas_fill(canvas, (struct rect){x - half, y, 2 * half, 1},
                    i % 4 == 0 ? MSX_WHITE : MSX_CYAN);
    }
    const int x = drift(156, ticks, 30);
    sprite_draw(canvas, &art->sail, x, top - art->sail.height, MSX_LIGHT_RED);
    sprite_draw(canvas, &art->hull, x, top, MSX_WHITE);
}

void volley_harbour_draw(const struct canvas *still, const struct volley_art *art,
                         struct canvas *canvas, int ticks)
{
    canvas_paste(canvas, 0, 0, still);
    draw_sky(art, canvas, ticks);
    draw_sea(art, canvas, ticks);
}
