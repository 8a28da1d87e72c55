/* The court, the state of a match, and the events of a step.
 *
 * Positions are whole pixels, with y downward. The court is its own mirror image: x, for the ring
 * and for a player alike, becomes VOLLEY_MAX_X - x. */
#ifndef GAMES_VOLLEYRING_RULES_STATE_H
#define GAMES_VOLLEYRING_RULES_STATE_H

#include "core/sim/sim.h"

enum {
    VOLLEY_WIDTH = 256,
    VOLLEY_HEIGHT = 192,
    VOLLEY_GROUND = 172,
    VOLLEY_NET_TOP = 124,
    VOLLEY_NET_WIDTH = 4,
    VOLLEY_RING_SIZE = 16,
    VOLLEY_PLAYER_SIZE = 32,
    VOLLEY_MAX_X = VOLLEY_WIDTH - VOLLEY_RING_SIZE,
    VOLLEY_NET_X = VOLLEY_MAX_X / 2,                   /* Of a ring straight above the net. */
    VOLLEY_FLOOR_Y = VOLLEY_GROUND - VOLLEY_RING_SIZE, /* Of a ring that touches the ground. */
    VOLLEY_FINE = 256,                                 /* Fine units to a pixel. */
    VOLLEY_MAX_CONTACTS = 2,
    VOLLEY_WINNING_SCORE = 15,
};

/* The values of these two are hashed, so they never change. */
enum volley_phase { VOLLEY_SERVE, VOLLEY_RALLY, VOLLEY_PAUSE, VOLLEY_OVER };
enum volley_fault { VOLLEY_NO_FAULT, VOLLEY_GROUNDED, VOLLEY_NETTED, VOLLEY_THIRD_CONTACT };

/* An event's x and y are the middle of the ring, or of the player's feet for a jump or a landing.
 */
enum volley_event {
    VOLLEY_EVENT_JUMP,
    VOLLEY_EVENT_LAND,
    VOLLEY_EVENT_STRIKE, /* The detail is an enum volley_shot. */
    VOLLEY_EVENT_BOUNCE,
    VOLLEY_EVENT_FAULT, /* The seat is at fault, and the detail is an enum volley_fault. */
    VOLLEY_EVENT_SERVE, /* The ring has been hung up for the seat. */
};

struct volley_ring {
    int32_t x; /* The sprite's top left: the fine position, rounded. */
    int32_t y;
    int32_t fine_x; /* From VOLLEY_NET_X, so that rounding treats both sides alike. */
    int32_t fine_y;
    int32_t vx; /* Fine units a step. */
    int32_t vy;
    int32_t flight; /* Steps since it was struck or dropped. */
};

struct volley_player {
    int32_t x;        /* The x that a ring has when it is straight overhead. */
    int32_t jump;     /* Height above the ground. */
    int32_t airtime;  /* Steps into the jump. */
    int32_t heading;  /* The direction held: -1, 0 or 1. */
    int32_t touching; /* 1 while a contact that has been counted goes on. */
};

struct volley_state {
    struct volley_ring ring;
    struct volley_player players[SIM_TEAMS];
    int32_t score[SIM_TEAMS];
    int32_t contacts;
    int32_t strikes; /* In the match. */
    int32_t rally;   /* Strikes since the serve. */
    int32_t phase;   /* An enum volley_phase. */
    int32_t timer;   /* Steps spent waiting for the serve, or in the pause. */
    int32_t server;  /* From a fault on, the seat that won the point. */
    int32_t side;    /* The seat whose half the ring is in, or was in last. */
    int32_t striker; /* The seat that struck last, or that is to serve. */
    int32_t fault;   /* The enum volley_fault that ended the rally. */
    int32_t rules_version;
    struct rng rng;
};

/* The direction in which a seat has the net. */
static inline int volley_facing(int seat)
{
    return seat == 0 ? 1 : -1;
}

static inline int volley_opponent(int seat)
{
    return 1 - seat;
}

/* How far beyond the net an x lies, as a seat sees it: negative in its own half. */
static inline int volley_depth(int seat, int x)
{
    return (x - VOLLEY_NET_X) * volley_facing(seat);
}

static inline int volley_x_at_depth(int seat, int depth)
{
    return VOLLEY_NET_X + depth * volley_facing(seat);
}

#endif
