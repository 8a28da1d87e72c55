#include "games/volleyring/rules/shot.h"

#include "games/volleyring/rules/misjudge.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/rings.h"
#include "games/volleyring/rules/special.h"

#include <stdlib.h>

/* A contact's strain decides its quality. It adds up bad timing, bad placing, the ring's force, the
 * pace and the player's fatigue. */
enum {
    TIMING_GRACE = 4,  /* Steps from the top of the jump that cost nothing, */
    TIMING_STRAIN = 4, /* and the cost of each one more. */
    PLACE_GRACE = 6,   /* The same for pixels from the sweet spot. */
    PLACE_STRAIN = 3,
    CALM_PACE = 3, /* Each step of the pace above this costs a first touch between these two. */
    LEAST_PACE_STRAIN = 2,
    MOST_PACE_STRAIN = 18,
    CUSHION_PERCENT = 40, /* Of the force, which is all that a set, a dive or a lone touch feels. */
    DIVE_STRAIN = 30,     /* In place of timing and placing. */
    BLOCK_TIMING = 2,     /* How many times over a block pays for its timing. */
    BLOCK_GRACE = 100,    /* The force that a block takes with no strain. */
    HASTE_STRAIN = 30,    /* For spiking a ring that has not been set. */
    PERFECT_STRAIN = 14,  /* The most for each quality. */
    GOOD_STRAIN = 64,
    POOR_STRAIN = 124,
};

enum {
    PASS_PERCENT = 96,   /* Of its time, for a spike off a partner's set, */
    PASS_FORCE = 35,     /* which has this much more force. */
    OPENING_TOUCHES = 2, /* After the serve, before the pace begins to rise. */
    SLACK_STEP = 2,
    SHORTEST_TIME = 14, /* So that no ring can step through the net. */
    SHORTEST_DEPTH = 16,
};

/* What the variants do to shots. */
enum {
    USUAL_JUMP_TIME = 36, /* A longer jump has a longer top. */
    HIGHEST_USUAL_Y = 75, /* Of a ring that a jump meets, unless gravity is low. */
    SPIKE_SPREAD = 2, /* Pixels further back, for each that the net is lower or the ring higher. */
    TWO_RINGS_PERCENT = 70, /* Of their speed, for one player, */
    TWO_RINGS_DOUBLES_PERCENT = 85,
    FAR_SPIKE_PIXELS = 3, /* Beyond the usual distance, for each step more that a spike takes. */
    WIND_FORCE = 8,       /* For each step of the strength of a wind behind a spike. */
    SHELTER = 24,         /* The wind blows no ring nearer to the net than this. */
};

int volley_shot_spike_distance(const struct volley_conditions *conditions)
{
    const int lift = volley_net_lift(conditions);
    return VOLLEY_SPIKE_DISTANCE - (lift < 0 ? SPIKE_SPREAD * lift : lift / 2);
}

bool volley_shot_can_spike(const struct volley_ring *ring, int seat)
{
    const int further = SPIKE_SPREAD * int_max(0, HIGHEST_USUAL_Y - ring->y);
    return ring->y <= VOLLEY_SPIKE_Y - volley_net_lift(&ring->conditions) / 2 &&
           -volley_depth(seat, ring->x) <= volley_shot_spike_distance(&ring->conditions) + further;
}

static enum volley_shot choose_shot(const struct volley_state *state, int seat)
{
    const struct volley_player *player = &state->players[seat];
    const int forward = player->heading * volley_facing(seat);
    const bool first_touch = state->contacts == 0 && state->rally > 0;
    if (player->stance == VOLLEY_DIVING) {
        return VOLLEY_DIG;
    }
    if (player->stance == VOLLEY_BLOCKING && first_touch && state->shot == VOLLEY_SPIKE) {
        return VOLLEY_BLOCK;
    }
    if (forward < 0) {
        return first_touch && !state->variants.one_touch ? VOLLEY_SET : VOLLEY_DROP;
    }
    if (forward == 0) {
        return VOLLEY_RETURN;
    }
    const bool spikes = state->rally > 1 && volley_shot_can_spike(&state->ring, seat);
    return spikes ? VOLLEY_SPIKE : VOLLEY_LOB;
}

/* How far ahead of the sweet spot the ring is. */
static int lead_of(const struct volley_state *state, int seat)
{
    return (state->ring.x - state->players[seat].x) * volley_facing(seat) - VOLLEY_SWEET_SPOT;
}

/* A ring that sits up to be spiked: a side's own, or the other's mishit. */
static bool is_gift(const struct volley_state *state)
{
    return state->contacts > 0 || state->quality == VOLLEY_POOR;
}

static int timing_strain(int airtime, const struct volley_tuning *tuning)
{
    const int slip = abs(airtime - tuning->jump_time / 2) * USUAL_JUMP_TIME / tuning->jump_time;
    return int_max(0, slip - TIMING_GRACE) * TIMING_STRAIN;
}

static int place_strain(int lead)
{
    return int_max(0, abs(lead) - PLACE_GRACE) * PLACE_STRAIN;
}

static int strain_of(const struct volley_state *state, int seat, enum volley_shot shot)
{
    const int timing = timing_strain(state->players[seat].airtime, volley_tuning_of(state));
    const int place = place_strain(lead_of(state, seat));
    const int force = state->contacts == 0 ? state->force : 0;
    const int cushioned = force * CUSHION_PERCENT / 100;
    switch (shot) {
    case VOLLEY_DIG:
        return DIVE_STRAIN + cushioned;
    case VOLLEY_BLOCK:
        return timing * BLOCK_TIMING + int_max(0, force - BLOCK_GRACE);
    case VOLLEY_SET:
        return timing + place + cushioned;
    case VOLLEY_SPIKE:
        return timing + place + force + (is_gift(state) ? 0 : HASTE_STRAIN);
    default:
        return timing + place + (state->variants.one_touch ? cushioned : force);
    }
}

/* By chance, or two steady players would break down on the same touch of every rally. */
static int pace_strain(struct volley_state *state)
{
    const int hurry = state->contacts == 0 ? int_max(0, state->ring.pace - CALM_PACE) : 0;
    return hurry * rng_range(&state->rng, LEAST_PACE_STRAIN, MOST_PACE_STRAIN);
}

static enum volley_quality quality_of(int strain)
{
    if (strain <= GOOD_STRAIN) {
        return strain <= PERFECT_STRAIN ? VOLLEY_PERFECT : VOLLEY_GOOD;
    }
    return strain <= POOR_STRAIN ? VOLLEY_POOR : VOLLEY_FUMBLE;
}

int volley_shot_odds(const struct volley_reception *reception, enum volley_quality quality,
                     const struct volley_tuning *tuning)
{
    const int contact = reception->dives ? DIVE_STRAIN
                                         : timing_strain(reception->airtime, tuning) +
                                               place_strain(reception->lead);
    const int room = (quality == VOLLEY_POOR ? POOR_STRAIN : GOOD_STRAIN) - contact -
                     reception->force * CUSHION_PERCENT / 100;
    const int hurry = reception->pace - CALM_PACE;
    if (hurry <= 0) {
        return room >= 0 ? 100 : 0;
    }
    const int draws = MOST_PACE_STRAIN - LEAST_PACE_STRAIN + 1;
    return 100 * int_clamp(room / hurry - LEAST_PACE_STRAIN + 1, 0, draws) / draws;
}

/* How far a flight of that many steps is carried by what is added to its speed now and then. */
static int carry(int gain, int steps, const struct volley_tuning *tuning)
{
    const int period = tuning->gravity_period;
    const int pulls = steps / period;
    return gain * (period * pulls * (pulls - 1) / 2 + pulls * (steps % period));
}

static struct volley_ring throw_ring(struct volley_ring ring, int target_x, int steps,
                                     const struct volley_tuning *tuning)
{
    const int fall = carry(tuning->gravity + ring.weight, steps, tuning);
    const int drift = carry(volley_ring_push(&ring, tuning), steps, tuning);
    ring.flight = 0;
    ring.special = VOLLEY_NO_SPECIAL;
    ring.goal = 0;
    ring.vx = ((target_x - VOLLEY_NET_X) * VOLLEY_FINE - ring.fine_x - drift) / steps;
    ring.vy = (VOLLEY_FLOOR_Y * VOLLEY_FINE - ring.fine_y - fall) / steps;
    return ring;
}

struct volley_ring volley_shot_aim(struct volley_ring ring, int target_x, int steps, int slack,
                                   const struct volley_tuning *tuning)
{
    for (int more = 0; more <= slack; more += SLACK_STEP) {
        const struct volley_ring thrown = throw_ring(ring, target_x, steps + more, tuning);
        const struct volley_ring landing = volley_ring_landing(thrown, tuning);
        if (volley_ring_fault(&landing) != VOLLEY_NETTED) {
            return thrown;
        }
    }
    return throw_ring(ring, target_x, steps, tuning);
}

/* A dive that is a side's last touch, or its serve, scoops the ring over as best it can. A drop
 * that stands in for a set is as safe as a return. */
static struct volley_path flight_of(const struct volley_state *state, int seat)
{
    const struct volley_shots *shots = volley_tuning_of(state)->shots;
    if (state->quality == VOLLEY_FUMBLE) {
        struct volley_path flight = shots->fumble;
        flight.depth += volley_depth(seat, state->ring.x);
        return flight;
    }
    if (state->shot == VOLLEY_DIG && state->variants.one_touch) {
        return shots->lone_dig;
    }
    if (state->shot == VOLLEY_DIG && (state->contacts > 0 || state->rally == 0)) {
        return shots->paths[VOLLEY_RETURN][VOLLEY_POOR];
    }
    if (state->rally == 0) {
        return shots->serves[state->shot];
    }
    struct volley_path flight = shots->paths[state->shot][state->quality];
    if (state->shot == VOLLEY_DROP && state->variants.one_touch) {
        flight.slack = shots->paths[VOLLEY_RETURN][state->quality].slack;
    }
    return flight;
}

/* A clean spike, for a partner's set, its distance and the wind. */
static struct volley_path spike_of(const struct volley_state *state, int seat,
                                   struct volley_path flight, bool passed)
{
    if (passed) {
        flight.time = flight.time * PASS_PERCENT / 100;
        flight.force += PASS_FORCE;
    }
    const int beyond = int_max(0, -volley_depth(seat, state->ring.x) - VOLLEY_SPIKE_DISTANCE);
    flight.time += beyond / FAR_SPIKE_PIXELS;
    flight.force += state->ring.conditions.wind * volley_facing(seat) * WIND_FORCE;
    return flight;
}

/* Of the usual speed, as the variants have it for that shot. */
static int speed_percent(const struct volley_state *state, int shot)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const int unblocked = shot == VOLLEY_SPIKE ? tuning->spike_percent : tuning->ring_percent;
    const int percent = shot == VOLLEY_BLOCK ? tuning->block_percent : unblocked;
    const int two = state->seat_count > SIM_TEAMS ? TWO_RINGS_DOUBLES_PERCENT : TWO_RINGS_PERCENT;
    return state->variants.two_rings ? percent * two / 100 : percent;
}

/* What keeps a ring on its arc, at that much of its speed. */
static int weight_for(int percent, const struct volley_tuning *tuning)
{
    return tuning->gravity * percent * percent / (100 * 100) - tuning->gravity;
}

/* Where the wind takes a ring that is meant for that depth. A side's own ring allows for it, or the
 * side that had it behind them would have all the good sets. */
static int blown_depth(const struct volley_state *state, int seat, int depth, int steps)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const int drift = carry(volley_ring_push(&state->ring, tuning), steps, tuning) / VOLLEY_FINE;
    return depth > 0 ? int_max(depth + drift * volley_facing(seat), int_min(depth, SHELTER))
                     : depth;
}

static bool has_variants(const struct volley_state *state)
{
    const struct volley_variants *on = &state->variants;
    return on->two_rings || on->low_gravity || on->wind || on->ice || on->one_touch ||
           on->specials || state->ring.conditions.net != VOLLEY_USUAL_NET;
}

/* The pace hurries a shot that goes over, along the same arc. It leaves a side's own ring alone,
 * but for a fumble in a match with variants: in some, a good pair could save those for ever. */
static void launch(struct volley_state *state, int seat, struct volley_path flight)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const bool over = flight.depth > 0;
    const bool spills = state->quality == VOLLEY_FUMBLE && has_variants(state);
    const int hurry = over || spills ? state->ring.pace * tuning->pace_percent : 0;
    const int percent = (100 + hurry) * speed_percent(state, state->shot) / 100;
    const int steps = int_max(SHORTEST_TIME, flight.time * 100 / percent);
    const int slack =
        flight.slack + (over ? int_max(0, volley_net_lift(&state->ring.conditions)) : 0);
    const int meant = flight.depth + lead_of(state, seat) * flight.sway / 100 +
                      volley_misjudge(&state->rng, flight.scatter);
    state->force = flight.force;
    state->ring.weight = weight_for(percent, tuning);
    const int depth =
        blown_depth(state, seat, over ? int_max(meant, SHORTEST_DEPTH) : meant, steps);
    state->ring = volley_shot_aim(state->ring, volley_x_at_depth(seat, depth), steps,
                                  slack * 100 / percent, tuning);
}

void volley_shot_hang(struct volley_state *state, int x, int y)
{
    volley_ring_place(&state->ring, x, y);
    if (!volley_is_relaxed(state)) {
        state->ring.weight =
            weight_for(speed_percent(state, VOLLEY_RETURN), volley_tuning_of(state));
    }
}

void volley_shot_toss(struct volley_state *state, int seat)
{
    struct volley_path flight = volley_tuning_of(state)->shots->serves[VOLLEY_RETURN];
    flight.sway = 0;
    launch(state, seat, flight);
}

void volley_shot_strike(struct volley_state *state, int seat)
{
    const enum volley_shot shot = choose_shot(state, seat);
    const int strain =
        strain_of(state, seat, shot) + pace_strain(state) + state->players[seat].fatigue;
    enum volley_quality quality = state->rally == 0 ? VOLLEY_GOOD : quality_of(strain);
    if (state->contacts == 0 && !volley_special_is_answered(state->ring.special, shot)) {
        quality = VOLLEY_FUMBLE;
    }
    state->ring.pace = int_clamp(volley_rings_rally(state) - OPENING_TOUCHES, 0, VOLLEY_MAX_PACE);
    const bool passed =
        state->contacts > 0 && state->shot == VOLLEY_SET && state->striker_seat != seat;
    state->shot = (int32_t)shot;
    state->quality = (int32_t)quality;
    if (volley_special_launch(state, seat)) {
        return;
    }
    const struct volley_path flight = flight_of(state, seat);
    const bool spiked = shot == VOLLEY_SPIKE && volley_is_clean(state->quality);
    launch(state, seat, spiked ? spike_of(state, seat, flight, passed) : flight);
}
