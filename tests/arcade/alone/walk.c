#include "arcade/alone/walk.h"

#include "arcade/alone/proofs.h"
#include "core/base/memory.h"
#include "core/shell/tour/route.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 12, MOST_TICKS = 15 * 60 * SCENE_TICK_RATE };

static const struct match *stepped;

/* The names are the linker's. */
/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,*-identifier-naming) */
void __real_match_step(struct match *match, const uint8_t *held);
void __wrap_match_step(struct match *match, const uint8_t *held);

void __wrap_match_step(struct match *match, const uint8_t *held)
{
    stepped = match;
    __real_match_step(match, held);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*,*-identifier-naming) */

const struct match *walk_match(void)
{
    return stepped;
}

void walk_to(const struct sofa *sofa, const char *stop)
{
    const struct route route = route_of_games(driver_services(sofa->driver)->games);
    int index = 0;
    while (strcmp(route.stops[index].stop->id, stop) != 0) {
        assert_true(++index < route.count);
    }
    driver_step(sofa->driver, 0, "stop", -route.count);
    driver_step(sofa->driver, 0, "stop", index);
}

static void hold(struct driver *driver, int pad, uint8_t buttons)
{
    driver_set(driver, pad, "dpleft", (buttons & SIM_LEFT) != 0);
    driver_set(driver, pad, "dpright", (buttons & SIM_RIGHT) != 0);
    driver_set(driver, pad, "a", (buttons & SIM_JUMP) != 0);
    driver_set(driver, pad, "b", (buttons & SIM_DIVE) != 0);
}

static void await_first_step(struct driver *driver)
{
    stepped = NULL;
    while (stepped == NULL) {
        assert_scene(driver, "play");
        driver_run(driver, 1);
    }
}

bool walk_play(const struct sofa *sofa, int32_t points)
{
    await_first_step(sofa->driver);
    const struct match *match = stepped;
    const int pads = match->recording.setup.seat_count > SIM_TEAMS &&
                             match->recording.players[SIM_TEAMS] == SIM_PERSON
                         ? 2
                         : 1;
    struct sim_bot bots[2];
    for (int pad = 0; pad < pads; pad++) {
        bots[pad] = (struct sim_bot){.seat = pad * SIM_TEAMS,
                                     .level = SIM_HARD,
                                     .players = match->recording.players,
                                     .rng = rng_make(match->recording.setup.seed, SIM_STREAM_BOT),
                                     .memory = memory_new(1, match->sim->bot_memory_size)};
    }
    uint32_t asked_at = 0;
    for (int tick = 0; driver_in(sofa->driver, "play"); tick++) {
        assert_true(tick < MOST_TICKS);
        const bool tries = match->sim->outcome(match->state).score[0] < points;
        /* A hard hit stops play for a moment. */
        for (int pad = 0; pad < pads && asked_at != match->recording.ticks; pad++) {
            hold(sofa->driver, pad, tries ? match->sim->bot(match->state, &bots[pad]) : 0);
        }
        asked_at = match->recording.ticks;
        driver_run(sofa->driver, 1);
    }
    for (int pad = 0; pad < pads; pad++) {
        hold(sofa->driver, pad, 0);
        free(bots[pad].memory);
    }
    sofa_await_results(sofa);
    return match->sim->outcome(match->state).winner == 1;
}

void walk_win(const struct sofa *sofa)
{
    for (int tries = 1; !walk_play(sofa, INT32_MAX); tries++) {
        assert_true(tries < MOST_TRIES);
        driver_choose(sofa->driver, 0, "rematch");
    }
    driver_choose(sofa->driver, 0, "continue");
}

void walk_play_proof(const struct sofa *sofa, int number, int32_t steps)
{
    struct recording proof = proof_load(trial_at(&registry_games, number));
    char row[32];
    snprintf(row, sizeof row, "trials-%d", number);
    driver_choose(sofa->driver, 0, row);
    await_first_step(sofa->driver);
    const struct recording *played = &stepped->recording;
    while (driver_in(sofa->driver, "play") && played->ticks < proof.ticks &&
           played->ticks < (uint32_t)steps) {
        hold(sofa->driver, 0, proof.inputs[played->ticks][0]);
        driver_run(sofa->driver, 1);
    }
    hold(sofa->driver, 0, 0);
    recording_free(&proof);
}
