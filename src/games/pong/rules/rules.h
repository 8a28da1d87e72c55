/* The rules of ASCII Pong: its state, and one tick of play. docs/players/pong.md gives them in
 * words. */
#ifndef GAMES_PONG_RULES_RULES_H
#define GAMES_PONG_RULES_RULES_H

#include "core/sim/scoring.h"
#include "games/pong/rules/ball.h"

enum {
    PONG_RULES_VERSION = 2, /* It plays as version 1 does, and hashes the scoring too. */
    PONG_USUAL_POINTS = 7,
    PONG_PADDLE_REACH = 4, /* Columns on each side of its middle. */
    PONG_PADDLE_WIDTH = 2 * PONG_PADDLE_REACH + 1,
    PONG_PADDLE_MAX_X = PONG_COLUMNS - PONG_PADDLE_WIDTH,
    PONG_PADDLE_GEARS = 3,
};

enum pong_rule {
    PONG_RULE_GAME,
    PONG_RULE_SCORING,
    PONG_RULE_SPEED = PONG_RULE_SCORING + SCORING_OPTION_COUNT,
    PONG_RULE_COUNT
};

/* What is played against the computer. Replays store the values of these two. */
enum pong_game { PONG_SOLO, PONG_MATCH };
enum pong_speed { PONG_SLOW, PONG_NORMAL_SPEED, PONG_FAST, PONG_SPEEDS };

enum pong_seat { PONG_BOTTOM, PONG_TOP };

/* Traces show these values, and hashes depend on them. */
enum pong_phase { PONG_COUNTDOWN, PONG_RALLY, PONG_POINT, PONG_OVER };

/* Each has the ball's cell as its x and y. */
enum pong_event {
    PONG_EVENT_COUNT, /* The countdown has reached a new number. */
    PONG_EVENT_SERVE,
    PONG_EVENT_WALL,
    PONG_EVENT_HIT, /* `detail` is how many columns from the paddle's middle. */
    PONG_EVENT_MISS,
};

/* Speeds are sizes of the ball's vy. Slopes are columns in a hundred rows, and at least 100. */
struct pong_tuning {
    int32_t opening_speed;
    int32_t top_speed;
    int32_t solo_gain; /* In speed, at each hit. */
    int32_t versus_gain;
    int32_t serve_slope_min;
    int32_t serve_slope_max;
    int32_t slopes[PONG_PADDLE_REACH + 1]; /* By distance from the paddle's middle. */
    /* Ticks from a held paddle's first move to its second, and so on. The last repeats. */
    int32_t paddle_delays[PONG_PADDLE_GEARS];
    int32_t still_hits; /* A paddle that has hit this many without moving is sent no more. */
    int32_t counts;     /* The countdown starts from this number. */
    int32_t count_ticks;
    int32_t point_ticks; /* For which a missed ball stays in view, in versus. */
};

struct pong_paddle {
    int32_t x;          /* Its first column. */
    int32_t heading;    /* -1, 0 or 1: the way that it is being held. */
    int32_t gear;       /* Which of the paddle delays follows its next move. */
    int32_t delay;      /* Ticks until that move. */
    int32_t still_hits; /* Since it last moved. */
};

struct pong_state {
    struct pong_ball ball;
    struct pong_paddle paddles[SIM_TEAMS];
    int32_t score[SIM_TEAMS]; /* Hits under solo rules, points in versus. */
    int32_t phase;            /* An enum pong_phase. */
    int32_t timer;            /* Ticks left of a countdown or a point. */
    int32_t rally;            /* Hits since the serve. */
    int32_t versus;
    int32_t rules_version;
    struct rng rng;
    struct scoring scoring; /* Of versus. */
};

const struct pong_tuning *pong_tuning(const struct pong_state *state);

/* If not, it is a solo game, which one miss ends. */
bool pong_is_for_points(const struct sim_setup *setup);

void pong_init(struct pong_state *state, const struct sim_setup *setup);
void pong_step(struct pong_state *state, const uint8_t inputs[SIM_MAX_SEATS],
               struct sim_events *events);
struct sim_outcome pong_outcome(const struct pong_state *state);

/* The seat that the ball is heading for, or that has just missed it. */
enum pong_seat pong_receiver(const struct pong_state *state);

/* The number that the countdown is on, or 0 outside one. */
int pong_count(const struct pong_state *state);

/* The ball as it would leave a paddle that it had met `offset` columns right of the middle. */
struct pong_ball pong_rebound(const struct pong_state *state, struct pong_ball ball, int offset);

static inline enum pong_seat pong_opponent(enum pong_seat seat)
{
    return seat == PONG_BOTTOM ? PONG_TOP : PONG_BOTTOM;
}

/* How many columns right of the paddle's middle a column is. */
static inline int pong_paddle_offset(const struct pong_paddle *paddle, int column)
{
    return column - (paddle->x + PONG_PADDLE_REACH);
}

#endif
