#include "arcade/alone/entrant.h"

#include "games/pong/rules/shots.h"
#include "games/pong/trials/table.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/rings.h"
#include "games/volleyring/training/coach.h"
#include "games/volleyring/trials/table.h"

#include <stdlib.h>
#include <string.h>

enum { REACTION = 15, PLACE_ERROR = 4, TIMING_ERROR = 2, FAST_BALL = 200 };
enum { LONGEST = 5 * 60 * SIM_TICK_RATE };

/* Of the latest shot that it has seen. */
struct entrant {
    struct rng rng;
    int32_t shots;
    int age;
    int place_error;
    int timing_error;
    int target; /* Of Pong's paddle. */
    struct volley_state known;
};

static void notice(struct entrant *entrant, int32_t shots, int place_error)
{
    entrant->age = shots == entrant->shots ? entrant->age + 1 : 0;
    entrant->shots = shots;
    if (entrant->age == 0) {
        entrant->place_error = rng_range(&entrant->rng, -place_error, place_error);
        entrant->timing_error = rng_range(&entrant->rng, -TIMING_ERROR, TIMING_ERROR);
    }
}

static enum volley_shot volley_intent(const struct volley_trial_state *state,
                                      const struct volley_state *seen)
{
    static const enum volley_shot answers[VOLLEY_SPECIAL_END] = {
        [VOLLEY_COMET] = VOLLEY_SET, [VOLLEY_ANCHOR] = VOLLEY_DIG};
    const struct volley_trial *trial = &volley_trial_table[state->trial];
    if (trial->kind == VOLLEY_TRIAL_MATCH) {
        return VOLLEY_SPIKE;
    }
    if (trial->shot_count > 0) {
        return volley_trial_spot(state).shot;
    }
    if (seen->variants.specials) {
        return answers[seen->ring.special];
    }
    return trial->lesson == TRAINING_DIVE && seen->striker == TRAINING_LEARNER
               ? VOLLEY_RETURN
               : training_tasks[trial->lesson].shot;
}

static void fly(struct volley_ring *ring, int steps, const struct volley_tuning *tuning)
{
    for (int step = 0; step < steps && volley_ring_fault(ring) == VOLLEY_NO_FAULT; step++) {
        volley_ring_fly(ring, tuning);
    }
}

/* It believes a ring to be a little ahead of where it is, or behind, and to one side. */
static void misjudge(const struct entrant *entrant, struct volley_state *seen)
{
    struct volley_ring *ring = &seen->ring;
    ring->fine_x += entrant->place_error * VOLLEY_FINE + entrant->timing_error * ring->vx;
    ring->fine_y =
        int_clamp(ring->fine_y + entrant->timing_error * ring->vy, 0, VOLLEY_FLOOR_Y * VOLLEY_FINE);
    ring->x = VOLLEY_NET_X + ring->fine_x / VOLLEY_FINE;
    ring->y = ring->fine_y / VOLLEY_FINE;
    seen->mark_x += entrant->place_error;
}

static uint8_t play_volleyring(struct entrant *entrant, const struct volley_trial_state *state)
{
    const struct volley_state *court = &state->drill.court;
    struct volley_state *known = &entrant->known;
    const int32_t strikes = known->strikes;
    notice(entrant, court->strikes, PLACE_ERROR);
    /* Until it has seen a strike, the rings fly on in its mind as they were. */
    if (court->phase != VOLLEY_RALLY || strikes == court->strikes ||
        court->ring.flight >= REACTION || entrant->age >= REACTION) {
        const bool other_unseen = court->variants.two_rings && court->phase == VOLLEY_RALLY &&
                                  court->other.ring.flight < REACTION;
        *known = *court;
        known->other.mark_x = other_unseen ? VOLLEY_MAX_X : known->other.mark_x;
    } else {
        fly(&known->ring, 1, volley_tuning_of(court));
        fly(&known->other.ring, court->variants.two_rings, volley_tuning_of(court));
    }
    struct volley_state seen = *known;
    memcpy(seen.players, court->players, sizeof seen.players);
    seen.players[TRAINING_FEEDER] = (struct volley_player){.x = court->players[TRAINING_FEEDER].x};
    for (int ring = 0; ring < volley_ring_count(&seen) && seen.phase == VOLLEY_RALLY; ring++) {
        misjudge(entrant, &seen);
        if (seen.variants.two_rings) {
            volley_rings_swap(&seen);
        }
    }
    return training_coach_play(&seen, TRAINING_LEARNER, volley_intent(state, &seen));
}

static int pong_merit(const struct pong_trial_state *state, const struct pong_shot *shot)
{
    const char *id = pong_trial_table[state->trial].trial.id;
    const int part = abs(shot->part);
    if (strcmp(id, "ends") == 0) {
        return -abs(part - 3);
    }
    if (strcmp(id, "spot") == 0) {
        return -abs(shot->landing.place - state->spot) - (part == PONG_PADDLE_REACH) * 3;
    }
    if (part == PONG_PADDLE_REACH) {
        return -PONG_COLUMNS;
    }
    if (strcmp(id, "comeback") == 0) {
        return abs(shot->landing.place - pong_paddle_middle(&state->court.paddles[PONG_TOP]));
    }
    return shot->landing.bricks * PONG_PADDLE_WIDTH - part;
}

static uint8_t play_pong(struct entrant *entrant, const struct pong_trial_state *state)
{
    const struct pong_state *court = &state->court;
    const int start = court->paddles[PONG_BOTTOM].start;
    notice(entrant, court->rally + court->phase, abs(court->balls[0].vy) > FAST_BALL ? 2 : 1);
    int soonest = INT32_MAX;
    for (int i = 0; i < court->ball_count && entrant->age == REACTION; i++) {
        const struct pong_shots shots = pong_shots_of(court, court->balls[i]);
        entrant->target = i == 0 ? PONG_PADDLE_MAX_X / 2 : entrant->target;
        if (shots.from.seat == PONG_BOTTOM && shots.from.ticks < soonest) {
            const struct pong_shot *best = &shots.items[0];
            for (int k = 1; k < shots.count; k++) {
                best = pong_merit(state, &shots.items[k]) > pong_merit(state, best)
                           ? &shots.items[k]
                           : best;
            }
            soonest = shots.from.ticks;
            entrant->target = best->start + entrant->place_error;
        }
    }
    return entrant->target == start ? 0 : entrant->target < start ? SIM_LEFT : SIM_RIGHT;
}

struct match *entrant_attempt(const struct game *game, size_t trial, uint64_t seed)
{
    struct match *match = trial_match_new(game->action->trials, trial);
    struct entrant entrant = {rng_make(seed, SIM_STREAM_BOT), .target = PONG_PADDLE_MAX_X / 2};
    const bool pong = strcmp(game->id, "pong") == 0;
    while (!match_over(match) && match->recording.ticks < LONGEST) {
        const uint8_t held[SIM_MAX_SEATS] = {pong ? play_pong(&entrant, match->state)
                                                  : play_volleyring(&entrant, match->state)};
        match_step(match,
                   match->recording.ticks < REACTION ? (const uint8_t[SIM_MAX_SEATS]){0} : held);
    }
    return match;
}
