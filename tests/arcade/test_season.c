/* Doubles, training and the tour, played to their ends through virtual pads. The game's own
 * computer says what each pad should hold. */
#include "arcade/sofa.h"
#include "core/base/memory.h"
#include "games/registry.h"

#include <stdlib.h>

/* The arcade is given a copy of the game, whose views note each state that they are shown. */
struct spied_game {
    struct game game;
    struct action_game action;
    struct view view;
};

static struct spied_game spied_match;
static struct spied_game spied_training;
static const void *last_state;

static const struct action_game *real_game(void)
{
    return game_find(&registry_games, "volleyring")->action;
}

static void spy_on_match(void *looks, const void *state, const struct sim_events *events,
                         const struct view_context *context, struct view_feedback *feedback)
{
    last_state = state;
    real_game()->view->step(looks, state, events, context, feedback);
}

static void spy_on_training(void *looks, const void *state, const struct sim_events *events,
                            const struct view_context *context, struct view_feedback *feedback)
{
    last_state = state;
    real_game()->training->action->view->step(looks, state, events, context, feedback);
}

static void copy_game(struct spied_game *spied, const struct game *game)
{
    *spied = (struct spied_game){*game, *game->action, *game->action->view};
    spied->game.action = &spied->action;
    spied->action.view = &spied->view;
}

static void start(struct sofa *sofa, int pads)
{
    static const struct game *const items[] = {&spied_match.game};
    static const struct game_list games = {items, COUNT_OF(items)};
    copy_game(&spied_match, game_find(&registry_games, "volleyring"));
    copy_game(&spied_training, real_game()->training);
    spied_match.view.step = spy_on_match;
    spied_match.action.training = &spied_training.game;
    spied_training.view.step = spy_on_training;
    sofa->driver = DRIVER_START(&games, sofa->scratch, "--mute");
    for (int pad = 0; pad < pads; pad++) {
        driver_plug(sofa->driver, pad);
    }
    driver_choose(sofa->driver, 0, "volleyring");
}

static void hold(struct driver *driver, int pad, uint8_t buttons)
{
    driver_set(driver, pad, "dpleft", (buttons & SIM_LEFT) != 0);
    driver_set(driver, pad, "dpright", (buttons & SIM_RIGHT) != 0);
    driver_set(driver, pad, "a", (buttons & SIM_JUMP) != 0);
    driver_set(driver, pad, "b", (buttons & SIM_DIVE) != 0);
}

/* Pad n plays seat n at that level, until the results. */
static void play(const struct sofa *sofa, const struct sim *sim, int pads, enum sim_player level,
                 const char *shot)
{
    enum { MOST_TICKS = 10 * 60 * SCENE_TICK_RATE, SHOT_TICK = 700 };
    const enum sim_player players[SIM_MAX_SEATS] = {level, level, level, level};
    struct sim_bot bots[SIM_MAX_SEATS];
    for (int pad = 0; pad < pads; pad++) {
        bots[pad] = (struct sim_bot){.seat = pad,
                                     .level = level,
                                     .players = players,
                                     .rng = rng_make(1, (uint32_t)pad),
                                     .memory = memory_new(1, sim->bot_memory_size)};
    }
    assert_scene(sofa->driver, "play");
    last_state = NULL;
    for (int tick = 0; driver_in(sofa->driver, "play"); tick++) {
        assert_true(tick < MOST_TICKS);
        /* A hard hit stops play for a moment, and the computer is asked once for each step. */
        for (int pad = 0; pad < pads && last_state != NULL; pad++) {
            hold(sofa->driver, pad, sim->bot(last_state, &bots[pad]));
        }
        last_state = NULL;
        driver_run(sofa->driver, 1);
        if (tick == SHOT_TICK) {
            driver_shot(sofa->driver, shot);
        }
    }
    for (int pad = 0; pad < pads; pad++) {
        hold(sofa->driver, pad, 0);
        free(bots[pad].memory);
    }
    last_state = NULL;
    sofa_await_results(sofa);
}

TEST(four_people_join_and_play_doubles_to_the_end)
{
    struct sofa sofa = {.scratch = scratch_new()};
    start(&sofa, 4);
    driver_tap(sofa.driver, 1, "a");
    driver_tap(sofa.driver, 2, "a");
    assert_sees(sofa.driver, "Press A to join");
    driver_shot(sofa.driver, "join-doubles");
    driver_tap(sofa.driver, 3, "a");
    sofa_all_ready(&sofa, 4);
    assert_sees(sofa.driver, "Nipper\nPad 3");
    assert_sees(sofa.driver, "Dulse\nPad 4");
    driver_shot(sofa.driver, "doubles-begins");
    play(&sofa, real_game()->sim, 4, SIM_NORMAL, "doubles");
    assert_sees(sofa.driver, " win\n");
    driver_shot(sofa.driver, "doubles-results");

    struct playback *match = sofa_last_match(&sofa);
    assert_int_equal(match->recording.setup.seat_count, 4);
    assert_true(match->longest_rally > 2);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        assert_int_equal(match->recording.players[seat], SIM_PERSON);
        assert_true((sofa_buttons_used(&sofa, seat) & SIM_JUMP) != 0);
    }
    playback_free(match);

    driver_choose(sofa.driver, 0, "watch");
    driver_tap(sofa.driver, 0, "rightshoulder y");
    driver_choose(sofa.driver, 0, "seat-4");
    assert_sees(sofa.driver, "Dulse\nPad 1");
    sofa_end(&sofa);
}

TEST(a_new_player_goes_from_a_first_loss_through_training_to_beating_the_first_rival)
{
    struct sofa sofa = {.scratch = scratch_new()};
    start(&sofa, 1);
    driver_choose(sofa.driver, 0, "start");
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, 0, "training");
    play(&sofa, real_game()->training->action->sim, 1, SIM_HARD, "training");
    assert_sees(sofa.driver, "Training complete");
    driver_shot(sofa.driver, "training-results");
    assert_int_equal(sofa_replay_count(&sofa), 1);
    driver_choose(sofa.driver, 0, "continue");
    driver_choose(sofa.driver, 0, "rematch");
    sofa_await_results(&sofa);
    assert_lacks(driver_text(sofa.driver), "Try training");
    driver_choose(sofa.driver, 0, "quit");

    sofa_choose_more(&sofa, 0, "tour");
    assert_sees(sofa.driver, real_game()->rivals[0].name);
    driver_tap(sofa.driver, 0, "dpright a");
    assert_sees(sofa.driver, " first.");
    driver_tap(sofa.driver, 0, "dpleft a a");
    play(&sofa, real_game()->sim, 1, SIM_NORMAL, "tour-match");
    assert_sees(sofa.driver, "You win!\n5 - ");

    assert_int_equal(driver_stop(sofa.driver), 0);
    start(&sofa, 1);
    sofa_choose_more(&sofa, 0, "tour");
    assert_sees(sofa.driver, "1 of 13 won");
    assert_shows(sofa.driver, "place", real_game()->rivals[1].name);
    driver_tap(sofa.driver, 0, "a a");
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, 0, "quit");
    assert_sees(sofa.driver, "1 of 13 won");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_people_join_and_play_doubles_to_the_end),
        cmocka_unit_test(
            a_new_player_goes_from_a_first_loss_through_training_to_beating_the_first_rival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
