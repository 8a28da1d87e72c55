#include "games/volleyring/view/bells.h"

#include "games/volleyring/rules/tuning.h"
#include "games/volleyring/view/harbour.h"
#include "games/volleyring/view/palette.h"

enum {
    BELL_INSET = 13, /* From the edge of the picture to its middle. */
    BELL_TOP = 86,
    BELL_REACH = 6, /* How far from the wall a player can still ring it. */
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
};

static bool is_ringing(const struct volley_state *state, int seat)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const struct volley_player *player = &state->players[seat];
    return state->phase != VOLLEY_OVER && player->airtime == tuning->jump_time / 2 &&
           -volley_depth(seat, player->x) >= tuning->furthest - BELL_REACH;
}

void volley_bells_step(struct volley_bells *bells, const struct volley_state *state,
                       struct cues *cues)
{
    bells->whale = int_max(0, bells->whale - 1);
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        struct volley_bell *bell = &bells->bells[seat];
        bell->echo = int_max(0, bell->echo - 1);
        if (!is_ringing(state, seat)) {
            continue;
        }
        bell->rings = bell->echo > 0 ? bell->rings + 1 : 1;
        bell->echo = ECHO_TIME;
        cues_play(cues, asset_get(&volleyring_assets, "bell.mml"));
        if (bell->rings >= RINGS_TO_CALL && bells->whale == 0) {
            bells->whale = VISIT_TIME;
            cues_play(cues, asset_get(&volleyring_assets, "whale.mml"));
        }
    }
}

static void draw_bell(const struct volley_bell *bell, int seat, const struct volley_art *art,
                      struct canvas *canvas)
{
    static const int swings[] = {0, 1, 2, 1, 0, -1, -2, -1};
    const int age = ECHO_TIME - bell->echo;
    const int swing = age < SWING_TIME ? swings[age / 2 % (int)COUNT_OF(swings)] : 0;
    const int x = seat == 0 ? BELL_INSET : VOLLEY_WIDTH - BELL_INSET;
    const int arm_length = BELL_INSET + 4;
    const int top = BELL_TOP - 4;
    const struct rect post = {seat == 0 ? -1 : VOLLEY_WIDTH - 3, top, 4, VOLLEY_DECK_TOP + 2 - top};
    const struct rect arm = {seat == 0 ? -1 : VOLLEY_WIDTH + 1 - arm_length, top, arm_length, 4};
    canvas_fill(canvas, post, MSX_BLACK);
    canvas_fill(canvas, arm, MSX_BLACK);
    canvas_fill(canvas, rect_inset(post, 1), MSX_DARK_RED);
    canvas_fill(canvas, rect_inset(arm, 1), MSX_DARK_RED);

    const int left = x - art->bell.width / 2 + swing;
    canvas_fill(canvas, (struct rect){x - 1 - swing, BELL_TOP + art->bell.height, 2, 3}, MSX_BLACK);
    volley_art_outline(canvas, &art->bell, left, BELL_TOP, 1);
    sprite_draw(canvas, &art->bell, left, BELL_TOP, MSX_DARK_YELLOW);
    canvas_fill(canvas, (struct rect){left + 3, BELL_TOP + 2, 1, 4}, MSX_WHITE);
}

/* The part of a rainbow over the whale that lies within `spread` pixels of its crown. */
static void draw_rainbow(struct canvas *canvas, int spread)
{
    static const uint32_t stripes[] = {MSX_LIGHT_RED, MSX_LIGHT_YELLOW, MSX_LIGHT_GREEN,
                                       MSX_LIGHT_BLUE, MSX_MAGENTA};
    for (int dx = 0; dx < int_min(spread, RAINBOW_RADIUS); dx++) {
        int dy = RAINBOW_RADIUS;
        for (int i = 0; i <= (int)COUNT_OF(stripes); i++) {
            const int radius = RAINBOW_RADIUS - i * RAINBOW_STRIPE;
            const int top = dy;
            while (dy > 0 && dx * dx + dy * dy > radius * radius) {
                dy--;
            }
            for (int side = -1; i > 0 && side <= 1; side += 2) {
                const int x = WHALE_X + BLOWHOLE + side * dx;
                canvas_fill(canvas, (struct rect){x, VOLLEY_HORIZON - top, 1, top - dy},
                            stripes[i - 1]);
            }
        }
    }
}

/* Drops that rise from the blowhole and fall away to both sides. */
static void draw_spout(struct canvas *canvas, int y, int age)
{
    const int flight = 40;
    for (int drop = 0; drop < flight; drop++) {
        const int time = (age + drop * 7) % flight;
        const int rise = SPOUT_HEIGHT + drop % 4 * 4;
        const int dx = (drop % 5 - 2) * time * time / (4 * flight);
        const int dy = rise * time * (flight * 3 / 2 - time) * 16 / (9 * flight * flight);
        canvas_fill(canvas, (struct rect){WHALE_X + BLOWHOLE + dx, y - dy, 2, 2},
                    drop % 3 == 0 ? MSX_DARK_BLUE : MSX_WHITE);
    }
}

static void draw_whale(int left, const struct volley_art *art, struct canvas *canvas)
{
    const int age = VISIT_TIME - left;
    const int height = art->whale_back.height * WHALE_SCALE;
    const int surfaced = int_min(int_min(age, left), SURFACING_TIME);
    const int y = WATERLINE - height * surfaced / SURFACING_TIME + age / 24 % 2;
    const int spouting = int_min(age - SPOUT_DELAY, left - SURFACING_TIME);
    if (spouting > 0) {
        draw_rainbow(canvas, spouting);
        draw_spout(canvas, y + 3 * WHALE_SCALE, age);
    }
    const struct rect clip = canvas_clip(canvas, (struct rect){0, 0, VOLLEY_WIDTH, WATERLINE});
    volley_art_outline(canvas, &art->whale_back, WHALE_X, y, WHALE_SCALE);
    sprite_draw_scaled(canvas, &art->whale_back, WHALE_X, y, WHALE_SCALE, MSX_DARK_BLUE);
    sprite_draw_scaled(canvas, &art->whale_face, WHALE_X, y, WHALE_SCALE, MSX_WHITE);
    canvas->clip = clip;
    for (int x = -4; x < art->whale_back.width * WHALE_SCALE; x += 4) {
        const int ripple = (x / 4 + age / 10 + 1) % 2;
        canvas_fill(canvas, (struct rect){WHALE_X + x, WATERLINE - 1 + ripple, 4, 2}, MSX_CYAN);
    }
}

void volley_bells_draw(const struct volley_bells *bells, const struct volley_art *art,
                       struct canvas *canvas)
{
    if (bells->whale > 0) {
        draw_whale(bells->whale, art, canvas);
    }
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        draw_bell(&bells->bells[seat], seat, art, canvas);
    }
}
