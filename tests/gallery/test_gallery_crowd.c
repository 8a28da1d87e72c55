/* The party's screen, and a crowd at the launcher, the title screens and the results. */
#include "arcade/sofa.h"
#include "core/party/party.h"
#include "gallery/gallery.h"
#include "support/spell.h"

/* At the launcher. All but the last two pads have one of the gallery's names, and a colour. */
static struct sofa start(int pads)
{
    struct sofa sofa = sofa_start_with(pads, "[volleyring]\npoints = 3\n[pong]\npoints = 3\n");
    const struct services *services = driver_services(sofa.driver);
    for (int i = 0; i < GALLERY_NAME_COUNT; i++) {
        int player = PLAYERS_GUEST;
        struct error error;
        assert_true(players_set_name(services->store, &player, gallery_names[i], &error));
        if (i < pads - 2) {
            party_set_name(services->party, DEVICE_FIRST_PAD + i, player);
            party_cycle_colour(services->party, DEVICE_FIRST_PAD + i, i + 1);
        }
    }
    return sofa;
}

TEST(one_person_at_the_party)
{
    struct sofa sofa = start(0);
    driver_choose(sofa.driver, DRIVER_KEYS, "party");
    gallery_shot(sofa.driver, "party", "alone");
    sofa_end(&sofa);
}

TEST(eight_at_the_party)
{
    struct sofa sofa = start(PARTY_MAX);
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "party");
    for (int pad = 1; pad < PARTY_MAX; pad++) {
        driver_tap(driver, pad, pad % 3 == 0 ? "a a" : "a");
        if (pad == 4) {
            gallery_shot(driver, "party", "five");
        }
    }
    driver_unplug(driver, 2);
    gallery_shot(driver, "party", NULL);
    driver_tap(driver, 1, "x");
    driver_tap(driver, 6, "y");
    driver_tap(driver, 7, "y");
    driver_choose(driver, 7, "seat8-new");
    spell_on(driver, 7, "seat8-", "Zed");
    gallery_shot(driver, "party", "open");
    driver_plug(driver, 2);
    sofa_all_press(&sofa, 6, "x");
    gallery_shot(driver, "party", "all-open");
    driver_choose(driver, DRIVER_MOUSE, "back");
    driver_run(driver, SCENE_TICK_RATE);
    gallery_shot(driver, "launcher", "party");
    sofa_end(&sofa);
}

TEST(one_of_four_pads_is_ready)
{
    struct sofa sofa = start(4);
    driver_tap(sofa.driver, 0, "a");
    driver_run(sofa.driver, 2 * SCENE_TICK_RATE);
    driver_tap(sofa.driver, 0, "a");
    driver_run(sofa.driver, 2 * SCENE_TICK_RATE / 3);
    gallery_shot(sofa.driver, "title", "count");
    sofa_end(&sofa);
}

TEST(a_queue_for_the_seats)
{
    struct sofa sofa = start(PARTY_MAX);
    struct driver *driver = sofa.driver;
    sofa_all_press(&sofa, PARTY_MAX - 1, "a");
    driver_tap(driver, 1, "a");
    driver_tap(driver, 5, "a");
    driver_run(driver, 2 * SCENE_TICK_RATE);
    gallery_shot(driver, "title", "queue");
    driver_tap(driver, 5, "x");
    gallery_shot(driver, "title", "queue-open");
    driver_tap(driver, 5, "b");
    driver_tap(driver, PARTY_MAX - 1, "a");
    driver_choose(driver, 0, "leave");
    driver_choose(driver, 0, "pong");
    driver_choose(driver, 0, "doubles");
    driver_run(driver, 4 * SCENE_TICK_RATE);
    gallery_shot(driver, "title", "queue-pong");
    driver_choose(driver, 0, "doubles");
    driver_select(driver, 0, "start");
    sofa_all_press(&sofa, PARTY_MAX, "a");
    sofa_await_results(&sofa);
    gallery_shot(driver, "results", "next");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(one_person_at_the_party),
        cmocka_unit_test(eight_at_the_party),
        cmocka_unit_test(one_of_four_pads_is_ready),
        cmocka_unit_test(a_queue_for_the_seats),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
