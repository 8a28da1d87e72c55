#include "games/pong/view/view.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/ui/theme.h"
#include "games/pong/view/face.h"
#include "games/pong/view/monitor.h"
#include "games/pong/view/splash.h"

#include <stdlib.h>

enum {
    WIDEST_PAN = 65,
    BALL_GLOW = 48,
    PADDLE_GLOW = 18,
    MISS_GLOW = 90,
    TRAIL_LENGTH = 5,
    TRAIL_GLOW = 24,
    TRAIL_TICKS = 24,
    FLASH_GLOW = 60,
    FLASH_TICKS = 14,
    WALL_FLASH_HEIGHT = 22,
};

/* A patch of phosphor that was lit, and is fading. */
struct afterglow {
    int x;
    int y;
    int ticks_left;
};

struct looks {
    struct afterglow trail[TRAIL_LENGTH]; /* The cells that the ball has been in, latest first. */
    struct afterglow wall;
    struct afterglow paddles[SIM_TEAMS];
};

static void *create(const struct view_art *art)
{
    (void)art;
    return memory_new(1, sizeof(struct looks));
}

static void fade(struct afterglow *glows, int count, int ticks)
{
    for (int i = 0; i < count; i++) {
        glows[i].ticks_left = int_max(0, glows[i].ticks_left - ticks);
    }
}

static void fade_all(struct looks *looks, int ticks)
{
    fade(looks->trail, TRAIL_LENGTH, ticks);
    fade(&looks->wall, 1, ticks);
    fade(looks->paddles, SIM_TEAMS, ticks);
}

static void reset(void *looks)
{
    fade_all(looks, int_max(TRAIL_TICKS, FLASH_TICKS));
}

static void follow_ball(struct looks *looks, const struct pong_ball *ball)
{
    if (looks->trail[0].y != ball->y) {
        for (int i = TRAIL_LENGTH - 1; i > 0; i--) {
            looks->trail[i] = looks->trail[i - 1];
        }
    }
    looks->trail[0] = (struct afterglow){ball->x, ball->y, TRAIL_TICKS};
}

static const char *sound_of(const struct sim_event *event, const struct pong_state *confirmed)
{
    switch ((enum pong_event)event->kind) {
    case PONG_EVENT_COUNT:
        return "count.mml";
    case PONG_EVENT_SERVE:
        return "serve.mml";
    case PONG_EVENT_WALL:
        return "wall.mml";
    case PONG_EVENT_HIT:
        if (event->detail == PONG_PADDLE_REACH) {
            return "edge.mml";
        }
        return event->seat == PONG_BOTTOM ? "ping.mml" : "pong.mml";
    case PONG_EVENT_MISS:
        break;
    }
    return confirmed->phase == PONG_OVER ? "over.mml" : "point.mml";
}

static void step(void *view_looks, const void *sim_state, const struct sim_events *events,
                 const struct view_context *context, struct view_feedback *feedback)
{
    struct looks *looks = view_looks;
    const struct pong_state *state = sim_state;
    fade_all(looks, 1);
    if (state->phase == PONG_RALLY) {
        follow_ball(looks, &state->ball);
    }
    for (size_t i = 0; i < events->count; i++) {
        const struct sim_event *event = &events->items[i];
        const struct afterglow flash = {event->x, event->y, FLASH_TICKS};
        cues_play_at(&feedback->cues, asset_get(&pong_assets, sound_of(event, context->confirmed)),
                     WIDEST_PAN * (event->x - PONG_COLUMNS / 2) / (PONG_COLUMNS / 2));
        if (event->kind == PONG_EVENT_WALL) {
            looks->wall = flash;
        } else if (event->kind == PONG_EVENT_HIT) {
            looks->paddles[event->seat] = flash;
            feedback->rumble[event->seat] = VIEW_RUMBLE_LIGHT;
        } else if (event->kind == PONG_EVENT_MISS) {
            feedback->rumble[event->seat] = VIEW_RUMBLE_HEAVY;
        }
    }
}

static int flash_glow(const struct afterglow *flash, bool calm)
{
    return calm ? 0 : FLASH_GLOW * flash->ticks_left / FLASH_TICKS;
}

static void draw_lights(const struct looks *looks, const struct pong_state *state,
                        const struct view_context *context, const struct pong_tube *tube)
{
    const uint32_t colour = pong_tube_colour(tube, 100);
    for (int i = 1; i < TRAIL_LENGTH; i++) {
        const struct afterglow *glow = &looks->trail[i];
        pong_tube_draw_glow(tube, rect_inset(pong_tube_spot(tube, glow->x, glow->y, 1), 1), colour,
                            TRAIL_GLOW * glow->ticks_left / TRAIL_TICKS);
    }
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        const int row = seat == PONG_TOP ? 0 : PONG_ROWS - 1;
        pong_tube_draw_glow(tube,
                            pong_tube_spot(tube, state->paddles[seat].x, row, PONG_PADDLE_WIDTH),
                            context->seats[seat].colour,
                            PADDLE_GLOW + flash_glow(&looks->paddles[seat], context->calm));
    }
    struct rect wall =
        rect_centred(pong_tube_spot(tube, 0, looks->wall.y, 1), 1, WALL_FLASH_HEIGHT);
    wall.x = tube->area.x + (looks->wall.x == 0 ? 0 : tube->area.w - 1);
    pong_tube_draw_glow(tube, wall, colour, flash_glow(&looks->wall, context->calm));

    const struct pong_state *confirmed = context->confirmed;
    const bool missed = confirmed->phase == PONG_POINT || confirmed->phase == PONG_OVER;
    pong_tube_draw_glow(tube, pong_tube_spot(tube, state->ball.x, state->ball.y, 1),
                        missed ? THEME_BAD : colour, missed ? MISS_GLOW : BALL_GLOW);
}

static const char *name_of(const struct view_seat *seats, enum pong_seat seat)
{
    static const char *const names[SIM_PLAYER_COUNT] = {
        [SIM_PERSON] = N_("YOU"), [SIM_EASY] = N_("EASY"), [SIM_NORMAL] = N_("NORMAL"),
        [SIM_HARD] = N_("HARD"),  [SIM_IDLE] = N_("IDLE"), [SIM_OUTSIDE] = N_("BOT"),
    };
    if (seats[seat].name != NULL && seats[seat].name[0] != '\0') {
        return seats[seat].name;
    }
    if (seats[PONG_BOTTOM].player == SIM_PERSON && seats[PONG_TOP].player == SIM_PERSON) {
        return seat == PONG_TOP ? _("TOP") : _("BOTTOM");
    }
    return _(names[seats[seat].player]);
}

/* Who is playing, with every instrument at rest. */
static struct pong_readings idle_readings(const struct view_seat *seats)
{
    return (struct pong_readings){
        .names = {name_of(seats, PONG_BOTTOM), name_of(seats, PONG_TOP)},
        .colours = {seats[PONG_BOTTOM].colour, seats[PONG_TOP].colour},
        .caption = _("RALLY"),
    };
}

static const char *stake_of(const struct pong_state *state)
{
    const enum scoring_prize prize = scoring_most_at_stake(&state->scoring, state->score);
    if (!state->versus || prize == SCORING_POINT) {
        return NULL;
    }
    return prize == SCORING_MATCH ? _("MATCH POINT") : _("SET POINT");
}

static struct pong_readings readings_of(const struct pong_state *state,
                                        const struct view_context *context)
{
    const struct pong_state *confirmed = context->confirmed;
    struct pong_readings readings = idle_readings(context->seats);
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        readings.scores[seat] = confirmed->score[seat];
        readings.sets[seat] = confirmed->scoring.sets[seat];
    }
    readings.sets_to_win = confirmed->versus ? confirmed->scoring.sets_to_win : 0;
    readings.stake = stake_of(confirmed);
    readings.urgent = state->phase == PONG_COUNTDOWN;
    readings.caption = readings.urgent ? _("READY") : readings.caption;
    readings.number = readings.urgent ? pong_count(state) : state->rally;
    readings.speed = abs(state->ball.vy) * SIM_TICK_RATE * 10 / PONG_CELL;
    return readings;
}

static struct pong_tube tube_of(const struct view_context *context, struct canvas *canvas)
{
    return pong_tube_on(canvas, context->room,
                        (enum pong_phosphor)context->options[PONG_OPTION_PHOSPHOR]);
}

static void draw(const void *looks, const void *sim_state, const struct view_context *context,
                 struct canvas *canvas)
{
    const struct pong_tube tube = tube_of(context, canvas);
    const struct pong_readings readings = readings_of(sim_state, context);
    struct pong_state state = *(const struct pong_state *)sim_state;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        state.score[seat] = readings.scores[seat];
    }
    const struct pong_grid grid =
        pong_grid_of(&state, pong_grid_player(context->seats[PONG_BOTTOM].player,
                                              context->seats[PONG_TOP].player));
    pong_tube_draw_glass(&tube);
    draw_lights(looks, &state, context, &tube);
    pong_tube_draw_grid(&tube, &grid, readings.colours);
    pong_monitor_draw(&tube, &readings);
}

static void draw_splash(const void *looks, int ticks, const struct view_context *context,
                        struct canvas *canvas)
{
    (void)looks;
    const struct pong_tube tube = tube_of(context, canvas);
    const struct pong_grid grid = pong_splash(asset_get(&pong_assets, "splash.txt")->data, ticks);
    const struct pong_readings readings = idle_readings(context->seats);
    pong_tube_draw_glass(&tube);
    pong_tube_draw_grid(&tube, &grid, readings.colours);
    pong_monitor_draw(&tube, &readings);
}

const struct view pong_view = {
    .width = PONG_WIDTH,
    .height = PONG_HEIGHT,
    .widest = PONG_WIDEST,
    .lowest = PONG_LOWEST,
    .upright_width = PONG_UPRIGHT_WIDTH,
    .upright_height = PONG_UPRIGHT_HEIGHT,
    .end_to_end = true,
    .draw_character = pong_face_draw,
    .create = create,
    .destroy = free,
    .reset = reset,
    .step = step,
    .draw = draw,
    .draw_splash = draw_splash,
};
