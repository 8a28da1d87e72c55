/* The end of a match: its winning point again, the awards, and the tip. */
#include "arcade/kickoff.h"
#include "core/game/awards.h"
#include "core/sim/scoring.h"
#include "core/sim/variants.h"
#include "games/pong/figures.h"
#include "games/pong/rules/rules.h"
#include "games/registry.h"
#include "support/autoplay.h"

#include <stdio.h>

/* The scores after each point, read from the outcome and not from the game's figures. */
struct story {
    int run[SIM_TEAMS];
    int worst[SIM_TEAMS];
};

static struct story story_of(struct playback *playback)
{
    struct story story = {0};
    int32_t score[SIM_TEAMS] = {0};
    int run = 0;
    int last = -1;
    playback_seek(playback, 0);
    while (playback_step(playback)) {
        const struct sim_outcome now = playback->sim->outcome(playback->state);
        for (int team = 0; team < SIM_TEAMS; team++) {
            if (now.score[team] != score[team]) {
                run = team == last ? run + 1 : 1;
                last = team;
                score[team] = now.score[team];
                story.run[team] = int_max(story.run[team], run);
                story.worst[1 - team] =
                    int_max(story.worst[1 - team], score[team] - score[1 - team]);
            }
        }
    }
    return story;
}

static void check_award(struct playback *playback, const struct figures *figures, int seat,
                        struct award award)
{
    const struct story story = story_of(playback);
    const int team = sim_team(seat);
    switch (award.reason) {
    case AWARD_COMEBACK:
        assert_int_equal(playback->sim->outcome(playback->state).winner, team + 1);
        assert_int_equal(figures_comeback(figures, team), story.worst[team]);
        break;
    case AWARD_RUN:
        assert_int_equal(figures->teams[team].run, story.run[team]);
        break;
    case AWARD_RALLY:
        assert_int_equal(figures->longest_rally, playback->longest_rally);
        break;
    case AWARD_MOST:
        assert_true(figures->counts[award.kind][seat] > 1);
        for (int other = 0; other < SIM_MAX_SEATS; other++) {
            assert_true(other == seat ||
                        figures->counts[award.kind][other] < figures->counts[award.kind][seat]);
        }
        break;
    case AWARD_SOME:
        assert_true(figures->counts[award.kind][seat] > 0);
        break;
    case AWARD_PRESSES:
        break;
    }
}

static struct playback *play_out(const struct game *game, uint64_t seed)
{
    const struct sim *sim = game->action->sim;
    const enum sim_player players[] = {SIM_NORMAL, SIM_NORMAL, SIM_EASY, SIM_EASY};
    struct match_plan plan = {game, .setup = sim_default_setup(sim, seed)};
    struct rng rng = rng_make(seed, 0);
    match_plan_set_rules(&plan, 6, "");
    plan.setup.seat_count = seed % 3 == 0 ? SIM_MAX_SEATS : SIM_TEAMS;
    variants_draw(sim, &plan.setup, (int)(seed % 2), &rng);
    struct match *match = match_new(sim, &plan.setup, players);
    match_run(match, RECORDING_MAX_TICKS);
    struct replay replay = match_replay(match, game->id);
    struct error error;
    struct playback *playback = playback_open(sim, &replay, &error);
    replay_free(&replay);
    match_free(match);
    return playback;
}

TEST(every_award_is_true_of_its_match)
{
    unsigned reasons = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        const struct game *game = game_find(&registry_games, seed < 12 ? "volleyring" : "pong");
        struct playback *playback = play_out(game, seed);
        const int seats = playback->recording.setup.seat_count;
        const struct figures figures = figures_count(game->action->figures, playback);
        struct award awards[SIM_MAX_SEATS];
        awards_give(game->action->figures, &figures, seats, awards);
        for (int seat = 0; seat < seats; seat++) {
            check_award(playback, &figures, seat, awards[seat]);
            reasons |= 1U << awards[seat].reason;
        }
        playback_free(playback);
    }
    assert_true((reasons & 1U << AWARD_MOST) != 0 && (reasons & 1U << AWARD_RALLY) != 0);
}

static void add_points(struct figures *figures, int32_t score[SIM_TEAMS], const char *points)
{
    for (; *points != '\0'; points++) {
        const int team = *points == 'R';
        score[team]++;
        figures_add_point(figures, (struct figures_point){team, 2, score, points[1] == '\0'});
    }
}

TEST(a_comeback_is_within_one_set_and_counts_a_head_start)
{
    static const struct figure_kind kind = {"Saves", .award = "Lifeguard", .most = "Most saves"};
    static const struct figure_keeper keeper = {&kind, .kind_count = 1};
    struct figures figures = {.presses = {1, 1}, .counts = {{2, 2}}};
    add_points(&figures, (int32_t[]){0, 0}, "RRRRRLR");
    assert_int_equal(figures_comeback(&figures, 0), 0);
    add_points(&figures, (int32_t[]){0, 4}, "LLLRLLL");
    struct award awards[SIM_MAX_SEATS];
    awards_give(&keeper, &figures, SIM_TEAMS, awards);
    assert_string_equal(award_words(&keeper, &figures, 0, awards[0]).grounds,
                        "Came back from 0 - 4");
    assert_string_equal(award_words(&keeper, &figures, 1, awards[1]).grounds, "Points in a row: 5");

    figures = (struct figures){.counts = {{2, 2}}};
    awards_give(&keeper, &figures, SIM_TEAMS, awards);
    assert_string_equal(award_words(&keeper, &figures, 1, awards[1]).grounds, "Saves: 2");
    figures = (struct figures){.counts = {{1, 0}}};
    awards_give(&keeper, &figures, SIM_TEAMS, awards);
    assert_string_equal(award_words(&keeper, &figures, 0, awards[0]).grounds, "Saves: 1");
}

TEST(any_press_skips_the_winning_point_in_either_game)
{
    static const char *const games[] = {"volleyring", "pong"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct sofa sofa = sofa_start_with(2, "[volleyring]\npoints = 3\n");
        kickoff(&sofa, games[i], (struct seats){{KICKOFF_PAD(0), SEAT_HARD}, 2}, NULL);
        sofa_await_scene(&sofa, "results");
        driver_run(sofa.driver, SCENE_TICK_RATE);
        assert_scene(sofa.driver, "clips");
        driver_tap(sofa.driver, 1, i == 0 ? "y" : "dpleft");
        assert_scene(sofa.driver, "results");
        sofa_end(&sofa);
    }
}

TEST(a_loss_to_the_computer_has_a_tip_and_a_loss_to_a_friend_has_none)
{
    struct sofa sofa = sofa_start_with(2, "[pong]\npoints = 3\nagainst_computer = match\n");
    kickoff(&sofa, "pong", (struct seats){{KICKOFF_PAD(0), SEAT_HARD}, 2}, NULL);
    sofa_await_results(&sofa);
    assert_shows(sofa.driver, "tip", " of 3");
    kickoff(&sofa, "pong", (struct seats){{KICKOFF_PAD(0), KICKOFF_PAD(1)}, 2}, NULL);
    sofa_await_results(&sofa);
    assert_false(driver_has(sofa.driver, "tip"));
    assert_true(driver_has(sofa.driver, "award1") && driver_has(sofa.driver, "award2"));
    sofa_end(&sofa);
}

TEST(a_solo_game_s_tip_says_how_far_its_one_miss_was)
{
    struct sofa sofa = sofa_start(1);
    kickoff(&sofa, "pong", (struct seats){{KICKOFF_PAD(0), SEAT_HARD}, 2}, NULL);
    sofa_await_results(&sofa);
    struct playback *playback = sofa_last_match(&sofa);
    playback_seek(playback, playback->recording.ticks);
    const struct pong_state *state = playback->state;
    const int beyond = state->balls[0].x - state->paddles[0].start;
    char fact[64];
    snprintf(fact, sizeof fact, "Places by which you missed: %d\n",
             beyond < 0 ? -beyond : beyond - PONG_PADDLE_WIDTH + 1);
    assert_shows(sofa.driver, "tip", fact);
    assert_lacks(driver_text(sofa.driver), "Won the longest rally");
    playback_free(playback);
    sofa_end(&sofa);
}

TEST(a_tip_fits_the_rules_and_blames_nobody_for_a_computer_partner)
{
    const enum sim_player players[] = {SIM_PERSON, SIM_HARD, SIM_EASY, SIM_HARD};
    struct pong_state state = {.versus = true, .ball_count = 2};
    struct figures figures = {.teams[1].points = 7};
    figures.counts[PONG_WIDE_MISSES][0] = 2;
    figures.counts[PONG_NEAR_MISSES][2] = 5;
    struct figures_tip tip = figures_tip(&pong_figures, &state, figures, players, 0);
    assert_int_equal(tip.count, 2);
    assert_contains(tip.advice, "for the other");

    state = (struct pong_state){.ball_count = 1};
    figures.counts[PONG_RETURNS][0] = 30;
    tip = figures_tip(&pong_figures, &state, figures, players, 0);
    assert_contains(tip.advice, "Go back to the middle");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_award_is_true_of_its_match),
        cmocka_unit_test(a_comeback_is_within_one_set_and_counts_a_head_start),
        cmocka_unit_test(any_press_skips_the_winning_point_in_either_game),
        cmocka_unit_test(a_loss_to_the_computer_has_a_tip_and_a_loss_to_a_friend_has_none),
        cmocka_unit_test(a_solo_game_s_tip_says_how_far_its_one_miss_was),
        cmocka_unit_test(a_tip_fits_the_rules_and_blames_nobody_for_a_computer_partner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
