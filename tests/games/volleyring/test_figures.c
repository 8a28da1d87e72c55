#include "core/sim/variants.h"
#include "games/volleyring/court.h"
#include "games/volleyring/figures.h"
#include "support/autoplay.h"
#include "support/testing.h"

static struct sim_outcome play(struct sim_setup setup, const enum sim_player *players,
                               struct figures *figures)
{
    struct match *match = match_new(&volley_sim, &setup, players);
    *figures = (struct figures){0};
    while (!match_over(match)) {
        match_run(match, match->recording.ticks + 1);
        volley_figures.count(match->state, &match->events, figures);
    }
    const struct sim_outcome outcome = volley_sim.outcome(match->state);
    match_free(match);
    return outcome;
}

TEST(each_point_is_a_winner_or_the_other_side_s_fault)
{
    for (uint64_t seed = 0; seed < 9; seed++) {
        const enum volley_way rules = seed % 3 == 0 ? VOLLEY_RELAXED : VOLLEY_STANDARD;
        const bool two_rings = seed > 6;
        struct sim_setup setup =
            court_setup(rules, seed % 3 == 2 ? SIM_MAX_SEATS : SIM_TEAMS, seed);
        assert_true(variants_set(&volley_sim, &setup, two_rings ? "rings=2" : ""));
        struct figures figures;
        const struct sim_outcome outcome =
            play(setup, (enum sim_player[]){SIM_HARD, SIM_NORMAL, SIM_HARD, SIM_NORMAL}, &figures);
        for (int team = 0; team < SIM_TEAMS; team++) {
            int32_t points = 0;
            int32_t faults = 0;
            for (int kind = VOLLEY_RETURN_WINNERS; kind < VOLLEY_FAULTS; kind++) {
                points += figures_of_team(&figures, kind, team);
            }
            for (int kind = VOLLEY_NET_FAULTS; kind <= VOLLEY_SHORT_FAULTS; kind++) {
                faults += figures_of_team(&figures, kind, 1 - team);
            }
            assert_int_equal(faults, figures_of_team(&figures, VOLLEY_FAULTS, 1 - team));
            assert_int_equal(points + faults, outcome.score[team]);
            assert_int_equal(figures.teams[team].points, outcome.score[team]);
        }
        assert_true(rules == VOLLEY_RELAXED
                        ? figures_of_team(&figures, VOLLEY_DROP_WINNERS, 0) == 0
                        : figures_of_team(&figures, VOLLEY_SPIKE_WINNERS, 0) > 0 || two_rings);
    }
}

TEST(a_serve_that_is_never_struck_is_a_fault)
{
    struct figures figures;
    const struct sim_outcome outcome = play(court_setup(VOLLEY_STANDARD, SIM_TEAMS, 0),
                                            (enum sim_player[]){SIM_IDLE, SIM_IDLE}, &figures);
    assert_int_equal(figures.counts[VOLLEY_FAULTS][0], outcome.score[1]);
    assert_int_equal(figures.counts[VOLLEY_RETURN_WINNERS][0], 0);
}

TEST(a_partner_who_stands_still_is_credited_with_nothing)
{
    struct figures figures;
    struct sim_setup setup = court_setup(VOLLEY_STANDARD, SIM_MAX_SEATS, 1);
    assert_true(variants_set(&volley_sim, &setup, "rings=2"));
    play(setup, (enum sim_player[]){SIM_IDLE, SIM_EASY, SIM_HARD, SIM_EASY}, &figures);
    for (int kind = 0; kind < VOLLEY_FIGURE_KINDS; kind++) {
        const bool own_serve = kind == VOLLEY_FAULTS || kind == VOLLEY_SHORT_FAULTS;
        assert_true(own_serve || figures.counts[kind][0] == 0);
    }
    assert_true(figures.counts[VOLLEY_TOUCHES][2] > 0);
}

TEST(the_tip_names_what_cost_the_most_points)
{
    struct volley_state state = {.rules_version = VOLLEY_RULES_VERSION};
    struct figures figures = {.teams[0].points = 7};
    figures.counts[VOLLEY_DROP_WINNERS][0] = 2;
    figures.counts[VOLLEY_DROP_WINNERS][2] = 2;
    figures.counts[VOLLEY_NET_FAULTS][1] = 3;
    figures.counts[VOLLEY_SPIKE_WINNERS][1] = 5; /* The loser's own. */
    const struct figures_tip tip = volley_figures.tip(&state, &figures, 1);
    assert_string_equal(tip.fact, "Points lost to drops");
    assert_int_equal(tip.count, 4);
    assert_int_equal(tip.total, 7);

    figures.counts[VOLLEY_SPIKE_WINNERS][0] = 5;
    assert_contains(volley_figures.tip(&state, &figures, 1).advice, "block");
    state.rules_version = volley_newest_version(VOLLEY_RELAXED);
    assert_lacks(volley_figures.tip(&state, &figures, 1).advice, "block");
}

/* Returns how many the left won with one that was not touched. */
static int32_t check_specials(uint64_t seed)
{
    struct sim_setup setup = court_setup(VOLLEY_STANDARD, SIM_TEAMS, seed);
    assert_true(variants_set(&volley_sim, &setup, "specials=on"));
    struct match *match = match_new(&volley_sim, &setup, (enum sim_player[]){SIM_HARD, SIM_NORMAL});
    const struct volley_state *state = match->state;
    struct figures figures = {0};
    int32_t untouched = 0;
    while (!match_over(match)) {
        const int32_t score = state->score[0];
        const int32_t specials = figures.counts[VOLLEY_SPECIAL_WINNERS][0];
        match_run(match, match->recording.ticks + 1);
        volley_figures.count(state, &match->events, &figures);
        if (state->score[0] > score && state->striker == 0) {
            const bool special = state->ring.special != VOLLEY_NO_SPECIAL;
            assert_int_equal(figures.counts[VOLLEY_SPECIAL_WINNERS][0] - specials, special);
            untouched += special;
        }
    }
    match_free(match);
    return untouched;
}

TEST(a_point_won_by_a_special_is_put_down_to_no_other_shot)
{
    uint64_t seed = 0;
    while (check_specials(seed) == 0) {
        assert_in_range(++seed, 1, 20);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_point_is_a_winner_or_the_other_side_s_fault),
        cmocka_unit_test(a_serve_that_is_never_struck_is_a_fault),
        cmocka_unit_test(a_partner_who_stands_still_is_credited_with_nothing),
        cmocka_unit_test(the_tip_names_what_cost_the_most_points),
        cmocka_unit_test(a_point_won_by_a_special_is_put_down_to_no_other_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
