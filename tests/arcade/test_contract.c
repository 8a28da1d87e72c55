/* What every action game owes the engine. A new game is held to all of it by being registered. */
#include "core/base/memory.h"
#include "core/sim/match.h"
#include "core/sim/playback.h"
#include "games/registry.h"
#include "support/testing.h"
#include "tug/tug.h"

#include <stdlib.h>
#include <string.h>

enum { LENGTH = 3000, SEEDS = 4 };

/* The linker sends the project's allocations through these. */
static size_t allocations;

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *memory, size_t size) __asm__("__wrap_realloc");

void *counted_malloc(size_t size)
{
    allocations++;
    return real_malloc(size);
}

void *counted_calloc(size_t count, size_t size)
{
    allocations++;
    return real_calloc(count, size);
}

void *counted_realloc(void *memory, size_t size)
{
    allocations++;
    return real_realloc(memory, size);
}

static void for_each_game(void (*check)(const struct game *game, uint64_t seed))
{
    for (size_t i = 0; i <= registry_games.count; i++) {
        const struct game *game = i < registry_games.count ? registry_games.items[i] : &tug_game;
        for (uint64_t seed = 0; game->action != NULL && seed < SEEDS; seed++) {
            check(game, seed);
        }
    }
}

/* The seeds between them try each option, and versus rules. */
static struct match *begin(const struct game *game, uint64_t seed)
{
    const struct sim *sim = game->action->sim;
    struct sim_setup setup = game_setup(game, NULL, seed);
    setup.versus = seed % 2 == 1;
    for (int i = 0; i < SIM_MAX_OPTIONS; i++) {
        setup.options[i] = (uint8_t)((int)seed % int_max(1, sim->option_choices[i]));
    }
    return match_new(sim, &setup, (enum sim_player[]){SIM_HARD, SIM_NORMAL});
}

static struct playback *play_back(const struct game *game, const struct match *match)
{
    struct replay replay = match_replay(match, game->id);
    struct error error;
    struct playback *playback = playback_open(match->sim, &replay, &error);
    if (playback == NULL) {
        fail_msg("%s: %s", game->id, error.message);
    }
    replay_free(&replay);
    return playback;
}

static uint32_t hash_of(const struct sim *sim, const void *state)
{
    return sim_hash(sim, sim->rules_version, state);
}

static void check_same_inputs(const struct game *game, uint64_t seed)
{
    struct match *played = begin(game, seed);
    struct match *copied = match_new(played->sim, &played->recording.setup,
                                     (enum sim_player[]){SIM_PERSON, SIM_PERSON});
    for (uint32_t tick = 0; tick < LENGTH && !match_over(played); tick++) {
        match_run(played, tick + 1);
        match_step(copied, played->recording.inputs[tick]);
        assert_memory_equal(copied->state, played->state, played->sim->state_size);
        assert_int_equal(hash_of(copied->sim, copied->state), hash_of(played->sim, played->state));
    }
    match_free(played);
    match_free(copied);
}

TEST(the_same_inputs_give_the_same_states_and_hashes)
{
    for_each_game(check_same_inputs);
}

static void check_hash_covers_state(const struct game *game, uint64_t seed)
{
    struct match *match = begin(game, seed);
    const uint32_t hash = hash_of(match->sim, match->state);
    uint8_t *bytes = match->state;
    for (size_t i = 0; i < match->sim->state_size; i++) {
        bytes[i] ^= 1;
        assert_int_not_equal(hash_of(match->sim, bytes), hash);
        bytes[i] ^= 1;
    }
    match_free(match);
}

TEST(the_hash_covers_every_byte_of_the_state)
{
    for_each_game(check_hash_covers_state);
}

static void check_seeking(const struct game *game, uint64_t seed)
{
    struct match *match = begin(game, seed);
    match_run(match, LENGTH);
    struct playback *playback = play_back(game, match);
    const uint32_t ticks = match->recording.ticks;
    uint32_t *hashes = memory_new(ticks + 1, sizeof *hashes);
    do {
        hashes[playback->tick] = hash_of(match->sim, playback->state);
    } while (playback_step(playback));

    struct rng rng = rng_make(seed, 0);
    for (int i = 0; i < 200; i++) {
        const int tick = rng_range(&rng, -20, (int)ticks + 20);
        playback_seek(playback, tick);
        assert_int_equal(playback->tick, int_clamp(tick, 0, (int)ticks));
        assert_int_equal(hash_of(match->sim, playback->state), hashes[playback->tick]);
        assert_int_equal(playback->events.count, 0);
    }
    free(hashes);
    playback_free(playback);
    match_free(match);
}

TEST(seeking_equals_playing_through)
{
    for_each_game(check_seeking);
}

static void check_taking_over(const struct game *game, uint64_t seed)
{
    struct match *first = begin(game, seed);
    match_run(first, LENGTH);
    const uint32_t tick = first->recording.ticks * (uint32_t)seed / SEEDS;
    struct match *second = match_resume(first->sim, &first->recording, tick,
                                        (enum sim_player[]){SIM_PERSON, SIM_EASY});
    struct playback *before = play_back(game, first);
    playback_seek(before, tick);
    assert_memory_equal(second->state, before->state, first->sim->state_size);

    struct rng rng = rng_make(seed, 0);
    while (!match_over(second) && second->recording.ticks < tick + LENGTH) {
        match_step(second, (uint8_t[]){(uint8_t)rng_next(&rng), 0});
    }
    struct playback *after = play_back(game, second);
    assert_true(after->recording.ticks > tick);
    playback_free(before);
    playback_free(after);
    match_free(first);
    match_free(second);
}

TEST(a_match_that_is_taken_over_verifies)
{
    for_each_game(check_taking_over);
}

static void check_no_allocation(const struct game *game, uint64_t seed)
{
    const struct view *view = game->action->view;
    const size_t at_first = allocations;
    struct match *match = begin(game, seed);
    void *looks = view->create != NULL ? view->create() : NULL;
    const size_t when_ready = allocations;
    assert_true(when_ready > at_first);
    for (uint32_t tick = 0; tick < LENGTH && !match_over(match); tick++) {
        match_run(match, tick + 1);
        view->step(looks, match->state, &match->events, &(struct view_feedback){0});
    }
    assert_int_equal(allocations, when_ready);
    if (looks != NULL) {
        view->destroy(looks);
    }
    match_free(match);
}

TEST(a_step_allocates_nothing)
{
    for_each_game(check_no_allocation);
}

static void check_fit(const struct game *game, uint64_t seed)
{
    const struct action_game *action = game->action;
    assert_in_range(action->view->width, 1, VIEW_MAX_WIDTH);
    assert_in_range(action->view->height, 1, VIEW_MAX_HEIGHT);
    assert_in_range(strlen(action->seat_name((int)seed % SIM_SEATS)), 1, 12);
    assert_in_range(strlen(action->how_to_play), 1, 200);
    assert_in_range(strlen(game->about), 1, 130);
    assert_in_range(game->option_count, 0, SIM_MAX_OPTIONS);
    for (size_t i = 0; i < game->option_count; i++) {
        const int choices = action->sim->option_choices[i];
        assert_true(choices == 0 || choices == game->options[i].count);
    }
}

TEST(a_game_fits_the_screens_that_host_it)
{
    for_each_game(check_fit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_inputs_give_the_same_states_and_hashes),
        cmocka_unit_test(the_hash_covers_every_byte_of_the_state),
        cmocka_unit_test(seeking_equals_playing_through),
        cmocka_unit_test(a_match_that_is_taken_over_verifies),
        cmocka_unit_test(a_step_allocates_nothing),
        cmocka_unit_test(a_game_fits_the_screens_that_host_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
