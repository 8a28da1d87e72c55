/* A match being shown: which charge, which cycle, and how time is running. It reads no input and
 * draws nothing, so the theatre, the demo and the launcher's preview all run on it. */
#ifndef GAMES_JOUST_UI_THEATRE_SHOW_H
#define GAMES_JOUST_UI_THEATRE_SHOW_H

#include "games/joust/engine/timeline.h"
#include "games/joust/ui/theatre/story.h"

enum {
    SHOW_NAME_LENGTH = 24, /* In characters. */
    SHOW_NAME_SIZE = SHOW_NAME_LENGTH * UTF8_MAX_BYTES + 1,
};

/* Read its members freely; change them only through these functions, but for the two marked. */
struct show {
    struct warrior *warriors[2];
    char names[2][SHOW_NAME_SIZE]; /* Printable, short, and different from each other. */
    struct joust_plan plan;
    struct joust_result result; /* Of the first `judged` charges. */
    int judged;

    int charge;
    struct joust_timeline *timeline;
    struct story *story;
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
struct show *show_new(struct warrior *left, struct warrior *right, const struct joust_plan *plan,
                      int charge);
void show_free(struct show *show);

/* One sixtieth of a second passes. Call it even while paused, until all charges are judged. */
void show_tick(struct show *show);

/* These go to the nearest that exists. */
void show_pick_charge(struct show *show, int charge);
void show_seek(struct show *show, int64_t cycle);
void show_change_speed(struct show *show, int step);

const char *show_speed_name(const struct show *show);

/* Finds at once the results that ticks have not yet found. */
void show_judge_all(struct show *show);

/* How many charges lie behind the cycle on show. */
int show_charges_played(const struct show *show);

/* How many of those the side won. JOUST_NEITHER counts the draws. */
int show_score(const struct show *show, enum joust_side side);

struct deed show_deed(const struct show *show, enum joust_side side);

#endif
