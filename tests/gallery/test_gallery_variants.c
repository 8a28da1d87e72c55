/* The pages of variants, and their announcement. */
#include "arcade/kickoff.h"
#include "core/shell/variants/page.h"
#include "gallery/gallery.h"
#include "games/registry.h"

static const struct seats alone = {{KICKOFF_PAD(0), SEAT_NORMAL}, 2};

static void open_page(const struct sofa *sofa, const char *game, bool *four_seats)
{
    kickoff_open(sofa, variants_page_new(driver_services(sofa->driver),
                                         game_find(&registry_games, game), four_seats));
}

TEST(volleyring_s)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npreset1_name = WWWWWWWWWWWWWWWW\n"
                                          "preset1 = wind=on rings=2\npreset2_name = 山田\n"
                                          "preset2 = rings=2 gravity=low net=moving wind=on "
                                          "floor=ice touches=1 specials=on\n");
    open_page(&sofa, "volleyring", NULL);
    driver_choose(sofa.driver, 0, "own1");
    driver_select(sofa.driver, 0, "rings=2");
    driver_run(sofa.driver, 200);
    gallery_shot(sofa.driver, "variants", "volleyring");
    driver_choose(sofa.driver, 0, "delete");
    gallery_dialog(sofa.driver, "variants", "delete-preset", NULL);
    driver_choose(sofa.driver, 0, "no");
    kickoff(&sofa, "volleyring", alone, NULL);
    driver_run(sofa.driver, 40);
    gallery_dialog(sofa.driver, "play", "announcement", "two");
    open_page(&sofa, "volleyring", NULL);
    driver_choose(sofa.driver, 0, "own2");
    kickoff(&sofa, "volleyring", alone, NULL);
    gallery_dialog(sofa.driver, "play", "announcement", "all");
    sofa_await_results(&sofa);
    gallery_shot(sofa.driver, "results", "tip");
    driver_choose(sofa.driver, 0, "watch");
    gallery_shot(sofa.driver, "viewer", "variants");
    sofa_end(&sofa);
}

TEST(pong_s)
{
    struct sofa sofa = sofa_start(1);
    bool four_seats = true;
    open_page(&sofa, "pong", &four_seats);
    driver_choose(sofa.driver, 0, "bricks=on");
    driver_run(sofa.driver, 200);
    gallery_shot(sofa.driver, "variants", "pong");
    kickoff(&sofa, "pong", alone, NULL);
    driver_run(sofa.driver, 40);
    gallery_dialog(sofa.driver, "play", "announcement", "one");
    kickoff(&sofa, "pong", (struct seats){{KICKOFF_PAD(0), KICKOFF_KEYS}, 2}, NULL);
    driver_run(sofa.driver, 40);
    driver_tap(sofa.driver, 0, "a");
    gallery_dialog(sofa.driver, "play", "announcement", "waiting");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(volleyring_s),
        cmocka_unit_test(pong_s),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
