#include "games/volleyring/tally.h"

#include "core/sim/match.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/rules.h"

#include <stdlib.h>

enum {
    HOUR = 3600 * SIM_TICK_RATE,
    TWITCH_TIME = SIM_TICK_RATE / 10,
    NEWCOMER_REACTION = 24,
    NEWCOMER_PLACE_ERROR = 24,
    NEWCOMER_SLACK = 6,
    NEWCOMER_EARLIEST_JUMP = 45, /* The ring's y when he jumps is anywhere between these. */
    NEWCOMER_LATEST_JUMP = 135,
};

/* He runs late to somewhere near the landing mark, jumps by eye, and never chooses a shot. */
struct newcomer {
    struct rng rng;
    int32_t strikes;
    int error;
    int jump_y;
    int landing_x;
};

static uint8_t newcomer_input(struct newcomer *newcomer, const struct volley_state *state, int seat)
{
    const struct volley_ring *ring = &state->ring;
    const bool serving = state->phase == VOLLEY_SERVE;
    if (newcomer->strikes != state->strikes) {
        newcomer->strikes = state->strikes;
        newcomer->error = rng_range(&newcomer->rng, -NEWCOMER_PLACE_ERROR, NEWCOMER_PLACE_ERROR);
        newcomer->jump_y = rng_range(&newcomer->rng, NEWCOMER_EARLIEST_JUMP, NEWCOMER_LATEST_JUMP);
        newcomer->landing_x = volley_ring_landing(*ring, volley_tuning_of(state)).x;
    }
    const int x = serving ? ring->x : newcomer->landing_x;
    if (volley_depth(seat, x) >= 0 || (!serving && ring->flight < NEWCOMER_REACTION)) {
        return 0;
    }
    const int gap = x + (serving ? 0 : newcomer->error) - state->players[seat].x;
    const bool there = abs(gap) <= NEWCOMER_SLACK;
    const bool jump = serving ? there : ring->vy > 0 && ring->y >= newcomer->jump_y;
    const int run = gap < 0 ? SIM_LEFT : SIM_RIGHT;
    return (uint8_t)((there ? 0 : run) | (jump ? SIM_JUMP : 0));
}

/* What must be remembered from tick to tick of one match. */
struct watch {
    struct tally *tally;
    struct tally_side *sides[SIM_TEAMS];
    int crossings; /* In this rally. */
    int headings[SIM_TEAMS];
    int turned_at[SIM_TEAMS];
};

static void count_crossing(struct watch *watch, int into)
{
    watch->tally->crossings++;
    watch->crossings++;
    watch->sides[into]->serves_faced += watch->crossings == 1;
    watch->sides[volley_opponent(into)]->serves_returned += watch->crossings == 2;
}

static void count_event(struct watch *watch, const struct sim_event *event)
{
    if (event->kind == VOLLEY_EVENT_STRIKE) {
        watch->sides[event->seat]->shots[event->detail]++;
    } else if (event->kind == VOLLEY_EVENT_FAULT) {
        watch->sides[volley_opponent(event->seat)]->points++;
        watch->tally->faults[event->detail]++;
        watch->tally->points++;
        watch->crossings = 0;
    }
}

static void count_turn(struct watch *watch, int seat, int heading)
{
    if (heading != 0 && heading != watch->headings[seat]) {
        watch->sides[seat]->twitches += watch->tally->ticks - watch->turned_at[seat] < TWITCH_TIME;
        watch->headings[seat] = heading;
        watch->turned_at[seat] = watch->tally->ticks;
    }
}

static void play(struct match *match, struct watch *watch)
{
    const struct volley_state *state = match->state;
    struct newcomer newcomer = {.rng = rng_make(match->recording.setup.seed, SIM_STREAM_LOOKS)};
    while (!match_over(match) && match->recording.ticks < HOUR) {
        uint8_t held[SIM_MAX_SEATS] = {0};
        for (int seat = 0; seat < SIM_TEAMS; seat++) {
            if (match->recording.players[seat] == SIM_PERSON) {
                held[seat] = newcomer_input(&newcomer, state, seat);
            }
            count_turn(watch, seat, state->players[seat].heading);
        }
        const int side = state->side;
        const bool serving = state->phase == VOLLEY_SERVE;
        match_step(match, held);
        watch->tally->ticks++;
        watch->tally->dropped_serves +=
            serving && state->phase == VOLLEY_RALLY && state->rally == 0;
        if (state->phase == VOLLEY_RALLY && state->side != side) {
            count_crossing(watch, state->side);
        }
        for (size_t i = 0; i < match->events.count; i++) {
            count_event(watch, &match->events.items[i]);
        }
    }
    if (state->phase == VOLLEY_OVER) {
        watch->sides[state->server]->wins++;
    }
}

struct tally tally_matches(enum sim_player first, enum sim_player second, int matches)
{
    struct tally tally = {0};
    for (int seed = 0; seed < matches; seed++) {
        const int seat = seed % SIM_TEAMS;
        const struct sim_setup setup = sim_default_setup(&volley_sim, (uint64_t)seed);
        const enum sim_player players[SIM_MAX_SEATS] = {seat == 0 ? first : second,
                                                        seat == 0 ? second : first};
        /* Equals keep their seats, so that their split is that of left against right. */
        const int left = first == second ? 0 : seat;
        struct watch watch = {.tally = &tally,
                              .sides = {&tally.sides[left], &tally.sides[1 - left]}};
        struct match *match = match_new(&volley_sim, &setup, players);
        play(match, &watch);
        match_free(match);
    }
    return tally;
}
