/* What happened in a match, in numbers: for the table in its results, each player's award, the tip
 * after a loss, and the hall of fame. They are counted from its replay. */
#ifndef CORE_GAME_FIGURES_H
#define CORE_GAME_FIGURES_H

#include "core/sim/playback.h"

enum { FIGURES_MOST_KINDS = 24, FIGURES_NOTES = 8 };

/* Something that a game counts for each seat. Its texts are in N_(). */
struct figure_kind {
    const char *label; /* Such as "Saves". */
    const char *award; /* Such as "Safe hands", or NULL if it earns none. */
    const char *most;  /* With an award: "Most saves". */
    bool listed;       /* It has a row in the table, if anyone has one. */
    bool common;       /* Everyone has plenty, so any other award is the better. */
};

/* A team's part of the match. */
struct figures_team {
    int32_t points;
    int32_t run; /* The most points in a row, */
    int32_t run_now;
    int32_t behind[SIM_TEAMS];   /* its score and the other's, at their worst in this set, */
    int32_t comeback[SIM_TEAMS]; /* and in any set that it went on to win. */
};

struct figures {
    int32_t counts[FIGURES_MOST_KINDS][SIM_MAX_SEATS];
    int32_t notes[FIGURES_NOTES]; /* For the game to keep between steps. */
    struct figures_team teams[SIM_TEAMS];
    int32_t longest_rally;  /* Of those that were won, */
    int longest_rally_team; /* and the first who won one so long. */
    int32_t presses[SIM_MAX_SEATS];
};

/* "Points lost to drops: 4 of 7", and what to do about it. The texts are in N_(). */
struct figures_tip {
    const char *fact;
    int32_t count;
    int32_t total; /* 0 if the count is a part of nothing. */
    const char *advice;
};

/* How a game keeps figures. */
struct figure_keeper {
    const struct figure_kind *kinds;
    int kind_count;
    /* After each step. It counts, and reports each point. */
    void (*count)(const void *state, const struct sim_events *events, struct figures *figures);
    /* For a team that has lost, given the last state. With no `fact`, there is nothing to say. */
    struct figures_tip (*tip)(const void *state, const struct figures *figures, int team);
};

struct figures_point {
    int team;
    int32_t rally;
    const int32_t *score; /* Of the set, with this point. */
    bool wins_set;
};

void figures_add_point(struct figures *figures, struct figures_point point);

/* Plays the whole match, and leaves the playback at its end. The keeper may be NULL. */
struct figures figures_count(const struct figure_keeper *keeper, struct playback *playback);

/* The keeper's, from what the team's people did: a computer partner's misses are not theirs. */
struct figures_tip figures_tip(const struct figure_keeper *keeper, const void *state,
                               struct figures figures, const enum sim_player *players, int team);

/* Of one kind, for both of a team's seats. */
int32_t figures_of_team(const struct figures *figures, int kind, int team);

/* By how many points it trailed in a set that it won. */
int32_t figures_comeback(const struct figures *figures, int team);

#endif
