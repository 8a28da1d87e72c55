#include "games/volleyring/rules/flair.h"

#include "games/volleyring/rules/special.h"

enum {
    MID_COURT = 64,
    ANCHOR_PERCENT = 35,
    MOST_FORCE = 40, /* A harder ring would spoil the touch. */
};

/* A comet goes to the back and a boomerang to the front, and an anchor finds its own place. */
static enum volley_shot pick(const struct volley_state *seen, struct sim_bot *bot)
{
    if (rng_chance(&bot->rng, ANCHOR_PERCENT)) {
        return VOLLEY_RETURN;
    }
    int sum = 0;
    for (int other = volley_opponent(bot->seat); other < seen->seat_count; other += SIM_TEAMS) {
        sum += volley_depth(bot->seat, seen->players[other].x) - MID_COURT;
    }
    return sum < 0 ? VOLLEY_LOB : VOLLEY_DROP;
}

bool volley_flair_decides(const struct volley_state *seen, struct sim_bot *bot,
                          enum volley_shot *shot, bool *calls)
{
    if (seen->ring.special != VOLLEY_NO_SPECIAL) {
        *shot = seen->ring.special == VOLLEY_COMET ? VOLLEY_SET : VOLLEY_LOB;
        return true;
    }
    *calls = volley_special_is_ready(seen, bot->seat) && seen->force <= MOST_FORCE;
    if (*calls) {
        *shot = pick(seen, bot);
    }
    return *calls;
}
