#include "games/pong/view/view.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "games/pong/view/face.h"
#include "games/pong/view/glow.h"
#include "games/pong/view/monitor.h"
#include "games/pong/view/splash.h"
#include "games/pong/view/variants.h"

#include <stdlib.h>

enum { WIDEST_PAN = 65 };

struct looks {
    struct pong_glow glow;
};

static void *create(const struct view_art *art)
{
    (void)art;
    return memory_new(1, sizeof(struct looks));
}

static void reset(void *view_looks)
{
    struct looks *looks = view_looks;
    looks->glow = (struct pong_glow){0};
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
    case PONG_EVENT_BRICK:
        return "brick.mml";
    case PONG_EVENT_HIT:
        if (event->detail == PONG_PADDLE_REACH) {
            return "edge.mml";
        }
        return sim_team(event->seat) == PONG_BOTTOM ? "ping.mml" : "pong.mml";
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
    pong_glow_step(&looks->glow, state, events);
    for (size_t i = 0; i < events->count; i++) {
        const struct sim_event *event = &events->items[i];
        cues_play_at(&feedback->cues, asset_get(&pong_assets, sound_of(event, context->confirmed)),
                     WIDEST_PAN * (event->x - PONG_COLUMNS / 2) / (PONG_COLUMNS / 2));
        if (event->kind == PONG_EVENT_HIT) {
            feedback->rumble[event->seat] = VIEW_RUMBLE_LIGHT;
        } else if (event->kind == PONG_EVENT_MISS) {
            feedback->rumble[event->seat] = VIEW_RUMBLE_HEAVY;
        }
    }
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
        .colours = {seats[PONG_BOTTOM].colour, seats[PONG_TOP].colour, seats[PONG_LEFT].colour,
                    seats[PONG_RIGHT].colour},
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
    readings.speed = abs(state->balls[0].vy) * SIM_TICK_RATE * 10 / PONG_CELL;
    return readings;
}

static struct pong_tube tube_of(const struct view_context *context, struct canvas *canvas)
{
    return pong_tube_on(canvas, context->room,
                        (enum pong_phosphor)context->options[PONG_OPTION_PHOSPHOR]);
}

static void draw(const void *view_looks, const void *sim_state, const struct view_context *context,
                 struct canvas *canvas)
{
    const struct looks *looks = view_looks;
    const struct pong_tube tube = tube_of(context, canvas);
    const struct pong_readings readings = readings_of(sim_state, context);
    struct pong_state state = *(const struct pong_state *)sim_state;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        state.score[seat] = readings.scores[seat];
    }
    enum sim_player players[SIM_MAX_SEATS];
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        players[seat] = context->seats[seat].player;
    }
    struct pong_grid grid = pong_grid_of(&state, pong_grid_player(&state, players));
    pong_glow_scatter(&looks->glow, &grid);
    pong_tube_draw_glass(&tube);
    pong_glow_draw(&looks->glow, &state, context, &tube);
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
    .draw_variant = pong_variant_draw,
};
