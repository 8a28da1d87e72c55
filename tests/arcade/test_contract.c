/* What every action game owes the engine. A new game is held to all of it by being registered. */
#include "core/base/memory.h"
#include "core/game/lineup.h"
#include "core/sim/match.h"
#include "core/sim/playback.h"
#include "core/sim/rollback.h"
#include "core/sim/scoring.h"
#include "core/sim/variants.h"
#include "games/registry.h"
#include "support/autoplay.h"
#include "support/testing.h"
#include "tug/tug.h"

#include <stdlib.h>
#include <string.h>

enum { LENGTH = 3000, SEEDS = 6, MOST_TWISTS = 32 };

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

/* The seeds between them try the defaults, other options, versus rules and doubles. */
static struct match *begin(const struct game *game, uint64_t seed)
{
    const struct sim *sim = game->action->sim;
    struct rng rng = rng_make(seed, 0);
    struct sim_setup setup;
    struct error error;
    do {
        setup = sim_default_setup(sim, seed);
        setup.versus = seed % 2 == 1;
        setup.seat_count = seed % 3 == 2 ? sim->max_seats : SIM_TEAMS;
        for (size_t i = 0; seed > 0 && i < sim->option_count; i++) {
            setup.options[i] =
                (uint8_t)rng_range(&rng, sim->options[i].least, sim->options[i].most);
        }
        sim_choose_rules(sim, &setup);
    } while (!sim_check_setup(sim, &setup, &error));
    return match_new(sim, &setup, (enum sim_player[]){SIM_HARD, SIM_NORMAL, SIM_NORMAL, SIM_HARD});
}

static const enum sim_player people[SIM_MAX_SEATS] = {SIM_PERSON, SIM_PERSON, SIM_PERSON,
                                                      SIM_PERSON};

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

/* Of everything, as under the newest rules with every seat taken and every variant on. */
static uint32_t hash_of(const struct sim *sim, const void *state)
{
    struct sim_setup all = {.rules_version = sim->rules_version, .seat_count = SIM_MAX_SEATS};
    memset(all.options, 1, sizeof all.options);
    return sim_hash(sim, &all, state);
}

static void check_same_inputs(const struct game *game, uint64_t seed)
{
    struct match *played = begin(game, seed);
    struct match *copied = match_new(played->sim, &played->recording.setup, people);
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
    struct match *second =
        match_resume(first->sim, &first->recording, tick,
                     (enum sim_player[]){SIM_PERSON, SIM_EASY, SIM_EASY, SIM_EASY});
    struct playback *before = play_back(game, first);
    playback_seek(before, tick);
    assert_memory_equal(second->state, before->state, first->sim->state_size);

    struct rng rng = rng_make(seed, 0);
    while (!match_over(second) && second->recording.ticks < tick + LENGTH) {
        match_step(second, (uint8_t[SIM_MAX_SEATS]){(uint8_t)rng_next(&rng)});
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

struct event_log {
    struct sim_event *items;
    size_t count;
    size_t capacity;
};

static void log_events(struct event_log *log, const struct sim_events *events)
{
    for (size_t i = 0; i < events->count; i++) {
        log->items = memory_grow(log->items, &log->capacity, log->count + 1, sizeof *log->items);
        log->items[log->count++] = events->items[i];
    }
}

static int count_like(const struct event_log *log, const struct sim_event *event, int slack)
{
    int count = 0;
    for (size_t i = 0; i < log->count; i++) {
        const struct sim_event *other = &log->items[i];
        count += other->kind == event->kind && other->seat == event->seat &&
                 abs((int)other->tick - (int)event->tick) <= slack;
    }
    return count;
}

/* Plays the match again with the second seat's input known only `lag` ticks late, and every tick
 * in between undone and redone. Until then it is guessed right, or at random if `guessing`. */
static struct event_log play_with_lag(const struct match *played, uint32_t lag, bool guessing)
{
    const struct recording *truth = &played->recording;
    struct match *match = match_new(played->sim, &truth->setup, people);
    struct rollback *rollback = rollback_new(match);
    struct rng rng = rng_make(lag, 0);
    struct event_log log = {0};
    for (uint32_t tick = 0; tick < truth->ticks + lag; tick++) {
        if (tick < truth->ticks) {
            uint8_t guess[SIM_MAX_SEATS];
            memcpy(guess, truth->inputs[tick], sizeof guess);
            guess[1] = guessing ? (uint8_t)rng_next(&rng) & played->sim->buttons : guess[1];
            rollback_step(rollback, guess);
        }
        if (tick + 1 >= lag && tick + 1 - lag < truth->ticks) {
            const uint32_t known = tick + 1 - lag;
            assert_false(match_over(match));
            rollback_correct(rollback, known, 1, (uint8_t)~truth->inputs[known][1]);
            rollback_correct(rollback, known, 1, truth->inputs[known][1]);
            rollback_confirm(rollback, known + 1);
        }
        const struct sim_events events = rollback_take_events(rollback);
        for (size_t i = 0; i < events.count; i++) {
            assert_true(!events.items[i].decisive ||
                        events.items[i].tick <= match->recording.ticks);
        }
        log_events(&log, &events);
    }
    assert_int_equal(match->recording.ticks, truth->ticks);
    assert_memory_equal(match->recording.checks, truth->checks,
                        truth->ticks / RECORDING_CHECK_INTERVAL * sizeof *truth->checks);
    assert_memory_equal(match->state, played->state, played->sim->state_size);
    assert_memory_equal(rollback->state, played->state, played->sim->state_size);
    rollback_free(rollback);
    match_free(match);
    return log;
}

/* Returns the events of the ticks that it adds. */
static struct event_log play_until(struct match *match, uint32_t ticks)
{
    struct event_log log = {0};
    while (match->recording.ticks < ticks && !match_over(match)) {
        match_run(match, match->recording.ticks + 1);
        log_events(&log, &match->events);
    }
    assert_true(log.count > 0);
    return log;
}

static void check_lag(const struct match *played, const struct event_log *truth, uint32_t lag)
{
    struct event_log redone = play_with_lag(played, lag, false);
    struct event_log guessed = play_with_lag(played, lag, true);
    assert_int_equal(redone.count, truth->count);
    for (size_t i = 0; i < truth->count; i++) {
        const struct sim_event *event = &truth->items[i];
        const int times = count_like(truth, event, 0);
        assert_int_equal(count_like(&redone, event, 0), times);
        assert_in_range(count_like(&guessed, event, 0), event->decisive ? times : 0, times);
        assert_true(count_like(&guessed, event, ROLLBACK_EVENT_SLACK) > 0);
    }
    for (size_t i = 0; i < guessed.count; i++) {
        assert_true(!guessed.items[i].decisive || count_like(truth, &guessed.items[i], 0) > 0);
    }
    free(redone.items);
    free(guessed.items);
}

static void check_rolling_back(const struct game *game, uint64_t seed)
{
    struct match *played = begin(game, seed);
    struct event_log truth = play_until(played, LENGTH / 2);
    for (uint32_t lag = 1; lag <= 8; lag++) {
        check_lag(played, &truth, lag);
    }
    free(truth.items);
    match_free(played);
}

TEST(rolling_back_at_every_tick_gives_the_same_hashes_and_each_event_once)
{
    for_each_game(check_rolling_back);
}

/* One value of one variant, or with the option past the game's last, four seats. */
struct twist {
    size_t option;
    uint8_t value;
};

static size_t list_twists(const struct sim *sim, struct twist *twists)
{
    size_t count = 0;
    for (size_t option = 0; option < sim->option_count; option++) {
        for (uint8_t value = 1; sim->options[option].variant && value <= sim->options[option].most;
             value++) {
            assert_true(count + 1 < MOST_TWISTS);
            twists[count++] = (struct twist){option, value};
        }
    }
    if (sim->max_seats > SIM_TEAMS) {
        twists[count++] = (struct twist){.option = sim->option_count};
    }
    return count;
}

/* A short match between computers, as between people. */
static void check_pair(const struct game *game, const struct twist pair[2], uint64_t seed)
{
    const struct sim *sim = game->action->sim;
    struct sim_setup setup = sim_default_setup(sim, seed);
    setup.versus = true;
    for (size_t option = 0; option < sim->option_count; option++) {
        if (strcmp(sim->options[option].key, SCORING_POINTS_KEY) == 0) {
            setup.options[option] = SCORING_LEAST_POINTS;
        }
    }
    for (int i = 0; i < 2; i++) {
        if (pair[i].option == sim->option_count) {
            setup.seat_count = sim->max_seats;
        } else {
            setup.options[pair[i].option] = pair[i].value;
        }
    }
    struct error error;
    assert_true(sim_check_setup(sim, &setup, &error));
    struct match *played =
        match_new(sim, &setup, (enum sim_player[]){SIM_HARD, SIM_NORMAL, SIM_NORMAL, SIM_HARD});
    struct event_log truth = play_until(played, 5 * 60 * SIM_TICK_RATE);
    assert_true(sim->outcome(played->state).over);
    playback_free(play_back(game, played));
    check_lag(played, &truth, 2 + (uint32_t)(seed % 5));
    free(truth.items);
    match_free(played);
}

TEST(every_pair_of_variants_plays_to_the_end_and_rolls_back)
{
    uint64_t pairs = 0;
    for (size_t i = 0; i < registry_games.count; i++) {
        const struct game *game = registry_games.items[i];
        struct twist twists[MOST_TWISTS];
        const size_t count = game->action != NULL ? list_twists(game->action->sim, twists) : 0;
        for (size_t first = 0; first < count; first++) {
            for (size_t second = first + 1; second < count; second++) {
                if (twists[first].option != twists[second].option) {
                    check_pair(game, (const struct twist[]){twists[first], twists[second]},
                               pairs++);
                }
            }
        }
    }
    assert_true(pairs >= 48);
}

static void check_no_allocation(const struct game *game, uint64_t seed)
{
    const struct view *view = game->action->view;
    const size_t at_first = allocations;
    struct match *match = begin(game, seed);
    struct view_art *art = view->load_art != NULL ? view->load_art(NULL) : NULL;
    void *looks = view->create != NULL ? view->create(art) : NULL;
    struct view_context context =
        lineup_context(art != NULL ? art : &(struct view_art){0}, match->recording.players,
                       match->recording.setup.seat_count, &match->recording.labels);
    context.confirmed = match->state;
    const size_t when_ready = allocations;
    assert_true(when_ready > at_first);
    for (uint32_t tick = 0; tick < LENGTH && !match_over(match); tick++) {
        match_run(match, tick + 1);
        view->step(looks, match->state, &match->events, &context, &(struct view_feedback){0});
    }
    assert_int_equal(allocations, when_ready);
    if (looks != NULL) {
        view->destroy(looks);
    }
    if (art != NULL) {
        view->free_art(art);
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
    assert_in_range(strlen(action->sides[seed % SIM_TEAMS]), 1, 12);
    assert_in_range(strlen(action->how_to_play), 1, 200);
    assert_in_range(strlen(game->about), 1, 130);
    assert_in_range(game->option_count, 0, VIEW_MAX_OPTIONS);
    assert_in_range(action->sim->option_count, 0, SIM_MAX_OPTIONS);
    struct sim_setup setup = sim_default_setup(action->sim, seed);
    for (size_t i = 0; i < action->variant_count; i++) {
        const struct game_variant *variant = &action->variants[i];
        assert_true(variant->setting == NULL ||
                    variants_set(action->sim, &setup, variant->setting));
        assert_in_range(strlen(variant->name), 1, 16);
        assert_in_range(strlen(variant->about), 1, 70);
    }
    for (size_t i = 0; i < action->preset_count; i++) {
        assert_true(variants_set(action->sim, &setup, action->presets[i].variants));
        assert_in_range(strlen(action->presets[i].name), 1, 16);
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
        cmocka_unit_test(rolling_back_at_every_tick_gives_the_same_hashes_and_each_event_once),
        cmocka_unit_test(every_pair_of_variants_plays_to_the_end_and_rolls_back),
        cmocka_unit_test(a_step_allocates_nothing),
        cmocka_unit_test(a_game_fits_the_screens_that_host_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
