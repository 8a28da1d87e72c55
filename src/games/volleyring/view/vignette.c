#include "games/volleyring/view/vignette.h"

#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/weather.h"

#include <stdlib.h>

enum {
    WIDTH = VIEW_VARIANT_WIDTH,
    MIDDLE = WIDTH / 2,
    GROUND = 27,
    NET_HEIGHT = 10,
    POST = 15, /* From the net to a player. */
    PLAYER_HEIGHT = 8,
    STRIKE_Y = 12, /* Of a ring on the head of a player who has jumped. */
    CROSSING = 48, /* Ticks that a ring takes. */
    DAY = 0x6FC3F5,
    PLANKS = 0xDDB070,
};

static void draw_court(struct volley_pen pen, uint32_t sky, uint32_t floor)
{
    for (int band = 0; band < 4; band++) {
        volley_pen_fill(pen, (struct rect){0, 7 * band, WIDTH, 7},
                        canvas_mix(sky, sky == DAY ? VOLLEY_WHITE : VOLLEY_VIOLET, 10 * band));
    }
    volley_pen_fill(pen, (struct rect){0, GROUND - 1, WIDTH, 4}, floor);
    volley_pen_fill(pen, (struct rect){0, GROUND + 3, WIDTH, 2}, canvas_mix(floor, VOLLEY_INK, 40));
}

static void draw_net(struct volley_pen pen, int height)
{
    const int top = GROUND + 1 - height;
    volley_pen_fill(pen, (struct rect){MIDDLE - 2, top, 4, height}, VOLLEY_INK);
    volley_pen_fill(pen, (struct rect){MIDDLE - 1, top + 1, 2, 2}, VOLLEY_RED);
    for (int y = top + 3; y < GROUND; y++) {
        volley_pen_fill(pen, (struct rect){MIDDLE - (y - top) % 2, y, 1, 1}, VOLLEY_WHITE);
    }
}

/* By its middle. */
static void draw_ring(struct volley_pen pen, int x, int y, uint32_t colour)
{
    const struct rect ring = {x - 4, y - 4, 9, 9};
    canvas_ellipse(pen.canvas, ring, VOLLEY_INK);
    canvas_ellipse(pen.canvas, rect_inset(ring, 1), colour);
    volley_pen_fill(pen, (struct rect){x, y - 3, 1, 7}, VOLLEY_WHITE);
    volley_pen_fill(pen, (struct rect){x - 3, y, 7, 1}, VOLLEY_WHITE);
    volley_pen_fill(pen, (struct rect){x - 1, y - 1, 3, 3}, VOLLEY_INK);
}

/* Whoever stands on that side of the net, and faces it. */
static void draw_player(struct volley_pen pen, int x, int jump)
{
    const bool left = x < MIDDLE;
    const struct rect body = {x - 4, GROUND + 1 - PLAYER_HEIGHT - jump, 8, PLAYER_HEIGHT};
    volley_pen_box(pen, body, VOLLEY_INK);
    volley_pen_fill(pen, rect_inset(body, 1), left ? VOLLEY_GOLD : VOLLEY_GREEN);
    for (int eye = 0; eye < 2; eye++) {
        volley_pen_fill(pen, (struct rect){x - 2 + left + 2 * eye, body.y + 2, 1, 2}, VOLLEY_INK);
    }
}

/* The height of a jump whose top is at tick 0 of each `period`. */
static int jump_at(int ticks, int period, int duration, int height)
{
    const int time = (ticks + duration / 2) % period;
    return time < duration ? volley_hop(time, duration, height) : 0;
}

static void draw_players(struct volley_pen pen, int ticks, int period)
{
    draw_player(pen, MIDDLE - POST, jump_at(ticks, period, 20, 5));
    draw_player(pen, MIDDLE + POST,
                jump_at(ticks + (period == CROSSING ? 0 : CROSSING), period, 20, 5));
}

/* A ring that leaves the left player at tick 0, and goes to and fro. */
static void draw_rally(struct volley_pen pen, int ticks, int arc, uint32_t colour)
{
    const int time = ticks % CROSSING;
    const int way = ticks / CROSSING % 2 == 0 ? 1 : -1;
    draw_ring(pen, MIDDLE + way * (2 * POST * time / CROSSING - POST),
              STRIKE_Y - volley_hop(time, CROSSING, arc), colour);
}

static void draw_two_rings(struct volley_pen pen, int ticks)
{
    draw_court(pen, DAY, PLANKS);
    draw_net(pen, NET_HEIGHT);
    draw_rally(pen, ticks, 8, VOLLEY_RED);
    draw_rally(pen, ticks + CROSSING, 1, VOLLEY_BLUE);
    draw_players(pen, ticks, CROSSING);
}

static void draw_low_gravity(struct volley_pen pen, int ticks)
{
    draw_court(pen, VOLLEY_INK, VOLLEY_VIOLET);
    for (int i = 0; i < 9; i++) {
        volley_pen_fill(pen, (struct rect){2 + i * 21 % 46, 1 + i * 7 % 19, 1, 1}, VOLLEY_CREAM);
    }
    draw_net(pen, NET_HEIGHT);
    draw_ring(pen, MIDDLE + volley_cosine(ticks / 12) / 20, 7 + volley_sine(ticks / 12) / 45,
              VOLLEY_RED);
    draw_player(pen, MIDDLE - POST, jump_at(ticks, 160, 150, 16));
    draw_player(pen, MIDDLE + POST, jump_at(ticks + 60, 160, 150, 16));
}

/* A ring on a straight dash, with its trail. `time` is out of 12. */
static void draw_dash(struct volley_pen pen, struct rect line, int time, uint32_t trail)
{
    time = int_min(time, 12);
    for (int past = 0; past < time; past++) {
        const int size = 1 + past / 3;
        volley_pen_fill(pen,
                        (struct rect){line.x + line.w * past / 12 - size / 2,
                                      line.y + line.h * past / 12 - size / 2, size, size},
                        trail);
    }
    draw_ring(pen, line.x + line.w * time / 12, line.y + line.h * time / 12, VOLLEY_RED);
}

static void draw_low_net(struct volley_pen pen, int ticks)
{
    const int time = (ticks + 24) % 80;
    draw_court(pen, DAY, PLANKS);
    draw_net(pen, 6);
    draw_dash(pen, (struct rect){11, 6, 30, 18}, int_max(0, time - 12), VOLLEY_WHITE);
    draw_player(pen, 6, jump_at(time + 68, 80, 36, 10));
}

static void draw_high_net(struct volley_pen pen, int ticks)
{
    draw_court(pen, DAY, PLANKS);
    draw_net(pen, 18);
    draw_rally(pen, ticks, 8, VOLLEY_RED);
    draw_players(pen, ticks, 2 * CROSSING);
}

static void draw_moving_net(struct volley_pen pen, int ticks)
{
    const int time = ticks % 120;
    const int height = 6 + abs(time - 60) * 16 / 60;
    draw_court(pen, DAY, PLANKS);
    draw_net(pen, height);
    for (int row = 0; row < 6; row++) {
        const int half = row < 3 ? row : 0;
        for (int way = -1; way <= 1; way += 2) {
            volley_pen_fill(pen,
                            (struct rect){MIDDLE + 7 - half, 11 + way * (7 - row), 2 * half + 1, 1},
                            (way < 0) == (time >= 60) ? VOLLEY_INK : VOLLEY_WHITE);
        }
    }
    draw_player(pen, MIDDLE - POST, 0);
    draw_player(pen, MIDDLE + POST, 0);
}

static void draw_wind(struct volley_pen pen, int ticks)
{
    const int way = ticks / 150 % 2 == 0 ? 1 : -1;
    draw_court(pen, DAY, PLANKS);
    for (int i = 0; i < 5; i++) {
        const int x = int_wrap(way * ticks + 23 * i, WIDTH + 8) - 8;
        volley_pen_fill(pen, (struct rect){x, 2 + 5 * i, 8, 1}, VOLLEY_WHITE);
    }
    const int x = MIDDLE - 12 * way;
    volley_weather_draw_flag((struct volley_flag){x + way, 5, 22 * way, 10, VOLLEY_MAX_WIND}, ticks,
                             pen);
    volley_pen_fill(pen, (struct rect){x - 1, 2, 3, GROUND - 1}, VOLLEY_INK);
    volley_pen_fill(pen, (struct rect){x, 3, 1, GROUND - 3}, VOLLEY_MIST);
}

static void draw_ice(struct volley_pen pen, int ticks)
{
    const int time = (ticks + 30) % 120;
    const int x = 5 + volley_hop(int_min(time, 70), 140, 30);
    draw_court(pen, VOLLEY_NAVY, VOLLEY_SKY);
    for (int i = 0; i < 10; i++) {
        volley_pen_fill(pen, (struct rect){i * 5, (i * 11 + ticks / 8) % GROUND, 1, 1},
                        VOLLEY_WHITE);
        volley_pen_fill(pen, (struct rect){i * 5 + 1, GROUND + 3, 1, 1 + i % 2}, VOLLEY_WHITE);
    }
    volley_pen_fill(pen, (struct rect){2, GROUND, x - 2, 1}, VOLLEY_WHITE);
    for (int line = 0; line < 2 && time < 56; line++) {
        volley_pen_fill(pen, (struct rect){x - 12 + 2 * line, GROUND - 6 + 3 * line, 6, 1},
                        VOLLEY_WHITE);
    }
    draw_ring(pen, 18, int_min(time / 3 - 4, GROUND - 3), VOLLEY_RED);
    /* He is drawn from further left, so that he stays the left player as he overshoots. */
    draw_player((struct volley_pen){pen.canvas, x, 0}, 0, 0);
}

static void draw_one_touch(struct volley_pen pen, int ticks)
{
    const struct rect sign = {MIDDLE - 7, GROUND - 12, 14, 14};
    draw_court(pen, DAY, PLANKS);
    canvas_ellipse(pen.canvas, rect_inset(sign, -1), VOLLEY_INK);
    canvas_ellipse(pen.canvas, sign, VOLLEY_RED);
    canvas_ellipse(pen.canvas, rect_inset(sign, 2), VOLLEY_WHITE);
    volley_pen_fill(pen, (struct rect){MIDDLE - 1, sign.y + 4, 2, 6}, VOLLEY_INK);
    volley_pen_fill(pen, (struct rect){MIDDLE - 2, sign.y + 5, 1, 1}, VOLLEY_INK);
    draw_rally(pen, ticks * 3 / 2, 5, VOLLEY_RED);
    draw_players(pen, ticks * 3 / 2, 2 * CROSSING);
}

static void draw_specials(struct volley_pen pen, int ticks)
{
    const int time = (ticks + 90) % 130;
    draw_court(pen, VOLLEY_NAVY, PLANKS);
    draw_net(pen, NET_HEIGHT);
    volley_pen_box(pen, (struct rect){WIDTH - 20, 1, 19, 5}, VOLLEY_INK);
    for (int cell = 0; cell < VOLLEY_FULL_METER; cell++) {
        volley_pen_fill(pen, (struct rect){WIDTH - 18 + 4 * cell, 2, 3, 3},
                        time >= 26 * cell ? VOLLEY_GOLD : VOLLEY_SLATE);
    }
    if (time < 78) {
        draw_ring(pen, MIDDLE - POST + 2, STRIKE_Y - volley_hop(time % 26, 26, 7), VOLLEY_RED);
    } else {
        draw_dash(pen, (struct rect){MIDDLE - POST + 2, STRIKE_Y - 5, 30, 17}, time - 78,
                  VOLLEY_ORANGE);
    }
    draw_player(pen, MIDDLE - POST, time < 91 ? jump_at(time, 26, 20, 5) : 0);
}

void volley_vignette_draw(const struct view_art *art, int variant, int ticks, struct canvas *canvas)
{
    static void (*const pictures[VOLLEY_VIGNETTE_COUNT])(struct volley_pen, int) = {
        [VOLLEY_VIGNETTE_TWO_RINGS] = draw_two_rings,
        [VOLLEY_VIGNETTE_LOW_GRAVITY] = draw_low_gravity,
        [VOLLEY_VIGNETTE_LOW_NET] = draw_low_net,
        [VOLLEY_VIGNETTE_HIGH_NET] = draw_high_net,
        [VOLLEY_VIGNETTE_MOVING_NET] = draw_moving_net,
        [VOLLEY_VIGNETTE_WIND] = draw_wind,
        [VOLLEY_VIGNETTE_ICE] = draw_ice,
        [VOLLEY_VIGNETTE_ONE_TOUCH] = draw_one_touch,
        [VOLLEY_VIGNETTE_SPECIALS] = draw_specials,
    };
    (void)art;
    pictures[variant]((struct volley_pen){.canvas = canvas}, ticks);
}
