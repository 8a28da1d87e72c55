/* Today's challenge: what a date gives, and playing and sharing it. */
#include "arcade/kickoff.h"
#include "core/app/verify.h"
#include "core/shell/tour/challenge.h"
#include "core/shell/tour/challenge_page.h"
#include "games/registry.h"

#include <stdlib.h>
#include <string.h>

TEST(a_year_of_dates_gives_playable_matches_that_seldom_repeat)
{
    struct challenge before = {0};
    int repeats = 0;
    int of_first_game = 0;
    for (int32_t day = 0; day < 12 * 28; day++) {
        const int32_t date = 20270101 + day / 28 * 100 + day % 28;
        const struct challenge challenge = challenge_of(&registry_games, date);
        const struct challenge again = challenge_of(&registry_games, date);
        assert_ptr_equal(challenge.at.stop, again.at.stop);
        assert_string_equal(challenge.variants.text, again.variants.text);
        assert_string_not_equal(challenge.variants.text, "");

        struct match_plan plan = {.game = challenge.at.game};
        struct error error;
        challenge_set_match(&challenge, &plan);
        assert_true(sim_check_setup(plan.game->action->sim, &plan.setup, &error));
        void *state = sim_new_state(plan.game->action->sim, &plan.setup);
        assert_int_equal(plan.game->action->sim->outcome(state).score[1], challenge.head_start);
        free(state);
        repeats += challenge.at.stop == before.at.stop &&
                   strcmp(challenge.variants.text, before.variants.text) == 0;
        of_first_game += plan.game == registry_games.items[0];
        before = challenge;
    }
    assert_in_range(repeats, 0, 8);
    assert_in_range(of_first_game, 100, 260);
}

TEST(only_a_better_result_of_the_same_day_is_kept_and_a_day_is_won_once)
{
    static const struct challenge_result rising[] = {{{2, 7}, .ticks = 900},
                                                     {{2, 7}, .ticks = 950},
                                                     {{7, 6}, .ticks = 5000},
                                                     {{7, 1}, .ticks = 4000},
                                                     {{7, 1}, .ticks = 3000}};
    struct sofa sofa = sofa_start(0);
    struct store *store = driver_services(sofa.driver)->store;
    for (size_t i = 0; i < COUNT_OF(rising); i++) {
        challenge_submit(store, PLAYERS_GUEST, 20200101, &rising[i]);
        challenge_submit(store, PLAYERS_GUEST, 20200101, &rising[i / 2]);
        assert_int_equal(challenge_best(store, PLAYERS_GUEST, 20200101).ticks, rising[i].ticks);
    }
    assert_int_equal(challenge_days_won(store, PLAYERS_GUEST), 1);
    assert_int_equal(challenge_best(store, PLAYERS_GUEST, 20200102).ticks, 0);
    challenge_submit(store, PLAYERS_GUEST, 20200102, &rising[0]);
    assert_int_equal(challenge_best(store, PLAYERS_GUEST, 20200102).ticks, rising[0].ticks);

    const int32_t today = challenge_today();
    challenge_submit(store, PLAYERS_GUEST, today, &rising[2]);
    challenge_submit(store, PLAYERS_GUEST, today - 1, &rising[4]);
    assert_true(challenge_best(store, PLAYERS_GUEST, today).ticks == rising[2].ticks ||
                challenge_today() != today);
    sofa_end(&sofa);
}

enum { DAY = 20270102 };

static int32_t calendar = DAY;

static int32_t today(void)
{
    return calendar;
}

/* Returns the link, for the caller to free. */
static char *lose_and_copy(const struct sofa *sofa, struct traveller *traveller)
{
    driver_choose(sofa->driver, 0, "tour");
    driver_choose(sofa->driver, 0, "challenge");
    assert_scene(sofa->driver, "challenge");
    *traveller = traveller_make(driver_services(sofa->driver), DEVICE_FIRST_PAD);
    kickoff_open(sofa, challenge_page_new(traveller, today, NULL));
    driver_choose(sofa->driver, 0, "play");
    sofa_await_results(sofa);
    driver_choose(sofa->driver, 0, "quit");
    assert_shows(sofa->driver, "today", " - 7");
    driver_choose(sofa->driver, 0, "link");
    return driver_services(sofa->driver)->desktop->paste();
}

TEST(two_people_with_other_settings_get_the_same_match_and_can_watch_each_other_s)
{
    struct sofa sofa = sofa_start_with(1, "[links]\npage = http://localhost/arcade/\n"
                                          "[volleyring]\nspeed = turbo r\nsurprise = on\n"
                                          "[pong]\npoints = 3\nbricks = on\n");
    struct traveller traveller;
    driver_services(sofa.driver)->next_seed = 99;
    char *link = lose_and_copy(&sofa, &traveller);
    assert_contains(link, "http://localhost/arcade/#replay=");
    sofa_end(&sofa);

    sofa = sofa_start(1);
    char *other = lose_and_copy(&sofa, &traveller);
    struct replay replays[2];
    struct error error;
    assert_true(verify_file(&registry_games, link, &replays[0], NULL, &error));
    assert_true(verify_file(&registry_games, other, &replays[1], NULL, &error));
    assert_int_equal(replays[0].summary.seed, DAY);
    assert_int_equal(replays[0].summary.hash, replays[1].summary.hash);

    driver_services(sofa.driver)->desktop->copy(link);
    driver_choose(sofa.driver, 0, "paste");
    assert_scene(sofa.driver, "viewer");
    driver_tap(sofa.driver, 0, "b");
    driver_services(sofa.driver)->desktop->copy("See you at eight");
    driver_choose(sofa.driver, 0, "paste");
    assert_sees(sofa.driver, "It holds no replay");
    replay_free(&replays[0]);
    replay_free(&replays[1]);
    free(link);
    free(other);
    sofa_end(&sofa);
}

TEST(a_match_keeps_its_day_past_midnight_and_the_page_does_not)
{
    struct sofa sofa = sofa_start(1);
    struct services *services = driver_services(sofa.driver);
    struct traveller traveller = traveller_make(services, DEVICE_FIRST_PAD);
    calendar = DAY - 1;
    kickoff_open(&sofa, challenge_page_new(&traveller, today, NULL));
    calendar = DAY;
    driver_run(sofa.driver, SCENE_TICK_RATE);
    assert_sees(sofa.driver, "2027-01-02");
    driver_choose(sofa.driver, 0, "play");
    calendar = DAY + 1;
    sofa_await_results(&sofa);
    driver_choose(sofa.driver, 0, "quit");
    assert_true(challenge_best(services->store, PLAYERS_GUEST, DAY).ticks > 0);
    assert_sees(sofa.driver, "2027-01-03");
    assert_false(driver_has(sofa.driver, "link"));
    calendar = DAY;
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_year_of_dates_gives_playable_matches_that_seldom_repeat),
        cmocka_unit_test(only_a_better_result_of_the_same_day_is_kept_and_a_day_is_won_once),
        cmocka_unit_test(
            two_people_with_other_settings_get_the_same_match_and_can_watch_each_other_s),
        cmocka_unit_test(a_match_keeps_its_day_past_midnight_and_the_page_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
