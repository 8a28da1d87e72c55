/* The rules of ASCII Pong: its state, and one tick of play. docs/players/pong.md gives them in
 * words. */
#ifndef GAMES_PONG_RULES_RULES_H
#define GAMES_PONG_RULES_RULES_H

#include "core/sim/scoring.h"
#include "games/pong/rules/ball.h"
#include "games/pong/rules/paddle.h"

enum {
    PONG_RULES_VERSION = 2, /* It plays as version 1 does, and hashes the scoring too. */
    PONG_USUAL_POINTS = 7,
    PONG_MAX_BALLS = 2,
    PONG_PADDLE_MAX_X = PONG_COLUMNS - PONG_PADDLE_WIDTH,
};

enum pong_rule {
    PONG_RULE_GAME,
    PONG_RULE_SCORING,
    PONG_RULE_SPEED = PONG_RULE_SCORING + SCORING_OPTION_COUNT,
    PONG_RULE_BALLS,
    PONG_RULE_PADDLES,
    PONG_RULE_BRICKS,
    PONG_RULE_COUNT
};

/* What is played against the computer. Replays store the values of these two. */
enum pong_game { PONG_SOLO, PONG_MATCH };
enum pong_speed { PONG_SLOW, PONG_NORMAL_SPEED, PONG_FAST, PONG_SPEEDS };

/* Traces show these values, and hashes depend on them. */
enum pong_phase { PONG_COUNTDOWN, PONG_RALLY, PONG_POINT, PONG_OVER };

/* Each has a ball's cell as its x and y. A hit or a miss has the paddle's seat, and any other the
 * end that the ball is heading for. */
enum pong_event {
    PONG_EVENT_COUNT, /* The countdown has reached a new number. */
    PONG_EVENT_SERVE,
    PONG_EVENT_WALL,
    PONG_EVENT_HIT, /* `detail` is the size of the paddle's part: 0 its middle, and 4 an end. */
    PONG_EVENT_MISS,
    PONG_EVENT_BRICK,
};

enum { PONG_BRICK_PATTERNS = 5 };

/* Speeds are sizes of a ball's vy. Slopes are as a wall's. */
struct pong_tuning {
    int32_t opening_speed;
    int32_t top_speed;
    int32_t solo_gain; /* In speed, at each hit. */
    int32_t versus_gain;
    int32_t serve_slope_min;
    int32_t serve_slope_max;
    struct pong_wall ends;
    struct pong_wall sides;
    int32_t still_hits; /* A paddle that has hit this many without moving is sent no more. */
    int32_t counts;     /* The countdown starts from this number. */
    int32_t count_ticks;
    int32_t point_ticks; /* For which a missed ball stays in view, in versus. */
    /* A '#' for each brick. None touches a wall, or is in the way of a serve. */
    const char *patterns[PONG_BRICK_PATTERNS][PONG_BRICK_ROWS];
};

struct pong_state {
    struct pong_court court;
    struct pong_ball balls[PONG_MAX_BALLS];
    struct pong_paddle paddles[SIM_MAX_SEATS];
    int32_t score[SIM_TEAMS]; /* Hits under solo rules, points in versus. */
    int32_t phase;            /* An enum pong_phase. */
    int32_t timer;            /* Ticks left of a countdown or a point. */
    int32_t rally;            /* Hits since the serve. */
    int32_t versus;
    int32_t ball_count;
    int32_t shrinking;
    int32_t bricked; /* Each serve has new bricks. */
    int32_t rules_version;
    struct rng rng;
    struct scoring scoring; /* Of versus. */
};

const struct pong_tuning *pong_tuning(const struct pong_state *state);
const struct pong_wall *pong_wall(const struct pong_state *state, enum pong_seat seat);

/* If not, it is a solo game, which one miss ends. */
bool pong_is_for_points(const struct sim_setup *setup);

void pong_init(struct pong_state *state, const struct sim_setup *setup);
void pong_step(struct pong_state *state, const uint8_t inputs[SIM_MAX_SEATS],
               struct sim_events *events);
struct sim_outcome pong_outcome(const struct pong_state *state);

/* Who has just missed, from then until the next countdown. At any other time, nobody. */
enum pong_seat pong_misser(const struct pong_state *state);

/* The number that the countdown is on, or 0 outside one. */
int pong_count(const struct pong_state *state);

/* A ball that has reached a line, as it would leave that part of the paddle there. */
struct pong_ball pong_rebound(const struct pong_state *state, struct pong_ball ball, int part);

/* The other team. */
static inline enum pong_seat pong_opponent(enum pong_seat seat)
{
    return sim_team(seat) == PONG_BOTTOM ? PONG_TOP : PONG_BOTTOM;
}

#endif
