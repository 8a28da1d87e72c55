#include "core/sim/match.h"
#include "games/volleyring/court.h"
#include "games/volleyring/game.h"
#include "support/autoplay.h"
#include "support/testing.h"

#include <string.h>

static int32_t count_of(const struct game_figure *figures, const char *label, int team)
{
    for (size_t i = 0; i < GAME_MAX_FIGURES; i++) {
        if (figures[i].label != NULL && strcmp(figures[i].label, label) == 0) {
            return figures[i].counts[team];
        }
    }
    return -1;
}

static struct sim_outcome play(struct sim_setup setup, const enum sim_player *players,
                               struct game_figure *figures)
{
    struct match *match = match_new(&volley_sim, &setup, players);
    while (!match_over(match)) {
        match_run(match, match->recording.ticks + 1);
        volleyring_game.action->count_figures(match->state, &match->events, figures);
    }
    const struct sim_outcome outcome = volley_sim.outcome(match->state);
    match_free(match);
    return outcome;
}

TEST(each_point_is_a_winner_or_the_other_side_s_fault)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        const enum volley_way rules = seed % 3 == 0 ? VOLLEY_RELAXED : VOLLEY_STANDARD;
        struct game_figure figures[GAME_MAX_FIGURES] = {0};
        const struct sim_outcome outcome =
            play(court_setup(rules, seed % 3 == 2 ? SIM_MAX_SEATS : SIM_TEAMS, seed),
                 (enum sim_player[]){SIM_HARD, SIM_NORMAL, SIM_HARD, SIM_NORMAL}, figures);
        for (int team = 0; team < SIM_TEAMS; team++) {
            int32_t points =
                count_of(figures, "Faults", 1 - team) - count_of(figures, "Faults", team);
            for (size_t i = 0; i < GAME_MAX_FIGURES; i++) {
                points += figures[i].counts[team];
            }
            assert_int_equal(points, outcome.score[team]);
        }
        assert_true(rules == VOLLEY_RELAXED ? count_of(figures, "Drop winners", 0) < 0
                                            : count_of(figures, "Spike winners", 0) > 0);
    }
}

TEST(a_serve_that_is_never_struck_is_a_fault)
{
    struct game_figure figures[GAME_MAX_FIGURES] = {0};
    const struct sim_outcome outcome = play(court_setup(VOLLEY_STANDARD, SIM_TEAMS, 0),
                                            (enum sim_player[]){SIM_IDLE, SIM_IDLE}, figures);
    assert_int_equal(count_of(figures, "Faults", 0), outcome.score[1]);
    assert_int_equal(count_of(figures, "Return winners", 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_point_is_a_winner_or_the_other_side_s_fault),
        cmocka_unit_test(a_serve_that_is_never_struck_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
