/* The tour and the trials. */
#include "arcade/alone/walk.h"
#include "gallery/gallery.h"

/* The first pad has the longest name, and has climbed that much of the ladder. */
static struct sofa start(int pads, int rungs)
{
    struct buffer players = {0};
    buffer_printf(
        &players,
        "[file]\nversion = 1\n[player 1]\nname = %s\nvolleyring_ladder = %d\n"
        "volleyring_medal_sweet = 3\nvolleyring_medal_bullseye = 2\n"
        "volleyring_trial_bullseye = 6\nvolleyring_medal_rally = 1\n[player 2]\nname = %s\n",
        gallery_names[6], rungs, gallery_names[1]);
    struct sofa sofa = sofa_start_with_players(pads, "", players.data);
    buffer_free(&players);
    for (int pad = 0; pad < pads; pad++) {
        party_set_name(driver_services(sofa.driver)->party, DEVICE_FIRST_PAD + pad, pad + 1);
    }
    driver_choose(sofa.driver, 0, "tour");
    return sofa;
}

TEST(a_first_stop_lost_and_won)
{
    struct sofa sofa = sofa_start(1);
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "tour");
    gallery_shot(driver, "tour", NULL);
    driver_tap(driver, 0, "a");
    driver_run(driver, VIEW_ENTRANCE_TICKS);
    gallery_shot(driver, "meeting", NULL);
    driver_tap(driver, 0, "a");
    sofa_await_results(&sofa);
    gallery_shot(driver, "results", "lost-stop");
    driver_choose(driver, 0, "rematch");
    walk_win(&sofa);
    driver_run(driver, SCENE_TICK_RATE);
    gallery_shot(driver, "meeting", "won");
    sofa_end(&sofa);
}

TEST(half_way_with_a_friend)
{
    struct sofa sofa = start(2, 4);
    struct driver *driver = sofa.driver;
    walk_to(&sofa, "regatta");
    driver_run(driver, SCENE_TICK_RATE);
    gallery_shot(driver, "tour", "doubles");
    driver_tap(driver, 1, "a");
    driver_tap(driver, 0, "a");
    driver_run(driver, 2 * VIEW_ENTRANCE_TICKS);
    gallery_shot(driver, "meeting", "doubles");
    driver_tap(driver, 0, "b");
    walk_to(&sofa, "gale");
    driver_run(driver, 2 * SCENE_TICK_RATE);
    gallery_shot(driver, "tour", "locked");
    sofa_end(&sofa);
}

TEST(the_end)
{
    struct sofa sofa = start(1, 6);
    driver_choose(sofa.driver, 0, "ending");
    driver_run(sofa.driver, 8 * SCENE_TICK_RATE);
    gallery_shot(sofa.driver, "ending", NULL);
    sofa_end(&sofa);
}

TEST(trials_of_both_games)
{
    struct sofa sofa = start(1, 0);
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "trials");
    driver_select(driver, 0, "trials-1");
    driver_run(driver, SCENE_TICK_RATE);
    gallery_shot(driver, "trials", NULL);
    walk_play_proof(&sofa, 1, 9 * SCENE_TICK_RATE);
    gallery_shot(driver, "play", "trial");
    driver_tap(driver, 0, "y");
    sofa_await_scene(&sofa, "verdict");
    gallery_dialog(driver, "verdict", "medal", "none");
    driver_run(driver, SCENE_TICK_RATE);
    driver_tap(driver, 0, "b");
    walk_play_proof(&sofa, 16, 12 * SCENE_TICK_RATE);
    gallery_shot(driver, "play", "pong-trial");
    sofa_quit_match(&sofa, 0);
    walk_play_proof(&sofa, 4, INT32_MAX);
    gallery_dialog(driver, "verdict", "medal", "gold");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(a_first_stop_lost_and_won),
        cmocka_unit_test(half_way_with_a_friend),
        cmocka_unit_test(the_end),
        cmocka_unit_test(trials_of_both_games),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
