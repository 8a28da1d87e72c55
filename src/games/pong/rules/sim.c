#include "games/pong/rules/sim.h"

#include "games/pong/rules/bot.h"

#define FIELD(column, member)                                           \
    {                                                                   \
        .name = (column), .offset = offsetof(struct pong_state, member) \
    }

/* Nothing glides: a character is in one cell or in another. */
static const struct sim_field fields[] = {
    FIELD("ball_x", ball.x),
    FIELD("ball_y", ball.y),
    FIELD("ball_vx", ball.vx),
    FIELD("ball_vy", ball.vy),
    FIELD("p1_x", paddles[PONG_BOTTOM].x),
    FIELD("p2_x", paddles[PONG_TOP].x),
    FIELD("score1", score[PONG_BOTTOM]),
    FIELD("score2", score[PONG_TOP]),
    FIELD("phase", phase),
    FIELD("timer", timer),
    FIELD("rally", rally),
    FIELD("ball_travel", ball.travel),
    FIELD("ball_drift", ball.drift),
    FIELD("p1_heading", paddles[PONG_BOTTOM].heading),
    FIELD("p2_heading", paddles[PONG_TOP].heading),
    FIELD("p1_gear", paddles[PONG_BOTTOM].gear),
    FIELD("p2_gear", paddles[PONG_TOP].gear),
    FIELD("p1_delay", paddles[PONG_BOTTOM].delay),
    FIELD("p2_delay", paddles[PONG_TOP].delay),
    FIELD("p1_still_hits", paddles[PONG_BOTTOM].still_hits),
    FIELD("p2_still_hits", paddles[PONG_TOP].still_hits),
    FIELD("versus", versus),
    FIELD("rules", rules_version),
    FIELD("rng", rng.state),
};

_Static_assert(COUNT_OF(fields) * sizeof(int32_t) == sizeof(struct pong_state),
               "every member of the state needs a field");

static void init(void *state, const struct sim_setup *setup)
{
    pong_init(state, setup);
}

static void step(void *state, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    pong_step(state, inputs, events);
}

static struct sim_outcome outcome(const void *state)
{
    return pong_outcome(state);
}

static uint8_t play_bot(const void *state, struct sim_bot *bot)
{
    return pong_bot(state, bot);
}

const struct sim pong_sim = {
    .rules_version = PONG_RULES_VERSION,
    .buttons = SIM_LEFT | SIM_RIGHT,
    .max_seats = SIM_TEAMS,
    .state_size = sizeof(struct pong_state),
    .bot_memory_size = sizeof(struct pong_plan),
    .fields = fields,
    .field_count = COUNT_OF(fields),
    .init = init,
    .step = step,
    .outcome = outcome,
    .bot = play_bot,
};
