#include "games/volleyring/training/coach.h"

#include "games/volleyring/rules/meeting.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/shot.h"

#include <stdlib.h>

enum {
    FEED_WAIT = 30,
    STRETCH = 12,
    SWING_RANGE = 32, /* Pixels from the ring at which the shot's direction is held. */
    DIVE_AIRTIME = 7,
    DIVE_RANGE = 30, /* Pixels from the mark at which a diver stops running. */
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

static struct approach learner_approach(const struct training_state *state)
{
    const struct volley_state *court = &state->court;
    const bool open = state->stage == TRAINING_TRYING && state->verdict == TRAINING_UNDECIDED;
    if (state->lesson == TRAINING_BLOCK) {
        const bool set = open && is_coming(court, TRAINING_FEEDER);
        return (struct approach){VOLLEY_NET_X,
                                 set ? jump_approach(court, TRAINING_FEEDER).countdown : -1};
    }
    if (!open || !is_coming(court, TRAINING_LEARNER)) {
        return (struct approach){volley_x_at_depth(TRAINING_LEARNER, -HOME_DISTANCE), -1};
    }
    if (state->lesson != TRAINING_DIVE) {
        return jump_approach(court, TRAINING_LEARNER);
    }
    const struct volley_chase chase = chase_of(court, TRAINING_LEARNER);
    const bool near = abs(court->mark_x - chase.player.x) <= DIVE_RANGE;
    return (struct approach){near ? chase.player.x : court->mark_x,
                             int_max(0, volley_meeting_at_last(&chase).steps - DIVE_AIRTIME)};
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
    const int gap = approach.stand_x - player->x;
    const bool presses = approach.countdown == 0 && player->held == 0;
    return volley_input_of(abs(gap) >= volley_tuning_of(court)->run_speed ? gap : 0,
                           presses ? button : 0);
}

uint8_t training_coach_feeder(const struct training_state *state)
{
    const struct volley_state *court = &state->court;
    const bool trying = state->stage == TRAINING_TRYING;
    const bool spikes =
        trying && court->striker == TRAINING_FEEDER && is_coming(court, TRAINING_FEEDER);
    if (spikes) {
        return play(court, TRAINING_FEEDER, jump_approach(court, TRAINING_FEEDER), SIM_JUMP, 1);
    }
    const int post = volley_x_at_depth(TRAINING_FEEDER, -volley_tuning_of(court)->serve_distance);
    const bool feeds = trying && court->phase == VOLLEY_SERVE && state->timer >= FEED_WAIT;
    return play(court, TRAINING_FEEDER, (struct approach){post, feeds ? 0 : -1}, SIM_JUMP, 0);
}

uint8_t training_coach_learner(const struct training_state *state)
{
    const bool first_touch = state->court.striker == TRAINING_FEEDER;
    const bool sets =
        state->lesson == TRAINING_SET || (state->lesson == TRAINING_SPIKE && first_touch);
    const bool drives = state->lesson == TRAINING_LOB || state->lesson == TRAINING_SPIKE;
    return play(&state->court, TRAINING_LEARNER, learner_approach(state),
                state->lesson == TRAINING_DIVE ? SIM_DIVE : SIM_JUMP, sets ? -1 : drives);
}

int training_coach_countdown(const struct training_state *state)
{
    return learner_approach(state).countdown;
}
