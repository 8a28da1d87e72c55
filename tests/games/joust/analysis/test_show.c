#include "core/base/memory.h"
#include "core/os/clock.h"
#include "games/joust/analysis/fixtures.h"
#include "games/joust/analysis/one_charge.h"
#include "games/joust/analysis/show.h"
#include "games/joust/analysis/style.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/engine/fixture.h"
#include "games/joust/engine/referee.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/tournament.h"
#include "support/testing.h"

#include <stdlib.h>

enum { SECOND = MATCH_PLAYBACK_TICK_RATE };

/* The ticks that the director takes to reach that cycle of a charge on ten cells, or its end. */
static int ticks_to(const char *left, const char *right, uint32_t cycle)
{
    struct match_playback *playback = one_charge_playback(JOUST_MODERN, 10, left, right);
    struct director *director = memory_new(1, sizeof *director);
    int ticks = 0;
    for (director_start(director, playback->now);
         director->state.cycle < cycle && !director->state.over; ticks++) {
        director_play(director, 1.0 / SECOND);
    }
    free(director);
    match_playback_free(playback);
    return ticks;
}

TEST(the_director_slows_for_a_flag_in_danger_and_hurries_through_a_stalemate)
{
    static const char rush[] = "(>)*9(-)*128";
    const int first_eight = ticks_to(rush, "", 9 + 16) - ticks_to(rush, "", 9 + 8);
    const int last_eight = ticks_to(rush, "", 9 + 128) - ticks_to(rush, "", 9 + 120);
    assert_true(last_eight > 3 * first_eight);
    assert_true(ticks_to(rush, "", UINT32_MAX) - ticks_to(rush, "", 9 + 128) > SECOND / 3);

    static const char vandal[] = "(-)*128";
    assert_true(ticks_to(vandal, "", 128) - ticks_to(vandal, "", 120) < first_eight);
    assert_in_range(ticks_to("(+-)*-1", "(><)*-1", UINT32_MAX), 2 * SECOND, 6 * SECOND);
}

TEST(the_leader_is_whoever_has_less_left_to_do)
{
    struct match_playback *playback =
        one_charge_playback(JOUST_MODERN, 10, "(>)*9(.)*-1", "(.)*20(>)*9(-)*128");
    struct director *director = memory_new(1, sizeof *director);
    static const struct {
        int cycle;
        enum joust_side leader;
    } moments[] = {{0, JOUST_NEITHER}, {5, JOUST_LEFT}, {29, JOUST_NEITHER}, {60, JOUST_RIGHT}};
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        match_playback_seek(playback, moments[i].cycle);
        director_start(director, playback->now);
        assert_int_equal(director->leader, moments[i].leader);
    }
    free(director);
    match_playback_free(playback);
}

static int size_of(uint64_t charges)
{
    return joust_result_wins(&(struct joust_result){{charges}}, JOUST_LEFT);
}

/* Plays it to its end, and returns the charges that were shown. */
static uint64_t watch(struct show *show)
{
    uint64_t shown = 0;
    while (show->part != SHOW_OVER) {
        const enum show_part before = show->part;
        show_tick(show);
        assert_true(show->part >= before);
        if (show->part == SHOW_CHARGE) {
            shown |= show->playback->now->over ? reasons_bit(show->playback->charge) : 0;
            assert_int_equal(show->counted, shown);
        } else if (show->part == SHOW_REPLAY) {
            assert_true((shown & reasons_bit(show->playback->charge)) != 0);
            assert_int_equal(joust_timeline_end(show->playback->timeline)->winner,
                             joust_result_winner(&show->playback->result));
        }
    }
    return shown;
}

TEST(a_show_scores_only_what_it_has_shown_and_ends_on_the_true_result)
{
    static const int bests[] = {2, REASONS_HIGHLIGHTS, 2, REASONS_HIGHLIGHTS, SHOW_EVERY_CHARGE};
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct roster house = house_hill(plan.rules);
    struct show *show = memory_new(1, sizeof *show);
    for (size_t i = 0; i < COUNT_OF(bests); i++) {
        struct warrior *left = house.warriors[i];
        struct warrior *right = house.warriors[i + 4];
        const struct joust_result result = referee_play(left, right, &plan);
        struct match_playback *playback = match_playback_new(left, right, &plan, 0);
        struct analysis *analysis = analysis_start(left, right, &plan);
        show_start(show, playback, analysis, SHOW_OPENING, bests[i]);
        const uint64_t shown = watch(show);
        assert_int_equal(size_of(shown), bests[i] == SHOW_EVERY_CHARGE ? plan.count : bests[i]);
        for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
            assert_int_equal(show_score(show).won[side], result.won[side]);
            assert_int_equal((shown & result.won[side]) != 0, result.won[side] != 0);
        }
        analysis_free(analysis);
        match_playback_free(playback);
    }
    free(show);
    roster_free(&house);
}

static void assert_style(const char *text, const char *kind, enum style_trait best)
{
    struct warrior *warrior = fixture_warrior(JOUST_MODERN, text);
    struct style_job *work = style_job_start(warrior);
    while (style_job_result(work) == NULL) {
        clock_sleep(CLOCK_MILLISECOND);
    }
    const struct style *style = style_job_result(work);
    assert_string_equal(style->kind, kind);
    for (enum style_trait trait = 0; trait < STYLE_TRAIT_COUNT; trait++) {
        assert_true(trait == best || style->marks[trait] < style->marks[best]);
    }
    style_job_free(work);
    warrior_release(warrior);
}

TEST(a_style_tells_rushers_builders_and_defenders_apart)
{
    assert_style("(>)*9([-]>)*21", "Rusher", STYLE_SPEED);
    assert_style("(>(+)*120)*12", "Builder", STYLE_DECOYS);
    assert_style("(+)*-1", "Defender", STYLE_DEFENCE);
}

/* Warrior i rides off the tape after i + 1 cycles, so it beats all those before it. */
static struct hill *graded_hill(size_t count)
{
    struct warrior **warriors = memory_new(count, sizeof(struct warrior *));
    for (size_t i = 0; i < count; i++) {
        char *text = memory_printf("(.)*%zu<", i + 1);
        warriors[i] = fixture_warrior(JOUST_MODERN, text);
        free(text);
    }
    const struct joust_plan plan = {joust_rules_get(JOUST_MODERN), .count = 1, {{.length = 10}}};
    struct hill *hill = tournament_play(tournament_new(warriors, count, &plan, RANKING_WINS), 1);
    for (size_t i = 0; i < count; i++) {
        warrior_release(warriors[i]);
    }
    free(warriors);
    return hill;
}

TEST(a_knockout_of_any_size_puts_out_each_of_the_best_but_one)
{
    enum { WARRIORS = FIXTURES_MOST_ENTRANTS + 6 };
    struct hill *hill = graded_hill(WARRIORS);
    for (int entrants = 2; entrants <= FIXTURES_MOST_ENTRANTS; entrants++) {
        struct fixtures fixtures = fixtures_knockout(hill, entrants, (uint64_t)entrants);
        bool out[WARRIORS] = {false};
        for (int match = 0; match < fixtures.count; match++) {
            const int left = fixtures_warrior(&fixtures, match, JOUST_LEFT);
            const int right = fixtures_warrior(&fixtures, match, JOUST_RIGHT);
            assert_in_range(int_min(left, right), WARRIORS - entrants, int_max(left, right) - 1);
            assert_false(out[left] || out[right]);
            assert_int_equal(fixtures.places[1], FIXTURES_NOBODY);
            out[int_min(left, right)] = true;
            fixtures_advance(&fixtures);
        }
        assert_int_equal(fixtures.played, entrants - 1);
        assert_int_equal(fixtures.places[1], WARRIORS - 1);
    }
    assert_memory_not_equal(fixtures_knockout(hill, 16, 1).places,
                            fixtures_knockout(hill, 16, 2).places, 32 * sizeof(int));
    hill_free(hill);
}

TEST(a_climb_goes_from_the_last_of_the_others_to_the_first)
{
    for (int count = 2; count <= 12; count++) {
        struct hill *hill = graded_hill((size_t)count);
        for (int challenger = 0; challenger < count; challenger++) {
            const struct fixtures fixtures = fixtures_climb(hill, challenger);
            int last = -1;
            assert_int_equal(fixtures.count, int_min(count - 1, FIXTURES_MOST_RUNGS));
            assert_int_equal(fixtures_warrior(&fixtures, 0, JOUST_RIGHT), challenger == 0);
            for (int match = 0; match < fixtures.count; match++) {
                const int other = fixtures_warrior(&fixtures, match, JOUST_RIGHT);
                assert_int_equal(fixtures_warrior(&fixtures, match, JOUST_LEFT), challenger);
                assert_true(other > last && other != challenger);
                last = other;
            }
            assert_int_equal(last, count - 1 - (challenger == count - 1));
        }
        hill_free(hill);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_director_slows_for_a_flag_in_danger_and_hurries_through_a_stalemate),
        cmocka_unit_test(the_leader_is_whoever_has_less_left_to_do),
        cmocka_unit_test(a_show_scores_only_what_it_has_shown_and_ends_on_the_true_result),
        cmocka_unit_test(a_style_tells_rushers_builders_and_defenders_apart),
        cmocka_unit_test(a_knockout_of_any_size_puts_out_each_of_the_best_but_one),
        cmocka_unit_test(a_climb_goes_from_the_last_of_the_others_to_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
