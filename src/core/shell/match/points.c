#include "core/shell/match/points.h"

#include <stdlib.h>

/* Plays the recording only as far as its first point. */
static bool find_point(const struct sim *sim, const struct recording *recording, bool any_score)
{
    void *state = sim_new_state(sim, &recording->setup);
    const struct sim_outcome start = sim->outcome(state);
    struct sim_outcome now = start;
    struct sim_events events;
    bool found = false;
    for (uint32_t tick = 0; tick < recording->ticks && !found && !now.over; tick++) {
        sim_step(sim, state, recording->inputs[tick], tick + 1, &events);
        now = sim->outcome(state);
        found = any_score && (now.score[0] != start.score[0] || now.score[1] != start.score[1]);
        for (size_t i = 0; i < events.count; i++) {
            found = found || events.items[i].decisive;
        }
    }
    free(state);
    return found;
}

bool points_any_won(const struct sim *sim, const struct recording *recording)
{
    return find_point(sim, recording, false);
}

bool points_any_scored(const struct sim *sim, const struct recording *recording)
{
    return find_point(sim, recording, true);
}
