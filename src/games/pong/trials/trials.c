#include "games/pong/trials/trials.h"

#include "core/ui/theme.h"
#include "games/pong/rules/shots.h"
#include "games/pong/rules/sim.h"
#include "games/pong/trials/table.h"
#include "games/pong/view/tube.h"
#include "games/pong/view/view.h"

#include <stdlib.h>

enum {
    COUNTS = 2,        /* Of a countdown, so that a retry is quick. */
    WAKING_TICKS = 36, /* Before the ball arrives, for a coach who can be beaten. */
    STEADY_SPEED = 130,
    SPOT_GLOW = 55,
};

static const struct pong_trial *trial_of(const struct pong_trial_state *state)
{
    return &pong_trial_table[state->trial];
}

/* Where one of the returns that the person has would land. */
static void mark_spot(struct pong_trial_state *state)
{
    const struct pong_shots shots = pong_shots_of(&state->court, state->court.balls[0]);
    const int place = shots.items[rng_range(&state->court.rng, 0, shots.count - 1)].landing.place;
    state->spot = int_clamp(place, PONG_SPOT_REACH, PONG_COLUMNS - 1 - PONG_SPOT_REACH);
}

/* The person gets every serve. */
static void hasten_serve(struct pong_trial_state *state)
{
    struct pong_state *court = &state->court;
    court->timer = COUNTS * pong_tuning(court)->count_ticks;
    if (court->ball_count == 1) {
        court->balls[0].vy = abs(court->balls[0].vy);
    }
    state->hitter = PONG_NOBODY;
    state->laid = court->court;
    mark_spot(state);
}

static void init(void *memory, const struct sim_setup *setup)
{
    struct pong_trial_state *state = memory;
    state->trial = setup->options[0];
    struct sim_setup match = trial_setup(&trial_of(state)->trial, &pong_sim);
    match.options[PONG_RULE_GAME] = PONG_MATCH;
    match.options[PONG_RULE_SCORING + SCORING_POINTS] = SCORING_MOST_POINTS;
    if (trial_of(state)->comeback) {
        trial_set_comeback(&trial_of(state)->trial, &match.options[PONG_RULE_SCORING]);
    }
    pong_init(&state->court, &match);
    hasten_serve(state);
}

/* It goes for the first ball to come, and meets each with the next part of its paddle. */
static uint8_t coach(const struct pong_trial_state *state)
{
    static const int parts[] = {1, -2, 0, 2, -1, 3, -3};
    const struct pong_state *court = &state->court;
    const struct pong_paddle *paddle = &court->paddles[PONG_TOP];
    int soonest = trial_of(state)->comeback ? WAKING_TICKS : INT32_MAX;
    int gap = 0;
    for (int i = 0; i < court->ball_count; i++) {
        const struct pong_meeting meeting = pong_ball_meeting(court->balls[i], court->court);
        if (meeting.seat == PONG_TOP && meeting.ticks < soonest) {
            const int part = parts[court->rally / 2 % (int)COUNT_OF(parts)];
            soonest = meeting.ticks;
            gap = meeting.place - part * paddle->length / PONG_PADDLE_WIDTH - paddle->start -
                  paddle->length / 2;
        }
    }
    return gap == 0 ? 0 : gap < 0 ? SIM_LEFT : SIM_RIGHT;
}

static void watch(struct pong_trial_state *state, const struct sim_event *event)
{
    const bool missed = event->kind == PONG_EVENT_MISS && event->seat == PONG_BOTTOM;
    const enum pong_verdict verdict = missed ? PONG_COSTS : trial_of(state)->judge(state, event);
    state->tally.count += verdict == PONG_COUNTS;
    state->tally.misses += verdict == PONG_COSTS;
    if (event->kind == PONG_EVENT_BRICK) {
        state->hitter = PONG_NOBODY;
    }
    if (event->kind != PONG_EVENT_HIT) {
        return;
    }
    struct pong_ball *ball = &state->court.balls[0];
    if (trial_of(state)->steady && abs(ball->vy) > STEADY_SPEED) {
        ball->vx = ball->vx * STEADY_SPEED / abs(ball->vy);
        ball->vy = int_sign(ball->vy) * STEADY_SPEED;
    }
    state->hitter = event->seat;
    if (event->seat == PONG_TOP) {
        state->court.court = state->laid;
        mark_spot(state);
    }
}

static void step(void *memory, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    struct pong_trial_state *state = memory;
    struct pong_state *court = &state->court;
    const bool between_points = court->phase == PONG_POINT;
    pong_step(court, (const uint8_t[SIM_MAX_SEATS]){inputs[PONG_BOTTOM], coach(state)}, events);
    for (size_t i = 0; i < events->count; i++) {
        watch(state, &events->items[i]);
    }
    if (between_points && court->phase == PONG_COUNTDOWN) {
        hasten_serve(state);
    }
    if (!trial_of(state)->comeback) {
        court->score[PONG_BOTTOM] = state->tally.count;
        court->score[PONG_TOP] = state->tally.misses;
    }
}

static struct sim_outcome outcome(const void *memory)
{
    const struct pong_trial_state *state = memory;
    return trial_outcome(&trial_of(state)->trial, state->tally);
}

static const struct sim_option options[] = {{"trial", .most = PONG_TRIAL_COUNT - 1}};

/* A trial is never stored, and nothing in Pong glides, so its tally is enough. */
static const struct sim_field fields[] = {
    {"count", .offset = offsetof(struct pong_trial_state, tally.count)},
    {"misses", .offset = offsetof(struct pong_trial_state, tally.misses)},
};

static const struct sim sim = {
    .rules_version = PONG_RULES_VERSION,
    .buttons = SIM_LEFT | SIM_RIGHT,
    .max_seats = SIM_TEAMS,
    .options = options,
    .option_count = COUNT_OF(options),
    .state_size = sizeof(struct pong_trial_state),
    .fields = fields,
    .field_count = COUNT_OF(fields),
    .init = init,
    .step = step,
    .outcome = outcome,
};

static void draw(const void *looks, const void *memory, const struct view_context *context,
                 struct canvas *canvas)
{
    const struct pong_trial_state *state = memory;
    pong_view.draw(looks, &state->court, context, canvas);
    if (trial_of(state)->marks_spot) {
        const struct pong_tube tube = pong_tube_on(canvas, context->room, PONG_AMBER);
        const struct rect spot = pong_tube_spot(&tube, state->spot - PONG_SPOT_REACH,
                                                PONG_TOP_MEETING_ROW, 2 * PONG_SPOT_REACH + 1);
        pong_tube_draw_glow(&tube, spot, THEME_GOLD, SPOT_GLOW);
        canvas_outline(canvas, rect_inset(spot, -2), THEME_GOLD);
    }
}

static const struct game_trial *at(size_t index)
{
    return &pong_trial_table[index].trial;
}

const struct game_trials pong_trials = {&sim, draw, PONG_TRIAL_COUNT, at};
