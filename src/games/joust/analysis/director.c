#include "games/joust/analysis/director.h"

#include "games/joust/analysis/tape.h"

#include <math.h>

/* In seconds. */
static const double novelty_time = 0.014; /* For each unit of it. */
static const double passing_time = 0.6;   /* Whenever the cycles grow by a factor of e. */
static const double danger_time = 0.4;    /* For a flag's first cycle at 0; half of it at 1... */
static const double longest_cycle = 0.6;
static const double shortest_reign = 0.4;

enum { EARLY_CYCLES = 200 }; /* The passing of these is at a nearly even rate. */

/* Crossing the whole tape counts for as much as bringing a flag down by this. */
enum { GROUND_WORTH = 96 };

/* A lead is by so many percent of what the two have left to do. */
enum { LEAD_TO_TAKE = 4, LEAD_TO_KEEP = 1 };

static bool is_in_danger(const struct stepper *state, enum joust_side side)
{
    return tape_is_besieged(state, side) && tape_flag_height(state, side) <= DIRECTOR_DANGER_HEIGHT;
}

enum joust_side director_endangered(const struct stepper *state)
{
    const bool left = is_in_danger(state, JOUST_LEFT);
    if (!is_in_danger(state, JOUST_RIGHT)) {
        return left ? JOUST_LEFT : JOUST_NEITHER;
    }
    return left && tape_flag_height(state, JOUST_LEFT) < tape_flag_height(state, JOUST_RIGHT)
               ? JOUST_LEFT
               : JOUST_RIGHT;
}

static int left_to_do(const struct stepper *state, enum joust_side side)
{
    return GROUND_WORTH * tape_to_go(state, side) / (state->charge.length - 1) +
           tape_flag_height(state, tape_enemy(side));
}

/* A lead is harder to take than to keep, and lasts a while, so that it does not flicker. */
static void judge_lead(struct director *director)
{
    const int left = left_to_do(&director->state, JOUST_LEFT);
    const int right = left_to_do(&director->state, JOUST_RIGHT);
    const enum joust_side ahead = left < right ? JOUST_LEFT : JOUST_RIGHT;
    const int needed = ahead == director->leader ? LEAD_TO_KEEP : LEAD_TO_TAKE;
    const enum joust_side leader =
        100 * abs(left - right) > needed * (left + right) ? ahead : JOUST_NEITHER;
    if (leader != director->leader && director->reign <= 0) {
        director->leader = leader;
        director->reign = shortest_reign;
    }
}

/* Returns the time that the side's flag deserves in this cycle. */
static double watch_flag(struct director *director, enum joust_side side)
{
    const struct stepper *state = &director->state;
    const int before = director->heights[side];
    const int height = tape_flag_height(state, side);
    director->heights[side] = height;
    if (before == 0 && height != 0) {
        director->spared = side;
    }
    if (height == before || !is_in_danger(state, side)) {
        return 0;
    }
    return 2 * danger_time * novelty_fading(director->dips[side][height]++, 1) / (height + 1);
}

/* Returns how long the new cycle is to be shown. */
static double step(struct director *director)
{
    struct stepper *state = &director->state;
    stepper_step(state);
    return fmin(novelty_time * novelty_observe(&director->novelty, state) +
                    passing_time / (state->cycle + EARLY_CYCLES) +
                    watch_flag(director, JOUST_LEFT) + watch_flag(director, JOUST_RIGHT),
                longest_cycle);
}

void director_start(struct director *director, const struct stepper *now)
{
    *director =
        (struct director){.leader = JOUST_NEITHER, .heights = {JOUST_FLAG_VALUE, JOUST_FLAG_VALUE}};
    stepper_start(&director->state, now->sides[JOUST_LEFT].warrior, now->sides[JOUST_RIGHT].warrior,
                  now->charge);
    while (director->state.cycle < now->cycle) {
        step(director);
    }
    director->spared = JOUST_NEITHER;
    judge_lead(director);
}

void director_play(struct director *director, double seconds)
{
    director->spared = JOUST_NEITHER;
    director->reign -= seconds;
    for (director->wait -= seconds; director->wait < 0 && !director->state.over;) {
        director->wait += step(director);
    }
    judge_lead(director);
}
