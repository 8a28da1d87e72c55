/* The ways to play, and the numbers that each has been tuned with.
 *
 * A way is what players choose, and decides which code moves them and strikes the ring. A rules
 * version is what a replay stores: it names one way with one tuning. Replays depend on every number
 * in the rules, so a released version never changes. To retune either way, add a tuning and a row
 * for it to the versions in tuning.c, and raise VOLLEY_RULES_VERSION; any other constant of
 * the rules that is to differ becomes a member of the tuning first.
 *
 * Times are steps, distances pixels, and the ring's speeds fine units a step. */
#ifndef GAMES_VOLLEYRING_RULES_TUNING_H
#define GAMES_VOLLEYRING_RULES_TUNING_H

#include "games/volleyring/rules/state.h"

/* Replays store these values. */
enum volley_way { VOLLEY_STANDARD, VOLLEY_RELAXED };

enum { VOLLEY_RULES_VERSION = 2 }; /* The newest, of either way. */

/* A Standard shot. */
struct volley_path {
    int time;    /* Steps to the ground, before the pace shortens it. */
    int slack;   /* Steps more that it may take, to clear the net. */
    int depth;   /* Where it lands, beyond the net, from the sweet spot. */
    int sway;    /* Pixels further, in hundredths, for each that the ring is ahead of that. */
    int scatter; /* The most pixels by which it strays. */
    int force;   /* The strain that it puts on the other side's touch. */
};

struct volley_shots {
    struct volley_path paths[VOLLEY_SHOT_COUNT][VOLLEY_FUMBLE]; /* By shot and quality. */
    struct volley_path serves[VOLLEY_SHOT_COUNT];
    struct volley_path lone_dig; /* With one touch. It is too deep to be spiked again. */
    struct volley_path fumble;   /* Its depth is from where it was fumbled. */
};

/* A Relaxed shot. */
struct volley_arc {
    int lift;  /* Upward speed. For a spike, that of the steepest. */
    int depth; /* Where it lands, beyond the net, when it is struck from straight below. */
    int sway;  /* Pixels further, in hundredths, for each that the ring is ahead of the player. */
};

struct volley_tuning {
    int gravity;
    int gravity_period;
    int drag;
    int drag_period;

    int run_speed;
    int nearest;  /* A player's least distance from the net. */
    int furthest; /* And the greatest. */
    int jump_height;
    int jump_time;
    int reach;        /* From the player's middle to the ring's. */
    int contact_time; /* The least that a contact lasts, so that a graze cannot count twice. */

    int serve_distance; /* From the net. The first two players start there too. */
    int serve_y;
    int serve_time;
    int pause_time;

    const struct volley_arc *arcs; /* By shot. Only Relaxed has these... */

    /* ...and only Standard the rest. */
    const struct volley_shots *shots;
    int partner_distance; /* From the net, at the start. */
    int steer_speed;      /* In the air, other than in the direction of the leap. */
    int fall_period;      /* After a strike, the fall gains a pixel a step this often. */
    int press_time;       /* For which an early press is remembered. */
    int landing_time;
    int jump_fatigue; /* From a jump that meets nothing. Each step on the ground takes 1 off. */
    int most_fatigue;
    int block_distance; /* The furthest from the net that a jump is a block. */
    int block_landing_time;
    int dive_speed;
    int dive_height;
    int dive_time;
    int dive_crouch; /* How much lower a diver's middle is. */
    int recovery_time;
    int ring_percent;  /* Of a ring's usual speed, along the same arc, */
    int spike_percent; /* of a spike's, */
    int block_percent; /* and of a block's. */
    int pace_percent;  /* Faster, for each step of the pace. */

    /* Only ice has these, which are in fine units. */
    int skate_speed; /* In place of the running speed. */
    int grip;        /* What a step can change a player's speed by, with a direction held, */
    int friction;    /* and what it takes off with none. */
};

/* The version that a new match has, when it is played that way. */
uint16_t volley_newest_version(enum volley_way way);

enum volley_way volley_way_of(int rules_version);

/* That of its rules version, for its gravity and its floor. */
const struct volley_tuning *volley_tuning_of(const struct volley_state *state);

static inline bool volley_is_relaxed(const struct volley_state *state)
{
    return volley_way_of(state->rules_version) == VOLLEY_RELAXED;
}

#endif
