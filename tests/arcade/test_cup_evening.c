/* The cup, with everyone on a pad of their own, and the whole of an evening. */
#include "arcade/sofa.h"
#include "core/shell/contest/cup.h"
#include "core/shell/contests.h"
#include "core/store/replay_folder.h"
#include "games/registry.h"
#include "support/spell.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PADS = 6, LEAVER = 3, NEWCOMER = PADS, A_MOMENT = SCENE_TICK_RATE };
enum { ANNOUNCEMENT = 8 * SCENE_TICK_RATE }; /* At the most. */

/* By pad. */
static const char *const names[PADS + 1] = {"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"};

static struct store *store_of(const struct sofa *sofa)
{
    return driver_services(sofa->driver)->store;
}

static struct contest cup_of(const struct sofa *sofa)
{
    return contests_load(store_of(sofa), NULL);
}

static void start_on(struct sofa *sofa, int pads)
{
    sofa->driver = DRIVER_START(&registry_games, sofa->scratch, "--mute");
    for (int pad = 0; pad < pads; pad++) {
        driver_plug(sofa->driver, pad);
    }
}

/* At the board of a new cup, for so many guests. */
static struct sofa begin(int pads)
{
    struct sofa sofa = sofa_start(pads);
    driver_choose(sofa.driver, 0, "cup");
    sofa_all_press(&sofa, pads, "a a");
    sofa_await_scene(&sofa, "board");
    driver_run(sofa.driver, A_MOMENT);
    return sofa;
}

static void skip_matches(const struct sofa *sofa, int matches)
{
    driver_choose(sofa->driver, 0, "back");
    contests_decide_saved(store_of(sofa), NULL, matches);
    driver_choose(sofa->driver, 0, "cup");
    driver_run(sofa->driver, A_MOMENT);
}

static void spell_name(const struct sofa *sofa, int pad)
{
    char prefix[16];
    driver_tap(sofa->driver, pad, "y");
    sofa_choose_in_card(sofa, pad, "new");
    snprintf(prefix, sizeof prefix, "%s", sofa_card_id(sofa, pad, ""));
    spell_on(sofa->driver, pad, prefix, names[pad]);
    driver_tap(sofa->driver, pad, "start");
}

static int pad_of(const char *name)
{
    for (int pad = 0; pad <= PADS; pad++) {
        if (strcmp(names[pad], name) == 0) {
            return pad;
        }
    }
    return -1;
}

/* Up and down are for Pong's side walls. */
static void hold_own_way(const struct sofa *sofa, bool down)
{
    const struct party_list members = party_present(driver_services(sofa->driver)->party);
    for (int i = 0; i < members.count; i++) {
        const int pad = members.of[i] - DEVICE_FIRST_PAD;
        driver_set(sofa->driver, pad, pad % 2 == 0 ? "dpleft" : "dpright", down);
        driver_set(sofa->driver, pad, pad % 2 == 0 ? "dpup" : "dpdown", down);
    }
}

/* Even pads hold one way and odd ones the other, and the replay must have each name's own. */
static void play_match(const struct sofa *sofa)
{
    assert_scene(sofa->driver, "board");
    driver_run(sofa->driver, A_MOMENT);
    driver_tap(sofa->driver, 0, "a");
    driver_run(sofa->driver, ANNOUNCEMENT);
    hold_own_way(sofa, true);
    driver_run(sofa->driver, A_MOMENT);
    hold_own_way(sofa, false);
    sofa_await_results(sofa);
    assert_false(driver_has(sofa->driver, "training"));
    struct playback *match = sofa_last_match(sofa);
    const struct recording *recording = &match->recording;
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        const int pad = pad_of(recording->labels.names[seat]);
        assert_true(pad >= 0);
        assert_int_equal(sofa_buttons_used(sofa, seat) & (SIM_LEFT | SIM_RIGHT),
                         pad % 2 == 0 ? SIM_LEFT : SIM_RIGHT);
    }
    driver_choose(sofa->driver, pad_of(recording->labels.names[0]), "continue");
    playback_free(match);
}

static void until_the_kill(struct sofa *sofa)
{
    start_on(sofa, PADS);
    driver_select(sofa->driver, 0, "cup");
    sofa_all_press(sofa, PADS, "a");
    assert_int_equal(party_present(driver_services(sofa->driver)->party).count, PADS);
    for (int pad = 0; pad < PADS; pad++) {
        spell_name(sofa, pad);
    }
    driver_shot(sofa->driver, "evening-cards");
    sofa_all_press(sofa, PADS, "a");
    sofa_await_scene(sofa, "board");
    for (int match = 0; match < 4; match++) {
        play_match(sofa);
    }
    driver_run(sofa->driver, A_MOMENT);
    driver_tap(sofa->driver, 0, "a");
    driver_run(sofa->driver, A_MOMENT);
    assert_scene(sofa->driver, "play");
}

static void leave(const struct sofa *sofa)
{
    driver_choose(sofa->driver, LEAVER, "people");
    driver_tap(sofa->driver, LEAVER, "b");
    driver_choose(sofa->driver, LEAVER, "yes");
}

static void one_leaves_and_one_arrives(const struct sofa *sofa)
{
    leave(sofa);
    assert_shows(sofa->driver, "table", "Di\nhas left");
    play_match(sofa);

    driver_plug(sofa->driver, NEWCOMER);
    driver_tap(sofa->driver, NEWCOMER, "a");
    spell_name(sofa, NEWCOMER);
    driver_tap(sofa->driver, NEWCOMER, "a");
    assert_shows(sofa->driver, "table", "Gus\n10\n0");
}

static void back_the_knights(const struct sofa *sofa)
{
    driver_run(sofa->driver, A_MOMENT);
    driver_tap(sofa->driver, 0, "a");
    sofa_all_press(sofa, PADS + 1, "dpleft");
    for (int second = 0; !driver_has(sofa->driver, "continue"); second++) {
        assert_true(second < 60);
        driver_run(sofa->driver, SCENE_TICK_RATE);
    }
    driver_run(sofa->driver, A_MOMENT);
    driver_tap(sofa->driver, NEWCOMER, "a");
    assert_int_equal(cup_of(sofa).results[CUP_BOUT].sides[0], cup_of(sofa).present);
}

static void leave_the_podium(const struct sofa *sofa)
{
    assert_scene(sofa->driver, "podium");
    driver_run(sofa->driver, A_MOMENT);
    driver_tap(sofa->driver, 0, "a");
}

TEST(six_play_a_cup_through_a_kill_and_then_a_knockout_for_pairs)
{
    struct sofa sofa = {.scratch = scratch_new()};
    const pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        until_the_kill(&sofa);
        kill(getpid(), SIGKILL);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

    start_on(&sofa, PADS);
    driver_choose(sofa.driver, 0, "cup");
    assert_int_equal(cup_of(&sofa).result_count, 4);
    assert_int_equal(cup_of(&sofa).people[0].who.colour, COLOUR_NONE);
    assert_int_not_equal(cup_of(&sofa).people[4].who.colour, COLOUR_NONE); /* The same character. */
    one_leaves_and_one_arrives(&sofa);
    play_match(&sofa);
    back_the_knights(&sofa);
    for (int match = CUP_BOUT + 1; match < CUP_LENGTH; match++) {
        play_match(&sofa);
    }
    leave_the_podium(&sofa);

    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "tournament");
    driver_step(sofa.driver, 0, "pairs", 1);
    driver_choose(sofa.driver, 0, "begin");
    play_match(&sofa);
    play_match(&sofa);
    assert_sees(sofa.driver, " win!");
    leave_the_podium(&sofa);

    struct fame_list hall = fame_list(store_of(&sofa));
    assert_int_equal(hall.count, 2);
    assert_int_equal(hall.events[0].entrant_count, PADS);
    assert_int_equal(hall.events[0].entrants[1].place, 1);
    assert_int_equal(hall.events[1].replay_count, CUP_LENGTH);
    assert_string_equal(hall.events[1].entrants[PADS].name.text, names[LEAVER]);
    assert_int_equal(players_list(store_of(&sofa)).count, PADS + 1);
    fame_list_free(&hall);
    sofa_end(&sofa);
}

TEST(it_is_one_press_for_those_who_have_joined)
{
    struct sofa sofa = sofa_start(4);
    driver_choose(sofa.driver, 0, "party");
    sofa_all_press(&sofa, 3, "a a");
    sofa_await_scene(&sofa, "launcher");
    driver_choose(sofa.driver, 0, "cup");
    assert_scene(sofa.driver, "board");
    assert_int_equal(cup_of(&sofa).person_count, 3);
    assert_sees(sofa.driver, "Easy computer");
    driver_tap(sofa.driver, 1, "a"); /* It was meant for the screen before. */
    assert_scene(sofa.driver, "board");
    sofa_end(&sofa);
}

TEST(guests_have_their_own_pads_and_looks_again_after_a_restart)
{
    struct sofa sofa = begin(4);
    skip_matches(&sofa, CUP_ROUND_MATCHES);
    sofa_all_press(&sofa, 4, "rightshoulder");
    driver_tap(sofa.driver, 0, "a");
    sofa_quit_match(&sofa, 0);
    struct buffer board = {0};
    buffer_printf(&board, "%s", driver_text_of(sofa.driver, "side1"));
    const struct party before = *driver_services(sofa.driver)->party;

    sofa_restart(&sofa, 2);
    driver_choose(sofa.driver, 1, "cup");
    driver_plug(sofa.driver, 2);
    driver_plug(sofa.driver, 3);
    assert_string_equal(driver_text_of(sofa.driver, "side1"), board.data);
    uint32_t colours = 1U << COLOUR_NONE;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_FIRST_PAD + 4; pad++) {
        const struct person *person = &driver_services(sofa.driver)->party->members[pad].person;
        assert_int_equal(person->colour, before.members[pad].person.colour);
        assert_string_equal(person->character, before.members[pad].person.character);
        assert_string_equal(person->other_character, before.members[pad].person.other_character);
        assert_int_equal(colours >> person->colour & 1, 0);
        colours |= 1U << person->colour;
    }
    buffer_free(&board);
    sofa_end(&sofa);
}

TEST(after_a_restart_any_two_sort_out_their_swapped_pads_and_cards_have_the_lent_colours)
{
    struct sofa sofa = sofa_start(PADS);
    driver_select(sofa.driver, 0, "cup");
    sofa_all_press(&sofa, PADS, "a");
    for (int pad = 0; pad < PADS; pad++) {
        spell_name(&sofa, pad);
    }
    sofa_all_press(&sofa, PADS, "a");
    sofa_await_scene(&sofa, "board");

    sofa_restart(&sofa, PADS);
    driver_choose(sofa.driver, 0, "cup");
    driver_choose(sofa.driver, 1, "people");
    driver_tap(sofa.driver, 1, "x");
    sofa_pick_name(&sofa, 1, names[2]);
    const struct party_member *pads =
        &driver_services(sofa.driver)->party->members[DEVICE_FIRST_PAD];
    assert_string_equal(players_name(store_of(&sofa), pads[1].person.player).text, names[2]);
    assert_string_equal(players_name(store_of(&sofa), pads[2].person.player).text, names[1]);
    assert_int_not_equal(pads[4].person.colour, COLOUR_NONE);
    assert_int_equal(pads[4].person.colour, cup_of(&sofa).people[4].who.colour);
    sofa_end(&sofa);
}

TEST(a_guest_who_takes_a_name_keeps_their_points_and_a_leavers_pad_can_go_to_a_newcomer)
{
    struct sofa sofa = begin(4);
    skip_matches(&sofa, 2);
    driver_choose(sofa.driver, 0, "people");
    spell_name(&sofa, 1);
    driver_tap(sofa.driver, 2, "b");
    driver_choose(sofa.driver, 2, "no");
    driver_tap(sofa.driver, 3, "b");
    driver_choose(sofa.driver, 3, "yes");
    driver_tap(sofa.driver, 3, "a");
    driver_choose(sofa.driver, 0, "done");
    const struct contest cup = cup_of(&sofa);
    assert_string_equal(cup.people[1].name.text, "Bo");
    assert_int_equal(cup.present, contest_first(5) & ~contest_one(3));
    assert_int_not_equal(cup.people[4].who.colour, cup.people[3].who.colour);
    assert_shows(sofa.driver, "table", "Guest 4\nhas left");
    sofa_end(&sofa);
}

TEST(a_newcomer_on_a_leavers_pad_is_not_taken_for_them_but_they_can_come_back)
{
    struct sofa sofa = begin(4);
    driver_choose(sofa.driver, 0, "people");
    spell_name(&sofa, LEAVER);
    driver_choose(sofa.driver, 0, "done");
    skip_matches(&sofa, 2);
    leave(&sofa);
    driver_choose(sofa.driver, 0, "people");
    driver_choose(sofa.driver, 0, "share");
    driver_choose(sofa.driver, 0, "player1");
    driver_tap(sofa.driver, 0, "b");
    driver_choose(sofa.driver, 0, "done");
    assert_int_equal(party_find(driver_services(sofa.driver)->party, 1), DEVICE_FIRST_PAD + LEAVER);
    leave(&sofa);

    sofa_restart(&sofa, 4);
    driver_choose(sofa.driver, 0, "cup");
    driver_tap(sofa.driver, LEAVER, "a y a");
    assert_lacks(driver_text(sofa.driver), "Di");
    driver_tap(sofa.driver, LEAVER, "a start a");
    assert_int_equal(cup_of(&sofa).present, contest_first(5) & ~contest_one(LEAVER));
    assert_string_equal(cup_of(&sofa).people[4].name.text, "A");

    driver_plug(sofa.driver, 4);
    driver_tap(sofa.driver, 4, "a x");
    sofa_pick_name(&sofa, 4, "Di");
    driver_tap(sofa.driver, 4, "x a");
    assert_int_equal(cup_of(&sofa).present, contest_first(5));
    sofa_end(&sofa);
}

TEST(someone_whose_pad_is_pulled_out_borrows_one_or_is_let_go_by_the_others)
{
    struct sofa sofa = begin(4);
    driver_unplug(sofa.driver, 2);
    for (int match = 0; strstr(driver_text(sofa.driver), "Guest 3 has to borrow") == NULL;
         match++) {
        assert_true(match < 2);
        skip_matches(&sofa, 1);
    }
    assert_lacks(driver_text(sofa.driver), "Cursor keys");
    driver_choose(sofa.driver, 0, "people");
    driver_choose(sofa.driver, 0, "share");
    driver_choose(sofa.driver, 0, "guest3");
    driver_choose(sofa.driver, 0, "yes");
    driver_tap(sofa.driver, 0, "b");
    driver_choose(sofa.driver, 0, "done");
    assert_int_equal(cup_of(&sofa).present, contest_first(4) & ~contest_one(2));
    assert_lacks(driver_text(sofa.driver), "has to borrow");
    sofa_end(&sofa);
}

TEST(everyone_picks_at_once_and_quitting_the_bout_gives_no_second_guess)
{
    struct sofa sofa = begin(4);
    skip_matches(&sofa, CUP_BOUT);
    driver_tap(sofa.driver, 0, "a");
    driver_set(sofa.driver, 0, "dpleft", true);
    driver_set(sofa.driver, 1, "dpright", true);
    driver_set(sofa.driver, 2, "dpright", true);
    driver_hold(sofa.driver, 3, "dpleft", true);
    driver_hold(sofa.driver, 3, "dpleft", false);
    assert_sees(sofa.driver, "Starting in 3");
    driver_tap(sofa.driver, 3, "b b"); /* The second has nothing of its own to take back. */
    driver_run(sofa.driver, 5 * SCENE_TICK_RATE);
    assert_int_equal(cup_of(&sofa).result_count, CUP_BOUT);
    driver_tap(sofa.driver, 0, "start");
    assert_lacks(driver_text(sofa.driver), "wins");

    sofa_restart(&sofa, 4);
    struct contest cup = cup_of(&sofa);
    const struct contest_result *bout = &cup.results[CUP_BOUT];
    assert_int_equal(cup.result_count, CUP_BOUT + 1);
    assert_int_equal(bout->sides[0], contest_one(0));
    assert_int_equal(bout->sides[1], contest_one(1) | contest_one(2));
    struct replay_folder_list list = replay_folder_list(store_of(&sofa));
    assert_string_equal(list.entries[0].file.name, bout->replay);
    assert_int_equal(list.entries[0].summary.winner, bout->winner + 1);
    replay_folder_list_free(&list);
    sofa_end(&sofa);
}

TEST(four_share_a_touch_screen)
{
    struct sofa sofa = sofa_start_with_players(
        0, "", "[player 1]\nname = Ann\n[player 2]\nname = Bo\n[player 3]\nname = Cy\n");
    struct driver *driver = sofa.driver;
    driver_use_touch(driver, 390, 844);
    static const char *const way[] = {"cup",     "share", "player1", "player2",
                                      "player3", "back",  "begin"};
    for (size_t i = 0; i < COUNT_OF(way); i++) {
        driver_choose(driver, DRIVER_FINGER, way[i]);
    }
    assert_sees(driver, "Touch 2");
    driver_choose(driver, DRIVER_FINGER, "back");
    contests_decide_saved(store_of(&sofa), NULL, CUP_BOUT);
    driver_choose(driver, DRIVER_FINGER, "cup");
    driver_choose(driver, DRIVER_FINGER, "play");
    for (int person = 0; person < 4; person++) {
        char id[16];
        snprintf(id, sizeof id, "backer%d", person + 1);
        const struct rect card = driver_rect(driver, id);
        driver_touch(driver, card.x + card.w * (person % 2 * 2 + 1) / 4, card.y + card.h / 2);
    }
    driver_run(driver, 4 * SCENE_TICK_RATE);
    assert_int_equal(cup_of(&sofa).results[CUP_BOUT].sides[1], contest_one(1) | contest_one(3));
    sofa_end(&sofa);
}

TEST(bouts_are_short_even_and_sound)
{
    enum { BOUTS = 24 };
    struct sofa sofa = sofa_start(0);
    const struct game *game = cup_game(&registry_games, CUP_BOUT);
    int wins[SIM_TEAMS] = {0};
    for (uint64_t seed = 0; seed < BOUTS; seed++) {
        struct game_bout bout;
        struct error error;
        struct scene *show = game->hosted->open_bout(driver_services(sofa.driver), seed, &bout);
        assert_true(game_verify(game, &bout.replay, NULL, &error));
        assert_in_range(bout.replay.summary.winner, 1, SIM_TEAMS);
        wins[bout.replay.summary.winner - 1]++;
        bout.begun = true;
        for (int tick = 0; seed % 8 == 0 && !bout.over; tick++) {
            assert_true(tick < 45 * SCENE_TICK_RATE);
            scene_update_preview(show);
        }
        show->type->destroy(show);
        replay_free(&bout.replay);
    }
    assert_in_range(wins[0], BOUTS / 4, 3 * BOUTS / 4);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_play_a_cup_through_a_kill_and_then_a_knockout_for_pairs),
        cmocka_unit_test(it_is_one_press_for_those_who_have_joined),
        cmocka_unit_test(guests_have_their_own_pads_and_looks_again_after_a_restart),
        cmocka_unit_test(
            after_a_restart_any_two_sort_out_their_swapped_pads_and_cards_have_the_lent_colours),
        cmocka_unit_test(
            a_guest_who_takes_a_name_keeps_their_points_and_a_leavers_pad_can_go_to_a_newcomer),
        cmocka_unit_test(a_newcomer_on_a_leavers_pad_is_not_taken_for_them_but_they_can_come_back),
        cmocka_unit_test(someone_whose_pad_is_pulled_out_borrows_one_or_is_let_go_by_the_others),
        cmocka_unit_test(everyone_picks_at_once_and_quitting_the_bout_gives_no_second_guess),
        cmocka_unit_test(four_share_a_touch_screen),
        cmocka_unit_test(bouts_are_short_even_and_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
