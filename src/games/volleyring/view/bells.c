#include "games/volleyring/view/bells.h"

#include "games/volleyring/rules/tuning.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/scenery.h"
#include "games/volleyring/view/sound.h"

enum {
    BELL_INSET = 13, /* From the edge of the picture to its middle. */
    BELL_TOP = 86,
    BELL_REACH = 6, /* How far from the wall a player can still ring it. */
    BELL_JUMP = 44, /* And how high they must be. */
    ECHO_TIME = 100,
    SWING_TIME = 36,
    RINGS_TO_CALL = 3,

    VISIT_TIME = 540,
    SURFACING_TIME = 56,
    SPOUT_DELAY = 108, /* The song's length. */
    WHALE_X = 134,
    WHALE_SCALE = 2,
    WATERLINE = 134,
    BLOWHOLE = 18,
    SPOUT_HEIGHT = 16,
    RAINBOW_RADIUS = 62,
    RAINBOW_STRIPE = 3,
    RAINBOW_PERCENT = 55,
};

static bool is_touched(const struct volley_state *state, int team)
{
    const int furthest = volley_tuning_of(state)->furthest;
    bool touched = false;
    for (int seat = team; seat < state->seat_count; seat += SIM_TEAMS) {
        const struct volley_player *player = &state->players[seat];
        touched = touched || (player->jump >= BELL_JUMP &&
                              -volley_depth(seat, player->x) >= furthest - BELL_REACH);
    }
    return touched;
}

static int bell_x(int team)
{
    return team == 0 ? BELL_INSET : VOLLEY_WIDTH - BELL_INSET;
}

void volley_bells_step(struct volley_bells *bells, const struct volley_state *state,
                       struct cues *cues)
{
    bells->whale = int_max(0, bells->whale - 1);
    for (int team = 0; team < SIM_TEAMS; team++) {
        struct volley_bell *bell = &bells->bells[team];
        const bool was_touched = bell->touched;
        bell->touched = is_touched(state, team);
        bell->echo = int_max(0, bell->echo - 1);
        if (was_touched || !bell->touched) {
            continue;
        }
        bell->rings = bell->echo > 0 ? bell->rings + 1 : 1;
        bell->echo = ECHO_TIME;
        volley_sound_play(cues, "bell.mml", bell_x(team));
        if (bell->rings >= RINGS_TO_CALL && bells->whale == 0) {
            bells->whale = VISIT_TIME;
            volley_sound_play(cues, "whale.mml", WHALE_X + BLOWHOLE);
        }
    }
}

static void draw_bell(const struct volley_bell *bell, int team, const struct volley_props *props,
                      struct volley_pen pen)
{
    const int age = ECHO_TIME - bell->echo;
    const int swing = age < SWING_TIME ? volley_sine(age) / 45 : 0;
    const int x = bell_x(team);
    const int length = BELL_INSET + 4;
    const struct rect arm = {team == 0 ? -1 : VOLLEY_WIDTH + 1 - length, BELL_TOP - 4, length, 3};
    volley_pen_fill(pen, arm, VOLLEY_INK);
    volley_pen_fill(pen, rect_inset(arm, 1), VOLLEY_MIST);

    const int left = x - props->bell.width / 2 + swing;
    volley_pen_fill(pen, (struct rect){x - 1 - swing, BELL_TOP + props->bell.height, 2, 3},
                    VOLLEY_INK);
    volley_pen_outline(pen, &props->bell, left, BELL_TOP);
    volley_pen_sprite(pen, &props->bell, left, BELL_TOP, VOLLEY_BRASS);
    volley_pen_fill(pen, (struct rect){left + 3, BELL_TOP + 1, 3, 6}, VOLLEY_GOLD);
    volley_pen_fill(pen, (struct rect){left + 3, BELL_TOP + 2, 1, 4}, VOLLEY_WHITE);
}

/* The part of a rainbow over the whale that lies within `spread` pixels of its crown. */
static void draw_rainbow(struct volley_pen pen, int spread)
{
    static const uint32_t stripes[] = {VOLLEY_RED, VOLLEY_GOLD, VOLLEY_GREEN, VOLLEY_SKY,
                                       VOLLEY_VIOLET};
    for (int dx = 0; dx < int_min(spread, RAINBOW_RADIUS); dx++) {
        int dy = RAINBOW_RADIUS;
        for (int i = 0; i <= (int)COUNT_OF(stripes); i++) {
            const int radius = RAINBOW_RADIUS - i * RAINBOW_STRIPE;
            const int top = dy;
            while (dy > 0 && dx * dx + dy * dy > radius * radius) {
                dy--;
            }
            for (int side = -1; i > 0 && side <= 1; side += 2) {
                const int x = WHALE_X + BLOWHOLE + (side < 0 ? -1 - dx : dx);
                const struct rect stripe = {x, VOLLEY_HORIZON - top, 1, top - dy};
                canvas_tint(pen.canvas, volley_pen_place(pen, stripe), stripes[i - 1],
                            RAINBOW_PERCENT);
            }
        }
    }
}

/* Drops that rise from the blowhole and fall away to both sides. */
static void draw_spout(struct volley_pen pen, int y, int age)
{
    const int flight = 40;
    for (int drop = 0; drop < flight; drop++) {
        const int time = (age + drop * 7) % flight;
        const int rise = SPOUT_HEIGHT + drop % 4 * 4;
        const int dx = (drop % 5 - 2) * time * time / (4 * flight);
        const int dy = rise * time * (flight * 3 / 2 - time) * 16 / (9 * flight * flight);
        volley_pen_fill(pen, (struct rect){WHALE_X + BLOWHOLE + dx, y - dy, 2, 2},
                        drop % 3 == 0 ? VOLLEY_SKY : VOLLEY_WHITE);
    }
}

static void draw_whale(int left, const struct volley_props *props, struct volley_pen pen)
{
    const int age = VISIT_TIME - left;
    const int height = props->whale_back.height * WHALE_SCALE;
    const int surfaced = int_min(int_min(age, left), SURFACING_TIME);
    const int y = WATERLINE - height * surfaced / SURFACING_TIME + age / 24 % 2;
    const int spouting = int_min(age - SPOUT_DELAY, left - SURFACING_TIME);
    if (spouting > 0) {
        draw_rainbow(pen, spouting);
        draw_spout(pen, y + 3 * WHALE_SCALE, age);
    }
    const struct rect clip = canvas_clip(
        pen.canvas, volley_pen_place(pen, (struct rect){0, 0, VOLLEY_WIDTH, WATERLINE}));
    sprite_draw_scaled(pen.canvas, &props->whale_back, pen.x + WHALE_X, pen.y + y, WHALE_SCALE,
                       VOLLEY_NAVY);
    sprite_draw_scaled(pen.canvas, &props->whale_face, pen.x + WHALE_X, pen.y + y, WHALE_SCALE,
                       VOLLEY_WHITE);
    pen.canvas->clip = clip;
    for (int x = -4; x < props->whale_back.width * WHALE_SCALE; x += 4) {
        const int ripple = (x / 4 + age / 10 + 1) % 2;
        volley_pen_fill(pen, (struct rect){WHALE_X + x, WATERLINE - 1 + ripple, 4, 2}, VOLLEY_MIST);
    }
}

void volley_bells_draw(const struct volley_bells *bells, const struct volley_props *props,
                       struct volley_pen pen)
{
    if (bells->whale > 0) {
        draw_whale(bells->whale, props, pen);
    }
    for (int team = 0; team < SIM_TEAMS; team++) {
        draw_bell(&bells->bells[team], team, props, pen);
    }
}
