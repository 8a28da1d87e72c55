/* A contest is a match being shown: which charge, which cycle, and how time is running. It reads no
 * input and draws nothing, so the theatre, the demo and the launcher's preview all run on it. */
#ifndef GAMES_JOUST_UI_CONTEST_CONTEST_H
#define GAMES_JOUST_UI_CONTEST_CONTEST_H

#include "games/joust/ui/contest/rehearsal.h"

enum {
    CONTEST_NAME_LENGTH = 24, /* In characters. */
    CONTEST_NAME_SIZE = CONTEST_NAME_LENGTH * UTF8_MAX_BYTES + 1,
};

/* Read its members freely; change them only through these functions, but for the two marked. */
struct contest {
    struct warrior *warriors[2];
    char names[2][CONTEST_NAME_SIZE]; /* Printable, short, and different from each other. */
    struct joust_plan plan;
    struct joust_result result;         /* Of the first `judged` charges. */
    uint32_t cycles[JOUST_MAX_CHARGES]; /* Likewise. */
    int judged;

    int charge;
    struct rehearsal *current;
    struct rehearsal *upcoming; /* Of the charge after it, or NULL. */
    /* These two belong to `current`. While a long charge is being rehearsed, which takes a few
     * ticks, they are NULL and the contest stands at cycle 0. */
    struct joust_timeline *timeline;
    const struct story *story;
    const struct stepper *now;
    double position; /* The cycle, and how far time has run toward the next. */

    int speed;
    bool paused;    /* Anyone may set this. */
    bool backward;  /* And this. */
    int rest_ticks; /* How long the start or the end of the charge has been played. */

    /* What the last tick did: */
    bool advanced;   /* It played a cycle or more. */
    unsigned events; /* It played forward through these: bits by enum story_event_kind. */
    bool finished;   /* It ran out of charges, and paused. */
};

/* Becomes an owner of the warriors, and stands ready to play that charge at the automatic pace. */
struct contest *contest_new(struct warrior *left, struct warrior *right,
                            const struct joust_plan *plan, int charge);
void contest_free(struct contest *contest);

/* One sixtieth of a second passes. Call it even while paused, until it is at rest. */
void contest_tick(struct contest *contest);

/* It is paused, and ticks have nothing left to find out. */
bool contest_at_rest(const struct contest *contest);

/* These go to the nearest that exists. */
void contest_pick_charge(struct contest *contest, int charge);
void contest_seek(struct contest *contest, int64_t cycle);
void contest_change_speed(struct contest *contest, int step);

/* These two pause it: at that cycle or the nearest, and at the next event in the way that time
 * runs. */
void contest_stop_at(struct contest *contest, int64_t cycle);
void contest_stop_at_event(struct contest *contest);

const char *contest_speed_name(const struct contest *contest);

/* Finds at once the results that ticks have not yet found. */
void contest_judge_all(struct contest *contest);

/* How many charges lie behind the cycle on show. */
int contest_charges_played(const struct contest *contest);

/* How many of those the side won. JOUST_NEITHER counts the draws. */
int contest_score(const struct contest *contest, enum joust_side side);

struct deed contest_deed(const struct contest *contest, enum joust_side side);

#endif
