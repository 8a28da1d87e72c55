#include "games/volleyring/figures.h"

#include "core/base/translate.h"
#include "games/volleyring/rules/tuning.h"

/* The relaxed rules have no drops and no blocks. */
enum figure { RETURNS, LOBS, SPIKES, DROPS, BLOCKS, FAULTS, FIGURE_COUNT };

static const char *const labels[FIGURE_COUNT] = {
    [RETURNS] = N_("Return winners"), [LOBS] = N_("Lob winners"),
    [SPIKES] = N_("Spike winners"),   [DROPS] = N_("Drop winners"),
    [BLOCKS] = N_("Block winners"),   [FAULTS] = N_("Faults"),
};

/* Any other shot that crosses the net counts as a return. */
static const enum figure figure_of_shot[VOLLEY_SHOT_COUNT] = {
    [VOLLEY_LOB] = LOBS, [VOLLEY_SPIKE] = SPIKES, [VOLLEY_DROP] = DROPS, [VOLLEY_BLOCK] = BLOCKS};

static bool is_winner(const struct volley_state *state, int loser)
{
    const bool untouched = state->striker != loser;
    const bool fumbled = state->contacts == 1 && state->quality == VOLLEY_FUMBLE;
    return state->fault == VOLLEY_GROUNDED && (untouched || fumbled);
}

void volley_count_figures(const void *memory, const struct sim_events *events,
                          struct game_figure figures[GAME_MAX_FIGURES])
{
    const struct volley_state *state = memory;
    for (enum figure figure = RETURNS; figure < FIGURE_COUNT; figure++) {
        const bool lacking = volley_is_relaxed(state) && (figure == DROPS || figure == BLOCKS);
        figures[figure].label = lacking ? NULL : labels[figure];
    }
    for (size_t i = 0; i < events->count; i++) {
        const int loser = events->items[i].seat;
        if (events->items[i].kind != VOLLEY_EVENT_FAULT) {
            continue;
        }
        if (is_winner(state, loser)) {
            figures[figure_of_shot[state->attack]].counts[volley_opponent(loser)]++;
        } else {
            figures[FAULTS].counts[loser]++;
        }
    }
}
