/* The arcade, worked by pad, against other sessions on its simulated link. */
#include "arcade/sofa.h"
#include "core/online/party.h"
#include "core/store/replay_folder.h"
#include "core/text/text.h"
#include "support/spell.h"

#include <stdlib.h>
#include <string.h>

enum { RATE = SCENE_TICK_RATE, LONGEST_MATCH = 600 * RATE };

struct evening {
    struct sofa sofa;
    struct driver *driver;
    struct party *party;
};

static struct evening begin(const char *game, int pads, const char *settings)
{
    struct evening evening = {.sofa = sofa_start_with(pads, settings)};
    evening.driver = evening.sofa.driver;
    evening.party = party_on_link(driver_link(evening.driver), game, 4);
    evening.party->conditions->delay_ms = 50;
    driver_select(evening.driver, 0, "Online");
    driver_shot(evening.driver, "online-launcher");
    driver_tap(evening.driver, 0, "a");
    return evening;
}

static void end(struct evening *evening)
{
    party_free(evening->party);
    sofa_end(&evening->sofa);
}

static void run(const struct evening *evening, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        driver_run(evening->driver, 1);
        party_run(evening->party, tick % 3 == 0 ? 16 : 17);
    }
}

static void run_to_scene(const struct evening *evening, const char *scene)
{
    for (int tick = 0; tick < LONGEST_MATCH && !driver_in(evening->driver, scene); tick += 3) {
        run(evening, 3);
    }
    assert_scene(evening->driver, scene);
}

/* Past the winning rally, until the menu heeds a pad. */
static void run_to_results(const struct evening *evening)
{
    run_to_scene(evening, "results");
    run(evening, 2 * RATE);
    run_to_scene(evening, "results");
    run(evening, RATE);
}

static void see(const struct evening *evening, const char *text, const char *shot)
{
    driver_shot(evening->driver, shot);
    assert_sees(evening->driver, text);
}

static struct code copy_code(const struct evening *evening)
{
    driver_choose(evening->driver, 0, "Copy the code");
    char *text = driver_services(evening->driver)->desktop->paste();
    struct code code;
    struct error error;
    assert_true(code_parse(text, &code, &error));
    assert_sees(evening->driver, text);
    free(text);
    return code;
}

static struct member *arrive(const struct evening *evening, const char *name,
                             const struct code *code, bool watching)
{
    struct member *member = party_add(evening->party, name, SIM_PERSON, 0);
    party_join(member, code, watching);
    run(evening, RATE);
    return member;
}

static struct member *open_game(const struct evening *evening, const char *name)
{
    struct member *member = party_add(evening->party, name, SIM_HARD, 0);
    party_host(evening->party, member);
    run(evening, RATE);
    return member;
}

static void paste_code(const struct evening *evening, const char *row, const struct code *code)
{
    driver_services(evening->driver)->desktop->copy(code_format(code).text);
    driver_choose(evening->driver, 0, row);
    driver_tap(evening->driver, 0, "y start");
}

static void assert_saved_the_match_of(const struct evening *evening, const struct member *member)
{
    struct playback *saved = sofa_last_match(&evening->sofa);
    const struct recording *theirs = member->runner->recording;
    assert_true(member->runner->over && theirs->ticks > 0);
    assert_int_equal(saved->recording.ticks, theirs->ticks);
    assert_memory_equal(saved->recording.inputs, theirs->inputs,
                        theirs->ticks * sizeof *theirs->inputs);
    playback_free(saved);
}

/* Hosts Volleyring, and plays Bo for a few seconds. */
static struct member *start_match(const struct evening *evening, struct code *code)
{
    driver_choose(evening->driver, 0, "Host Volleyring");
    *code = copy_code(evening);
    struct member *guest = arrive(evening, "Bo", code, false);
    driver_choose(evening->driver, 0, "Ready");
    run(evening, 5 * RATE);
    assert_scene(evening->driver, "play");
    return guest;
}

TEST(nothing_is_open_until_the_player_asks_or_after_they_leave)
{
    struct evening evening = begin("pong", 1, "");
    const struct simulated_link *link = driver_link(evening.driver);
    see(&evening, "Host Volleyring", "online-menu");
    driver_choose(evening.driver, 0, "Relay");
    driver_type(evening.driver, "192.0.2.9\n");
    see(&evening, "Give ADDRESS:PORT", "online-relay-entry");
    driver_type(evening.driver, ":27616\n");
    driver_choose(evening.driver, 0, "Join by code");
    driver_type(evening.driver, "ABC\n");
    assert_sees(evening.driver, "A room's code has six letters");
    driver_tap(evening.driver, 0, "b");
    driver_select(evening.driver, 0, "Relay");
    see(&evening, "192.0.2.9:27616", "online-menu-relay");
    assert_int_equal(simulated_link_endpoints(link), 0);

    driver_choose(evening.driver, 0, "Host Pong");
    assert_int_equal(simulated_link_endpoints(link), 1);
    run(&evening, 6 * RATE);
    see(&evening, "does not answer", "online-lobby-no-relay");
    driver_tap(evening.driver, 0, "b b");
    assert_scene(evening.driver, "online");
    assert_int_equal(simulated_link_endpoints(link), 0);
    end(&evening);
}

TEST(a_pad_hosts_plays_and_has_a_rematch)
{
    struct evening evening = begin("volleyring", 1, "[volleyring]\npoints = 3\n");
    struct driver *driver = evening.driver;
    driver_choose(driver, 0, "Host Volleyring");
    see(&evening, "Waiting for an opponent", "online-lobby-empty");
    const struct code code = copy_code(&evening);
    struct member *guest = arrive(&evening, "Bo", &code, false);
    run(&evening, 6 * RATE);
    see(&evening, "Ready!", "online-lobby");
    assert_sees(driver, " ms, fair");
    driver_choose(driver, 0, "Ready");
    run(&evening, RATE / 2);
    see(&evening, "Play in 3", "online-count");
    driver_hold(driver, 0, "dpleft", true);
    arrive(&evening, "Cy", &code, true);
    run(&evening, 4 * RATE);
    driver_hold(driver, 0, "dpleft", false);
    see(&evening, "1 watching", "online-play");

    run_to_results(&evening);
    assert_saved_the_match_of(&evening, guest);
    assert_int_equal(sofa_buttons_used(&evening.sofa, 0), SIM_LEFT);
    assert_sees(driver, "You ");
    online_set_ready(guest->online, true);
    run(&evening, RATE);
    see(&evening, "Bo would like a rematch", "online-results");
    driver_choose(driver, 0, "watch");
    run(&evening, RATE);
    driver_tap(driver, 0, "b");
    run_to_results(&evening);
    driver_choose(driver, 0, "rematch");
    run(&evening, RATE);
    assert_scene(driver, "play");
    assert_int_equal(guest->rounds, 2);
    end(&evening);
}

TEST(either_side_pauses_and_leaving_keeps_the_same_replay)
{
    struct evening evening = begin("volleyring", 1, "");
    struct driver *driver = evening.driver;
    struct code code;
    struct member *guest = start_match(&evening, &code);
    online_set_paused(guest->online, true);
    run(&evening, RATE);
    see(&evening, "Paused by Bo", "online-paused-by-other");
    online_set_paused(guest->online, false);
    run(&evening, 3 * RATE);
    driver_tap(driver, 0, "start");
    run(&evening, RATE);
    see(&evening, "Resume", "online-pause");
    assert_lacks(driver_text(driver), "Restart");
    assert_true(guest->state->paused[ONLINE_HOST_TEAM]);
    driver_choose(driver, 0, "resume");
    run(&evening, 3 * RATE);
    assert_false(guest->state->paused[ONLINE_HOST_TEAM]);
    sofa_quit_match(&evening.sofa, 0);
    assert_scene(driver, "online");
    run(&evening, RATE);
    assert_int_equal(guest->state->ending, ONLINE_LEFT);
    assert_saved_the_match_of(&evening, guest);
    end(&evening);
}

TEST(an_opponent_who_leaves_closes_the_pause_menu_and_frees_the_seat)
{
    struct evening evening = begin("volleyring", 1, "");
    struct code code;
    const struct member *guest = start_match(&evening, &code);
    driver_tap(evening.driver, 0, "start");
    online_leave(guest->online);
    run(&evening, RATE);
    see(&evening, "A player has left", "online-left");
    assert_saved_the_match_of(&evening, guest);
    driver_tap(evening.driver, 0, "a");
    run(&evening, 2);
    assert_sees(evening.driver, "Waiting for an opponent");
    end(&evening);
}

TEST(a_gap_is_counted_down_and_then_ends_the_match)
{
    struct evening evening = begin("volleyring", 1, "");
    struct code code;
    start_match(&evening, &code);
    evening.party->conditions->loss_percent = 100;
    run(&evening, 3 * RATE);
    see(&evening, "No connection. Waiting for 8 s more", "online-gap");
    run(&evening, 8 * RATE);
    see(&evening, "The connection was lost", "online-lost");
    assert_int_equal(sofa_replay_count(&evening.sofa), 1);
    end(&evening);
}

static const struct sim *sound_sim;

static void deaf_step(void *state, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    sound_sim->step(state, (const uint8_t[SIM_MAX_SEATS]){0, inputs[1]}, events);
}

TEST(a_mismatch_is_announced_and_its_record_is_named)
{
    struct evening evening = begin("volleyring", 1, "");
    struct sim deaf = *evening.party->sim;
    sound_sim = evening.party->sim;
    deaf.step = deaf_step;
    evening.party->sim = &deaf;
    struct code code;
    const struct member *guest = start_match(&evening, &code);
    driver_hold(evening.driver, 0, "dpleft", true);
    run(&evening, 3 * RATE);
    see(&evening, "Mismatch", "online-mismatch");
    assert_int_equal(guest->state->ending, ONLINE_MISMATCH);
    struct replay_folder_list list = replay_folder_list(driver_services(evening.driver)->store);
    assert_int_equal(list.count, 1);
    assert_string_equal(replay_file_title(&list.entries[0].file).text, "Mismatch");
    replay_folder_list_free(&list);
    end(&evening);
}

TEST(the_host_answers_the_door_even_in_a_match)
{
    struct evening evening = begin("volleyring", 1, "");
    struct driver *driver = evening.driver;
    struct code code;
    const struct member *guest = start_match(&evening, &code);
    const struct member *watcher =
        arrive(&evening, "Cy", &(struct code){.address = code.address}, true);
    driver_tap(driver, 0, "a y x");
    run(&evening, RATE);
    see(&evening, "Cy asks to watch", "online-knock");
    driver_tap(driver, 0, "back");
    run(&evening, RATE);
    char check[8];
    snprintf(check, sizeof check, "%04d", watcher->state->check);
    see(&evening, check, "online-door");
    assert_true(guest->state->paused[ONLINE_HOST_TEAM]);
    assert_null(watcher->runner);
    driver_choose(driver, 0, "Let them in");
    run(&evening, 3 * RATE);
    assert_scene(driver, "play");
    assert_non_null(watcher->runner);
    end(&evening);
}

TEST(a_listed_game_is_joined_by_two_pads_for_doubles)
{
    struct evening evening = begin("volleyring", 2, "");
    struct driver *driver = evening.driver;
    driver_choose(driver, 0, "Games nearby");
    see(&evening, "Listening for games", "online-nearby-empty");
    struct member *host = open_game(&evening, "Ann");
    see(&evening, "Wants an opponent", "online-nearby");
    driver_tap(driver, 0, "a");
    run(&evening, RATE);
    see(&evening, "Waiting for the host to let you in", "online-knocking");
    online_answer_knock(host->online, host->state->knock.id, true);
    run_to_scene(&evening, "lobby");
    driver_tap(driver, 1, "a");
    run(&evening, RATE);
    driver_tap(driver, 1, "rightshoulder");
    run(&evening, RATE);
    see(&evening, "Pad 2", "online-lobby-doubles");
    assert_string_not_equal(host->state->terms.seats[3].character, "");
    driver_choose(driver, 0, "Ready");
    run(&evening, RATE);
    driver_hold(driver, 0, "dpleft", true);
    driver_hold(driver, 1, "dpright", true);
    run(&evening, 3 * RATE);
    const struct recording *recording = host->runner->recording;
    assert_int_equal(recording->inputs[recording->ticks - 1][1], SIM_LEFT);
    assert_int_equal(recording->inputs[recording->ticks - 1][3], SIM_RIGHT);
    end(&evening);
}

TEST(a_name_has_one_seat_online_and_keeps_the_character_that_it_took_there)
{
    struct evening evening = begin("volleyring", 2, "");
    struct driver *driver = evening.driver;
    const struct member *host = open_game(&evening, "Ann");
    paste_code(&evening, "Join by code", &host->state->code);
    run_to_scene(&evening, "lobby");
    driver_tap(driver, 0, "x");
    driver_choose(driver, 0, "new");
    driver_type(driver, "Cy\n");
    run(&evening, RATE);
    assert_contains(scratch_read(evening.sofa.scratch, "data/players.ini"),
                    "volleyring_character = skerry");
    driver_tap(driver, 1, "a");
    run(&evening, RATE);
    driver_tap(driver, 1, "x");
    driver_choose(driver, 1, "Cy");
    run(&evening, RATE);
    assert_string_equal(host->state->terms.seats[1].name, "");
    assert_string_equal(host->state->terms.seats[3].name, "Cy");
    assert_string_equal(host->state->terms.seats[3].character, "skerry");
    end(&evening);
}

TEST(a_rooms_code_is_shown_and_can_be_picked_out_by_pad)
{
    struct evening evening = begin("pong", 1, "[online]\nrelay = 192.0.2.2:27616\n");
    struct driver *driver = evening.driver;
    party_start_relay(evening.party);
    driver_choose(driver, 0, "Host Pong");
    run(&evening, RATE);
    see(&evening, "The room's code", "online-lobby-room");
    driver_tap(driver, 0, "b b");

    struct member *host = open_game(&evening, "Ann");
    driver_choose(driver, 0, "Join by code");
    spell(driver, 0, host->state->room);
    driver_tap(driver, 0, "start");
    see(&evening, "Reaching the host", "online-reaching");
    run(&evening, 2 * RATE);
    online_answer_knock(host->online, host->state->knock.id, true);
    run_to_scene(&evening, "lobby");
    see(&evening, "Ann", "online-lobby-guest");
    online_leave(host->online);
    run(&evening, RATE);
    assert_sees(driver, "The host has left.");
    end(&evening);
}

TEST(a_pasted_code_watches_a_match_under_way_and_then_its_rematch)
{
    struct evening evening = begin("pong", 1, "");
    struct member *host = open_game(&evening, "Ann");
    paste_code(&evening, "Watch by code", &host->state->code);
    run_to_scene(&evening, "lobby");
    see(&evening, "You are here to watch", "online-lobby-watcher");
    driver_tap(evening.driver, 0, "b");
    struct member *guest = arrive(&evening, "Bo", &host->state->code, false);
    run(&evening, 2 * RATE);
    paste_code(&evening, "Watch by code", &host->state->code);
    run_to_scene(&evening, "play");
    run(&evening, RATE);
    driver_focus(evening.driver, false);
    see(&evening, "1 watching", "online-watching");
    driver_focus(evening.driver, true);
    run_to_results(&evening);
    see(&evening, "Ann wins", "online-watcher-results");
    assert_saved_the_match_of(&evening, host);
    online_set_ready(host->online, true);
    online_set_ready(guest->online, true);
    run(&evening, RATE);
    assert_scene(evening.driver, "play");
    end(&evening);
}

TEST(a_host_who_cannot_be_reached_is_explained)
{
    struct evening evening = begin("pong", 1, "");
    paste_code(&evening, "Join by code",
               &(struct code){.address = {ADDRESS_IPV4, {192, 168, 1, 9}, 27615}});
    run(&evening, 9 * RATE);
    see(&evening, "Could not join", "online-unreachable");
    assert_sees(evening.driver, "relay");
    driver_tap(evening.driver, 0, "a");
    assert_scene(evening.driver, "online");
    end(&evening);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_open_until_the_player_asks_or_after_they_leave),
        cmocka_unit_test(a_pad_hosts_plays_and_has_a_rematch),
        cmocka_unit_test(either_side_pauses_and_leaving_keeps_the_same_replay),
        cmocka_unit_test(an_opponent_who_leaves_closes_the_pause_menu_and_frees_the_seat),
        cmocka_unit_test(a_gap_is_counted_down_and_then_ends_the_match),
        cmocka_unit_test(a_mismatch_is_announced_and_its_record_is_named),
        cmocka_unit_test(the_host_answers_the_door_even_in_a_match),
        cmocka_unit_test(a_listed_game_is_joined_by_two_pads_for_doubles),
        cmocka_unit_test(a_name_has_one_seat_online_and_keeps_the_character_that_it_took_there),
        cmocka_unit_test(a_rooms_code_is_shown_and_can_be_picked_out_by_pad),
        cmocka_unit_test(a_pasted_code_watches_a_match_under_way_and_then_its_rematch),
        cmocka_unit_test(a_host_who_cannot_be_reached_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
