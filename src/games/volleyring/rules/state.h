/* The court, the state of a match, and the events of a step.
 *
 * Positions are whole pixels, with y downward. The court is its own mirror image: x, for the ring
 * and for a player alike, becomes VOLLEY_MAX_X - x. Team 0 is on the left, with
 * seats 0 and 2. */
#ifndef GAMES_VOLLEYRING_RULES_STATE_H
#define GAMES_VOLLEYRING_RULES_STATE_H

#include "core/sim/scoring.h"

enum {
    VOLLEY_WIDTH = 256,
    VOLLEY_HEIGHT = 192,
    VOLLEY_GROUND = 172,
    VOLLEY_NET_TOP = 124, /* Unless a variant has moved it. */
    VOLLEY_NET_WIDTH = 4,
    VOLLEY_RING_SIZE = 16,
    VOLLEY_PLAYER_SIZE = 32,
    VOLLEY_MAX_X = VOLLEY_WIDTH - VOLLEY_RING_SIZE,
    VOLLEY_NET_X = VOLLEY_MAX_X / 2,                   /* Of a ring straight above the net. */
    VOLLEY_FLOOR_Y = VOLLEY_GROUND - VOLLEY_RING_SIZE, /* Of a ring that touches the ground. */
    VOLLEY_FINE = 256,                                 /* Fine units to a pixel. */
    VOLLEY_MAX_CONTACTS = 2,
    VOLLEY_WINNING_SCORE = 15, /* Unless the options say otherwise. */
    VOLLEY_MAX_PACE = 40,
    VOLLEY_MAX_WIND = 3,
    VOLLEY_FULL_METER = 4, /* Perfect touches for a special. */
};

/* The values of these seven are hashed, so they never change. */
enum volley_phase { VOLLEY_SERVE, VOLLEY_RALLY, VOLLEY_PAUSE, VOLLEY_OVER };
enum volley_fault { VOLLEY_NO_FAULT, VOLLEY_GROUNDED, VOLLEY_NETTED, VOLLEY_THIRD_CONTACT };

enum volley_net { VOLLEY_USUAL_NET, VOLLEY_LOW_NET, VOLLEY_HIGH_NET, VOLLEY_MOVING_NET };

enum volley_special {
    VOLLEY_NO_SPECIAL,
    VOLLEY_COMET,
    VOLLEY_ANCHOR,
    VOLLEY_BOOMERANG,
    VOLLEY_SPECIAL_END,
};

enum volley_shot {
    VOLLEY_RETURN,
    VOLLEY_SET,
    VOLLEY_LOB,
    VOLLEY_SPIKE,
    VOLLEY_DROP,
    VOLLEY_BLOCK,
    VOLLEY_DIG, /* The touch of a dive. */
    VOLLEY_SHOT_COUNT,
};

/* How well the ring was met. */
enum volley_quality {
    VOLLEY_GOOD,
    VOLLEY_PERFECT,
    VOLLEY_POOR,   /* It goes slow and high, or a risky shot misses. */
    VOLLEY_FUMBLE, /* It was too hard to control, and spills on the striker's own side. */
};

enum volley_stance {
    VOLLEY_STANDING, /* Or running. */
    VOLLEY_JUMPING,
    VOLLEY_BLOCKING,   /* A jump at the net, begun while the ring is across it. */
    VOLLEY_STRIKING,   /* From a jump's touch until the landing. */
    VOLLEY_LANDING,    /* On the ground, and not yet able to jump again. */
    VOLLEY_DIVING,     /* In the air, flat out. */
    VOLLEY_RECOVERING, /* On the ground after a dive, and unable to move. */
};

/* An event's x and y are the middle of the ring, or of the player's feet for a jump or a landing.
 */
enum volley_event {
    VOLLEY_EVENT_JUMP,   /* The detail is the stance begun: jumping, blocking or diving. */
    VOLLEY_EVENT_LAND,   /* The detail is the stance ended. */
    VOLLEY_EVENT_STRIKE, /* The detail is an enum volley_shot. The state has its quality. */
    VOLLEY_EVENT_BOUNCE,
    VOLLEY_EVENT_FAULT,  /* The seat is the team at fault, and the detail an enum volley_fault. */
    VOLLEY_EVENT_SERVE,  /* The ring has been hung up for the seat. */
    VOLLEY_EVENT_CHARGE, /* The seat's touch has filled its team's meter. */
    VOLLEY_EVENT_ARM,    /* The seat has called for a special. It is on the ground under him. */
    VOLLEY_EVENT_SWOOP,  /* A special has left its perch. The detail is an enum volley_special. */
};

/* The variants that are on, each as 0 or 1. The net's is among a ring's conditions. */
struct volley_variants {
    int32_t two_rings;
    int32_t low_gravity;
    int32_t wind;
    int32_t ice;
    int32_t one_touch;
    int32_t specials;
};

/* What a ring flies through. It carries them, so that a copy of it can be flown ahead. All zero is
 * the usual court. */
struct volley_conditions {
    int32_t net;      /* An enum volley_net. */
    int32_t net_time; /* Steps into the rise and fall of one that moves. */
    int32_t wind;     /* To the right, up to VOLLEY_MAX_WIND either way. */
};

struct volley_ring {
    int32_t x; /* The sprite's top left: the fine position, rounded. */
    int32_t y;
    int32_t fine_x; /* From VOLLEY_NET_X, so that rounding treats both sides alike. */
    int32_t fine_y;
    int32_t vx; /* Fine units a step. */
    int32_t vy;
    int32_t flight;  /* Steps since it was struck or dropped. */
    int32_t pace;    /* From 0 to VOLLEY_MAX_PACE. It rises as the rally goes on. */
    int32_t weight;  /* What the pace and the variants add to gravity in this flight. */
    int32_t special; /* The enum volley_special that this flight is, */
    int32_t goal;    /* and the fine x that it swoops at. */
    struct volley_conditions conditions;
};

struct volley_player {
    int32_t x;           /* The x that a ring has when it is straight overhead. */
    int32_t jump;        /* Height above the ground. */
    int32_t airtime;     /* Steps into the jump or the dive. */
    int32_t heading;     /* The direction held: -1, 0 or 1. */
    int32_t touching;    /* 1 while a contact that has been counted goes on. */
    int32_t stance;      /* An enum volley_stance. */
    int32_t stance_time; /* Steps since it began. */
    int32_t shot;        /* The enum volley_shot of this player's last touch. */
    int32_t leap;        /* The direction of the last jump or dive, as it began. */
    int32_t delay;       /* Steps left of a landing or a recovery. */
    int32_t fatigue;     /* From jumps that met nothing. It spoils the next touch. */
    int32_t held;        /* The buttons of the last step. */
    int32_t pressed;     /* SIM_JUMP or SIM_DIVE, while a press waits to be carried out, */
    int32_t press_time;  /* for this many steps more. */
    int32_t speed;       /* On ice, in fine units a step, */
    int32_t slip;        /* and those that have yet to make a pixel. */
    int32_t armed;       /* 1 while this jump's touch is to be a special. */
};

/* What a second ring has of its own. Each member is as its namesake in the state: see rings.h. */
struct volley_other {
    struct volley_ring ring;
    int32_t contacts;
    int32_t rally;
    int32_t side;
    int32_t striker;
    int32_t striker_seat;
    int32_t shot;
    int32_t quality;
    int32_t force;
    int32_t attack;
    int32_t mark_x;
    int32_t touching[SIM_MAX_SEATS];
};

struct volley_state {
    struct volley_ring ring;
    struct volley_player players[SIM_MAX_SEATS];
    int32_t seat_count;
    int32_t score[SIM_TEAMS]; /* In this set. */
    struct scoring scoring;
    int32_t contacts;
    int32_t strikes;      /* In the match. */
    int32_t rally;        /* Strikes since the serve. */
    int32_t phase;        /* An enum volley_phase. */
    int32_t timer;        /* Steps spent waiting for the serve, or in the pause. */
    int32_t server;       /* A team. From a fault on, the one that won the point. */
    int32_t side;         /* The team whose half the ring is in, or was in last. */
    int32_t striker;      /* The team that struck last, or that is to serve, */
    int32_t striker_seat; /* and which seat of it. */
    int32_t shot;         /* The enum volley_shot of the last strike, */
    int32_t quality;      /* and its enum volley_quality. */
    int32_t force;        /* How hard that has made the ring for the other side to control. */
    int32_t attack;       /* The enum volley_shot that last sent the ring over the net. */
    int32_t fault;        /* The enum volley_fault that ended the rally. */
    int32_t mark_x;       /* The ring's x on meeting the ground or the net, if it is left alone. */
    int32_t rules_version;
    struct rng rng;
    struct volley_variants variants;
    struct volley_other other;
    int32_t other_at_fault;    /* 1 if it was the second ring that ended the rally. */
    int32_t meters[SIM_TEAMS]; /* Up to VOLLEY_FULL_METER. */
};

/* The touches that a side has. */
static inline int volley_most_contacts(const struct volley_state *state)
{
    return state->variants.one_touch ? 1 : VOLLEY_MAX_CONTACTS;
}

/* Whether an enum volley_quality gives the shot that was meant. */
static inline bool volley_is_clean(int quality)
{
    return quality == VOLLEY_GOOD || quality == VOLLEY_PERFECT;
}

/* The direction in which a seat, or a team, has the net. */
static inline int volley_facing(int seat)
{
    return sim_team(seat) == 0 ? 1 : -1;
}

/* The other team, which is also the number of its first seat. */
static inline int volley_opponent(int seat)
{
    return 1 - sim_team(seat);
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
