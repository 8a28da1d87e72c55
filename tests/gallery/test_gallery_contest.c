/* The cup and tournaments. */
#include "arcade/sofa.h"
#include "core/shell/contest/cup.h"
#include "core/shell/contests.h"
#include "gallery/gallery.h"

#include <stdio.h>

/* The first so many pads have joined, under the gallery's names if there are any. */
static struct sofa start(int pads, int joined, int names)
{
    struct buffer players = {0};
    for (int i = 0; i < names; i++) {
        buffer_printf(&players, "[player %d]\nname = %s\n", i + 1, gallery_names[i]);
    }
    struct sofa sofa = sofa_start_with_players(pads, "", buffer_text(&players));
    buffer_free(&players);
    struct party *party = driver_services(sofa.driver)->party;
    for (int pad = 0; pad < joined; pad++) {
        const enum device device = DEVICE_FIRST_PAD + pad;
        party_join(party, device);
        party_set_name(party, device, pad < names ? pad + 1 : PLAYERS_GUEST);
        party_cycle_colour(party, device, 1);
    }
    return sofa;
}

/* From the board, and back to it or to the podium. With no game, in the cup. */
static void decide(const struct sofa *sofa, const char *game, int matches)
{
    const struct services *services = driver_services(sofa->driver);
    driver_choose(sofa->driver, 0, "back");
    contests_decide_saved(services->store, game != NULL ? game_find(services->games, game) : NULL,
                          matches);
    driver_choose(sofa->driver, 0, game != NULL ? "tournament" : "cup");
    driver_run(sofa->driver, SCENE_TICK_RATE);
}

TEST(a_cup_of_eight)
{
    struct sofa sofa = start(8, 8, GALLERY_NAME_COUNT);
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "cup");
    decide(&sofa, NULL, 3);
    gallery_shot(driver, "board", "cup");
    driver_choose(driver, 0, "undo");
    gallery_dialog(driver, "board", "undo", NULL);
    driver_choose(driver, 0, "no");
    decide(&sofa, NULL, 3);
    gallery_shot(driver, "board", "bout");
    driver_choose(driver, 0, "play");
    sofa_all_press(&sofa, 6, "dpleft");
    sofa_all_press(&sofa, 3, "dpright");
    gallery_shot(driver, "backing", NULL);
    driver_tap(driver, 0, "start");
    driver_run(driver, 6 * SCENE_TICK_RATE);
    gallery_shot(driver, "backing", "riding");
    while (!driver_has(driver, "continue")) {
        driver_run(driver, SCENE_TICK_RATE);
    }
    driver_run(driver, SCENE_TICK_RATE);
    gallery_shot(driver, "backing", "won");
    driver_choose(driver, 0, "continue");
    driver_choose(driver, 0, "people");
    gallery_shot(driver, "contest people", NULL);
    driver_tap(driver, 2, "b");
    gallery_dialog(driver, "contest people", "leave", NULL);
    driver_choose(driver, 0, "yes");
    driver_choose(driver, 0, "done");
    decide(&sofa, NULL, CUP_FINAL - CUP_BOUT - 1);
    gallery_shot(driver, "board", "final");
    decide(&sofa, NULL, 1);
    gallery_shot(driver, "podium", "cup");
    sofa_end(&sofa);
}

TEST(a_cup_of_three_guests)
{
    struct sofa sofa = start(3, 0, 2);
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "cup");
    gallery_shot(driver, "contest people", "gathering");
    driver_choose(driver, 0, "share");
    gallery_dialog(driver, "contest people", "names", NULL);
    driver_tap(driver, 0, "b");
    driver_select(driver, 0, "begin");
    sofa_all_press(&sofa, 3, "a a");
    sofa_await_scene(&sofa, "board");
    driver_unplug(driver, 1);
    decide(&sofa, NULL, 1);
    gallery_shot(driver, "board", "guests");
    decide(&sofa, NULL, CUP_LENGTH - 1);
    gallery_shot(driver, "podium", "three");
    sofa_end(&sofa);
}

/* They share two pads. */
static struct sofa enter(const char *game, int entrants, const char *format)
{
    struct sofa sofa = start(2, 0, GALLERY_NAME_COUNT);
    driver_choose(sofa.driver, 0, game);
    driver_choose(sofa.driver, 0, "tournament");
    for (int i = 0; i < entrants; i++) {
        char id[32];
        snprintf(id, sizeof id, "player%d", GALLERY_NAME_COUNT - i);
        driver_choose(sofa.driver, 0, id);
    }
    driver_choose(sofa.driver, 0, format);
    return sofa;
}

TEST(a_knockout_of_eight)
{
    struct sofa sofa = enter("volleyring", 8, "knockout");
    gallery_shot(sofa.driver, "tournament entries", NULL);
    driver_choose(sofa.driver, 0, "begin");
    decide(&sofa, "volleyring", 5);
    gallery_shot(sofa.driver, "board", "knockout");
    driver_choose(sofa.driver, 0, "end");
    gallery_dialog(sofa.driver, "board", "end", NULL);
    sofa_end(&sofa);
}

TEST(a_knockout_for_pairs)
{
    struct sofa sofa = start(7, 7, GALLERY_NAME_COUNT);
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "tournament");
    driver_step(sofa.driver, 0, "pairs", 1);
    gallery_shot(sofa.driver, "tournament entries", "pairs");
    driver_choose(sofa.driver, 0, "begin");
    decide(&sofa, "volleyring", 1);
    gallery_shot(sofa.driver, "board", "pairs");
    decide(&sofa, "volleyring", 3);
    gallery_shot(sofa.driver, "podium", "pairs");
    sofa_end(&sofa);
}

TEST(the_leagues)
{
    struct sofa sofa = enter("volleyring", 8, "all-play-all");
    driver_choose(sofa.driver, 0, "begin");
    decide(&sofa, "volleyring", 17);
    gallery_shot(sofa.driver, "board", "league");
    sofa_end(&sofa);

    sofa = enter("pong", 0, "winner-stays");
    driver_choose(sofa.driver, 0, "begin");
    gallery_shot(sofa.driver, "tournament entries", "too-few");
    sofa_end(&sofa);
}

static struct sofa resume(int count, const char *results)
{
    struct sofa sofa = start(2, 0, 0);
    struct buffer text = {0};
    buffer_printf(&text, "[pong]\nformat = all-play-all\nentrants = %d\ndrawn = %d\n", count,
                  count);
    for (int i = 0; i < count; i++) {
        buffer_printf(&text, "entrant%d_name = %s\nentrant%d_player = 0\n", i + 1, gallery_names[i],
                      i + 1);
    }
    for (int i = 1; results[i - 1] != '\0'; i++) {
        const bool second = results[i - 1] == '2';
        buffer_printf(&text, "played = %d\nmatch%d_winner = %d\n", i, i, 1 + second);
        buffer_printf(&text, "match%d_score1 = %d\nmatch%d_score2 = %d\n", i, second ? 4 : 7, i,
                      second ? 7 : 4);
    }
    scratch_write(sofa.scratch, "data/tournaments.ini", text.data);
    buffer_free(&text);
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "tournament");
    return sofa;
}

TEST(ties)
{
    struct sofa sofa = resume(3, "111");
    gallery_shot(sofa.driver, "board", "play-off");
    sofa_end(&sofa);

    sofa = resume(4, "121112");
    assert_false(driver_has(sofa.driver, "place3"));
    gallery_shot(sofa.driver, "podium", "tied");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(a_cup_of_eight),      cmocka_unit_test(a_cup_of_three_guests),
        cmocka_unit_test(a_knockout_of_eight), cmocka_unit_test(a_knockout_for_pairs),
        cmocka_unit_test(the_leagues),         cmocka_unit_test(ties),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
