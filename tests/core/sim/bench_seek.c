/* Opening and seeking in half an hour of each action game. No real match lasts that long, so the
 * rules are wrapped to begin a new match whenever one ends. */
#include "core/os/clock.h"
#include "core/sim/match.h"
#include "core/sim/playback.h"
#include "games/registry.h"
#include "support/autoplay.h"

#include <stdlib.h>
#include <string.h>

enum { MINUTE = 60 * SIM_TICK_RATE, LENGTH = 30 * MINUTE, SEEKS = 20000 };

/* The rules being wrapped. A simulation's callbacks take no context. */
static const struct sim *real;
static struct sim_setup setup;

static void step_for_ever(void *state, const uint8_t inputs[SIM_MAX_SEATS],
                          struct sim_events *events)
{
    real->step(state, inputs, events);
    if (real->outcome(state).over) {
        memset(state, 0, real->state_size);
        real->init(state, &setup);
    }
}

static size_t file_size(const struct match *match, const char *game)
{
    struct replay replay = match_replay(match, game);
    struct buffer file = {0};
    replay_encode(&replay, &file);
    const size_t size = file.size;
    buffer_free(&file);
    replay_free(&replay);
    return size;
}

static double milliseconds(int64_t nanoseconds)
{
    return (double)nanoseconds / CLOCK_MILLISECOND;
}

static bool measure(const struct game *game)
{
    real = game->action->sim;
    setup = sim_default_setup(real, 1);
    struct sim endless = *real;
    endless.step = step_for_ever;
    struct match *match = match_new(&endless, &setup, (enum sim_player[]){SIM_HARD, SIM_HARD});
    match_run(match, 5 * MINUTE);
    const size_t five_minutes = file_size(match, game->id);
    match_run(match, LENGTH);
    struct replay replay = match_replay(match, game->id);
    match_free(match);

    struct error error;
    int64_t start = clock_now();
    struct playback *playback = playback_open(&endless, &replay, &error);
    const int64_t opening = clock_now() - start;
    replay_free(&replay);
    if (playback == NULL) {
        fprintf(stderr, "%s: %s\n", game->id, error.message);
        return false;
    }
    struct rng rng = rng_make(1, 0);
    int64_t worst = 0;
    int64_t total = 0;
    for (int i = 0; i < SEEKS; i++) {
        start = clock_now();
        playback_seek(playback, rng_range(&rng, 0, LENGTH));
        const int64_t took = clock_now() - start;
        worst = took > worst ? took : worst;
        total += took;
    }
    printf(
        "%-11s 5 minutes: %zu bytes. 30 minutes: open %.1f ms, seek mean %.3f ms, worst %.3f ms\n",
        game->id, five_minutes, milliseconds(opening), milliseconds(total / SEEKS),
        milliseconds(worst));
    playback_free(playback);
    return true;
}

int main(void)
{
    bool ok = true;
    for (size_t i = 0; i < registry_games.count; i++) {
        ok = (registry_games.items[i]->action == NULL || measure(registry_games.items[i])) && ok;
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
