#include "arcade/kickoff.h"
#include "core/shell/match/demo.h"
#include "gallery/gallery.h"
#include "games/registry.h"

static const struct seats two_keys = {{KICKOFF_KEYS, KICKOFF_SECOND_KEYS}, 2};

TEST(singles_and_its_pause)
{
    struct sofa sofa = sofa_start(1);
    kickoff(&sofa, "volleyring", (struct seats){{KICKOFF_KEYS, SEAT_EASY}, 2}, NULL);
    driver_run(sofa.driver, 40);
    gallery_shot(sofa.driver, "play", "singles");
    driver_key(sofa.driver, "Escape");
    gallery_dialog(sofa.driver, "pause", "menu", NULL);
    driver_choose(sofa.driver, DRIVER_KEYS, "quit");
    gallery_dialog(sofa.driver, "pause", "question", NULL);
    driver_choose(sofa.driver, DRIVER_KEYS, "no");
    driver_choose(sofa.driver, DRIVER_KEYS, "resume");
    gallery_shot(sofa.driver, "play", "count-in");
    sofa_end(&sofa);
}

TEST(two_people_on_one_screen)
{
    struct sofa sofa = sofa_start(0);
    kickoff(&sofa, "volleyring", two_keys, &gallery_names[4]);
    gallery_shot(sofa.driver, "play", "two");
    services_notify(driver_services(sofa.driver), "%s", _("Everything in the backup is here."));
    gallery_shot(sofa.driver, "play", "notice");
    kickoff(&sofa, "pong", two_keys, &gallery_names[5]);
    driver_run(sofa.driver, 120);
    gallery_shot(sofa.driver, "play", "pong-two");
    services_notify(driver_services(sofa.driver), "%s", _("Everything in the backup is here."));
    gallery_shot(sofa.driver, "play", "pong-notice");
    sofa_end(&sofa);
}

TEST(doubles_and_lost_pads)
{
    struct sofa sofa = sofa_start(4);
    const struct seats pads = {{KICKOFF_PAD(0), KICKOFF_PAD(1), KICKOFF_PAD(2), KICKOFF_PAD(3)}, 4};
    kickoff(&sofa, "volleyring", pads, &gallery_names[3]);
    gallery_shot(sofa.driver, "play", "doubles");
    driver_unplug(sofa.driver, 1);
    driver_unplug(sofa.driver, 3);
    gallery_dialog(sofa.driver, "pause", "menu", "lost-pads");
    sofa_end(&sofa);
}

TEST(training)
{
    struct sofa sofa = sofa_start(0);
    const struct match_plan plan = kickoff_plan(&sofa, "volleyring", two_keys, NULL);
    kickoff_open(&sofa, match_flow_train(driver_services(sofa.driver), &plan));
    driver_run(sofa.driver, 20);
    gallery_shot(sofa.driver, "play", "training");
    sofa_end(&sofa);
}

static void watch(const struct sofa *sofa)
{
    driver_choose(sofa->driver, 0, "watch");
    driver_step(sofa->driver, 0, "point", 1);
    driver_run(sofa->driver, 30);
}

TEST(results_clips_and_the_viewer)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npoints = 5\n");
    kickoff(&sofa, "volleyring", (struct seats){{SEAT_NORMAL, SEAT_NORMAL}, 2}, gallery_names);
    sofa_await_results(&sofa);
    gallery_shot(sofa.driver, "results", "singles");
    driver_choose(sofa.driver, 0, "highlights");
    driver_run(sofa.driver, 100);
    gallery_shot(sofa.driver, "clips", NULL);
    driver_choose(sofa.driver, 0, "back");
    sofa_await_results(&sofa);
    watch(&sofa);
    gallery_shot(sofa.driver, "viewer", "singles");
    driver_choose(sofa.driver, 0, "export");
    gallery_dialog(sofa.driver, "export", "export", NULL);
    sofa_end(&sofa);
}

TEST(the_results_and_the_replay_of_doubles)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npoints = 5\n");
    kickoff(&sofa, "volleyring", (struct seats){{SEAT_HARD, SEAT_EASY, SEAT_HARD, SEAT_EASY}, 4},
            &gallery_names[4]);
    sofa_await_results(&sofa);
    gallery_shot(sofa.driver, "results", "doubles");
    watch(&sofa);
    gallery_shot(sofa.driver, "viewer", "doubles");
    driver_choose(sofa.driver, 0, "take-over");
    gallery_dialog(sofa.driver, "viewer", "take over", NULL);
    sofa_end(&sofa);
}

TEST(pong_to_its_replay)
{
    struct sofa sofa = sofa_start(1);
    kickoff(&sofa, "pong", (struct seats){{KICKOFF_KEYS, SEAT_NORMAL}, 2}, NULL);
    driver_run(sofa.driver, 30);
    gallery_shot(sofa.driver, "play", "pong-solo");
    sofa_await_results(&sofa);
    gallery_shot(sofa.driver, "results", "pong");
    driver_choose(sofa.driver, DRIVER_KEYS, "watch");
    driver_run(sofa.driver, 130);
    gallery_shot(sofa.driver, "viewer", "pong");
    sofa_end(&sofa);
}

TEST(pong_with_four_and_every_variant)
{
    struct sofa sofa = sofa_start_with(1, "[pong]\nballs = 2\npaddles = shrinking\nbricks = on\n");
    kickoff(&sofa, "pong", (struct seats){{SEAT_HARD, SEAT_HARD, KICKOFF_KEYS, KICKOFF_PAD(0)}, 4},
            &gallery_names[4]);
    driver_run(sofa.driver, 100);
    driver_choose(sofa.driver, DRIVER_KEYS, "go");
    driver_choose(sofa.driver, 0, "go");
    driver_run(sofa.driver, 100);
    gallery_shot(sofa.driver, "play", "pong-four");
    sofa_await_results(&sofa);
    gallery_shot(sofa.driver, "results", "pong-four");
    driver_choose(sofa.driver, DRIVER_KEYS, "watch");
    driver_run(sofa.driver, 245);
    gallery_shot(sofa.driver, "viewer", "pong-four");
    sofa_end(&sofa);
}

TEST(the_demo)
{
    struct sofa sofa = sofa_start(1);
    kickoff_open(&sofa, demo_new(driver_services(sofa.driver),
                                 game_find(&registry_games, "volleyring"), NULL));
    driver_run(sofa.driver, 400);
    gallery_shot(sofa.driver, "demo", NULL);
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(singles_and_its_pause),
        cmocka_unit_test(two_people_on_one_screen),
        cmocka_unit_test(doubles_and_lost_pads),
        cmocka_unit_test(training),
        cmocka_unit_test(results_clips_and_the_viewer),
        cmocka_unit_test(the_results_and_the_replay_of_doubles),
        cmocka_unit_test(pong_to_its_replay),
        cmocka_unit_test(pong_with_four_and_every_variant),
        cmocka_unit_test(the_demo),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
