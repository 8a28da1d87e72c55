#include "games/volleyring/view/motion.h"

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/scenery.h"

#include <stdlib.h>

enum {
    SEED = 7,
    BEAT = 6,       /* Ticks. Everything moves on the beat, so most frames leave it all alone. */
    SKY_SPAN = 400, /* The sky's clouds and birds repeat this far apart. */
    CLOUD_SHADE = 0xD2ECF7,
    WAVE_SPACING = 14, /* Pixels of the water's width to each. */
    WAVE_TOP = VOLLEY_HORIZON + 10,
    SEA_DEPTH = 16,
    BOAT_LEFT = 80, /* It sails to and fro in the open water. */
    BOAT_RANGE = 96,
    FLAKE_SPACING = 9,
    PETAL_SPACING = 16,
    STAR_SPACING = 14,
    LOWEST_STAR = 76,
    STARLIGHT = 0x8FA8D8,
    DARK_GREEN = 0x60, /* A colour with less green than this is dark. */
    WIRE = 0x2E2858,
    SWAG_WIDTH = 64, /* Of a string of bulbs, from hook to hook. */
    SWAG_TOP = 30,
    SWAG_DROP = 10,
    BULB_PITCH = 8,
    FOOTLIGHTS = VOLLEY_GROUND + 15,
    RAIN_SPACING = 64,
    RAIN_SPEED = 21, /* Pixels a beat. It goes a third as far sideways. */
    PARAPET = 146,
    SPRAY_TIME = 14, /* Beats. */
    SPRAY_DROPS = 14,
};

#define BAY ((struct rect){32, WAVE_TOP, VOLLEY_WIDTH - 64, 10})

/* Something that crosses the sky again and again, having gone `distance` from x 0. */
static void draw_drifter(struct volley_pen pen, const struct sprite *sprite, int distance, int y,
                         uint32_t colour)
{
    const struct rect bounds = volley_pen_bounds(pen);
    const int first = bounds.x - sprite->width;
    for (int x = first + int_wrap(distance - first, SKY_SPAN); x < bounds.x + bounds.w;
         x += SKY_SPAN) {
        volley_pen_sprite(pen, sprite, x, y, colour);
    }
}

static void draw_clouds(const struct volley_props *props, struct volley_pen pen, int beats)
{
    static const struct {
        int x;
        int y;
        int beats; /* To go a pixel. */
    } clouds[] = {{140, 40, 6}, {70, 44, 9},  {270, 22, 5},
                  {-30, 36, 8}, {20, -50, 5}, {190, -90, 7}};
    for (size_t i = 0; i < COUNT_OF(clouds); i++) {
        const struct sprite *cloud = &props->clouds[i % COUNT_OF(props->clouds)];
        const int distance = clouds[i].x + beats / clouds[i].beats;
        draw_drifter(pen, cloud, distance, clouds[i].y + 2, CLOUD_SHADE);
        draw_drifter(pen, cloud, distance, clouds[i].y, VOLLEY_WHITE);
    }
}

static void draw_gulls(const struct volley_props *props, struct volley_pen pen, int beats)
{
    for (int i = 0; i < 3; i++) {
        draw_drifter(pen, &props->gulls[(beats / 3 + i) % 2], 100 + 13 * i + beats / 2,
                     78 + i % 2 * 6 - i, VOLLEY_WHITE);
    }
}

static void draw_waves(struct rect water, struct volley_pen pen, int beats)
{
    static const int swell[] = {0, 0, 1, 2, 3, 3, 2, 1};
    struct rng rng = rng_make(SEED, SIM_STREAM_LOOKS);
    for (int i = 0; i < water.w / WAVE_SPACING; i++) {
        const int x = water.x + i * WAVE_SPACING + rng_range(&rng, 0, WAVE_SPACING);
        const int y = rng_range(&rng, water.y, water.y + water.h);
        const int half = swell[(beats / 3 + i * 3) % (int)COUNT_OF(swell)];
        canvas_tint(pen.canvas, volley_pen_place(pen, (struct rect){x - half, y, 2 * half, 1}),
                    VOLLEY_WHITE, 60);
    }
}

static void draw_sea(const struct volley_props *props, struct volley_pen pen, int beats)
{
    const struct rect bounds = volley_pen_bounds(pen);
    draw_waves((struct rect){bounds.x, WAVE_TOP, bounds.w, SEA_DEPTH}, pen, beats);
    const int leg = (BOAT_RANGE * 3 / 4 + beats / 8) % (2 * BOAT_RANGE);
    const int x = BOAT_LEFT + int_min(leg, 2 * BOAT_RANGE - leg);
    const int deck = VOLLEY_HORIZON + 3;
    volley_pen_sprite(pen, &props->sail, x, deck - props->sail.height, VOLLEY_CREAM);
    volley_pen_sprite(pen, &props->hull, x, deck, VOLLEY_NAVY);
}

static void draw_butterflies(const struct volley_props *props, struct volley_pen pen, int beats)
{
    static const uint32_t colours[] = {VOLLEY_GOLD, VOLLEY_WHITE, VOLLEY_PINK};
    for (int i = 0; i < (int)COUNT_OF(colours); i++) {
        const int y = VOLLEY_GROUND + 10 + i + volley_sine(beats / 2 + 5 * i) / 40;
        draw_drifter(pen, &props->butterflies[(beats + i) % 2], 30 + 140 * i + beats / (i + 1), y,
                     colours[i]);
    }
}

static void draw_snow(struct volley_pen pen, int beats)
{
    const struct rect bounds = volley_pen_bounds(pen);
    struct rng rng = rng_make(SEED, SIM_STREAM_LOOKS);
    for (int i = 0; i < bounds.w / FLAKE_SPACING; i++) {
        const int size = i % 4 == 0 ? 2 : 1;
        const int x = bounds.x + i * FLAKE_SPACING + volley_sine(beats / 3 + i * 7) / 30;
        const int y = bounds.y + (rng_range(&rng, 0, bounds.h) + beats * size) % bounds.h;
        volley_pen_fill(pen, (struct rect){x, y, size, size},
                        size > 1 ? VOLLEY_WHITE : VOLLEY_MIST);
    }
}

/* Each turns over as it falls. */
static void draw_petals(struct volley_pen pen, int beats)
{
    const struct rect bounds = volley_pen_bounds(pen);
    struct rng rng = rng_make(SEED, SIM_STREAM_LOOKS);
    for (int i = 0; i < bounds.w / PETAL_SPACING; i++) {
        const int gone = i * PETAL_SPACING + beats / (1 + i % 2) + volley_sine(beats / 2 + i) / 40;
        const int x = bounds.x + int_wrap(gone, bounds.w);
        const int y = bounds.y + (rng_range(&rng, 0, bounds.h) + beats) % bounds.h;
        volley_pen_fill(pen, (struct rect){x, y, 2, 1}, VOLLEY_WHITE);
        volley_pen_fill(pen, (struct rect){x + (beats / 3 + i) % 3 - 1, y + 1, 2, 1}, VOLLEY_PINK);
    }
}

static bool is_dark(struct volley_pen pen, int x, int y)
{
    const int row = int_clamp(pen.y + y, 0, pen.canvas->height - 1);
    return (canvas_row(pen.canvas, row)[pen.x + x] >> 8 & 0xFF) < DARK_GREEN;
}

/* None shows in front of something bright, such as a moon. */
static void draw_stars(struct volley_pen pen, int beats)
{
    static const int rays[] = {0, 0, 0, 0, 0, 0, 1, 1, 2, 1, 1};
    const struct rect bounds = volley_pen_bounds(pen);
    struct rng rng = rng_make(SEED, SIM_STREAM_LOOKS);
    for (int i = 0; i < bounds.w / STAR_SPACING; i++) {
        const int x = bounds.x + i * STAR_SPACING + rng_range(&rng, 0, STAR_SPACING - 1);
        const int y = rng_range(&rng, bounds.y, LOWEST_STAR);
        const int ray = rays[(beats / 2 + i * 4) % (int)COUNT_OF(rays)];
        if (is_dark(pen, x, y)) {
            volley_pen_fill(pen, (struct rect){x - ray, y, 2 * ray + 1, 1}, STARLIGHT);
            volley_pen_fill(pen, (struct rect){x, y - ray, 1, 2 * ray + 1}, STARLIGHT);
            volley_pen_fill(pen, (struct rect){x, y, 1, 1}, VOLLEY_WHITE);
        }
    }
}

static void draw_bulb(struct volley_pen pen, int x, int y, uint32_t colour, bool bright)
{
    if (bright) {
        volley_pen_tint_ellipse(pen, (struct rect){x - 2, y - 2, 6, 6}, colour, 35);
    }
    volley_pen_fill(pen, (struct rect){x, y, 2, 2}, bright ? VOLLEY_CREAM : colour);
}

/* Every fourth bulb is bright, and the brightness runs along the string. */
static void draw_lights(struct volley_pen pen, int beats)
{
    static const uint32_t colours[] = {VOLLEY_GOLD, VOLLEY_PINK, VOLLEY_SKY};
    const struct rect bounds = volley_pen_bounds(pen);
    for (int x = bounds.x; x < bounds.x + bounds.w; x++) {
        const int y = SWAG_TOP + volley_hop(int_wrap(x, SWAG_WIDTH), SWAG_WIDTH, SWAG_DROP);
        canvas_plot(pen.canvas, pen.x + x, pen.y + y, WIRE);
        if (x % BULB_PITCH == 0) {
            const int bulb = x / BULB_PITCH;
            const uint32_t colour = colours[int_wrap(bulb, (int)COUNT_OF(colours))];
            const bool bright = int_wrap(bulb - beats / 4, 4) == 0;
            draw_bulb(pen, x - 1, y + 1, colour, bright);
            draw_bulb(pen, x - 1, FOOTLIGHTS, VOLLEY_BRASS, bright);
        }
    }
}

/* Drops fall in pairs, side by side, since a second in the same rows costs little. */
static void draw_rain(struct volley_pen pen, int beats)
{
    const struct rect bounds = volley_pen_bounds(pen);
    struct rng rng = rng_make(SEED, SIM_STREAM_LOOKS);
    for (int i = 0; i < bounds.w / RAIN_SPACING; i++) {
        const int fallen = rng_range(&rng, 0, bounds.h) + beats * RAIN_SPEED;
        const int x = bounds.x + int_wrap(rng_range(&rng, 0, bounds.w) - fallen / 3, bounds.w);
        for (int part = 0; part < 4; part++) {
            const int low = part % 2;
            const struct rect streak = {x + part / 2 * (5 + (beats + i) % 7) - low,
                                        bounds.y + fallen % bounds.h + 3 * low, 1, 3};
            canvas_tint(pen.canvas, volley_pen_place(pen, streak), VOLLEY_MIST,
                        85 - 35 * (part / 2));
        }
    }
}

/* One wave after another breaks behind the wall, each in a place of its own. */
static void draw_spray(struct volley_pen pen, int beats)
{
    const int time = beats % (2 * SPRAY_TIME);
    const int x = beats / (2 * SPRAY_TIME) * 97 % VOLLEY_WIDTH;
    struct rng rng = rng_make(SEED, SIM_STREAM_LOOKS);
    for (int i = -SPRAY_DROPS; i <= SPRAY_DROPS && time < SPRAY_TIME; i++) {
        const int rise = volley_hop(time, SPRAY_TIME, rng_range(&rng, 6, 36 - 2 * abs(i)));
        const int size = i % 2 == 0 ? 2 : 1;
        const struct rect drop = {x + i * (4 + time) / 10, PARAPET - size - rise, size, size};
        volley_pen_fill(pen, drop, size > 1 ? VOLLEY_WHITE : VOLLEY_MIST);
    }
}

void volley_motion_draw(enum volley_motion motion, const struct volley_props *props,
                        struct volley_pen pen, int ticks, bool calm)
{
    const int beats = ticks / BEAT;
    switch (motion) {
    case VOLLEY_MOTION_SEA:
        draw_clouds(props, pen, beats);
        draw_gulls(props, pen, beats);
        draw_sea(props, pen, beats);
        break;
    case VOLLEY_MOTION_BREEZE:
        draw_clouds(props, pen, beats);
        draw_butterflies(props, pen, beats);
        break;
    case VOLLEY_MOTION_SNOW:
        draw_snow(pen, beats);
        break;
    case VOLLEY_MOTION_GULLS:
        draw_gulls(props, pen, beats);
        draw_waves(BAY, pen, beats);
        break;
    case VOLLEY_MOTION_PETALS:
        draw_petals(pen, beats);
        break;
    case VOLLEY_MOTION_STARS:
        draw_stars(pen, calm ? 0 : beats);
        break;
    case VOLLEY_MOTION_LIGHTS:
        draw_lights(pen, calm ? 0 : beats);
        break;
    case VOLLEY_MOTION_STORM:
        if (!calm) {
            draw_rain(pen, beats);
        }
        draw_spray(pen, beats);
        break;
    default:
        break;
    }
}
