#include "games/volleyring/rules/juggling.h"

#include "games/volleyring/rules/rings.h"

#include <stdlib.h>

enum { HARD_FORCE = 50 };

/* In steps. */
enum {
    NEVER = 1000,
    TURNAROUND = 45, /* From one touch to the next. */
    SET_TIME = 100,  /* And that of a lob. */
};

static bool is_for(const struct volley_state *state, int seat)
{
    const bool spent =
        state->side == sim_team(seat) && state->contacts >= volley_most_contacts(state);
    return volley_depth(seat, state->mark_x) < 0 && !spent;
}

static bool has_just_struck(const struct volley_state *now, int ring, int seat, int reaction)
{
    const struct volley_state state = volley_rings_at(now, ring);
    return state.phase == VOLLEY_RALLY && state.striker_seat == seat && state.rally > ring &&
           state.ring.flight < reaction;
}

/* Partners take a ring each, so that they have least to run. */
static int share_out(const struct volley_state *seen, int seat, int partner)
{
    const int own = seen->players[seat].x;
    const int other = seen->players[partner].x;
    const int straight = int_max(abs(seen->mark_x - own), abs(seen->other.mark_x - other));
    const int crossed = int_max(abs(seen->other.mark_x - own), abs(seen->mark_x - other));
    return straight == crossed ? seat > partner : crossed < straight;
}

struct volley_state volley_juggling_focus(const struct volley_state *seen,
                                          const struct volley_state *now, int seat, int reaction)
{
    if (!seen->variants.two_rings || seen->phase != VOLLEY_RALLY) {
        return *seen;
    }
    const struct volley_state rings[VOLLEY_MAX_RINGS] = {*seen, volley_rings_at(seen, 1)};
    int due[VOLLEY_MAX_RINGS];
    bool both = seen->seat_count > SIM_TEAMS;
    for (int ring = 0; ring < VOLLEY_MAX_RINGS; ring++) {
        const bool played = has_just_struck(now, ring, seat, reaction);
        const bool ours = is_for(&rings[ring], seat) && !played;
        due[ring] =
            volley_rings_time_left(&rings[ring]) + (ours ? 0 : NEVER) + (played ? NEVER : 0);
        both = both && ours;
    }
    const int partner = (seat + SIM_TEAMS) % SIM_MAX_SEATS;
    const int ring = both ? share_out(seen, seat, partner) : due[1] < due[0];
    struct volley_state focused = rings[ring];
    focused.strikes = -(VOLLEY_MAX_RINGS * focused.rally + ring);
    if (both) {
        focused.players[partner].delay = NEVER; /* He is busy. */
    }
    return focused;
}

/* In percent, with the benefit of the doubt. */
static int success(const struct volley_juggling *juggling, bool bold)
{
    return 100 * (juggling->won[bold] + 1) / (juggling->played[bold] + 2);
}

void volley_juggling_observe(struct volley_juggling *juggling, const struct volley_state *seen,
                             int seat, const struct volley_style *style)
{
    if (seen->phase == VOLLEY_PAUSE) {
        juggling->played[juggling->bold]++;
        juggling->won[juggling->bold] += seen->server == sim_team(seat);
    }
    juggling->bold = style->shots.spikes > 0 && success(juggling, true) >= success(juggling, false);
}

bool volley_juggling_may_set(const struct volley_juggling *juggling,
                             const struct volley_state *focused, int seat)
{
    if (!focused->variants.two_rings || focused->seat_count > SIM_TEAMS || juggling->bold ||
        focused->force >= HARD_FORCE) {
        return true;
    }
    const struct volley_state other = volley_rings_at(focused, 1);
    const int after = volley_rings_time_left(&other) - volley_rings_time_left(focused);
    return abs(is_for(&other, seat) ? after - SET_TIME : after) >= TURNAROUND;
}
