#include "core/online/ensemble.h"
#include "core/online/remote.h"
#include "core/sim/playback.h"
#include "support/testing.h"

#include <stdlib.h>

enum { HOST, GUEST, LONGEST_MATCH_SECONDS = 1200, INTO_THE_MATCH_MS = 8000 };

static const struct simulated_conditions fair = {60, 20, 5, 5, 5, NULL, NULL};
static const struct simulated_conditions bad = {150, 20, 20, 5, 5, NULL, NULL};

/* A person who holds buttons at random hosts the computer. Nothing is open yet. */
static struct ensemble *gather(const char *game, const struct simulated_conditions *conditions,
                               int drift_percent)
{
    struct ensemble *ensemble = ensemble_new(game, 7);
    *ensemble->conditions = *conditions;
    ensemble_add(ensemble, "Ann", SIM_PERSON, 0);
    ensemble_add(ensemble, "Bo", SIM_NORMAL, drift_percent);
    return ensemble;
}

static struct ensemble *begin(struct ensemble *ensemble)
{
    ensemble_host(ensemble, &ensemble->members[HOST]);
    ensemble_join(&ensemble->members[GUEST], &ensemble->members[HOST].state->reach.code, false);
    ensemble_run(ensemble, INTO_THE_MATCH_MS);
    return ensemble;
}

static struct ensemble *under_way(void)
{
    return begin(gather("volleyring", &fair, 0));
}

/* Returns how many points it has. */
static size_t assert_replay_plays(const struct member *member)
{
    struct buffer bytes = ensemble_replay(member);
    struct replay replay;
    struct error error;
    assert_true(replay_decode(bytes.data, bytes.size, &replay, &error));
    struct playback *playback = playback_open(member->runner->sim, &replay, &error);
    assert_non_null(playback);
    const size_t points = playback->point_count;
    playback_free(playback);
    replay_free(&replay);
    buffer_free(&bytes);
    return points;
}

static void assert_all_end_alike(struct ensemble *ensemble, enum online_ending ending)
{
    assert_true(ensemble_finish(ensemble, LONGEST_MATCH_SECONDS));
    for (int i = 0; i < ensemble->count; i++) {
        assert_int_equal(ensemble->members[i].state->ending, ending);
        assert_true(ensemble->members[i].runner->over);
        assert_true(ensemble_same_replay(&ensemble->members[HOST], &ensemble->members[i]));
    }
    assert_replay_plays(&ensemble->members[HOST]);
}

static int decisive_events_of(const struct runner *runner)
{
    const struct recording *past = runner->recording;
    struct match *match = match_new(runner->sim, &past->setup, past->players);
    int count = 0;
    for (uint32_t tick = 0; tick < past->ticks; tick++) {
        match_advance(match, past->inputs[tick]);
        for (size_t i = 0; i < match->events.count; i++) {
            count += match->events.items[i].decisive;
        }
    }
    match_free(match);
    return count;
}

TEST(both_games_end_alike_on_a_fair_link_with_no_stalls)
{
    static const char *const games[] = {"volleyring", "pong"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct ensemble *ensemble = begin(gather(games[i], &fair, 0));
        const struct online_link link = ensemble->members[GUEST].state->link;
        assert_in_range(link.ping_ms, 110, 170);
        assert_int_equal(link.quality, ONLINE_FAIR);
        assert_all_end_alike(ensemble, ONLINE_FINISHED);
        for (int side = HOST; side <= GUEST; side++) {
            const struct member *member = &ensemble->members[side];
            assert_true(member->stalls * 200 < member->frames);
            assert_in_range(member->state->delay, 1, REMOTE_MAX_DELAY);
            assert_true(member->decisive_events > 0);
            assert_int_equal(member->decisive_events, decisive_events_of(member->runner));
            assert_int_equal(member->early_decisive_events, 0);
            assert_string_equal(member->runner->recording->labels.names[0], "Ann");
            assert_string_equal(member->runner->recording->labels.names[1], "Bo");
        }
        ensemble_free(ensemble);
    }
}

TEST(clocks_that_differ_are_kept_together_gently)
{
    struct ensemble *ensemble = begin(gather("volleyring", &bad, 1));
    const struct member *host = &ensemble->members[HOST];
    const struct member *guest = &ensemble->members[GUEST];
    ensemble_run(ensemble, 40000); /* Left alone, they would be 24 ticks apart by now. */
    assert_false(host->runner->over);
    assert_true(abs((int)host->runner->tick - (int)guest->runner->tick) <= 3);
    assert_true(guest->least_pace < 1 && guest->least_pace >= 0.95 && host->most_pace <= 1.05);
    assert_int_equal(host->state->link.quality, ONLINE_POOR);
    assert_in_range(host->state->link.loss_percent, 10, 30);
    assert_all_end_alike(ensemble, ONLINE_FINISHED);
    ensemble_free(ensemble);
}

TEST(the_delay_follows_the_ping_unless_it_is_chosen)
{
    static const struct {
        int one_way_ms, chosen, expected;
    } cases[] = {
        {0, ONLINE_AUTOMATIC_DELAY, 0}, {200, ONLINE_AUTOMATIC_DELAY, 3}, {200, 0, 0}, {0, 2, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ensemble *ensemble =
            gather("pong", &(struct simulated_conditions){.delay_ms = cases[i].one_way_ms}, 0);
        struct member *host = &ensemble->members[HOST];
        host->options.delay = cases[i].chosen;
        const struct recording *recording = begin(ensemble)->members[HOST].runner->recording;
        assert_true(recording->ticks > 100);
        for (uint32_t tick = 0; tick < 100; tick++) {
            assert_int_equal(recording->inputs[tick + (uint32_t)cases[i].expected][0],
                             host->pressed.data[tick]);
        }
        ensemble_free(ensemble);
    }
}

TEST(a_side_of_two_makes_it_doubles_where_the_game_has_them)
{
    static const char *const games[] = {"volleyring", "pong"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct ensemble *ensemble = gather(games[i], &fair, 0);
        ensemble->members[HOST].options.side.count = 2;
        ensemble->members[HOST].options.side.players[1] = online_player_make(SIM_PERSON, "Cy", "");
        const struct recording *recording = begin(ensemble)->members[GUEST].runner->recording;
        assert_int_equal(recording->setup.seat_count, ensemble->sim->max_seats);
        if (ensemble->sim->max_seats > SIM_TEAMS) {
            assert_string_equal(recording->labels.names[2], "Cy");
            assert_int_equal(recording->players[3], SIM_NORMAL);
            assert_all_end_alike(ensemble, ONLINE_FINISHED);
        }
        ensemble_free(ensemble);
    }
}

TEST(four_watch_from_whenever_they_come_and_a_fifth_is_told_why_not)
{
    struct ensemble *ensemble = gather("volleyring", &fair, 0);
    ensemble_host(ensemble, &ensemble->members[HOST]);
    ensemble_add_guest(ensemble, "Early", true);
    ensemble_run(ensemble, 1000);
    ensemble_join(&ensemble->members[GUEST], &ensemble->members[HOST].state->reach.code, false);
    for (int i = 1; i < ONLINE_MAX_WATCHERS; i++) {
        ensemble_run(ensemble, 10000);
        const struct member *late = ensemble_add_guest(ensemble, "Late", true);
        ensemble_run(ensemble, 3000);
        assert_in_range(ensemble->members[HOST].runner->tick - late->runner->tick, 1, 180);
    }
    assert_string_equal(ensemble->members[HOST].news, "Late is watching");
    assert_int_equal(ensemble->members[GUEST].state->watchers, ONLINE_MAX_WATCHERS);
    struct member *fifth = ensemble_add_guest(ensemble, "Fifth", true);
    ensemble_run(ensemble, 2000);
    assert_contains(fifth->state->problem.message, "four people are watching");
    online_free(fifth->online);
    ensemble->count--;
    assert_all_end_alike(ensemble, ONLINE_FINISHED);

    ensemble_add_guest(ensemble, "After", true);
    online_leave(ensemble->members[2].online);
    assert_all_end_alike(ensemble, ONLINE_FINISHED);
    ensemble_free(ensemble);
}

static void assert_stands_still(struct ensemble *ensemble, bool still)
{
    ensemble_run(ensemble, 500);
    const uint32_t ticks[] = {ensemble->members[HOST].runner->tick,
                              ensemble->members[GUEST].runner->tick};
    ensemble_run(ensemble, 500);
    assert_int_equal(ensemble->members[HOST].runner->tick == ticks[HOST], still);
    assert_int_equal(ensemble->members[GUEST].runner->tick == ticks[GUEST], still);
}

TEST(a_pause_holds_both_until_neither_wants_it)
{
    struct ensemble *ensemble = under_way();
    const struct member *watcher = ensemble_add_guest(ensemble, "", true);
    online_set_paused(ensemble->members[GUEST].online, true);
    assert_stands_still(ensemble, true);
    ensemble_run(ensemble, 20000);
    assert_true(ensemble->members[HOST].state->paused[ONLINE_GUEST_TEAM]);
    assert_true(watcher->state->paused[ONLINE_GUEST_TEAM]);
    online_set_paused(ensemble->members[HOST].online, true);
    online_set_paused(ensemble->members[GUEST].online, false);
    ensemble_run(ensemble, 3000);
    assert_stands_still(ensemble, true);
    online_set_paused(ensemble->members[HOST].online, false);
    assert_stands_still(ensemble, true);
    assert_int_equal(ensemble->members[GUEST].state->count_in, 2);
    ensemble_run(ensemble, 1000);
    assert_stands_still(ensemble, false);
    assert_all_end_alike(ensemble, ONLINE_FINISHED);
    ensemble_free(ensemble);
}

TEST(a_rematch_needs_both_and_new_options_need_agreeing_to_again)
{
    struct ensemble *ensemble = under_way();
    struct member *host = &ensemble->members[HOST];
    struct member *guest = &ensemble->members[GUEST];
    const struct member *watcher = ensemble_add_guest(ensemble, "", true);
    assert_all_end_alike(ensemble, ONLINE_FINISHED);
    online_set_ready(guest->online, true);
    ensemble_run(ensemble, 3000);
    assert_true(host->state->ready[ONLINE_GUEST_TEAM] && watcher->state->ready[ONLINE_GUEST_TEAM]);
    assert_int_equal(guest->rounds, 1);

    struct sim_setup setup = ensemble->setup;
    setup.options[0] = ensemble->sim->options[0].most;
    assert_int_not_equal(setup.options[0], ensemble->setup.options[0]);
    online_set_options(host->online, &setup, "dusk");
    online_set_ready(host->online, true);
    ensemble_run(ensemble, 3000);
    assert_false(guest->state->ready[ONLINE_GUEST_TEAM]);
    assert_int_equal(host->rounds, 1);

    online_set_ready(guest->online, true);
    ensemble_run(ensemble, 3000);
    assert_int_equal(watcher->rounds, 2);
    const struct recording *recording = guest->runner->recording;
    assert_int_equal(recording->setup.options[0], setup.options[0]);
    assert_int_equal(recording->setup.seed, ensemble->setup.seed + 1);
    assert_string_equal(recording->labels.court, "dusk");
    assert_all_end_alike(ensemble, ONLINE_FINISHED);
    ensemble_free(ensemble);
}

TEST(whoever_leaves_and_whenever_all_keep_the_same_replay)
{
    for (int trial = 0; trial < 12; trial++) {
        struct ensemble *ensemble = under_way();
        ensemble_add_guest(ensemble, "", true);
        ensemble_run(ensemble, 2000 + trial * 37);
        online_leave(ensemble->members[trial % 2].online);
        assert_all_end_alike(ensemble, ONLINE_LEFT);
        assert_true(ensemble->members[HOST].runner->recording->ticks > 300);
        assert_contains(trial % 2 == HOST ? ensemble->members[GUEST].state->problem.message
                                          : ensemble->members[HOST].news,
                        "has left");
        ensemble_free(ensemble);
    }
}

TEST(the_host_can_take_a_new_opponent)
{
    struct ensemble *ensemble = under_way();
    struct member *host = &ensemble->members[HOST];
    online_leave(ensemble->members[GUEST].online);
    ensemble_run(ensemble, 1000);
    assert_false(host->state->has_opponent);
    const struct member *next = ensemble_add_guest(ensemble, "Di", false);
    ensemble_run(ensemble, 2000);
    assert_null(next->runner);
    online_set_ready(host->online, true);
    ensemble_run(ensemble, 1000);
    assert_true(ensemble_finish(ensemble, LONGEST_MATCH_SECONDS));
    assert_true(ensemble_same_replay(host, next));
    assert_string_equal(host->runner->recording->labels.names[1], "Di");
    ensemble_free(ensemble);
}

TEST(a_gap_of_ten_seconds_pauses_and_recovers)
{
    struct ensemble *ensemble = under_way();
    ensemble_add_guest(ensemble, "", true);
    ensemble_run(ensemble, 2000);
    ensemble->conditions->loss_percent = 100;
    ensemble_run(ensemble, 9000);
    assert_stands_still(ensemble, true);
    assert_int_equal(ensemble->members[HOST].state->link.quality, ONLINE_INTERRUPTED);
    *ensemble->conditions = fair;
    assert_all_end_alike(ensemble, ONLINE_FINISHED);
    ensemble_free(ensemble);
}

TEST(a_longer_gap_ends_the_match_and_keeps_its_replay)
{
    struct ensemble *ensemble = under_way();
    ensemble->conditions->loss_percent = 100;
    ensemble_run(ensemble, 11000);
    for (int side = HOST; side <= GUEST; side++) {
        const struct member *member = &ensemble->members[side];
        assert_int_equal(member->state->ending, ONLINE_LOST);
        assert_true(member->runner->over && member->runner->recording->ticks > 200);
        assert_replay_plays(member);
    }
    assert_contains(ensemble->members[GUEST].state->problem.message, "more than ten seconds");
    ensemble_free(ensemble);
}

static const struct sim *sound_sim;

/* As the rules are, but for a fault: the second seat cannot go left once a point is scored. */
static void faulty_step(void *state, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    const struct sim_outcome outcome = sound_sim->outcome(state);
    const uint8_t lost = outcome.score[0] + outcome.score[1] > 0 ? SIM_LEFT : 0;
    sound_sim->step(state, (const uint8_t[SIM_MAX_SEATS]){inputs[0], inputs[1] & ~lost}, events);
}

TEST(a_mismatch_stops_both_and_each_keeps_its_own_record)
{
    struct ensemble *ensemble = gather("volleyring", &fair, 0);
    struct sim faulty = *ensemble->sim;
    sound_sim = ensemble->sim;
    faulty.step = faulty_step;
    ensemble->members[GUEST].sim = &faulty;
    assert_true(ensemble_finish(begin(ensemble), LONGEST_MATCH_SECONDS));
    for (int side = HOST; side <= GUEST; side++) {
        assert_int_equal(ensemble->members[side].state->ending, ONLINE_MISMATCH);
        assert_in_range(assert_replay_plays(&ensemble->members[side]), 1, 4);
    }
    assert_false(ensemble_same_replay(&ensemble->members[HOST], &ensemble->members[GUEST]));
    ensemble_free(ensemble);
}

TEST(a_watcher_who_differs_stops_alone)
{
    struct ensemble *ensemble = under_way();
    struct sim faulty = *ensemble->sim;
    sound_sim = ensemble->sim;
    faulty.step = faulty_step;
    struct member *watcher = ensemble_add_guest(ensemble, "", true);
    watcher->sim = &faulty;
    assert_true(ensemble_finish(ensemble, LONGEST_MATCH_SECONDS));
    assert_int_equal(watcher->state->ending, ONLINE_MISMATCH);
    assert_int_equal(ensemble->members[HOST].state->ending, ONLINE_FINISHED);
    ensemble_free(ensemble);
}

static bool spoil(void *context, const struct address *from, const struct address *to,
                  struct datagram *datagram)
{
    (void)from;
    (void)to;
    struct rng *rng = context;
    const size_t at = (size_t)rng_range(rng, 0, (int32_t)datagram->size - 1);
    switch (rng_range(rng, 0, 15)) {
    case 0:
        datagram->bytes[at] ^= (uint8_t)(1 << rng_range(rng, 0, 7));
        break;
    case 1:
        datagram->size = at;
        break;
    case 2:
        while (datagram->size < sizeof datagram->bytes) {
            datagram->bytes[datagram->size++] = 0;
        }
        break;
    default:
        break;
    }
    return true;
}

TEST(changed_cut_and_oversized_packets_are_only_lost)
{
    struct ensemble *ensemble = under_way();
    struct rng rng = rng_make(1, 0);
    ensemble->conditions->filter = spoil;
    ensemble->conditions->context = &rng;
    ensemble->conditions->repeat_percent = 50;
    assert_all_end_alike(ensemble, ONLINE_FINISHED);
    ensemble_free(ensemble);
}

TEST(names_in_any_script_arrive_whole_or_are_cut_between_letters)
{
    struct ensemble *ensemble = ensemble_new("pong", 7);
    ensemble_add(ensemble, "山田太郎민준さくら山田太郎민준", SIM_PERSON, 0);
    ensemble_add(ensemble, "𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷Ое\u0301на", SIM_NORMAL, 0);
    begin(ensemble);
    for (int side = HOST; side <= GUEST; side++) {
        const struct recording_labels *labels = &ensemble->members[side].runner->recording->labels;
        assert_string_equal(labels->names[0], "山田太郎민준さくら山田太郎민준");
        assert_string_equal(labels->names[1], "𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷О");
    }
    ensemble_free(ensemble);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_games_end_alike_on_a_fair_link_with_no_stalls),
        cmocka_unit_test(clocks_that_differ_are_kept_together_gently),
        cmocka_unit_test(the_delay_follows_the_ping_unless_it_is_chosen),
        cmocka_unit_test(a_side_of_two_makes_it_doubles_where_the_game_has_them),
        cmocka_unit_test(four_watch_from_whenever_they_come_and_a_fifth_is_told_why_not),
        cmocka_unit_test(a_pause_holds_both_until_neither_wants_it),
        cmocka_unit_test(a_rematch_needs_both_and_new_options_need_agreeing_to_again),
        cmocka_unit_test(whoever_leaves_and_whenever_all_keep_the_same_replay),
        cmocka_unit_test(the_host_can_take_a_new_opponent),
        cmocka_unit_test(a_gap_of_ten_seconds_pauses_and_recovers),
        cmocka_unit_test(a_longer_gap_ends_the_match_and_keeps_its_replay),
        cmocka_unit_test(a_mismatch_stops_both_and_each_keeps_its_own_record),
        cmocka_unit_test(a_watcher_who_differs_stops_alone),
        cmocka_unit_test(changed_cut_and_oversized_packets_are_only_lost),
        cmocka_unit_test(names_in_any_script_arrive_whole_or_are_cut_between_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
