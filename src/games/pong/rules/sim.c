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
    SCORING_FIELDS(offsetof(struct pong_state, scoring), 2),
};

_Static_assert(COUNT_OF(fields) * sizeof(int32_t) == sizeof(struct pong_state),
               "every member of the state needs a field");

static const struct choice games[] = {
    [PONG_SOLO] = {"solo", N_("Solo")}, [PONG_MATCH] = {"match", N_("Match")}};
static const struct choice sides[] = {
    [PONG_BOTTOM] = {"bottom", N_("Bottom")}, [PONG_TOP] = {"top", N_("Top")}};
static const struct choice speeds[PONG_SPEEDS] = {
    {"slow", N_("Slow")}, {"normal", N_("Normal")}, {"fast", N_("Fast")}};

static const struct sim_option options[PONG_RULE_COUNT] = {
    [PONG_RULE_GAME] = {"against_computer", N_("Against the computer"), games, .most = PONG_MATCH,
                        .fallback = PONG_SOLO},
    SCORING_OPTIONS(PONG_RULE_SCORING, PONG_USUAL_POINTS, sides),
    [PONG_RULE_SPEED] = {"speed", N_("Speed"), speeds, .most = PONG_FAST,
                         .fallback = PONG_NORMAL_SPEED},
};

static int tick_rate(const struct sim_setup *setup)
{
    static const int rates[PONG_SPEEDS] = {45, SIM_TICK_RATE, 80};
    return rates[setup->options[PONG_RULE_SPEED]];
}

/* A match that version 1 could have played keeps the hash that it had then. */
static uint16_t choose_rules(const struct sim_setup *setup)
{
    for (int i = PONG_RULE_SCORING; i < PONG_RULE_SCORING + SCORING_OPTION_COUNT; i++) {
        if (setup->options[i] != options[i].fallback) {
            return PONG_RULES_VERSION;
        }
    }
    return 1;
}

/* Two people always play for points, and a solo game never does. */
static bool applies(const struct sim_setup *setup, int option)
{
    const int scoring = option - PONG_RULE_SCORING;
    if (scoring < 0 || scoring >= SCORING_OPTION_COUNT) {
        return option != PONG_RULE_GAME || !setup->versus;
    }
    return pong_is_for_points(setup) &&
           scoring_applies(&setup->options[PONG_RULE_SCORING], scoring);
}

static bool check(const struct sim_setup *setup, struct error *error)
{
    return scoring_check(&setup->options[PONG_RULE_SCORING], error);
}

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
    .options = options,
    .option_count = COUNT_OF(options),
    .state_size = sizeof(struct pong_state),
    .bot_memory_size = sizeof(struct pong_plan),
    .fields = fields,
    .field_count = COUNT_OF(fields),
    .init = init,
    .step = step,
    .outcome = outcome,
    .bot = play_bot,
    .tick_rate = tick_rate,
    .choose_rules = choose_rules,
    .applies = applies,
    .check = check,
};
