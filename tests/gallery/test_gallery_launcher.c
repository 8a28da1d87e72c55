#include "arcade/sofa.h"
#include "gallery/gallery.h"

TEST(the_launcher_with_each_game)
{
    struct sofa sofa = sofa_start(1);
    driver_run(sofa.driver, 4 * SCENE_TICK_RATE);
    gallery_shot(sofa.driver, "launcher", NULL);
    driver_select(sofa.driver, 0, "pong");
    driver_run(sofa.driver, 4 * SCENE_TICK_RATE);
    gallery_shot(sofa.driver, "launcher", "pong");
    driver_select(sofa.driver, 0, "joust");
    driver_run(sofa.driver, 2 * SCENE_TICK_RATE);
    gallery_shot(sofa.driver, "launcher", "joust");
    sofa_end(&sofa);
}

TEST(a_notice_and_an_error)
{
    struct sofa sofa = sofa_start_with(1, "[sound]\nmusic = very loud indeed\n");
    driver_select(sofa.driver, 0, "replays");
    gallery_shot(sofa.driver, "launcher", "notice");
    scratch_write(sofa.scratch, "a replay that was cut short on its way.replay", "RING");
    driver_drop(sofa.driver,
                scratch_path(sofa.scratch, "a replay that was cut short on its way.replay"));
    gallery_shot(sofa.driver, "dialog", "error");
    sofa_end(&sofa);
}

TEST(a_party_is_asked_before_it_quits)
{
    struct sofa sofa = sofa_start(3);
    driver_choose(sofa.driver, 0, "party");
    driver_tap(sofa.driver, 1, "a");
    driver_choose(sofa.driver, 0, "leave");
    driver_choose(sofa.driver, 0, "quit");
    gallery_dialog(sofa.driver, "launcher", "quit-party", NULL);
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(the_launcher_with_each_game),
        cmocka_unit_test(a_notice_and_an_error),
        cmocka_unit_test(a_party_is_asked_before_it_quits),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
