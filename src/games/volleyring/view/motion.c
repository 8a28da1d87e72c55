#include "games/volleyring/view/motion.h"

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/scenery.h"

enum {
    SEED = 7,
    BEAT = 6,       /* Ticks. Everything moves on the beat, so most frames leave it all alone. */
    SKY_SPAN = 400, /* The sky's clouds and birds repeat this far apart. */
    CLOUD_SHADE = 0xD2ECF7,
    WAVE_SPACING = 14, /* Pixels of the canvas's width to each. */
    WAVE_TOP = VOLLEY_HORIZON + 10,
    WAVE_BOTTOM = 142,
    BOAT_LEFT = 80, /* It sails to and fro in the open water. */
    BOAT_RANGE = 96,
    FLAKE_SPACING = 9,
};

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

static void draw_water(const struct volley_props *props, struct volley_pen pen, int beats)
{
    static const int swell[] = {0, 0, 1, 2, 3, 3, 2, 1};
    const struct rect bounds = volley_pen_bounds(pen);
    struct rng rng = rng_make(SEED, SIM_STREAM_LOOKS);
    for (int i = 0; i < bounds.w / WAVE_SPACING; i++) {
        const int x = bounds.x + i * WAVE_SPACING + rng_range(&rng, 0, WAVE_SPACING);
        const int y = rng_range(&rng, WAVE_TOP, WAVE_BOTTOM);
        const int half = swell[(beats / 3 + i * 3) % (int)COUNT_OF(swell)];
        canvas_tint(pen.canvas, volley_pen_place(pen, (struct rect){x - half, y, 2 * half, 1}),
                    VOLLEY_WHITE, 60);
    }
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

void volley_motion_draw(enum volley_motion motion, const struct volley_props *props,
                        struct volley_pen pen, int ticks)
{
    const int beats = ticks / BEAT;
    if (motion == VOLLEY_MOTION_SEA) {
        draw_clouds(props, pen, beats);
        draw_gulls(props, pen, beats);
        draw_water(props, pen, beats);
    } else if (motion == VOLLEY_MOTION_BREEZE) {
        draw_clouds(props, pen, beats);
        draw_butterflies(props, pen, beats);
    } else if (motion == VOLLEY_MOTION_SNOW) {
        draw_snow(pen, beats);
    }
}
