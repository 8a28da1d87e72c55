#include "games/volleyring/rules/threat.h"

#include "games/volleyring/rules/ring.h"

#include <stdlib.h>

/* The trouble after each kind of first touch in a slow rally, as matches between good players have
 * it. The pace takes some off, since it makes the next attack harder to answer. */
enum {
    AFTER_SPIKE = 22,
    AFTER_SET = 42,
    AFTER_BLOCK = 47,
    AFTER_DIG = 50,
    AFTER_MISHIT = 64,
    AFTER_FUMBLE = 70, /* Unless by a diver, who is too slow to save it. */
    SET_RELIEF = 3,    /* For each step of the pace. */
    MOST_RELIEF_PACE = 10,
    MOST_SOFT_FORCE = 20, /* Of a ring that can be spiked straight back. */
};

/* The same with one touch, where nothing is set up and nothing is saved. */
enum { AFTER_LONE_SPIKE = 35, AFTER_LONE = 50, AFTER_LONE_DIG = 60 };

enum {
    HIGH_Y = 124,       /* Less the height of a jump. */
    OVER_THE_NET = 10,  /* The least place at which a ring can be met well. */
    STOOP_PERCENT = 70, /* Steps of a jump, of the pixels by which a ring is low. */
    JUMP_REACH = 18,
    DIVE_REACH = 20,
    DOUBT = 20,      /* Pixels, over which a ring goes from within reach to out of it. */
    GAP_PERCENT = 6, /* Trouble, of the pixels to the ring. */
    LEAST_AIRTIME = 2,
};

enum volley_touch volley_touch_of(const struct volley_state *state, int seat)
{
    if (state->rally == 0) {
        return VOLLEY_SERVING;
    }
    return state->striker == sim_team(seat) ? VOLLEY_SECOND_TOUCH : VOLLEY_FIRST_TOUCH;
}

/* With one touch, two rings or a low net, spiking a soft ring at once is the usual attack. */
static bool sits_up(const struct volley_state *state, const struct volley_ring *ring)
{
    const bool usual = state->variants.one_touch || state->variants.two_rings ||
                       volley_net_lift(&ring->conditions) < 0;
    return usual && state->rally > 0 && state->force <= MOST_SOFT_FORCE &&
           volley_shot_can_spike(ring, volley_opponent(state->striker));
}

struct volley_ring volley_threat_falling_to(struct volley_ring ring, int y,
                                            const struct volley_tuning *tuning)
{
    while ((ring.vy <= 0 || ring.y < y) && volley_ring_fault(&ring) == VOLLEY_NO_FAULT) {
        volley_ring_fly(&ring, tuning);
    }
    return ring;
}

struct volley_threat volley_threat_struck(const struct volley_state *state)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const int high_y = HIGH_Y - tuning->jump_height * 3 / 4;
    const int top_y = HIGH_Y - tuning->jump_height;
    struct volley_threat threat = {(enum volley_shot)state->shot, state->force,
                                   .pace = state->ring.pace};
    struct volley_ring ring = state->ring;
    while (volley_ring_fault(&ring) == VOLLEY_NO_FAULT) {
        volley_ring_fly(&ring, tuning);
        threat.down =
            (struct volley_passing){int_max(0, volley_depth(state->striker, ring.x)), ring.flight};
        if (ring.vy <= 0 || ring.y <= high_y || threat.down.place < OVER_THE_NET) {
            threat.high = threat.down;
            threat.stoop = int_max(0, ring.y - high_y) * STOOP_PERCENT / 100;
        }
        threat.sits_up = threat.sits_up || (ring.vy > 0 && ring.y >= top_y &&
                                            threat.down.place > 0 && sits_up(state, &ring));
    }
    threat.down.place = volley_ring_fault(&ring) == VOLLEY_NETTED ? 0 : threat.down.place;
    return threat;
}

static int lone_trouble(enum volley_shot shot, enum volley_quality quality)
{
    if (quality == VOLLEY_FUMBLE) {
        return VOLLEY_BEATEN;
    }
    if (quality == VOLLEY_POOR) {
        return AFTER_MISHIT;
    }
    return shot == VOLLEY_SPIKE ? AFTER_LONE_SPIKE
           : shot == VOLLEY_DIG ? AFTER_LONE_DIG
                                : AFTER_LONE;
}

int volley_touch_trouble(enum volley_shot shot, enum volley_quality quality, int pace,
                         const struct volley_state *seen)
{
    if (seen->variants.one_touch) {
        return lone_trouble(shot, quality);
    }
    const int steps = int_min(pace, MOST_RELIEF_PACE);
    if (quality == VOLLEY_FUMBLE) {
        return shot == VOLLEY_DIG ? VOLLEY_BEATEN : AFTER_FUMBLE;
    }
    if (quality == VOLLEY_POOR) {
        return AFTER_MISHIT - steps;
    }
    if (shot == VOLLEY_SPIKE) {
        return AFTER_SPIKE;
    }
    if (shot == VOLLEY_SET) {
        return AFTER_SET - steps * SET_RELIEF;
    }
    return shot == VOLLEY_BLOCK ? AFTER_BLOCK : AFTER_DIG - steps;
}

int volley_reception_trouble(const struct volley_reception *reception,
                             const struct volley_state *seen)
{
    const struct volley_tuning *tuning = volley_tuning_of(seen);
    const enum volley_shot shot = reception->dives ? VOLLEY_DIG : VOLLEY_SET;
    const int clean = volley_shot_odds(reception, VOLLEY_GOOD, tuning);
    const int kept = volley_shot_odds(reception, VOLLEY_POOR, tuning);
    return (clean * volley_touch_trouble(shot, VOLLEY_GOOD, reception->pace, seen) +
            (kept - clean) * volley_touch_trouble(shot, VOLLEY_POOR, reception->pace, seen) +
            (100 - kept) * volley_touch_trouble(shot, VOLLEY_FUMBLE, reception->pace, seen)) /
           100;
}

/* That trouble, or the most, as a gap grows past a reach. */
static int within(int gap, int reach, int trouble)
{
    return trouble +
           (VOLLEY_BEATEN - trouble) * int_clamp(gap - reach + DOUBT / 2, 0, DOUBT) / DOUBT;
}

static int jump_trouble(const struct volley_threat *threat, int place, int reaction,
                        const struct volley_state *seen)
{
    const struct volley_tuning *tuning = volley_tuning_of(seen);
    const int spare = threat->high.time - reaction;
    const int gap = abs(threat->high.place + VOLLEY_SWEET_SPOT - place) - spare * tuning->run_speed;
    if (spare < LEAST_AIRTIME || gap > JUMP_REACH) {
        return VOLLEY_BEATEN;
    }
    const struct volley_reception jump = {false,
                                          int_min(spare, tuning->jump_time / 2 - threat->stoop),
                                          int_max(0, gap), threat->force, threat->pace};
    const bool spikes = threat->sits_up && gap <= JUMP_REACH / 2 && spare >= tuning->jump_time / 4;
    return spikes ? volley_touch_trouble(VOLLEY_SPIKE, VOLLEY_GOOD, threat->pace, seen)
                  : volley_reception_trouble(&jump, seen);
}

static int dive_trouble(const struct volley_threat *threat, int place, int reaction,
                        const struct volley_state *seen)
{
    const struct volley_tuning *tuning = volley_tuning_of(seen);
    const int spare = threat->down.time - reaction;
    if (spare <= 0) {
        return VOLLEY_BEATEN;
    }
    const int diving = int_min(spare, tuning->dive_time);
    const int reach =
        (spare - diving) * tuning->run_speed + diving * tuning->dive_speed + DIVE_REACH;
    const struct volley_reception dive = {true, .force = threat->force, .pace = threat->pace};
    return within(abs(threat->down.place - place), reach, volley_reception_trouble(&dive, seen));
}

int volley_threat_trouble(const struct volley_threat *threat, struct volley_guard guard,
                          int reaction, const struct volley_state *seen)
{
    const struct volley_tuning *tuning = volley_tuning_of(seen);
    if (threat->down.place == 0) {
        return 0;
    }
    if (guard.blocks && threat->shot == VOLLEY_SPIKE) {
        return volley_touch_trouble(VOLLEY_BLOCK, VOLLEY_GOOD, threat->pace, seen);
    }
    const int delay = guard.blocks ? tuning->jump_time / 2 + tuning->block_landing_time : reaction;
    return int_min(jump_trouble(threat, guard.place, delay, seen),
                   dive_trouble(threat, guard.place, delay, seen)) +
           abs(threat->high.place + threat->down.place - 2 * guard.place) * GAP_PERCENT / 200;
}
