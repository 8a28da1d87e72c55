#include "games/volleyring/view/celebration.h"

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/sound.h"

enum {
    FIREWORK_PERIOD = 26,
    HEARD_FIREWORKS = 10, /* The rest are silent, as the results may stay up for long. */
    CONFETTI_SPACING = 4, /* Pixels of the canvas's width to each piece. */
    CUP_DROP_TIME = 50,
    HALO_RADIUS = 30,
    HALO_RINGS = 3,
    HALO_PERCENT = 22,
};

void volley_celebration_step(int ticks, uint32_t colour, struct volley_sparks *sparks,
                             struct cues *cues)
{
    if (ticks % FIREWORK_PERIOD != 0) {
        return;
    }
    const uint32_t colours[] = {colour, VOLLEY_PINK, VOLLEY_GOLD, colour, VOLLEY_ORANGE};
    const int number = ticks / FIREWORK_PERIOD;
    struct rng rng = rng_make((uint64_t)number, SIM_STREAM_LOOKS);
    /* At both sides, where the results leave the sky in view. */
    const int inset = rng_range(&rng, -8, 36);
    struct volley_burst burst = {
        .x = number % 2 == 0 ? inset : VOLLEY_WIDTH - inset,
        .y = rng_range(&rng, 36, 84),
        .count = VOLLEY_DIRECTIONS,
        .speed = 560,
        .life = 48,
        .colour = colours[number % (int)COUNT_OF(colours)],
    };
    volley_sparks_add(sparks, burst);
    burst.count /= 2;
    burst.speed /= 2;
    burst.colour = VOLLEY_WHITE;
    volley_sparks_add(sparks, burst);
    if (number <= HEARD_FIREWORKS) {
        volley_sound_play(cues, "firework.mml", burst.x);
    }
}

void volley_celebration_draw_halo(int ticks, struct volley_figure winner, struct volley_pen pen)
{
    const int size = int_min(ticks, HALO_RADIUS);
    for (int ring = 0; ring < HALO_RINGS; ring++) {
        const int radius = size - ring * size / (2 * HALO_RINGS);
        const struct rect halo = {winner.x - radius, winner.y - VOLLEY_POSE_SIZE * 3 / 4 - radius,
                                  2 * radius, 2 * radius};
        volley_pen_tint_ellipse(pen, halo, VOLLEY_CREAM, HALO_PERCENT);
    }
}

/* It comes down to rest at that place. */
static void draw_cup(int ticks, int middle, int foot, const struct volley_props *props,
                     struct volley_pen pen)
{
    const int to_go = int_max(0, CUP_DROP_TIME - ticks);
    const int x = middle - props->cup.width / 2;
    const int y = foot - props->cup.height - to_go * to_go / 8;
    volley_pen_outline(pen, &props->cup, x, y);
    volley_pen_sprite(pen, &props->cup, x, y, VOLLEY_BRASS);
    volley_pen_sprite(pen, &props->cup_shine, x, y, VOLLEY_GOLD);
    volley_pen_fill(pen, (struct rect){x + 5, y + 2, 1, 4}, VOLLEY_WHITE);
}

static void draw_confetti(int ticks, uint32_t colour, struct volley_pen pen)
{
    const uint32_t colours[] = {colour, VOLLEY_WHITE, VOLLEY_PINK, colour, VOLLEY_GOLD, VOLLEY_RED};
    const struct rect bounds = volley_pen_bounds(pen);
    struct rng rng = rng_make(0, SIM_STREAM_LOOKS);
    for (int i = 0; i < bounds.w / CONFETTI_SPACING; i++) {
        const int fallen = ticks / 2 + ticks / (2 + i % 5) - rng_range(&rng, 0, bounds.h);
        const int turn = ticks / 3 + i * 5;
        const bool flat = turn / 2 % 2 == 0;
        if (fallen >= 0) {
            volley_pen_fill(pen,
                            (struct rect){bounds.x + i * CONFETTI_SPACING + volley_sine(turn) / 25,
                                          bounds.y + fallen % bounds.h, flat ? 3 : 2, flat ? 2 : 3},
                            colours[i % (int)COUNT_OF(colours)]);
        }
    }
}

/* Clear of every frame of a dance, so that the cup does not rattle. */
static int cup_foot(const struct volley_actor *actor, struct volley_figure winner)
{
    const int count = volley_pack_sheet(actor->pack)->poses[winner.pose].count;
    int foot = volley_cast_top(actor, winner);
    for (winner.frame = 0; winner.pose == VOLLEY_POSE_DANCE && winner.frame < count;
         winner.frame++) {
        foot = int_min(foot, volley_cast_top(actor, winner));
    }
    return foot;
}

void volley_celebration_draw(int ticks, struct volley_figure winner,
                             const struct volley_actor *actor, const struct volley_props *props,
                             struct volley_pen pen)
{
    draw_confetti(ticks, actor->colour, pen);
    draw_cup(ticks, winner.x, cup_foot(actor, winner), props, pen);
}
