#include "games/joust/ui/art/scenery.h"

#include "core/base/rng.h"
#include "core/ui/theme.h"

#include <math.h>
#include <stdlib.h>

enum paint {
    PAINT_ZENITH = 0x12152E,
    PAINT_HORIZON = 0x4A3466,
    PAINT_FAR_HILLS = 0x322A58,
    PAINT_NEAR_HILLS = 0x232448,
    PAINT_STONE = 0x383C68,
    PAINT_STONE_SHADE = 0x2A2D52,
    PAINT_WOOD = 0x4A4068,
    PAINT_TURF = 0x2E6650,
    PAINT_TURF_SHADE = 0x204A40,
};

enum {
    SKY_BAND = 6,
    PIXELS_PER_STAR = 700,
    TOWER_WIDTH = 22,
    TOWER_HEIGHT = 44,
    WALL_WIDTH = 40,
    WALL_HEIGHT = 22,
    MERLON = 4,
    TENT_SPACING = 97,
    TENT_HEIGHT = 19,
    FENCE_HEIGHT = 8,
    FENCE_SPACING = 16,
    POLE_HEIGHT = 62,
    FLAG_WIDTH = 28,
    FLAG_HEIGHT = 13,
    FLAG_WAVE_TICKS = 7,
    SIGN_WIDTH = 34,
};

static void paint_sky(struct canvas *canvas, int ground)
{
    for (int y = 0; y < ground; y += SKY_BAND) {
        canvas_fill(canvas, (struct rect){0, y, canvas->width, SKY_BAND},
                    canvas_mix(PAINT_ZENITH, PAINT_HORIZON, 130 * y * y / (ground * ground)));
    }
    /* No stars at the very top, where they would pass for the caption's punctuation. */
    struct rng rng = rng_make(5, 0);
    for (int star = 0; star < canvas->width * ground / PIXELS_PER_STAR; star++) {
        const int x = rng_range(&rng, 0, canvas->width - 1);
        const int y = rng_range(&rng, FONT_LARGE_HEIGHT + 2, 2 * ground / 3);
        canvas_tint(canvas, (struct rect){x, y, 1, 1}, THEME_TEXT, rng_range(&rng, 10, 45));
    }
}

static void paint_hills(struct canvas *canvas, int ground, int height, uint32_t colour)
{
    for (int x = 0; x < canvas->width; x++) {
        const double swell = sin(x / (1.9 * height) + height) + 0.4 * sin(x / (0.7 * height));
        const int top = ground - height - (int)lround(swell * height / 4);
        canvas_fill(canvas, (struct rect){x, top, 1, ground - top}, colour);
    }
}

static void paint_tent(struct canvas *canvas, int x, int ground, uint32_t colour)
{
    enum { ROOF = 9, STRIPE = 3 };
    const int top = ground - TENT_HEIGHT;
    const uint32_t stripes[] = {canvas_mix(PAINT_NEAR_HILLS, colour, 28), PAINT_STONE};
    for (int dx = -ROOF - 1; dx <= ROOF + 1; dx++) {
        const int bottom = abs(dx) < ROOF ? ground : top + ROOF;
        const int slope = top + abs(dx) * 3 / 4;
        canvas_fill(canvas, (struct rect){x + dx, slope, 1, bottom - slope},
                    stripes[(abs(dx) + 1) / STRIPE % 2]);
    }
    canvas_fill(canvas, (struct rect){x - ROOF + 1, top + ROOF, 2 * ROOF - 1, 1}, PAINT_NEAR_HILLS);
    canvas_fill(canvas, (struct rect){x, top - 4, 1, 4}, PAINT_STONE);
    canvas_fill(canvas, (struct rect){x + 1, top - 4, 3, 2}, stripes[0]);
}

/* A rectangle measured from the side's own edge. */
static struct rect from_edge(const struct canvas *canvas, enum joust_side side, struct rect rect)
{
    rect.x = side == JOUST_LEFT ? rect.x : canvas->width - rect.x - rect.w;
    return rect;
}

static void paint_battlement(struct canvas *canvas, enum joust_side side, struct rect wall,
                             uint32_t colour)
{
    canvas_fill(canvas, from_edge(canvas, side, wall), colour);
    for (int x = wall.w - MERLON; x >= 0; x -= MERLON + 2) {
        const struct rect merlon = {wall.x + x, wall.y - 3, MERLON, 3};
        canvas_fill(canvas, from_edge(canvas, side, merlon), colour);
    }
    for (int y = 3, course = 0; y < wall.h; y += 5, course++) {
        for (int x = 2 + course % 2 * 5; x + 4 < wall.w; x += 11) {
            const struct rect joint = {wall.x + x, wall.y + y, 4, 1};
            canvas_tint(canvas, from_edge(canvas, side, joint), THEME_BACKGROUND, 25);
        }
    }
}

static void paint_camp(struct canvas *canvas, int ground, enum joust_side side)
{
    for (int x = TENT_SPACING; x < canvas->width / 2 - TENT_HEIGHT; x += TENT_SPACING * 3 / 4) {
        paint_tent(canvas, side == JOUST_LEFT ? x : canvas->width - 1 - x, ground - 3,
                   theme_side_colour((int)side));
    }
    paint_battlement(canvas, side, (struct rect){0, ground - WALL_HEIGHT, WALL_WIDTH, WALL_HEIGHT},
                     PAINT_STONE_SHADE);
    const struct rect tower = {0, ground - TOWER_HEIGHT, TOWER_WIDTH, TOWER_HEIGHT};
    paint_battlement(canvas, side, tower, PAINT_STONE);
    const struct rect window = {TOWER_WIDTH / 2 - 1, tower.y + 9, 3, 6};
    canvas_tint(canvas, from_edge(canvas, side, window), THEME_GOLD, 65);
    const struct rect door = {TOWER_WIDTH / 2 - 5, ground - 13, 10, 26};
    canvas_ellipse(canvas, from_edge(canvas, side, door), SCENERY_EARTH);
}

static void paint_lists(struct canvas *canvas, int ground)
{
    const int length = canvas->width - 2 * WALL_WIDTH;
    canvas_fill(canvas, (struct rect){WALL_WIDTH, ground - FENCE_HEIGHT, length, 1}, PAINT_WOOD);
    for (int x = length / 2 % FENCE_SPACING; x < length; x += FENCE_SPACING) {
        canvas_fill(canvas, (struct rect){WALL_WIDTH + x, ground - FENCE_HEIGHT, 1, FENCE_HEIGHT},
                    PAINT_WOOD);
    }
    canvas_fill(canvas, (struct rect){0, ground, canvas->width, canvas->height}, SCENERY_EARTH);
    canvas_fill(canvas, (struct rect){0, ground - 2, canvas->width, 5}, PAINT_TURF);
    struct rng rng = rng_make(0, 1);
    for (int x = 0; x < canvas->width; x += 2) {
        const int roots = rng_range(&rng, 1, SCENERY_TURF_DEPTH - 2);
        canvas_fill(canvas, (struct rect){x, ground + 2, 2, roots}, PAINT_TURF_SHADE);
        canvas_plot(canvas, x, ground - 2 - rng_chance(&rng, 20), PAINT_TURF);
    }
}

void scenery_paint(struct canvas *canvas, int ground)
{
    paint_sky(canvas, ground);
    paint_hills(canvas, ground, 27, PAINT_FAR_HILLS);
    paint_hills(canvas, ground, 15, PAINT_NEAR_HILLS);
    paint_camp(canvas, ground, JOUST_LEFT);
    paint_camp(canvas, ground, JOUST_RIGHT);
    paint_lists(canvas, ground);
}

/* Above the highest that the flag flies, and beyond the pole, where the knights' words never go. */
static void draw_spared_sign(struct canvas *canvas, struct rect sky, enum joust_side side)
{
    const struct rect sign = {side == JOUST_LEFT ? sky.x + 1 : sky.x + sky.w - SIGN_WIDTH - 1,
                              sky.y + sky.h - POLE_HEIGHT - FLAG_HEIGHT - 3, SIGN_WIDTH,
                              FLAG_HEIGHT};
    theme_box(canvas, sign, THEME_BAD);
    text_draw(canvas, sign.x + sign.w / 2 + 1, sign.y + 1,
              (struct text_style){.colour = THEME_BACKGROUND, .align = TEXT_ALIGN_CENTRE}, "safe!");
}

void scenery_draw_flag(struct canvas *canvas, struct rect sky, struct scenery_flag flag)
{
    static const int wave[] = {0, 0, 1, 1, 0, 0, -1, -1};
    const int outward = flag.side == JOUST_LEFT ? -1 : 1;
    const int pole = sky.x + (outward < 0 ? SCENERY_POLE_X : sky.w - 1 - SCENERY_POLE_X);
    const int ground = sky.y + sky.h;
    canvas_fill(canvas, (struct rect){pole, ground - POLE_HEIGHT, 1, POLE_HEIGHT}, THEME_TEXT);
    canvas_fill(canvas, (struct rect){pole - 1, ground - POLE_HEIGHT - 2, 3, 3}, THEME_GOLD);

    const int travel = POLE_HEIGHT - FLAG_HEIGHT - 3;
    const int top = ground - FLAG_HEIGHT - flag.height * travel / JOUST_FLAG_VALUE;
    const uint32_t cloth = flag.spared ? THEME_BAD
                                       : canvas_mix(theme_side_colour((int)flag.side),
                                                    flag.lit ? THEME_TEXT : THEME_LINE,
                                                    flag.lit || flag.height == 0 ? 55 : 0);
    for (int i = 0; i < FLAG_WIDTH; i++) {
        const int phase = int_wrap(i / 3 - flag.ticks / FLAG_WAVE_TICKS, (int)COUNT_OF(wave));
        const int lift = i < 2 || flag.height == 0 ? 0 : wave[phase];
        const struct rect strip = {pole + outward * (i + 1), top + lift, 1, FLAG_HEIGHT};
        const int notch = int_max(0, 2 * (i - FLAG_WIDTH + 4) - 1);
        const int band = notch == 0 ? FLAG_HEIGHT : (FLAG_HEIGHT - notch) / 2;
        const uint32_t colour = canvas_mix(cloth, THEME_BACKGROUND, lift > 0 ? 12 : 0);
        canvas_fill(canvas, (struct rect){strip.x, strip.y, 1, band}, colour);
        canvas_fill(canvas, (struct rect){strip.x, strip.y + FLAG_HEIGHT - band, 1, band}, colour);
    }
    text_printf(canvas, pole + outward * (FLAG_WIDTH / 2 - 2) + 1, top + 1,
                (struct text_style){.colour = THEME_BACKGROUND, .align = TEXT_ALIGN_CENTRE}, "%d",
                flag.height);
    if (flag.spared) {
        draw_spared_sign(canvas, sky, flag.side);
    }
}
