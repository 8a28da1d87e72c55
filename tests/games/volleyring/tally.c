#include "games/volleyring/tally.h"

#include "core/base/memory.h"
#include "core/sim/variants.h"
#include "games/volleyring/rules/bot.h"
#include "games/volleyring/rules/rules.h"

#include <stdlib.h>

enum { HOUR = 3600 * SIM_TICK_RATE };

struct contender tally_level(enum sim_player level)
{
    return (struct contender){.style = *volley_style_of(&(struct sim_bot){.level = level})};
}

struct contender tally_rival(enum volley_rival rival)
{
    return (struct contender){.style = *volley_style_of(&(struct sim_bot){.style = (int)rival})};
}

struct contender tally_model(const struct model *model)
{
    return (struct contender){.model = model};
}

struct contender tally_habit(const struct habit *habit)
{
    return (struct contender){.habit = habit};
}

/* One match. */
struct bout {
    struct volley_state state;
    const struct contender *teams[SIM_TEAMS];
    struct tally_side *sides[SIM_TEAMS];
    enum sim_player players[SIM_MAX_SEATS];
    struct model_player models[SIM_MAX_SEATS];
    struct habit_player habits[SIM_MAX_SEATS];
    struct sim_bot bots[SIM_MAX_SEATS];
    struct volley_mind minds[SIM_MAX_SEATS];
};

static void seat_players(struct bout *bout, const struct sim_setup *setup)
{
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const struct model *model = bout->teams[sim_team(seat)]->model;
        const struct habit *habit = bout->teams[sim_team(seat)]->habit;
        const struct rng rng = rng_make(setup->seed, (uint32_t)(SIM_STREAM_BOT + seat));
        bout->players[seat] = model != NULL || habit != NULL ? SIM_PERSON : SIM_NORMAL;
        bout->models[seat] = (struct model_player){.model = model, .seat = seat, .rng = rng};
        bout->habits[seat] = (struct habit_player){.habit = habit, .seat = seat, .rng = rng};
        bout->bots[seat] = (struct sim_bot){
            .seat = seat, .players = bout->players, .rng = rng, .memory = &bout->minds[seat]};
    }
}

static void step(struct bout *bout, struct sim_events *events)
{
    uint8_t inputs[SIM_MAX_SEATS] = {0};
    for (int seat = 0; seat < bout->state.seat_count; seat++) {
        const struct contender *team = bout->teams[sim_team(seat)];
        if (team->model != NULL) {
            inputs[seat] = model_input(&bout->models[seat], &bout->state);
        } else if (team->habit != NULL) {
            inputs[seat] = habit_input(&bout->habits[seat], &bout->state);
        } else {
            inputs[seat] = volley_bot_in_style(&bout->state, &bout->bots[seat], &team->style);
        }
    }
    events->count = 0;
    volley_sim.step(&bout->state, inputs, events);
}

static void play(struct bout *bout, struct tally *tally)
{
    const struct volley_state *state = &bout->state;
    struct sim_events events;
    bool crossed = false;
    int ticks = 0;
    for (; state->phase != VOLLEY_OVER && ticks < HOUR; ticks++) {
        const int side = state->side;
        const int server = state->server;
        const int last_seat = state->striker_seat;
        step(bout, &events);
        if (state->phase == VOLLEY_RALLY && state->side != side) {
            tally->crossings++;
            crossed = true;
        }
        for (size_t i = 0; i < events.count; i++) {
            const struct sim_event *event = &events.items[i];
            if (event->kind == VOLLEY_EVENT_STRIKE) {
                struct tally_side *striker = bout->sides[state->striker];
                striker->shots[event->detail]++;
                striker->qualities[state->quality]++;
                striker->passes += state->contacts > 1 && event->seat != last_seat;
            } else if (event->kind == VOLLEY_EVENT_FAULT) {
                bout->sides[state->server]->points++;
                bout->sides[state->server]->winners[state->attack] +=
                    crossed && state->side != state->server;
                tally->faults[event->detail]++;
                tally->points++;
                tally->server_points += state->server == server;
                crossed = false;
            }
        }
    }
    bout->sides[state->server]->wins += state->phase == VOLLEY_OVER;
    tally->ticks += ticks;
    tally->longest = int_max(tally->longest, ticks);
}

struct tally tally_matches(const struct contender *first, const struct contender *second,
                           struct tally_plan plan)
{
    struct tally tally = {.matches = plan.matches};
    for (int i = 0; i < plan.matches; i++) {
        struct sim_setup setup =
            sim_default_setup(&volley_sim, (uint64_t)plan.first_seed + (uint64_t)i);
        setup.seat_count = plan.doubles ? SIM_MAX_SEATS : SIM_TEAMS;
        if (plan.points > 0) {
            setup.options[VOLLEY_OPTION_SCORING + SCORING_POINTS] = (uint8_t)plan.points;
        }
        if (plan.variants != NULL && !variants_set(&volley_sim, &setup, plan.variants)) {
            abort();
        }
        const int team = first == second ? 0 : i % SIM_TEAMS;
        struct bout *bout = memory_new(1, sizeof *bout);
        bout->teams[team] = first;
        bout->teams[1 - team] = second;
        bout->sides[team] = &tally.sides[0];
        bout->sides[1 - team] = &tally.sides[1];
        volley_sim.init(&bout->state, &setup);
        seat_players(bout, &setup);
        play(bout, &tally);
        free(bout);
    }
    return tally;
}
