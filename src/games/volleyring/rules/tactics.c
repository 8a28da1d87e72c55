#include "games/volleyring/rules/tactics.h"

#include "games/volleyring/rules/misjudge.h"

enum {
    AT_THE_NET = 40,  /* An opponent this near may block. */
    MID_COURT = 68,   /* One who seems nearer than this is played long, */
    GLANCE_ERROR = 8, /* give or take. */
    BIAS_STEP = 12,
    MOST_BIAS = 50,
    MOST_BLUFFS = 2,
};

/* The other side, by distance from the net. */
struct opposition {
    int front;
    int back;
    bool blocking;
};

static struct opposition opposition_of(const struct volley_state *state, int seat)
{
    struct opposition opposition = {.front = VOLLEY_NET_X};
    for (int other = volley_opponent(seat); other < state->seat_count; other += SIM_TEAMS) {
        const struct volley_player *player = &state->players[other];
        opposition.front = int_min(opposition.front, volley_depth(seat, player->x));
        opposition.back = int_max(opposition.back, volley_depth(seat, player->x));
        opposition.blocking = opposition.blocking || player->stance == VOLLEY_BLOCKING;
    }
    return opposition;
}

static void learn(struct volley_tactics *tactics, const struct volley_state *seen, int seat)
{
    const bool theirs = seen->phase == VOLLEY_RALLY && seen->striker != sim_team(seat);
    const bool ours = seen->phase == VOLLEY_RALLY && !theirs;
    const struct opposition opposition = opposition_of(seen, seat);
    if (theirs && tactics->saw_set) {
        const int change = seen->shot == VOLLEY_SPIKE ? BIAS_STEP : -BIAS_STEP;
        tactics->spike_bias = int_clamp(tactics->spike_bias + change, -MOST_BIAS, MOST_BIAS);
    }
    if (theirs && tactics->saw_own_spike && seen->shot != VOLLEY_BLOCK &&
        seen->quality != VOLLEY_FUMBLE) {
        tactics->spikes_short = !tactics->spikes_short;
    }
    if (ours && seen->contacts == VOLLEY_MAX_CONTACTS && opposition.front <= AT_THE_NET) {
        tactics->bluffs = opposition.blocking ? 0 : tactics->bluffs + 1;
    }
    tactics->saw_own_spike = ours && seen->shot == VOLLEY_SPIKE;
    tactics->saw_set = theirs && seen->shot == VOLLEY_SET && volley_is_clean(seen->quality);
}

static int pick_aim(const struct volley_tactics *tactics, const struct volley_state *seen,
                    struct sim_bot *bot)
{
    if (seen->shot == VOLLEY_SET && seen->striker == sim_team(bot->seat)) {
        return tactics->spikes_short ? -1 : 1;
    }
    const struct opposition opposition = opposition_of(seen, bot->seat);
    const int middle = (opposition.front + opposition.back) / 2;
    return middle + volley_misjudge(&bot->rng, GLANCE_ERROR) < MID_COURT ? 1 : -1;
}

void volley_tactics_observe(struct volley_tactics *tactics, const struct volley_state *seen,
                            struct sim_bot *bot, const struct volley_style *style)
{
    learn(tactics, seen, bot->seat);
    tactics->aim = rng_chance(&bot->rng, style->aim_percent) ? pick_aim(tactics, seen, bot) : 0;
}

enum volley_shot volley_tactics_pick_shot(const struct volley_tactics *tactics,
                                          const struct volley_state *seen, struct sim_bot *bot,
                                          const struct volley_style *style, bool can_spike,
                                          bool can_drop)
{
    const bool fears_block =
        opposition_of(seen, bot->seat).front <= AT_THE_NET && tactics->bluffs < MOST_BLUFFS;
    struct volley_repertoire open = fears_block ? style->past_block : style->shots;
    /* The buttons of a lob would spike a ring that can be spiked. */
    open.lobs = can_spike || tactics->aim < 0 ? 0 : open.lobs;
    open.returns = tactics->aim > 0 && open.lobs > 0 ? 0 : open.returns;
    open.spikes = can_spike ? open.spikes : 0;
    open.drops = can_drop && (tactics->aim <= 0 || can_spike) ? open.drops : 0;
    const int drives = open.lobs + open.spikes;
    const int draw = rng_range(&bot->rng, 0, int_max(0, drives + open.drops + open.returns - 1));
    if (draw < drives) {
        return can_spike ? VOLLEY_SPIKE : VOLLEY_LOB;
    }
    return draw < drives + open.drops ? VOLLEY_DROP : VOLLEY_RETURN;
}
