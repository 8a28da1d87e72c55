#include "games/pong/rules/sim.h"

#include "games/pong/rules/bot.h"

#define FIELD(column, member)                                           \
    {                                                                   \
        .name = (column), .offset = offsetof(struct pong_state, member) \
    }

/* One that only a variant has, and one that only four players have. */
#define FIELD_WITH(rule, column, member)                                 \
    {                                                                    \
        .name = (column), .offset = offsetof(struct pong_state, member), \
        .variants = SIM_OPTION_BIT(rule)                                 \
    }
#define FIELD_OF_FOUR(column, member)                                                      \
    {                                                                                      \
        .name = (column), .offset = offsetof(struct pong_state, member), .seat = PONG_LEFT \
    }

/* Nothing glides: a character is in one cell or in another. */
static const struct sim_field fields[] = {
    FIELD("ball_x", balls[0].x),
    FIELD("ball_y", balls[0].y),
    FIELD("ball_vx", balls[0].vx),
    FIELD("ball_vy", balls[0].vy),
    FIELD("p1_x", paddles[PONG_BOTTOM].start),
    FIELD("p2_x", paddles[PONG_TOP].start),
    FIELD("score1", score[PONG_BOTTOM]),
    FIELD("score2", score[PONG_TOP]),
    FIELD("phase", phase),
    FIELD("timer", timer),
    FIELD("rally", rally),
    FIELD("ball_travel", balls[0].travel),
    FIELD("ball_drift", balls[0].drift),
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
    FIELD_WITH(PONG_RULE_BALLS, "balls", ball_count),
    FIELD_WITH(PONG_RULE_BALLS, "ball2_x", balls[1].x),
    FIELD_WITH(PONG_RULE_BALLS, "ball2_y", balls[1].y),
    FIELD_WITH(PONG_RULE_BALLS, "ball2_vx", balls[1].vx),
    FIELD_WITH(PONG_RULE_BALLS, "ball2_vy", balls[1].vy),
    FIELD_WITH(PONG_RULE_BALLS, "ball2_travel", balls[1].travel),
    FIELD_WITH(PONG_RULE_BALLS, "ball2_drift", balls[1].drift),
    FIELD_WITH(PONG_RULE_PADDLES, "shrinking", shrinking),
    FIELD_WITH(PONG_RULE_PADDLES, "p1_length", paddles[PONG_BOTTOM].length),
    FIELD_WITH(PONG_RULE_PADDLES, "p2_length", paddles[PONG_TOP].length),
    FIELD_WITH(PONG_RULE_BRICKS, "bricks", bricked),
    FIELD_WITH(PONG_RULE_BRICKS, "bricks1", court.bricks[0]),
    FIELD_WITH(PONG_RULE_BRICKS, "bricks2", court.bricks[1]),
    FIELD_WITH(PONG_RULE_BRICKS, "bricks3", court.bricks[2]),
    FIELD_OF_FOUR("seats", court.seat_count),
    FIELD_OF_FOUR("p3_y", paddles[PONG_LEFT].start),
    FIELD_OF_FOUR("p4_y", paddles[PONG_RIGHT].start),
    FIELD_OF_FOUR("p3_length", paddles[PONG_LEFT].length),
    FIELD_OF_FOUR("p4_length", paddles[PONG_RIGHT].length),
    FIELD_OF_FOUR("p3_heading", paddles[PONG_LEFT].heading),
    FIELD_OF_FOUR("p4_heading", paddles[PONG_RIGHT].heading),
    FIELD_OF_FOUR("p3_gear", paddles[PONG_LEFT].gear),
    FIELD_OF_FOUR("p4_gear", paddles[PONG_RIGHT].gear),
    FIELD_OF_FOUR("p3_delay", paddles[PONG_LEFT].delay),
    FIELD_OF_FOUR("p4_delay", paddles[PONG_RIGHT].delay),
    FIELD_OF_FOUR("p3_still_hits", paddles[PONG_LEFT].still_hits),
    FIELD_OF_FOUR("p4_still_hits", paddles[PONG_RIGHT].still_hits),
};

_Static_assert(COUNT_OF(fields) * sizeof(int32_t) == sizeof(struct pong_state),
               "every member of the state needs a field");

static const struct choice games[] = {
    [PONG_SOLO] = {"solo", N_("Solo")}, [PONG_MATCH] = {"match", N_("Match")}};
static const struct choice sides[] = {
    [PONG_BOTTOM] = {"bottom", N_("Bottom")}, [PONG_TOP] = {"top", N_("Top")}};
static const struct choice speeds[PONG_SPEEDS] = {
    {"slow", N_("Slow")}, {"normal", N_("Normal")}, {"fast", N_("Fast")}};
static const struct choice balls[] = {{.id = "1"}, {.id = "2"}};
static const struct choice paddles[] = {{"steady", N_("Steady")}, {"shrinking", N_("Shrinking")}};

static const struct sim_option options[PONG_RULE_COUNT] = {
    [PONG_RULE_GAME] = {"against_computer", N_("Against the computer"), games, .most = PONG_MATCH,
                        .fallback = PONG_SOLO},
    SCORING_OPTIONS(PONG_RULE_SCORING, PONG_USUAL_POINTS, sides),
    [PONG_RULE_SPEED] = {"speed", N_("Speed"), speeds, .most = PONG_FAST,
                         .fallback = PONG_NORMAL_SPEED},
    [PONG_RULE_BALLS] = {"balls", N_("Balls"), balls, .most = 1, .variant = true},
    [PONG_RULE_PADDLES] = {"paddles", N_("Paddles"), paddles, .most = 1, .variant = true},
    [PONG_RULE_BRICKS] = {"bricks", N_("Bricks"), choice_off_on, .most = 1, .variant = true},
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
    .max_seats = SIM_MAX_SEATS,
    .options = options,
    .option_count = COUNT_OF(options),
    .state_size = sizeof(struct pong_state),
    .bot_memory_size = sizeof(struct pong_mind),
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
