#include "games/volleyring/view/specials.h"

#include "core/base/translate.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/special.h"
#include "games/volleyring/view/palette.h"

enum {
    MARGIN = 3,
    CELL_WIDTH = 10,
    CELL_HEIGHT = 4,
    TOKEN_SIZE = 13,
    OFFER_WIDTH = 3 * TOKEN_SIZE + 18,
    RADIUS = VOLLEY_RING_SIZE / 2,
    DOTS = 12,
    ANSWER_Y = VOLLEY_GROUND + 7,
};

static const struct {
    const char *name;
    const char *answer;
    const char *sound;
    uint32_t colour;
} specials[VOLLEY_SPECIAL_END] = {
    [VOLLEY_COMET] = {N_("Comet!"), N_("Jump backward!"), "comet.mml", VOLLEY_ORANGE},
    [VOLLEY_ANCHOR] = {N_("Anchor!"), N_("Dive!"), "anchor.mml", VOLLEY_SKY},
    [VOLLEY_BOOMERANG] = {N_("Boomerang!"), N_("Jump forward!"), "boomerang.mml", VOLLEY_GREEN},
};

uint32_t volley_specials_colour(int special)
{
    return specials[special].colour;
}

const char *volley_specials_name(int special)
{
    return _(specials[special].name);
}

const char *volley_specials_sound(int special)
{
    return specials[special].sound;
}

/* Its picture, on a dark plate whose middle is at x, y. */
static void draw_token(int special, int x, int y, const struct volley_props *props,
                       struct volley_pen pen)
{
    const struct sprite *icon = &props->specials[special - VOLLEY_COMET];
    const struct rect plate = {x - TOKEN_SIZE / 2, y - TOKEN_SIZE / 2, TOKEN_SIZE, TOKEN_SIZE};
    const struct rect place = rect_centred(plate, icon->width, icon->height);
    volley_pen_box(pen, plate, VOLLEY_INK);
    volley_pen_sprite(pen, icon, place.x, place.y, specials[special].colour);
}

/* Each special lies in the direction that picks it. */
static void draw_offer(int team, struct rect plate, const struct volley_props *props,
                       struct volley_pen pen)
{
    const int x = plate.x + plate.w / 2;
    const int y = plate.y + plate.h / 2;
    volley_pen_box(pen, plate, VOLLEY_GOLD);
    volley_pen_box(pen, rect_inset(plate, 1), VOLLEY_INK);
    for (int way = -1; way <= 1; way++) {
        draw_token((int)volley_special_picked(way * volley_facing(team)), x + way * TOKEN_SIZE, y,
                   props, pen);
        for (int half = 0; way != 0 && half < 4; half++) {
            const int tip = x + way * (plate.w / 2 - 3 - half);
            volley_pen_fill(pen, (struct rect){tip, y - half, 1, 2 * half + 1}, VOLLEY_WHITE);
        }
    }
}

static struct rect from_wall(int team, int y, int width, int height)
{
    return (struct rect){team == 0 ? MARGIN : VOLLEY_WIDTH - MARGIN - width, y, width, height};
}

void volley_specials_draw_meter(const struct volley_state *state, int team, int y, bool prompts,
                                const struct volley_props *props, struct volley_pen pen)
{
    if (volley_special_is_ready(state, team)) {
        const struct rect plate = from_wall(team, y, OFFER_WIDTH, TOKEN_SIZE + 2);
        draw_offer(team, plate, props, pen);
        if (prompts) {
            volley_pen_caption(pen, plate.x + plate.w / 2, plate.y + plate.h + 1, VOLLEY_GOLD,
                               _("Dive in a jump"));
        }
        return;
    }
    const int pitch = CELL_WIDTH + 1;
    const struct rect plate = from_wall(team, y, VOLLEY_FULL_METER * pitch + 11, CELL_HEIGHT + 5);
    const int first = plate.x + (team == 0 ? 2 : plate.w - 2 - CELL_WIDTH);
    volley_pen_box(pen, plate, VOLLEY_INK);
    for (int cell = 0; cell < VOLLEY_FULL_METER; cell++) {
        const struct rect box = {first + cell * pitch * volley_facing(team), y + 2, CELL_WIDTH,
                                 CELL_HEIGHT + 1};
        volley_pen_fill(pen, box, cell < state->meters[team] ? VOLLEY_GOLD : VOLLEY_SLATE);
    }
    volley_pen_sprite(pen, &props->star, plate.x + (team == 0 ? plate.w - 7 : 2), y + 2,
                      VOLLEY_GOLD);
}

void volley_specials_draw_pick(const struct volley_state *state, int seat,
                               const struct volley_props *props, struct volley_pen pen)
{
    const struct volley_player *player = &state->players[seat];
    if (player->armed) {
        /* Behind him, where it is not in the ring's way. */
        const int x = player->x + RADIUS - volley_facing(seat) * (VOLLEY_PLAYER_SIZE / 2 + 4);
        draw_token((int)volley_special_picked(player->heading * volley_facing(seat)),
                   int_clamp(x, TOKEN_SIZE / 2, VOLLEY_WIDTH - 1 - TOKEN_SIZE / 2),
                   VOLLEY_GROUND - player->jump - VOLLEY_PLAYER_SIZE, props, pen);
    }
}

void volley_specials_draw_warning(const struct volley_state *state,
                                  const struct volley_props *props, struct volley_pen pen)
{
    const struct volley_ring *ring = &state->ring;
    if (state->phase != VOLLEY_RALLY || ring->special == VOLLEY_NO_SPECIAL) {
        return;
    }
    const uint32_t colour = specials[ring->special].colour;
    const bool perched = ring->flight >= VOLLEY_PERCH_TIME && ring->flight <= VOLLEY_SWOOP_TIME;
    for (int dot = 2; perched && dot <= DOTS; dot++) {
        const int x = ring->x + (state->mark_x - ring->x) * dot / DOTS + RADIUS;
        const int y = ring->y + (VOLLEY_FLOOR_Y - ring->y) * dot / DOTS + RADIUS;
        volley_pen_box(pen, (struct rect){x - 2, y - 2, 4, 4}, VOLLEY_INK);
        volley_pen_fill(pen, (struct rect){x - 1, y - 1, 2, 2}, colour);
    }
    if (perched) {
        const int inward = ring->x < VOLLEY_NET_X ? 1 : -1;
        const int side = ring->special == VOLLEY_COMET ? -inward : inward;
        draw_token(ring->special, ring->x + RADIUS + side * VOLLEY_RING_SIZE, ring->y + RADIUS - 2,
                   props, pen);
    }
    volley_pen_caption(pen, state->mark_x + RADIUS, ANSWER_Y, colour,
                       _(specials[ring->special].answer));
}
