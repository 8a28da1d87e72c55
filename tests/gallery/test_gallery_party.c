/* The title screens. */
#include "arcade/sofa.h"
#include "core/store/players.h"
#include "gallery/gallery.h"
#include "support/spell.h"

/* With that many of the gallery's names, and then others, and some results between them. */
static struct sofa start(int pads, int names, const char *settings)
{
    struct buffer players = {0};
    buffer_printf(&players, "[file]\nversion = 1\n");
    for (int i = 0; i < names; i++) {
        buffer_printf(&players, "[player %d]\n", i + 1);
        if (i < GALLERY_NAME_COUNT) {
            buffer_printf(&players, "name = %s\n", gallery_names[i]);
        } else {
            buffer_printf(&players, "name = Player %d\n", i + 1);
        }
    }
    struct sofa sofa = sofa_start_with_players(pads, settings, players.data);
    buffer_free(&players);
    for (int i = 0; i < 3 * names; i++) {
        const int other = 2 + i % (names - 1);
        players_add_win(driver_services(sofa.driver)->store, "volleyring", i % 4 != 0 ? 1 : other,
                        i % 4 != 0 ? other : 1);
    }
    return sofa;
}

TEST(a_first_visit)
{
    struct sofa sofa = start(1, 0, "");
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "volleyring");
    driver_run(driver, 2 * SCENE_TICK_RATE);
    gallery_shot(driver, "title", NULL);
    driver_choose(driver, 0, "seat2");
    gallery_shot(driver, "title", "computer");
    driver_choose(driver, 0, "seat2-done");
    driver_choose(driver, 0, "card");
    driver_choose(driver, 0, "seat1-name");
    driver_choose(driver, 0, "seat1-manage");
    gallery_shot(driver, "name picker", "empty");
    driver_tap(driver, 0, "b b");
    driver_choose(driver, 0, "more");
    gallery_shot(driver, "more", NULL);
    sofa_end(&sofa);
}

TEST(pong_with_settings_and_records)
{
    struct sofa sofa = start(2, 0, "[pong]\npoints = 3\nsets = 3\nhead_start = 2\n");
    scratch_write(sofa.scratch, "data/records.ini",
                  "[pong]\neasy_wins = 12\nhard_best_score = 2147483647\n[volleyring]\n"
                  "easy_wins = 3\n[volleyring 2]\nnormal_wins = 41\nperson_longest_rally = 28\n");
    sofa_restart(&sofa, 2);
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "pong");
    driver_run(driver, 4 * SCENE_TICK_RATE);
    gallery_shot(driver, "title", "pong");
    driver_choose(driver, 0, "settings");
    driver_step(driver, 0, "head_start", 1);
    gallery_shot(driver, "match settings", NULL);
    driver_choose(driver, 0, "done");
    driver_choose(driver, 0, "more");
    gallery_shot(driver, "more", "pong");
    driver_tap(driver, 0, "b b");
    driver_choose(driver, 0, "volleyring");
    driver_choose(driver, 0, "more");
    gallery_shot(driver, "more", "old-records");
    sofa_end(&sofa);
}

TEST(named_people_at_their_cards)
{
    struct sofa sofa = start(4, PLAYERS_MAX - 1,
                             "[volleyring]\nplayer1 = 1\nplayer2 = 7\nplayer3 = 5\nplayer4 = 3\n");
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "volleyring");
    driver_tap(driver, 1, "a");
    driver_run(driver, 2 * SCENE_TICK_RATE);
    gallery_shot(driver, "title", "named");
    driver_choose(driver, 0, "card");
    driver_choose(driver, 1, "card");
    gallery_shot(driver, "title", "two-cards");
    driver_choose(driver, 0, "seat1-name");
    driver_choose(driver, 0, "seat1-manage");
    gallery_shot(driver, "name picker", NULL);
    driver_choose(driver, 0, "forget");
    gallery_dialog(driver, "name picker", "forget", NULL);
    driver_tap(driver, 0, "b b b");
    driver_tap(driver, 1, "b");

    driver_tap(driver, 2, "a");
    driver_tap(driver, 3, "a");
    gallery_shot(driver, "title", "doubles");
    for (int pad = 0; pad < SIM_MAX_SEATS; pad++) {
        driver_choose(driver, pad, "card");
    }
    driver_choose(driver, 1, "seat2-name");
    driver_choose(driver, 2, "seat3-controls");
    driver_choose(driver, 3, "seat4-name");
    driver_choose(driver, 3, "seat4-new");
    spell_on(driver, 3, "seat4-", gallery_names[1]);
    driver_choose(driver, 3, "seat4-done");
    driver_choose(driver, 2, "seat3-jump");
    gallery_shot(driver, "title", "four-cards");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(a_first_visit),
        cmocka_unit_test(pong_with_settings_and_records),
        cmocka_unit_test(named_people_at_their_cards),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
