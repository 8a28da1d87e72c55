#include "core/game/figures.h"

#include <string.h>

static int32_t gap(const int32_t score[SIM_TEAMS])
{
    return score[1] - score[0];
}

void figures_add_point(struct figures *figures, struct figures_point point)
{
    struct figures_team *winner = &figures->teams[point.team];
    struct figures_team *loser = &figures->teams[1 - point.team];
    const int32_t before[SIM_TEAMS] = {point.score[point.team] - 1, point.score[1 - point.team]};
    winner->points++;
    winner->run = int_max(winner->run, ++winner->run_now);
    loser->run_now = 0;
    if (gap(before) > gap(winner->behind)) {
        memcpy(winner->behind, before, sizeof before);
    }
    if (point.wins_set) {
        if (gap(winner->behind) > gap(winner->comeback)) {
            memcpy(winner->comeback, winner->behind, sizeof winner->comeback);
        }
        memset(winner->behind, 0, sizeof winner->behind);
        memset(loser->behind, 0, sizeof loser->behind);
    }
    if (point.rally > figures->longest_rally) {
        figures->longest_rally = point.rally;
        figures->longest_rally_team = point.team;
    }
}

struct figures figures_count(const struct figure_keeper *keeper, struct playback *playback)
{
    const struct recording *recording = &playback->recording;
    struct figures figures = {0};
    playback_seek(playback, 0);
    while (playback_step(playback)) {
        if (keeper != NULL) {
            keeper->count(playback->state, &playback->events, &figures);
        }
        for (int seat = 0; seat < recording->setup.seat_count; seat++) {
            figures.presses[seat] +=
                (recording_input(recording, playback->tick, seat) & playback->sim->buttons &
                 ~recording_input(recording, playback->tick - 1, seat)) != 0;
        }
    }
    return figures;
}

struct figures_tip figures_tip(const struct figure_keeper *keeper, const void *state,
                               struct figures figures, const enum sim_player *players, int team)
{
    for (int seat = team; seat < SIM_MAX_SEATS; seat += SIM_TEAMS) {
        for (int kind = 0; kind < keeper->kind_count && players[seat] != SIM_PERSON; kind++) {
            figures.counts[kind][seat] = 0;
        }
    }
    struct figures_tip tip = keeper->tip(state, &figures, team);
    tip.total = tip.total > 1 ? tip.total : 0;
    return tip;
}

int32_t figures_of_team(const struct figures *figures, int kind, int team)
{
    return figures->counts[kind][team] + figures->counts[kind][team + SIM_TEAMS];
}

int32_t figures_comeback(const struct figures *figures, int team)
{
    return gap(figures->teams[team].comeback);
}
