#include "games/volleyring/rules/ring.h"
#include "games/volleyring/view/board.h"
#include "games/volleyring/view/harbour.h"
#include "games/volleyring/view/looks.h"
#include "games/volleyring/view/palette.h"

#include <stdlib.h>

enum {
    PLAYER_SCALE = VOLLEY_PLAYER_SIZE / VOLLEY_PATTERN_SIZE,
    RING_RADIUS = VOLLEY_RING_SIZE / 2,
    STRIDE = 10, /* Pixels run for each frame. */
    SPIN_START = 10,
    SPIN_FRAME_TIME = 4,
    REACTION_TIME = 45, /* Of the pause, spent cheering or slumping. */
    PODIUM_DISTANCE = 98,
    HOP_TIME = 32,
    HOP_HEIGHT = 18,
    REBOUND_TIME = 20,
    REBOUND_HEIGHT = 14,
    WOBBLE_TIME = 24,
    WARNING_TIME = 90, /* Before the ring drops, during which it trembles. */
};

static int hop(int time, int duration, int height)
{
    return 4 * height * time * (duration - time) / (duration * duration);
}

static enum volley_pose running_pose(int x)
{
    return x / STRIDE % 2 == 0 ? VOLLEY_RUN_1 : VOLLEY_RUN_2;
}

static enum volley_pose playing_pose(const struct volley_state *state, int seat)
{
    const struct volley_player *player = &state->players[seat];
    if (player->jump > 0) {
        const int frame = (player->airtime - SPIN_START) / SPIN_FRAME_TIME;
        const bool spins = player->airtime >= SPIN_START && frame <= VOLLEY_SPIN_FRAMES;
        if (spins && !player->touching) {
            return (enum volley_pose)(VOLLEY_SPIN + frame % VOLLEY_SPIN_FRAMES);
        }
        return VOLLEY_LEAP;
    }
    if (player->heading != 0) {
        return running_pose(player->x);
    }
    if (state->phase == VOLLEY_PAUSE && state->timer < REACTION_TIME) {
        return seat == state->server ? VOLLEY_CHEER : VOLLEY_SLUMP;
    }
    return VOLLEY_STAND;
}

/* Both run out from behind the results window. There the winner hops, and the loser sits down. */
static void celebrate(struct volley_figure *figure, const struct volley_state *state, int ticks)
{
    const struct volley_player *player = &state->players[figure->seat];
    const int speed = volley_tuning_of(state)->run_speed;
    const int way = volley_x_at_depth(figure->seat, -PODIUM_DISTANCE) - player->x;
    const int rested = ticks - abs(way) / speed;
    figure->x += int_clamp(way, -ticks * speed, ticks * speed);
    figure->y = int_min(VOLLEY_GROUND, figure->y + ticks * ticks / 4);
    if (rested < 0) {
        figure->facing = int_sign(way);
        figure->pose = running_pose(figure->x);
    } else if (figure->seat == state->server) {
        figure->pose = VOLLEY_CHEER;
        figure->y -= hop(rested % HOP_TIME, HOP_TIME, HOP_HEIGHT);
    } else {
        figure->pose = VOLLEY_SLUMP;
    }
}

static struct volley_figure figure_of(const struct volley_state *state, int seat, int celebration)
{
    const struct volley_player *player = &state->players[seat];
    struct volley_figure figure = {
        .seat = seat,
        .pose = playing_pose(state, seat),
        .facing = volley_facing(seat),
        .x = player->x + RING_RADIUS,
        .y = VOLLEY_GROUND - player->jump,
        .scale = PLAYER_SCALE,
    };
    if (celebration > 0) {
        celebrate(&figure, state, celebration);
    } else if (player->jump == 0 && player->heading != 0) {
        figure.facing = player->heading;
    }
    return figure;
}

/* It shrinks as its owner rises. */
static void draw_shadow(struct canvas *canvas, int x, int width, int height_above)
{
    const int half = int_max(3, width / 2 - height_above / 12);
    canvas_ellipse(canvas, (struct rect){x - half, VOLLEY_GROUND - 2, 2 * half, 5}, MSX_DARK_RED);
}

static void draw_landing_mark(const struct volley_state *state, struct canvas *canvas)
{
    const struct volley_ring landing = volley_ring_landing(state->ring, volley_tuning_of(state));
    if (volley_ring_fault(&landing) != VOLLEY_GROUNDED) {
        return;
    }
    const struct rect mark = {landing.x - 2, VOLLEY_GROUND - 3, VOLLEY_RING_SIZE + 4, 9};
    canvas_ellipse(canvas, mark, MSX_DARK_BLUE);
    canvas_ellipse(canvas, rect_inset(mark, 2), MSX_WHITE);
}

static void draw_net(const struct volley_art *art, int wobble, struct canvas *canvas)
{
    const int left = (VOLLEY_WIDTH - VOLLEY_NET_WIDTH) / 2;
    for (int y = VOLLEY_NET_TOP; y <= VOLLEY_GROUND; y++) {
        const int x = left + wobble * (VOLLEY_GROUND - y) / (VOLLEY_GROUND - VOLLEY_NET_TOP);
        canvas_fill(canvas, (struct rect){x - 1, y, VOLLEY_NET_WIDTH + 2, 1}, MSX_BLACK);
        sprite_draw(canvas, &art->net_row, x + y / 2 % 2, y, MSX_WHITE);
    }
    const struct rect tape = {left - 1 + wobble, VOLLEY_NET_TOP, VOLLEY_NET_WIDTH + 2, 5};
    const struct rect foot = {left - 4, VOLLEY_GROUND - 2, VOLLEY_NET_WIDTH + 8, 6};
    canvas_fill(canvas, tape, MSX_BLACK);
    canvas_fill(canvas, rect_inset(tape, 1), MSX_LIGHT_RED);
    canvas_fill(canvas, foot, MSX_BLACK);
    canvas_fill(canvas, rect_inset(foot, 1), MSX_GREY);
}

/* The rules leave the ring where the fault was. Here it falls from there, and bounces to rest. */
static int dead_ring_y(int y, int ticks)
{
    int time = 0;
    while (time < ticks && y + time * time / 8 < VOLLEY_FLOOR_Y) {
        time++;
    }
    y = int_min(y + time * time / 8, VOLLEY_FLOOR_Y);
    const int since = ticks - time;
    const int height = REBOUND_HEIGHT >> 2 * int_min(since / REBOUND_TIME, 2);
    return y - hop(since % REBOUND_TIME, REBOUND_TIME, height);
}

/* The ring as it is shown. `since_fault` is 0 while it is in play. */
static struct volley_ring shown_ring(const struct volley_state *state, int since_fault)
{
    struct volley_ring ring = state->ring;
    if (state->fault == VOLLEY_NETTED) {
        const int away = ring.x == VOLLEY_NET_X ? 1 : int_sign(ring.x - VOLLEY_NET_X);
        ring.x += away * int_min(since_fault, VOLLEY_RING_SIZE);
    }
    if (state->phase == VOLLEY_SERVE &&
        state->timer > volley_tuning_of(state)->serve_time - WARNING_TIME) {
        ring.x += state->timer / 3 % 2;
    }
    ring.y = dead_ring_y(ring.y, since_fault);
    return ring;
}

void volley_court_draw(const struct volley_looks *looks, const struct volley_state *state,
                       bool calm, struct canvas *canvas)
{
    static const int wobbles[] = {2, 0, -2, 0};
    const struct volley_effects *effects = &looks->effects;
    const int celebration = state->phase == VOLLEY_OVER ? effects->celebration : 0;
    const int since_fault = state->phase == VOLLEY_PAUSE ? state->timer : celebration;
    const bool netted = state->fault == VOLLEY_NETTED && since_fault < WOBBLE_TIME;
    const struct volley_ring ring = shown_ring(state, since_fault);
    const struct volley_figure figures[SIM_TEAMS] = {figure_of(state, 0, celebration),
                                                     figure_of(state, 1, celebration)};

    volley_harbour_draw(&looks->harbour, &looks->art, canvas, looks->ticks);
    if (!calm && effects->shake / 2 % 2 == 1) {
        const struct rect pier = {0, VOLLEY_DECK_TOP, VOLLEY_WIDTH, VOLLEY_HEIGHT};
        const struct rect clip = canvas_clip(canvas, pier);
        canvas_paste(canvas, 0, 2, &looks->harbour);
        canvas->clip = clip;
    }
    volley_bells_draw(&effects->bells, &looks->art, canvas);
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        draw_shadow(canvas, figures[seat].x, VOLLEY_PLAYER_SIZE - 4,
                    VOLLEY_GROUND - figures[seat].y);
    }
    if (state->phase == VOLLEY_RALLY) {
        draw_landing_mark(state, canvas);
    }
    draw_shadow(canvas, ring.x + RING_RADIUS, VOLLEY_RING_SIZE + 4, VOLLEY_FLOOR_Y - ring.y);
    draw_net(&looks->art, netted ? wobbles[since_fault / 2 % (int)COUNT_OF(wobbles)] : 0, canvas);
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        volley_cast_draw(&looks->cast, canvas, figures[seat]);
    }
    volley_sparks_draw(&effects->sparks, &looks->art, canvas);
    volley_board_draw(state, canvas);
    volley_art_draw_ring(&looks->art, canvas, ring.x, ring.y, 1, looks->ticks);
}
