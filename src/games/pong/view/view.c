#include "games/pong/view/view.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "games/pong/view/glow.h"
#include "games/pong/view/monitor.h"
#include "games/pong/view/portrait.h"
#include "games/pong/view/splash.h"
#include "games/pong/view/variants.h"

#include <stdlib.h>

enum { WIDEST_PAN = 65, GESTURE_TICKS = 20 };

struct looks {
    const struct view_art *art;
    struct pong_glow glow;
    int ticks;                   /* Since it was made or reset. */
    int gestures[SIM_MAX_SEATS]; /* Ticks left of the one that follows a hit. */
};

static void *create(const struct view_art *art)
{
    struct looks *looks = memory_new(1, sizeof *looks);
    looks->art = art;
    return looks;
}

static void reset(void *view_looks)
{
    struct looks *looks = view_looks;
    *looks = (struct looks){.art = looks->art};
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
    looks->ticks++;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        looks->gestures[seat] = int_max(0, looks->gestures[seat] - 1);
    }
    for (size_t i = 0; i < events->count; i++) {
        const struct sim_event *event = &events->items[i];
        cues_play_at(&feedback->cues, asset_get(&pong_assets, sound_of(event, context->confirmed)),
                     WIDEST_PAN * (event->x - PONG_COLUMNS / 2) / (PONG_COLUMNS / 2));
        if (event->kind == PONG_EVENT_HIT) {
            looks->gestures[event->seat] = GESTURE_TICKS;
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
static struct pong_readings idle_readings(const struct looks *looks, const struct view_seat *seats,
                                          int ticks)
{
    const struct pong_pose pose = {.act = {VIEW_STANDING, ticks}};
    return (struct pong_readings){
        .art = looks->art,
        .seats = seats,
        .seat_count = SIM_TEAMS,
        .poses = {pose, pose},
        .names = {name_of(seats, PONG_BOTTOM), name_of(seats, PONG_TOP)},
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

/* Players enter in the first countdown, and take each point to heart. */
static struct pong_pose pose_of(const struct looks *looks, const struct pong_state *confirmed,
                                int seat)
{
    const struct pong_tuning *tuning = pong_tuning(confirmed);
    const struct scoring *scoring = &confirmed->scoring;
    const enum pong_seat misser = pong_misser(confirmed);
    if (misser != PONG_NOBODY) {
        const bool lost = sim_team(misser) == sim_team(seat);
        return (struct pong_pose){.act = {lost ? VIEW_SLUMPING : VIEW_CHEERING, looks->ticks}};
    }
    bool begun = confirmed->phase != PONG_COUNTDOWN;
    for (int team = 0; team < SIM_TEAMS; team++) {
        begun |= confirmed->score[team] > scoring->head_start[team] || scoring->sets[team] > 0;
    }
    const int counted = tuning->counts * tuning->count_ticks - confirmed->timer;
    return (struct pong_pose){begun ? (struct view_act){VIEW_STANDING, looks->ticks}
                                    : (struct view_act){VIEW_ENTERING, counted},
                              .gesturing = looks->gestures[seat] > 0};
}

static struct pong_readings readings_of(const struct looks *looks, const struct pong_state *state,
                                        const struct view_context *context)
{
    const struct pong_state *confirmed = context->confirmed;
    struct pong_readings readings = idle_readings(looks, context->seats, 0);
    readings.seat_count = state->court.seat_count;
    for (int seat = 0; seat < readings.seat_count; seat++) {
        readings.poses[seat] = pose_of(looks, confirmed, seat);
    }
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
    const struct pong_readings readings = readings_of(looks, sim_state, context);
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
    pong_tube_draw_grid(&tube, &grid, context->seats);
    pong_monitor_draw(&tube, &readings);
}

static void draw_splash(const void *looks, int ticks, const struct view_context *context,
                        struct canvas *canvas)
{
    const struct pong_tube tube = tube_of(context, canvas);
    const struct pong_grid grid = pong_splash(asset_get(&pong_assets, "splash.txt")->data, ticks);
    const struct pong_readings readings = idle_readings(looks, context->seats, ticks);
    pong_tube_draw_glass(&tube);
    pong_tube_draw_grid(&tube, &grid, context->seats);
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
    .load_art = pong_portraits_load,
    .free_art = pong_portraits_free,
    .draw_character = pong_portrait_draw,
    .create = create,
    .destroy = free,
    .reset = reset,
    .step = step,
    .draw = draw,
    .draw_splash = draw_splash,
    .draw_variant = pong_variant_draw,
};
