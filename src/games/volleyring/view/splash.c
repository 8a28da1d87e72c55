#include "core/base/translate.h"
#include "games/volleyring/packs/picture.h"
#include "games/volleyring/view/board.h"
#include "games/volleyring/view/looks.h"
#include "games/volleyring/view/motion.h"
#include "games/volleyring/view/palette.h"

enum {
    LOGO_TOP = 10,
    CREDIT_TOP = 54,
    STAR_SCALE = 2,
    STAR_INSET = 44,
    STAR_GROUND = VOLLEY_GROUND + 5,
    VOLLEY_TIME = 72, /* For the ring to go from one to the other. */
    VOLLEY_RISE = 20,
    HOP_TIME = 16,
    HOP_HEIGHT = 16,
    BEND_TIME = 5, /* Before a hop, and after it. */
    FAN_SPACING = 34,
    FAN_GROUND = VOLLEY_GROUND - 4,
    FANS = 2,
};

static bool is_logo(int width, int height)
{
    return width <= VOLLEY_WIDTH && height <= CREDIT_TOP - LOGO_TOP;
}

static void draw_logo(struct canvas *logo, struct volley_pen pen)
{
    if (logo->pixels == NULL) {
        const struct asset *file = asset_get(&volleyring_assets, "logo.png");
        const struct volley_picture_rule rule = {
            is_logo, .in_words = "small enough to fit above the credit"};
        struct error error;
        volley_picture_expect(volley_picture_read(file->data, file->size, rule, logo, &error),
                              file->name, &error);
    }
    const int left = pen.x + (VOLLEY_WIDTH - logo->width) / 2;
    for (int y = 0; y < logo->height; y++) {
        for (int x = 0; x < logo->width; x++) {
            const uint32_t colour = canvas_row(logo, y)[x];
            if (colour != CANVAS_CLEAR) {
                canvas_plot(pen.canvas, left + x, pen.y + LOGO_TOP + y, colour);
            }
        }
    }
}

static void draw_figure(const struct volley_actor *actor, struct volley_figure figure, int ground,
                        int scale, struct volley_pen pen)
{
    const int width = (VOLLEY_POSE_SIZE - 4) * scale;
    volley_pen_tint_ellipse(pen, (struct rect){figure.x - width / 2, ground - 4, width, 7},
                            VOLLEY_INK, 30);
    volley_cast_draw(actor, figure, scale, pen);
}

/* Two of the characters who are not playing dance at the back. */
static void draw_fans(const struct volley_catalogue *catalogue, const struct view_context *context,
                      struct volley_pen pen, int ticks)
{
    for (int character = 0, fan = 0; fan < FANS; character++) {
        if (character == context->seats[0].character || character == context->seats[1].character) {
            continue;
        }
        const struct volley_actor actor = {.pack = catalogue->character_packs[character],
                                           .colour = catalogue->characters[character].colour};
        struct volley_figure figure = {
            .facing = volley_facing(fan),
            .x = (VOLLEY_WIDTH - volley_facing(fan) * FAN_SPACING) / 2,
            .y = FAN_GROUND,
        };
        volley_figure_loop(&figure, VOLLEY_POSE_DANCE, ticks);
        draw_figure(&actor, figure, FAN_GROUND, 1, pen);
        fan++;
    }
}

/* `from_strike` is the ticks since its strike, or else until it. */
static void pose_star(struct volley_figure *figure, const struct volley_sheet *sheet, bool struck,
                      int from_strike, int ticks)
{
    const bool crouches = !struck && sheet->poses[VOLLEY_POSE_CROUCH].drawn;
    if (figure->y < STAR_GROUND) {
        volley_figure_play(figure, sheet, struck ? VOLLEY_POSE_STRIKE : VOLLEY_POSE_WINDUP,
                           struck ? from_strike : HOP_TIME - from_strike, HOP_TIME);
    } else if (from_strike < HOP_TIME + BEND_TIME) {
        figure->pose = crouches ? VOLLEY_POSE_CROUCH : VOLLEY_POSE_LAND;
    } else {
        volley_figure_loop(figure, VOLLEY_POSE_STAND, ticks);
    }
}

/* The first two seats' characters, large, knocking the ring to and fro. */
static void draw_stars(const struct volley_catalogue *catalogue, const struct view_context *context,
                       struct volley_pen pen, int ticks)
{
    const struct volley_cast cast = volley_cast_of(catalogue, context);
    const int time = ticks % VOLLEY_TIME;
    const int sender = ticks / VOLLEY_TIME % SIM_TEAMS;
    const int size = VOLLEY_POSE_SIZE * STAR_SCALE;
    const int reach = VOLLEY_WIDTH / 2 - STAR_INSET - size / 2 - VOLLEY_RING_SIZE / 4;
    const struct volley_point ring = {
        volley_x_at_depth(sender, 2 * reach * time / VOLLEY_TIME - reach),
        STAR_GROUND - size - HOP_HEIGHT - 4 - volley_hop(time, VOLLEY_TIME, VOLLEY_RISE)};
    volley_flight_draw_ring(volley_catalogue_ring(catalogue, context), ring, VOLLEY_COOL, false,
                            pen);
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        const int from_strike = seat == sender ? time : VOLLEY_TIME - time;
        const int lift = int_max(0, volley_hop(from_strike + HOP_TIME, 2 * HOP_TIME, HOP_HEIGHT));
        struct volley_figure figure = {
            .facing = volley_facing(seat),
            .x = seat == 0 ? STAR_INSET : VOLLEY_WIDTH - STAR_INSET,
            .y = STAR_GROUND - lift,
        };
        pose_star(&figure, volley_pack_sheet(cast.actors[seat].pack), seat == sender, from_strike,
                  ticks);
        draw_figure(&cast.actors[seat], figure, STAR_GROUND, STAR_SCALE, pen);
    }
}

void volley_splash_draw(const struct volley_looks *looks, int ticks,
                        const struct view_context *context, struct canvas *canvas)
{
    const struct volley_pen pen = volley_pen_on(canvas);
    const struct volley_pack *court = looks->catalogue->court_packs[context->court];
    volley_scenery_draw(&looks->cache->scenery, court, false, context->patient, pen);
    volley_motion_draw(court->manifest.motion, &looks->props, pen, ticks, context->calm);
    draw_logo(&looks->cache->logo, pen);
    volley_board_banner(canvas, CREDIT_TOP, (struct text_style){.colour = VOLLEY_CREAM},
                        _("After the MSX game by Nick Shcherbyna"));
    draw_fans(looks->catalogue, context, pen, ticks);
    draw_stars(looks->catalogue, context, pen, ticks);
}
