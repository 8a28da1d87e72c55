/* What each of Pong's trials asks for, and the judging of an event. */
#ifndef GAMES_PONG_TRIALS_TABLE_H
#define GAMES_PONG_TRIALS_TABLE_H

#include "core/game/trial.h"
#include "games/pong/rules/rules.h"

enum { PONG_TRIAL_COUNT = 8, PONG_SPOT_REACH = 6 /* Columns on each side of a spot's middle. */ };

/* The person has the bottom paddle, and the coach the top. */
struct pong_trial_state {
    struct pong_state court;
    struct trial_tally tally;
    int32_t trial;  /* Its place in the table. */
    int32_t spot;   /* The column that the next return is to reach, if the trial marks one. */
    int32_t hitter; /* The seat that hit last, or PONG_NOBODY after a serve or a brick. */
    struct pong_court laid; /* As it was served on. */
};

enum pong_verdict { PONG_NO_MATTER, PONG_COUNTS, PONG_COSTS };

struct pong_trial {
    struct game_trial trial;
    /* Of any event but the person's miss, which always costs a life. */
    enum pong_verdict (*judge)(const struct pong_trial_state *state, const struct sim_event *event);
    bool marks_spot;
    bool comeback; /* The coach has a head start, and stirs only when the ball is near. */
    bool steady;   /* The ball gets no faster. */
};

extern const struct pong_trial pong_trial_table[PONG_TRIAL_COUNT];

#endif
