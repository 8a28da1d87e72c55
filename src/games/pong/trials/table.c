#include "games/pong/trials/table.h"

#include <stdlib.h>

enum { END_PART = 3, MIDDLE_PART = 1 };

/* A return counts if it is good, and otherwise costs. */
static enum pong_verdict of_return(const struct sim_event *event, bool good)
{
    if (event->kind != PONG_EVENT_HIT || event->seat != PONG_BOTTOM) {
        return PONG_NO_MATTER;
    }
    return good ? PONG_COUNTS : PONG_COSTS;
}

static enum pong_verdict judge_return(const struct pong_trial_state *state,
                                      const struct sim_event *event)
{
    (void)state;
    return of_return(event, true);
}

static enum pong_verdict judge_middle(const struct pong_trial_state *state,
                                      const struct sim_event *event)
{
    (void)state;
    return of_return(event, event->detail <= MIDDLE_PART);
}

static enum pong_verdict judge_end(const struct pong_trial_state *state,
                                   const struct sim_event *event)
{
    (void)state;
    return of_return(event, event->detail >= END_PART);
}

/* As the person's return arrives. */
static enum pong_verdict judge_spot(const struct pong_trial_state *state,
                                    const struct sim_event *event)
{
    const bool arrives = event->kind == PONG_EVENT_HIT || event->kind == PONG_EVENT_MISS;
    if (!arrives || state->hitter != PONG_BOTTOM) {
        return PONG_NO_MATTER;
    }
    return abs(event->x - state->spot) <= PONG_SPOT_REACH ? PONG_COUNTS : PONG_COSTS;
}

static enum pong_verdict judge_brick(const struct pong_trial_state *state,
                                     const struct sim_event *event)
{
    return event->kind == PONG_EVENT_BRICK && state->hitter == PONG_BOTTOM ? PONG_COUNTS
                                                                           : PONG_NO_MATTER;
}

static enum pong_verdict judge_point(const struct pong_trial_state *state,
                                     const struct sim_event *event)
{
    (void)state;
    return event->kind == PONG_EVENT_MISS ? PONG_COUNTS : PONG_NO_MATTER;
}

const struct pong_trial pong_trial_table[PONG_TRIAL_COUNT] = {
    {{"rally",
      N_("Long rally"),
      N_("Keep the ball in play. Every hit makes it faster."),
      N_("Returns"),
      {6, 9, 12},
      .lives = 1},
     .judge = judge_return},
    {{"middle",
      N_("Dead centre"),
      N_("Meet the ball with the three middle characters of your paddle. A tap moves it by one."),
      N_("Middle hits"),
      {4, 6, 9},
      .lives = 3},
     .judge = judge_middle,
     .steady = true},
    {{"ends",
      N_("On the edge"),
      N_("Meet the ball with the last two characters at either end of your paddle."),
      N_("End hits"),
      {5, 7, 9},
      .lives = 3},
     .judge = judge_end,
     .steady = true},
    {{"spot",
      N_("Marksman"),
      N_("Send the ball to the lit part of the far end. The ends of your paddle send it widest."),
      N_("Spots hit"),
      {4, 5, 6},
      .lives = 3},
     .judge = judge_spot,
     .marks_spot = true,
     .steady = true},
    {{"bricks",
      N_("Demolition"),
      N_("Aim at the bricks. Each return that breaks one is a strike, and the coach mends them."),
      N_("Strikes"),
      {4, 6, 8},
      .lives = 1,
      "bricks=on"},
     .judge = judge_brick,
     .steady = true},
    {{"sliver",
      N_("Sliver"),
      N_("Keep the ball in play, while every hit chips your paddle away."),
      N_("Returns"),
      {5, 7, 9},
      .lives = 1,
      "paddles=shrinking"},
     .judge = judge_return},
    {{"pair",
      N_("Seeing double"),
      N_("Keep two balls in play. Go for whichever will arrive first."),
      N_("Returns"),
      {6, 10, 14},
      .lives = 1,
      "balls=2"},
     .judge = judge_return},
    {{"comeback",
      N_("Match point"),
      N_("Win from 0-4, in a match to 5. The coach moves late, so send the ball far from it."),
      N_("Points"),
      {3, 4, 5},
      .lives = 1},
     .judge = judge_point,
     .comeback = true},
};
