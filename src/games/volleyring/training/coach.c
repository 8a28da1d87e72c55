#include "games/volleyring/training/coach.h"

#include "games/volleyring/rules/meeting.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/rings.h"
#include "games/volleyring/rules/shot.h"
#include "games/volleyring/rules/special.h"
#include "games/volleyring/training/lessons.h"

#include <stdlib.h>

enum {
    FEED_WAIT = 30,
    STRETCH = 12,
    SWING_RANGE = 32, /* Pixels from the ring at which the shot's direction is held. */
    DIVE_AIRTIME = 7,
    DIVE_RANGE = 30, /* Pixels from the mark at which a diver stops running. */
    SERVE_RANGE = 6,
    HOME_DISTANCE = 62,
};

/* How a seat would go for the ring. */
struct approach {
    int stand_x;
    int countdown; /* Steps until the press, or -1 for none. */
};

static struct volley_chase chase_of(const struct volley_state *court, int seat)
{
    return (struct volley_chase){volley_tuning_of(court), seat, court->players[seat], court->ring};
}

static bool is_coming(const struct volley_state *court, int seat)
{
    return court->phase == VOLLEY_RALLY && volley_depth(seat, court->mark_x) < 0;
}

static struct approach jump_approach(const struct volley_state *court, int seat)
{
    const struct volley_chase chase = chase_of(court, seat);
    struct volley_meeting meeting;
    if (chase.player.jump > 0 ||
        !volley_meeting_by_jump(&chase, VOLLEY_SWEET_SPOT, STRETCH, &meeting)) {
        return (struct approach){chase.player.x, -1};
    }
    return (struct approach){meeting.stand_x, meeting.steps - meeting.airtime};
}

static struct approach home_of(int seat)
{
    return (struct approach){volley_x_at_depth(seat, -HOME_DISTANCE), -1};
}

static struct approach approach_for(const struct volley_state *court, int seat,
                                    enum volley_shot shot)
{
    const int other = volley_opponent(seat);
    if (shot == VOLLEY_BLOCK) {
        return (struct approach){
            VOLLEY_NET_X, is_coming(court, other) ? jump_approach(court, other).countdown : -1};
    }
    if (!is_coming(court, seat)) {
        return home_of(seat);
    }
    if (shot != VOLLEY_DIG) {
        return jump_approach(court, seat);
    }
    const struct volley_chase chase = chase_of(court, seat);
    const bool near = abs(court->mark_x - chase.player.x) <= DIVE_RANGE;
    return (struct approach){near ? chase.player.x : court->mark_x,
                             int_max(0, volley_meeting_at_last(&chase).steps - DIVE_AIRTIME)};
}

static struct approach learner_approach(const struct training_state *state)
{
    if (state->stage == TRAINING_TRYING && state->verdict == TRAINING_UNDECIDED) {
        return approach_for(&state->court, TRAINING_LEARNER, training_tasks[state->lesson].shot);
    }
    return state->lesson == TRAINING_BLOCK ? (struct approach){VOLLEY_NET_X, -1}
                                           : home_of(TRAINING_LEARNER);
}

int training_coach_slide(const struct volley_player *player, const struct volley_tuning *tuning)
{
    return tuning->grip > 0 ? player->speed * abs(player->speed) / (2 * tuning->grip * VOLLEY_FINE)
                            : 0;
}

/* `forward` is the direction to hold for the shot: 1 toward the net, -1 away, or 0. */
static uint8_t play(const struct volley_state *court, int seat, struct approach approach,
                    int button, int forward)
{
    const struct volley_player *player = &court->players[seat];
    if (player->jump > 0) {
        const int above = VOLLEY_FLOOR_Y - VOLLEY_RING_SIZE / 2 - player->jump - court->ring.y;
        const bool swings = player->stance == VOLLEY_JUMPING && above <= SWING_RANGE;
        return volley_input_of(swings ? forward * volley_facing(seat) : 0, 0);
    }
    const struct volley_tuning *tuning = volley_tuning_of(court);
    const int gap = approach.stand_x - player->x - training_coach_slide(player, tuning);
    const bool presses = approach.countdown == 0 && player->held == 0;
    return volley_input_of(abs(gap) >= tuning->run_speed ? gap : 0, presses ? button : 0);
}

/* A spike and a drop each follow a set. */
static uint8_t play_shot(const struct volley_state *court, int seat, struct approach approach,
                         enum volley_shot shot)
{
    const bool first_touch = court->striker != sim_team(seat);
    const bool away =
        shot == VOLLEY_SET || shot == VOLLEY_DROP || (shot == VOLLEY_SPIKE && first_touch);
    return play(court, seat, approach, shot == VOLLEY_DIG ? SIM_DIVE : SIM_JUMP,
                away ? -1 : shot == VOLLEY_LOB || shot == VOLLEY_SPIKE);
}

/* A copy whose first ring is the one that comes down soonest on the seat's side. */
static struct volley_state most_pressing(const struct volley_state *court, int seat)
{
    int ring = 0;
    int soonest = INT32_MAX;
    for (int i = 0; i < volley_ring_count(court); i++) {
        const struct volley_state one = volley_rings_at(court, i);
        const struct volley_chase chase = chase_of(&one, seat);
        const int steps = is_coming(&one, seat) ? volley_meeting_at_last(&chase).steps : INT32_MAX;
        ring = steps < soonest ? i : ring;
        soonest = int_min(steps, soonest);
    }
    return volley_rings_at(court, ring);
}

uint8_t training_coach_play(const struct volley_state *court, int seat, enum volley_shot shot)
{
    if (court->phase != VOLLEY_SERVE || court->striker_seat != seat) {
        const struct volley_state one = most_pressing(court, seat);
        return play_shot(&one, seat, approach_for(&one, seat, shot), shot);
    }
    const bool ready =
        court->timer >= FEED_WAIT && abs(court->mark_x - court->players[seat].x) <= SERVE_RANGE;
    return play(court, seat, (struct approach){court->mark_x, ready ? 0 : -1}, SIM_JUMP, 0);
}

int training_coach_call(const struct training_state *state)
{
    return 1 - state->tries % 3;
}

uint8_t training_coach_feeder(const struct training_state *state)
{
    const struct volley_state *court = &state->court;
    const bool trying = state->stage == TRAINING_TRYING;
    if (trying && court->striker == TRAINING_FEEDER && is_coming(court, TRAINING_FEEDER)) {
        const bool special = volley_special_is_ready(court, TRAINING_FEEDER);
        const bool calls = special && court->players[TRAINING_FEEDER].jump > 0;
        return (uint8_t)(play(court, TRAINING_FEEDER, jump_approach(court, TRAINING_FEEDER),
                              SIM_JUMP, special ? training_coach_call(state) : 1) |
                         (calls ? SIM_DIVE : 0));
    }
    const int post = volley_x_at_depth(TRAINING_FEEDER, -volley_tuning_of(court)->serve_distance);
    const bool feeds = trying && court->phase == VOLLEY_SERVE && state->timer >= FEED_WAIT;
    return play(court, TRAINING_FEEDER, (struct approach){post, feeds ? 0 : -1}, SIM_JUMP, 0);
}

uint8_t training_coach_learner(const struct training_state *state)
{
    return play_shot(&state->court, TRAINING_LEARNER, learner_approach(state),
                     training_tasks[state->lesson].shot);
}

int training_coach_countdown(const struct training_state *state)
{
    return learner_approach(state).countdown;
}
