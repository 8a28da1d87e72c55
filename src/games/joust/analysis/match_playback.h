/* A match being shown: which charge, which cycle, and how time is running. It reads no input and
 * draws nothing, so the theatre, the demo and the launcher's preview all run on it. */
#ifndef GAMES_JOUST_ANALYSIS_MATCH_PLAYBACK_H
#define GAMES_JOUST_ANALYSIS_MATCH_PLAYBACK_H

#include "games/joust/analysis/preload.h"

enum {
    MATCH_PLAYBACK_TICK_RATE = 60,
    MATCH_PLAYBACK_NAME_CELLS = 24,
    MATCH_PLAYBACK_NAME_SIZE =
        2 * MATCH_PLAYBACK_NAME_CELLS * UTF8_MAX_BYTES + 1, /* With accents. */
};

/* Read its members freely; change them only through these functions, but for the four marked. */
struct match_playback {
    struct warrior *warriors[2];
    char names[2][MATCH_PLAYBACK_NAME_SIZE]; /* Printable, short, and different from each other. */
    struct joust_plan plan;
    struct joust_result result;         /* Of the first `judged` charges. */
    uint32_t cycles[JOUST_MAX_CHARGES]; /* Likewise. */
    int judged;

    int charge;
    struct preload *current;
    struct preload *upcoming; /* Of the charge after it, or NULL. */
    /* These two belong to `current`. While a long charge is being preloaded, which takes a few
     * ticks, they are NULL and the playback stands at cycle 0. */
    struct joust_timeline *timeline;
    const struct charge_log *log;
    const struct stepper *now;
    double position; /* The cycle, and how far time has run toward the next. */

    int speed;
    bool paused;         /* Anyone may set this. */
    bool backward;       /* And this. */
    bool revealed;       /* And this: the winners still to come may be shown. */
    bool live;           /* And this: a lock is not told until it has held for a while. */
    uint64_t highlights; /* The only charges to play, by bit, or 0 for all. */
    int rest_ticks;      /* How long the start or the end of the charge has been played. */

    /* What the last tick did: */
    bool advanced;   /* It played a cycle or more. */
    unsigned events; /* It played forward through these: bits by enum charge_event_kind. */
    bool finished;   /* It ran out of charges, and paused. */
};

/* Becomes an owner of the warriors, and stands ready to play that charge at the automatic pace. */
struct match_playback *match_playback_new(struct warrior *left, struct warrior *right,
                                          const struct joust_plan *plan, int charge);
void match_playback_free(struct match_playback *playback);

/* One tick passes. Call it even while paused, until it is at rest. */
void match_playback_tick(struct match_playback *playback);

/* For whoever keeps it paused and sets the pace: after a tick, plays on to there as part of that.
 * The charge must have its log. */
void match_playback_run_to(struct match_playback *playback, double position);

/* It is paused, and ticks have nothing left to find out. */
bool match_playback_at_rest(const struct match_playback *playback);

/* Plays just those charges, by bit, from the first and at the automatic pace, until another is
 * picked. */
void match_playback_play_highlights(struct match_playback *playback, uint64_t charges);
void match_playback_leave_highlights(struct match_playback *playback);

/* The charge to play after this one, or before it if `way` is -1. It may lie just outside the plan.
 */
int match_playback_neighbour(const struct match_playback *playback, int way);

/* These go to the nearest that exists. */
void match_playback_pick_charge(struct match_playback *playback, int charge);
void match_playback_seek(struct match_playback *playback, int64_t cycle);
void match_playback_change_speed(struct match_playback *playback, int step);

/* These two pause it: at that cycle or the nearest, and at the next event in the way that time
 * runs. */
void match_playback_stop_at(struct match_playback *playback, int64_t cycle);
void match_playback_stop_at_event(struct match_playback *playback);

const char *match_playback_speed_name(const struct match_playback *playback);

/* Finds at once the results that ticks have not yet found. */
void match_playback_judge_all(struct match_playback *playback);

/* How many charges lie behind the cycle on show. */
int match_playback_charges_played(const struct match_playback *playback);

/* How many of those the side won. JOUST_NEITHER counts the draws. */
int match_playback_score(const struct match_playback *playback, enum joust_side side);

enum activity_kind match_playback_activity(const struct match_playback *playback,
                                           enum joust_side side);

#endif
