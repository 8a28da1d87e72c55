#include "games/pong/series.h"

#include "core/sim/match.h"
#include "core/sim/variants.h"
#include "games/pong/rivals.h"
#include "games/pong/rules/sim.h"

enum { MOST_TICKS = 20 * 60 * SIM_TICK_RATE };

static void play_match(const struct series *series, uint64_t seed, struct series_tally *tally)
{
    struct sim_setup setup = sim_default_setup(&pong_sim, seed);
    setup.seat_count = series->four ? SIM_MAX_SEATS : SIM_TEAMS;
    setup.options[PONG_RULE_GAME] = series->solo ? PONG_SOLO : PONG_MATCH;
    variants_set(&pong_sim, &setup, series->variants != NULL ? series->variants : "");
    enum sim_player players[SIM_MAX_SEATS];
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        const struct series_side *side = &series->sides[sim_team(seat)];
        players[seat] = side->model != NULL && seat < SIM_TEAMS ? SIM_OUTSIDE : side->level;
    }
    struct match *match = match_new(&pong_sim, &setup, players);
    struct pong_model_player models[SIM_TEAMS];
    for (int team = 0; team < SIM_TEAMS; team++) {
        match->bots[team].style = series->sides[team].style;
        models[team] = (struct pong_model_player){series->sides[team].model, team,
                                                  .rng = match->bots[team].rng};
    }
    while (!match_over(match) && match->recording.ticks < MOST_TICKS) {
        uint8_t held[SIM_MAX_SEATS] = {0};
        for (int team = 0; team < SIM_TEAMS; team++) {
            held[team] =
                models[team].model != NULL ? pong_model_play(&models[team], match->state) : 0;
        }
        match_step(match, held);
        for (size_t i = 0; i < match->events.count; i++) {
            const struct sim_event *event = &match->events.items[i];
            tally->hits[event->seat] += event->kind == PONG_EVENT_HIT;
            tally->misses[event->seat] += event->kind == PONG_EVENT_MISS;
        }
    }
    const struct sim_outcome outcome = pong_outcome(match->state);
    for (int team = 0; team < SIM_TEAMS; team++) {
        tally->wins[team] += outcome.winner == team + 1;
        tally->scores[team] += outcome.score[team];
    }
    tally->ticks += match->recording.ticks;
    tally->longest = (uint32_t)int_max((int)tally->longest, (int)match->recording.ticks);
    match_free(match);
}

struct series_tally series_play(struct series series)
{
    struct series_tally tally = {0};
    for (int i = 0; i < series.matches; i++) {
        play_match(&series, series.first_seed + (uint64_t)i, &tally);
    }
    return tally;
}

struct series series_against_rival(struct series_side side, enum pong_rival rival, int matches)
{
    const struct game_rival *entry = &pong_rivals[rival - PONG_BLIP];
    return (struct series){
        {side, {.level = entry->level, .style = (int)rival}}, matches, .variants = entry->variants};
}
