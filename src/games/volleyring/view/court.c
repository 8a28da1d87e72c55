#include "core/base/translate.h"
#include "games/volleyring/view/board.h"
#include "games/volleyring/view/celebration.h"
#include "games/volleyring/view/looks.h"
#include "games/volleyring/view/motion.h"
#include "games/volleyring/view/net.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/poses.h"
#include "games/volleyring/view/specials.h"
#include "games/volleyring/view/weather.h"

#include <stdlib.h>

enum {
    RING_RADIUS = VOLLEY_RING_SIZE / 2,
    SHADOW_PERCENT = 30,
    NET_REACH = RING_RADIUS + VOLLEY_NET_WIDTH / 2, /* A mark this near the net is on it. */
    WOBBLE_TIME = 24,
    SHAKE_DEPTH = 2,
    FLASH_PERCENT = 22,
    RAY_START = 11,
    RAY_LENGTH = 14,
    RIPPLE_LENGTH = 20,
    NAME_LIFT = 14, /* Above the ring's middle. */
    NAME_TOP = 62,  /* Below the words under the scoreboard. */
    TIRED = 40,     /* The fatigue at which a player starts to sweat. */
    SWEAT_TIME = 18,
    SWEAT_RISE = 7,
};

/* One frame's worth of what the parts of the picture share. */
struct frame {
    const struct volley_looks *looks;
    const struct volley_state *state;
    const struct volley_state *confirmed;
    const struct view_context *context;
    struct volley_pen pen;
    struct volley_cast cast;
    struct volley_figure figures[SIM_MAX_SEATS];
    struct {
        struct volley_state state; /* With this ring as its first. */
        struct volley_point at;
    } rings[VOLLEY_MAX_RINGS];
    int celebration;
    int since_fault;
};

static struct frame frame_of(const struct volley_looks *looks, const struct volley_state *state,
                             const struct view_context *context, struct canvas *canvas)
{
    struct frame frame = {
        .looks = looks,
        .state = state,
        .confirmed = context->confirmed,
        .context = context,
        .pen = volley_pen_on(canvas),
        .cast = volley_cast_of(looks->catalogue, context),
    };
    frame.celebration = frame.confirmed->phase == VOLLEY_OVER ? looks->effects.celebration : 0;
    frame.since_fault = state->phase == VOLLEY_PAUSE ? state->timer : frame.celebration;
    for (int ring = 0; ring < volley_ring_count(state); ring++) {
        frame.rings[ring].state = volley_rings_at(state, ring);
        frame.rings[ring].at = volley_flight_place(&frame.rings[ring].state, frame.since_fault);
    }
    for (int seat = 0; seat < state->seat_count; seat++) {
        const struct volley_sheet *sheet = volley_pack_sheet(frame.cast.actors[seat].pack);
        frame.figures[seat] =
            frame.celebration > 0
                ? volley_poses_celebrating(sheet, frame.confirmed, seat, frame.celebration)
                : volley_poses_playing(sheet, state, frame.confirmed, seat, looks->ticks);
    }
    if (!context->calm && looks->effects.shake / 2 % 2 == 1) {
        frame.pen.y += SHAKE_DEPTH;
    }
    return frame;
}

/* It shrinks as its owner rises. */
static void draw_shadow(struct volley_pen pen, int x, int width, int height_above)
{
    const int half = int_max(3, width / 2 - height_above / 12);
    volley_pen_tint_ellipse(pen, (struct rect){x - half, VOLLEY_GROUND - 3, 2 * half, 6},
                            VOLLEY_INK, SHADOW_PERCENT);
}

/* The second ring's is blue, and square. */
static void draw_landing_mark(const struct frame *frame, int ring)
{
    const int x = frame->rings[ring].state.mark_x;
    if (frame->state->phase != VOLLEY_RALLY || abs(x - VOLLEY_NET_X) <= NET_REACH ||
        !volley_cast_is_aided(frame->context, x < VOLLEY_NET_X ? 0 : 1)) {
        return;
    }
    const uint32_t bands[] = {VOLLEY_INK, VOLLEY_WHITE, ring == 0 ? VOLLEY_RED : VOLLEY_BLUE,
                              VOLLEY_WHITE};
    struct rect mark = {x - 4, VOLLEY_GROUND - 3, VOLLEY_RING_SIZE + 8, 9};
    for (size_t i = 0; i < COUNT_OF(bands); i++) {
        (ring == 0 ? canvas_ellipse : canvas_fill)(frame->pen.canvas,
                                                   volley_pen_place(frame->pen, mark), bands[i]);
        const int inset = i == 0 ? 1 : 3;
        mark = (struct rect){mark.x + inset, mark.y + 1, mark.w - 2 * inset, mark.h - 2};
    }
}

static void draw_net(const struct frame *frame)
{
    const bool netted =
        frame->confirmed->fault == VOLLEY_NETTED && frame->since_fault < WOBBLE_TIME;
    const int wobble = netted ? volley_cosine(2 * frame->since_fault) / 45 : 0;
    draw_shadow(frame->pen, VOLLEY_WIDTH / 2, 5 * VOLLEY_NET_WIDTH, 0);
    volley_net_draw(frame->state, wobble, &frame->looks->props, frame->pen);
}

/* A bright streak along the wall or the ceiling, so that it is seen to be one in any window. */
static void draw_ripple(struct volley_moment ripple, struct volley_pen pen)
{
    const int length = RIPPLE_LENGTH + 2 * (VOLLEY_RIPPLE_TIME - ripple.left);
    const int depth = (ripple.left + 3) / 4;
    struct rect streak = {ripple.at.x - length / 2, 0, length, depth};
    if (int_min(ripple.at.x, VOLLEY_WIDTH - ripple.at.x) <= ripple.at.y) {
        const int x = ripple.at.x < VOLLEY_WIDTH / 2 ? 0 : VOLLEY_WIDTH - depth;
        streak = (struct rect){x, ripple.at.y - length / 2, depth, length};
    }
    volley_pen_fill(pen, streak, VOLLEY_WHITE);
}

static void draw_ground(const struct frame *frame)
{
    const struct volley_looks *looks = frame->looks;
    const struct volley_pack *court = looks->catalogue->court_packs[frame->context->court];
    volley_scenery_draw(&looks->cache->scenery, court, true, frame->context->patient, frame->pen);
    volley_motion_draw(court->manifest.motion, &looks->props, frame->pen, looks->ticks,
                       frame->context->calm);
    volley_scenery_draw_frame(&looks->cache->scenery, frame->pen);
    volley_weather_draw(frame->state, looks->ticks, frame->pen);
    volley_net_draw_zone(frame->state, frame->pen);
    volley_bells_draw(&looks->effects.bells, &looks->props, frame->pen);
    draw_ripple(looks->effects.ripple, frame->pen);
    for (int seat = 0; seat < frame->state->seat_count; seat++) {
        draw_shadow(frame->pen, frame->figures[seat].x, VOLLEY_PLAYER_SIZE - 4,
                    VOLLEY_GROUND - frame->figures[seat].y);
    }
    for (int ring = 0; ring < volley_ring_count(frame->state); ring++) {
        const struct volley_point at = frame->rings[ring].at;
        draw_shadow(frame->pen, at.x + RING_RADIUS, VOLLEY_RING_SIZE + 4, VOLLEY_FLOOR_Y - at.y);
        draw_landing_mark(frame, ring);
    }
    draw_net(frame);
}

/* The whole picture pales for the freeze, and rays fly from the ring. */
static void draw_flash(struct volley_moment flash, struct volley_pen pen)
{
    if (flash.left == VOLLEY_FLASH_TIME) {
        canvas_tint(pen.canvas, canvas_bounds(pen.canvas), VOLLEY_WHITE, FLASH_PERCENT);
    }
    const int start = RAY_START + 3 * (VOLLEY_FLASH_TIME - flash.left);
    for (int ray = 0; ray < VOLLEY_DIRECTIONS && flash.left > 0; ray++) {
        const int length = RAY_LENGTH * flash.left / VOLLEY_FLASH_TIME / (1 + ray % 2);
        for (int out = start; out < start + length; out++) {
            const int size = out < start + length / 2 ? 2 : 1;
            const struct rect speck = {flash.at.x + out * volley_cosine(ray) / 100 - 1,
                                       flash.at.y + out * volley_sine(ray) / 100 - 1, size, size};
            volley_pen_fill(pen, speck, ray % 2 == 0 ? VOLLEY_WHITE : VOLLEY_GOLD);
        }
    }
}

static void draw_rings(const struct frame *frame)
{
    const struct volley_effects *effects = &frame->looks->effects;
    const struct volley_pen pen = frame->pen;
    const struct volley_planes *picture =
        volley_catalogue_ring(frame->looks->catalogue, frame->context);
    if (!frame->context->calm) {
        draw_flash(effects->flash, pen);
    }
    for (int ring = 0; ring < volley_ring_count(frame->state); ring++) {
        const struct volley_state *state = &frame->rings[ring].state;
        if (!frame->context->calm) {
            volley_flight_draw_trail(&effects->trails[ring], state, pen);
        }
        volley_flight_draw_ring(picture, frame->rings[ring].at, volley_flight_heat(state), ring > 0,
                                pen);
    }
}

static void draw_players(const struct frame *frame)
{
    const int count = frame->state->seat_count;
    /* People go in front of computers, so that nobody loses sight of their own player. */
    for (int people = 0; people <= 1; people++) {
        for (int seat = count - 1; seat >= 0; seat--) {
            if ((frame->context->seats[seat].player == SIM_PERSON) == people) {
                volley_cast_draw(&frame->cast.actors[seat], frame->figures[seat], 1, frame->pen);
            }
        }
    }
}

/* Drops fly from both sides of the head, and more of them the more tired the player is. */
static void draw_sweat(const struct frame *frame, int seat)
{
    const struct volley_figure figure = frame->figures[seat];
    const struct sprite *drop = &frame->looks->props.drop;
    const int count = 2 * int_min(frame->state->players[seat].fatigue / TIRED, 2);
    for (int i = 0; i < count; i++) {
        const int time = (frame->looks->ticks + i / 2 * SWEAT_TIME / 2 + i * 2) % SWEAT_TIME;
        const int out = VOLLEY_POSE_SIZE / 4 + time * 2 / 3;
        const int x = figure.x + (i % 2 == 0 ? out : -out) - drop->width / 2;
        const int y = volley_cast_top(&frame->cast.actors[seat], figure) -
                      volley_hop(time, SWEAT_TIME * 3 / 4, SWEAT_RISE);
        volley_pen_outline(frame->pen, drop, x, y);
        volley_pen_sprite(frame->pen, drop, x, y, VOLLEY_SKY);
        volley_pen_fill(frame->pen, (struct rect){x, y + 2, 1, 1}, VOLLEY_WHITE);
    }
}

static void draw_badges(const struct frame *frame)
{
    for (int seat = frame->state->seat_count - 1; seat >= 0; seat--) {
        const struct volley_figure figure = frame->figures[seat];
        volley_cast_draw_badge(&frame->cast, seat, &frame->looks->props, frame->pen,
                               figure.x - volley_cast_badge_width(&frame->cast) / 2,
                               VOLLEY_GROUND + 8);
    }
}

static const char *const shot_names[VOLLEY_SHOT_COUNT][VOLLEY_FUMBLE + 1] = {
    [VOLLEY_RETURN] = {[VOLLEY_PERFECT] = N_("Perfect Return!"),
                       [VOLLEY_GOOD] = NC_("shot", "Return"),
                       [VOLLEY_POOR] = N_("Mishit Return"),
                       [VOLLEY_FUMBLE] = N_("Fumbled Return")},
    [VOLLEY_SET] = {[VOLLEY_PERFECT] = N_("Perfect Set!"),
                    [VOLLEY_GOOD] = NC_("shot", "Set"),
                    [VOLLEY_POOR] = N_("Mishit Set"),
                    [VOLLEY_FUMBLE] = N_("Fumbled Set")},
    [VOLLEY_LOB] = {[VOLLEY_PERFECT] = N_("Perfect Lob!"),
                    [VOLLEY_GOOD] = NC_("shot", "Lob"),
                    [VOLLEY_POOR] = N_("Mishit Lob"),
                    [VOLLEY_FUMBLE] = N_("Fumbled Lob")},
    [VOLLEY_SPIKE] = {[VOLLEY_PERFECT] = N_("Perfect Spike!"),
                      [VOLLEY_GOOD] = NC_("shot", "Spike"),
                      [VOLLEY_POOR] = N_("Mishit Spike"),
                      [VOLLEY_FUMBLE] = N_("Fumbled Spike")},
    [VOLLEY_DROP] = {[VOLLEY_PERFECT] = N_("Perfect Drop!"),
                     [VOLLEY_GOOD] = NC_("shot", "Drop"),
                     [VOLLEY_POOR] = N_("Mishit Drop"),
                     [VOLLEY_FUMBLE] = N_("Fumbled Drop")},
    [VOLLEY_BLOCK] = {[VOLLEY_PERFECT] = N_("Perfect Block!"),
                      [VOLLEY_GOOD] = NC_("shot", "Block"),
                      [VOLLEY_POOR] = N_("Mishit Block"),
                      [VOLLEY_FUMBLE] = N_("Fumbled Block")},
    [VOLLEY_DIG] = {[VOLLEY_PERFECT] = N_("Perfect Dig!"),
                    [VOLLEY_GOOD] = NC_("shot", "Dig"),
                    [VOLLEY_POOR] = N_("Mishit Dig"),
                    [VOLLEY_FUMBLE] = N_("Fumbled Dig")},
};

static void draw_shot_name(const struct volley_effects *effects, struct volley_pen pen)
{
    const enum volley_quality quality = effects->named_quality;
    const bool bad = quality == VOLLEY_POOR || quality == VOLLEY_FUMBLE;
    const char *name = _(shot_names[effects->named_shot][quality]);
    uint32_t good = quality == VOLLEY_PERFECT ? VOLLEY_GOLD : VOLLEY_WHITE;
    if (effects->named_special != VOLLEY_NO_SPECIAL) {
        name = volley_specials_name((int)effects->named_special);
        good = volley_specials_colour((int)effects->named_special);
    }
    const struct volley_moment naming = effects->naming;
    const int half = text_width((struct text_style){0}, name) / 2 + 2;
    const int rise = int_min(VOLLEY_NAME_TIME - naming.left, RING_RADIUS);
    /* On the side away from the net, where the ring is not going. */
    const int x = naming.at.x + int_sign(naming.at.x - VOLLEY_WIDTH / 2) * (half + RING_RADIUS);
    volley_pen_caption(pen, x, int_max(naming.at.y - NAME_LIFT - rise, NAME_TOP),
                       bad ? VOLLEY_PINK : good, name);
}

void volley_court_draw(const struct volley_looks *looks, const struct volley_state *state,
                       const struct view_context *context, bool with_board, struct canvas *canvas)
{
    const struct frame frame = frame_of(looks, state, context, canvas);
    const int winner = frame.confirmed->server;
    draw_ground(&frame);
    /* The ring flies in front of the scoreboard, and the confetti behind it. */
    if (with_board && frame.celebration == 0) {
        volley_board_draw(state, context, &frame.cast, &looks->props, volley_pen_on(canvas));
    }
    if (looks->effects.naming.left > 0 && frame.confirmed->phase == VOLLEY_RALLY) {
        draw_shot_name(&looks->effects, frame.pen);
    }
    if (frame.celebration > 0) {
        volley_celebration_draw_halo(frame.celebration, frame.figures[winner], frame.pen);
    }
    /* The ring goes behind the players, so that it never covers a face. */
    volley_sparks_draw(&looks->effects.sparks, &looks->props, frame.pen);
    draw_rings(&frame);
    draw_players(&frame);
    if (frame.celebration > 0) {
        volley_celebration_draw(frame.celebration, frame.figures[winner],
                                &frame.cast.actors[winner], &looks->props, frame.pen);
        if (with_board) {
            volley_board_draw(state, context, &frame.cast, &looks->props, volley_pen_on(canvas));
        }
        return;
    }
    for (int seat = 0; seat < state->seat_count; seat++) {
        draw_sweat(&frame, seat);
        volley_specials_draw_pick(state, seat, &looks->props, frame.pen);
    }
    if (state->seat_count > SIM_TEAMS) {
        draw_badges(&frame);
    }
    for (int ring = 0; ring < volley_ring_count(state); ring++) {
        volley_specials_draw_warning(&frame.rings[ring].state, &looks->props, frame.pen);
    }
}
