#include "core/base/rng.h"
#include "core/scene/scene.h"
#include "games/joust/engine/fixture.h"
#include "games/joust/engine/referee.h"
#include "games/joust/ui/shows.h"
#include "support/testing.h"

#include <string.h>

enum { FASTEST = 99, SLOWEST = -99 };

/* Strings together the usual idioms, so that charges are of every length and ending. */
static struct warrior *random_warrior(struct rng *rng, enum joust_rule_set set)
{
    static const char *const idioms[] = {
        "(>+>-)*2",  "(>(+)*9)*3",      ">[-]",    "(>[+]-)*20",         "(>)*7",  "<",
        "(+.)*3000", "(>[{-}]+)%5",     "(.)*900", "((+)*3[-{.}]>)%4",   "[>[-]-]", "(-)*100",
        "+[]",       "(>(-)*4[+.])*-1", "(>)*9[-]", "((><)*40(+-)*9)*30",
    };
    struct buffer text = {0};
    for (int count = rng_range(rng, 1, 5); count > 0; count--) {
        buffer_printf(&text, "%s", idioms[rng_range(rng, 0, (int)COUNT_OF(idioms) - 1)]);
    }
    struct warrior *warrior = fixture_warrior(set, buffer_text(&text));
    buffer_free(&text);
    return warrior;
}

/* A few charges of a usual match between generated warriors, some of them kettle. */
static struct show *random_show(uint64_t seed, int charges)
{
    struct rng rng = rng_make(seed, 0);
    const enum joust_rule_set set = seed % 4 == 0 ? JOUST_CLASSIC : JOUST_MODERN;
    const struct joust_plan whole = joust_plan_make(joust_rules_get(set), seed);
    struct joust_plan plan = {.rules = whole.rules, .count = charges};
    for (int i = 0; i < charges; i++) {
        plan.charges[i] = whole.charges[rng_range(&rng, 0, whole.count - 1)];
    }
    struct warrior *left = random_warrior(&rng, set);
    struct warrior *right = random_warrior(&rng, set);
    struct show *show = show_new(left, right, &plan, 0);
    warrior_release(left);
    warrior_release(right);
    return show;
}

static void assert_same_as_stepping(const struct show *show)
{
    struct stepper stepped;
    stepper_start(&stepped, show->warriors[JOUST_LEFT], show->warriors[JOUST_RIGHT],
                  show->plan.charges[show->charge]);
    while (stepped.cycle < show->now->cycle && !stepped.over) {
        stepper_step(&stepped);
    }
    assert_memory_equal(show->now, &stepped, stepper_size(&stepped));
}

static int ticks_to_the_end(struct show *show)
{
    int ticks = 0;
    for (; !show->now->over; ticks++) {
        show_tick(show);
    }
    return ticks;
}

TEST(seeking_either_way_equals_stepping_there)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        struct rng rng = rng_make(seed, 1);
        struct show *show = random_show(seed, 1);
        for (int i = 0; i < 5; i++) {
            const int cycle = rng_range(&rng, 0, (int)show->story->cycles);
            show_seek(show, cycle);
            assert_int_equal(show->now->cycle, cycle);
            assert_same_as_stepping(show);
        }
        show_free(show);
    }
}

TEST(playing_backward_passes_through_the_same_states_and_stops_at_the_start)
{
    struct show *show = shows_charge(JOUST_MODERN, 20, "(>+>-)*3(>[-])*-1", "(>(+)*9)*4(>[+])*-1");
    show_seek(show, show->story->cycles);
    show->backward = true;
    for (uint32_t last = show->now->cycle; !show->paused; last = show->now->cycle) {
        show_tick(show);
        assert_true(show->now->cycle <= last);
        assert_int_equal(show->events, 0);
        assert_same_as_stepping(show);
    }
    assert_int_equal(show->now->cycle, 0);
    assert_false(show->backward);
    show_free(show);
}

TEST(the_outcomes_on_show_equal_the_referees)
{
    for (uint64_t seed = 100; seed < 116; seed++) {
        struct show *show = random_show(seed, 3);
        struct joust_result watched = {0};
        show_change_speed(show, FASTEST);
        while (!show->finished) {
            show_tick(show);
            if (show->events & 1U << STORY_END) {
                joust_result_record(&watched, show->charge, show->now->winner);
            }
        }
        const struct joust_result expected = referee_match(
            show->warriors[JOUST_LEFT], show->warriors[JOUST_RIGHT], &show->plan, NULL);
        assert_memory_equal(&watched, &expected, sizeof expected);
        assert_int_equal(show_score(show, JOUST_LEFT), joust_result_wins(&expected, JOUST_LEFT));
        assert_int_equal(show_score(show, JOUST_RIGHT), joust_result_wins(&expected, JOUST_RIGHT));
        show_free(show);
    }
}

TEST(any_charge_of_some_length_takes_about_ten_seconds)
{
    int long_ones = 0;
    for (uint64_t seed = 200; seed < 224; seed++) {
        struct show *show = random_show(seed, 1);
        const int ticks = ticks_to_the_end(show);
        assert_in_range(ticks, 1, 11 * SCENE_TICK_RATE);
        if (show->story->cycles > 200) {
            assert_in_range(ticks, 6 * SCENE_TICK_RATE, 11 * SCENE_TICK_RATE);
            long_ones++;
        }
        show_free(show);
    }
    assert_true(long_ones > 10);
}

TEST(the_pace_hurries_through_a_wait_and_slows_for_the_finish)
{
    struct show *show = shows_charge(JOUST_MODERN, 20, "(.)*50000(>)*19[-]", "");
    int waiting = 0;
    int finishing = 0;
    while (!show->now->over) {
        show_tick(show);
        waiting += show->now->cycle < 50000;
        finishing += show->now->cycle + 10 >= show->story->cycles;
    }
    assert_in_range(waiting, 1, 3 * SCENE_TICK_RATE);
    assert_in_range(finishing, SCENE_TICK_RATE, 3 * SCENE_TICK_RATE);
    show_free(show);
}

TEST(speeds_run_from_a_cycle_a_second_to_a_charge_a_second)
{
    struct show *show = shows_charge(JOUST_CLASSIC, 167, "", "");
    show_change_speed(show, SLOWEST);
    for (int tick = 0; tick < 5 * SCENE_TICK_RATE + 1; tick++) {
        show_tick(show);
    }
    assert_int_equal(show->now->cycle, 5);
    show_change_speed(show, FASTEST);
    assert_int_equal(ticks_to_the_end(show), SCENE_TICK_RATE);
    assert_int_equal(show->now->cycle, 384000);
    show_free(show);
}

TEST(events_are_the_meeting_each_attack_and_the_end)
{
    struct show *show = shows_charge(JOUST_MODERN, 12, "(>)*11[-]", "(>)*11(.)*40[-]");
    const struct story_event expected[] = {
        {STORY_MEETING, 6}, {STORY_LEFT_ATTACKS, 13}, {STORY_RIGHT_ATTACKS, 53}, {STORY_END, 268}};
    assert_int_equal(show->story->event_count, COUNT_OF(expected));
    uint32_t before = 0;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(show->story->events[i].kind, expected[i].kind);
        assert_int_equal(story_next_event(show->story, before, 1), expected[i].cycle);
        assert_int_equal(story_next_event(show->story, expected[i].cycle, -1), before);
        before = expected[i].cycle;
    }
    assert_int_equal(story_next_event(show->story, before, 1), 0);
    assert_int_equal(story_next_event(show->story, 0, -1), before);
    show_free(show);
}

TEST(a_thousand_meetings_leave_a_few_events_and_the_end)
{
    struct show *show = shows_charge(JOUST_MODERN, 10, "(>)*4(><)*-1", "(>)*4");
    const struct story *story = show->story;
    assert_int_equal(story->event_count, STORY_EVENTS_OF_A_KIND + 1);
    assert_int_equal(story->events[STORY_EVENTS_OF_A_KIND].kind, STORY_END);
    show_free(show);
}

TEST(names_are_short_printable_and_distinct)
{
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct diagnostic error;
    struct warrior *warrior =
        warrior_from_text("騎士\x1b の名前はとても長くて画面には決して収まりません v2", "<", 1, plan.rules, &error);
    struct show *show = show_new(warrior, warrior, &plan, 0);
    assert_string_equal(show->names[JOUST_LEFT], "騎士? の名前はとても…せん v2 (left)");
    assert_contains(show->names[JOUST_RIGHT], "(right)");
    assert_int_equal(utf8_length(show->names[JOUST_RIGHT], strlen(show->names[JOUST_RIGHT])),
                     SHOW_NAME_LENGTH);
    warrior_release(warrior);
    show_free(show);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_either_way_equals_stepping_there),
        cmocka_unit_test(playing_backward_passes_through_the_same_states_and_stops_at_the_start),
        cmocka_unit_test(the_outcomes_on_show_equal_the_referees),
        cmocka_unit_test(any_charge_of_some_length_takes_about_ten_seconds),
        cmocka_unit_test(the_pace_hurries_through_a_wait_and_slows_for_the_finish),
        cmocka_unit_test(speeds_run_from_a_cycle_a_second_to_a_charge_a_second),
        cmocka_unit_test(events_are_the_meeting_each_attack_and_the_end),
        cmocka_unit_test(a_thousand_meetings_leave_a_few_events_and_the_end),
        cmocka_unit_test(names_are_short_printable_and_distinct),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
