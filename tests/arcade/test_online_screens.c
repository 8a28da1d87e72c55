/* The arcade, worked by pad, against other sessions on its simulated link. */
#include "arcade/evening.h"
#include "core/party/party.h"
#include "core/shell/online/flow.h"
#include "core/sim/variants.h"
#include "core/store/replay_folder.h"
#include "core/text/text.h"
#include "support/spell.h"

#include <stdlib.h>
#include <string.h>

enum { RATE = SCENE_TICK_RATE };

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

TEST(nothing_is_open_until_the_player_asks_or_after_they_leave)
{
    struct evening evening = evening_begin("pong", 1, "");
    const struct simulated_link *link = driver_link(evening.driver);
    assert_sees(evening.driver, "Host Volleyring");
    driver_choose(evening.driver, 0, "relay");
    driver_type(evening.driver, "192.0.2.9\n");
    assert_sees(evening.driver, "Give ADDRESS:PORT");
    driver_type(evening.driver, ":27616\n");
    driver_choose(evening.driver, 0, "join");
    driver_type(evening.driver, "ABC\n");
    assert_sees(evening.driver, "A room's code has six letters");
    driver_tap(evening.driver, 0, "b");
    driver_select(evening.driver, 0, "relay");
    assert_sees(evening.driver, "192.0.2.9:27616");
    assert_int_equal(simulated_link_endpoints(link), 0);

    driver_choose(evening.driver, 0, "host-pong");
    assert_int_equal(simulated_link_endpoints(link), 1);
    evening_run(&evening, 6 * RATE);
    assert_sees(evening.driver, "does not answer");
    driver_tap(evening.driver, 0, "b b");
    assert_scene(evening.driver, "online");
    assert_int_equal(simulated_link_endpoints(link), 0);
    evening_end(&evening);
}

TEST(a_pad_hosts_plays_and_has_a_rematch)
{
    struct evening evening = evening_begin("volleyring", 1, "[volleyring]\npoints = 3\n");
    struct driver *driver = evening.driver;
    driver_choose(driver, 0, "host-volleyring");
    assert_sees(evening.driver, "Waiting for an opponent");
    const struct code code = evening_copy_code(&evening);
    struct member *guest = evening_arrive(&evening, "Bo", &code, false);
    evening_run(&evening, 6 * RATE);
    assert_sees(evening.driver, "Ready!");
    assert_sees(driver, " ms, fair");
    driver_choose(driver, 0, "ready");
    evening_run(&evening, RATE / 2);
    assert_sees(evening.driver, "Play in 3");
    driver_hold(driver, 0, "dpleft", true);
    evening_arrive(&evening, "Cy", &code, true);
    evening_run(&evening, 4 * RATE);
    driver_hold(driver, 0, "dpleft", false);
    assert_string_equal(driver_text_of(evening.driver, "watchers"), "1\n");

    evening_run_to_results(&evening);
    assert_saved_the_match_of(&evening, guest);
    assert_int_equal(sofa_buttons_used(&evening.sofa, 0), SIM_LEFT);
    assert_sees(driver, "You ");
    online_set_ready(guest->online, true);
    evening_run(&evening, RATE);
    assert_sees(evening.driver, "Bo would like a rematch");
    driver_choose(driver, 0, "watch");
    evening_run(&evening, RATE);
    driver_tap(driver, 0, "b");
    evening_run_to_results(&evening);
    driver_choose(driver, 0, "rematch");
    evening_run(&evening, RATE);
    assert_scene(driver, "play");
    assert_int_equal(guest->rounds, 2);
    evening_end(&evening);
}

TEST(either_side_pauses_and_leaving_keeps_the_same_replay)
{
    struct evening evening = evening_begin("volleyring", 1, "");
    struct driver *driver = evening.driver;
    struct code code;
    struct member *guest = evening_start_match(&evening, &code);
    online_set_paused(guest->online, true);
    evening_run(&evening, RATE);
    assert_sees(evening.driver, "Paused by Bo");
    online_set_paused(guest->online, false);
    evening_run(&evening, 3 * RATE);
    driver_tap(driver, 0, "start");
    evening_run(&evening, RATE);
    assert_sees(evening.driver, "Resume");
    assert_lacks(driver_text(driver), "Restart");
    assert_true(guest->state->paused[ONLINE_HOST_TEAM]);
    driver_choose(driver, 0, "resume");
    evening_run(&evening, 3 * RATE);
    assert_false(guest->state->paused[ONLINE_HOST_TEAM]);
    sofa_quit_match(&evening.sofa, 0);
    assert_scene(driver, "online");
    evening_run(&evening, RATE);
    assert_int_equal(guest->state->ending, ONLINE_LEFT);
    assert_saved_the_match_of(&evening, guest);
    evening_end(&evening);
}

TEST(an_opponent_who_leaves_closes_the_pause_menu_and_frees_the_seat)
{
    struct evening evening = evening_begin("volleyring", 1, "");
    struct code code;
    const struct member *guest = evening_start_match(&evening, &code);
    driver_tap(evening.driver, 0, "start");
    online_leave(guest->online);
    evening_run(&evening, RATE);
    assert_sees(evening.driver, "A player has left");
    assert_saved_the_match_of(&evening, guest);
    driver_tap(evening.driver, 0, "a");
    evening_run(&evening, 2);
    assert_sees(evening.driver, "Waiting for an opponent");
    evening_end(&evening);
}

TEST(a_gap_is_counted_down_and_then_ends_the_match)
{
    struct evening evening = evening_begin("volleyring", 1, "");
    struct code code;
    evening_start_match(&evening, &code);
    evening.ensemble->conditions->loss_percent = 100;
    evening_run(&evening, 3 * RATE);
    assert_sees(evening.driver, "No connection. Waiting for 8 s more");
    evening_run(&evening, 8 * RATE);
    assert_sees(evening.driver, "The connection was lost");
    assert_int_equal(sofa_replay_count(&evening.sofa), 1);
    evening_end(&evening);
}

static const struct sim *sound_sim;

static void deaf_step(void *state, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    sound_sim->step(state, (const uint8_t[SIM_MAX_SEATS]){0, inputs[1]}, events);
}

TEST(a_mismatch_is_announced_and_its_record_is_named)
{
    struct evening evening = evening_begin("volleyring", 1, "");
    struct sim deaf = *evening.ensemble->sim;
    sound_sim = evening.ensemble->sim;
    deaf.step = deaf_step;
    evening.ensemble->sim = &deaf;
    struct code code;
    const struct member *guest = evening_start_match(&evening, &code);
    driver_hold(evening.driver, 0, "dpleft", true);
    evening_run(&evening, 3 * RATE);
    assert_sees(evening.driver, "Mismatch");
    assert_int_equal(guest->state->ending, ONLINE_MISMATCH);
    struct replay_folder_list list = replay_folder_list(driver_services(evening.driver)->store);
    assert_int_equal(list.count, 1);
    assert_string_equal(replay_file_title(&list.entries[0].file).text, "Mismatch");
    replay_folder_list_free(&list);
    evening_end(&evening);
}

TEST(the_host_answers_the_door_even_in_a_match)
{
    struct evening evening = evening_begin("volleyring", 1, "");
    struct driver *driver = evening.driver;
    struct code code;
    const struct member *guest = evening_start_match(&evening, &code);
    const struct member *watcher =
        evening_arrive(&evening, "Cy", &(struct code){.addresses = code.addresses}, true);
    driver_tap(driver, 0, "a y x");
    evening_run(&evening, RATE);
    assert_sees(driver, "At the door");
    driver_tap(driver, 0, "back");
    assert_sees(driver, "Cy asks to watch");
    evening_run(&evening, RATE);
    char check[8];
    snprintf(check, sizeof check, "%04d", watcher->state->check);
    assert_sees(evening.driver, check);
    assert_true(guest->state->paused[ONLINE_HOST_TEAM]);
    assert_null(watcher->runner);
    driver_choose(driver, 0, "let-in");
    evening_run(&evening, 3 * RATE);
    assert_scene(driver, "play");
    assert_non_null(watcher->runner);
    evening_end(&evening);
}

TEST(a_listed_game_is_joined_by_two_pads_for_doubles)
{
    struct evening evening = evening_begin("volleyring", 2, "");
    struct driver *driver = evening.driver;
    driver_choose(driver, 0, "nearby");
    assert_sees(evening.driver, "Listening for games");
    struct member *host = evening_open_game(&evening, "Ann");
    assert_sees(evening.driver, "Wants an opponent");
    driver_tap(driver, 0, "a");
    evening_run(&evening, RATE);
    assert_sees(evening.driver, "Waiting for the host to let you in");
    online_answer_knock(host->online, host->state->knock.id, true);
    evening_run_to_scene(&evening, "lobby");
    driver_tap(driver, 1, "a");
    evening_run(&evening, RATE);
    driver_tap(driver, 1, "rightshoulder");
    evening_run(&evening, RATE);
    assert_sees(evening.driver, "Pad 2");
    assert_string_equal(host->state->terms.seats[3].character, "pip");
    /* Both in one tick, and each their own way. */
    for (int down = 1; down >= 0; down--) {
        driver_set(driver, 0, "leftshoulder", down);
        driver_set(driver, 1, "rightshoulder", down);
        evening_run(&evening, 1);
    }
    evening_run(&evening, RATE);
    assert_string_equal(host->state->terms.seats[1].character, "pip");
    assert_string_equal(host->state->terms.seats[3].character, "skerry");
    driver_choose(driver, 0, "ready");
    evening_run(&evening, RATE);
    driver_hold(driver, 0, "dpleft", true);
    driver_hold(driver, 1, "dpright", true);
    evening_run(&evening, 3 * RATE);
    const struct recording *recording = host->runner->recording;
    assert_int_equal(recording->inputs[recording->ticks - 1][1], SIM_LEFT);
    assert_int_equal(recording->inputs[recording->ticks - 1][3], SIM_RIGHT);
    evening_end(&evening);
}

TEST(a_partner_in_pong_has_a_side_wall_and_moves_up_and_down)
{
    struct evening evening =
        evening_begin("pong", 2, "[pong]\npoints = 3\nballs = 2\nbricks = on\n");
    struct driver *driver = evening.driver;
    driver_choose(driver, 0, "host-pong");
    const struct code code = evening_copy_code(&evening);
    driver_tap(driver, 1, "a");
    struct member *guest = evening_arrive(&evening, "Bo", &code, false);
    assert_sees(driver, "Left");
    driver_choose(driver, 0, "ready");
    driver_hold(driver, 1, "dpdown", true);
    evening_run_to_scene(&evening, "play");
    evening_run(&evening, RATE);
    driver_hold(driver, 1, "dpdown", false);
    evening_run_to_results(&evening);
    assert_int_equal(guest->runner->recording->setup.seat_count, SIM_MAX_SEATS);
    assert_saved_the_match_of(&evening, guest);
    assert_int_equal(sofa_buttons_used(&evening.sofa, 2), SIM_RIGHT);
    evening_end(&evening);
}

TEST(a_name_has_one_seat_online_and_keeps_the_character_that_it_took_there)
{
    struct evening evening = evening_begin("volleyring", 2, "");
    struct driver *driver = evening.driver;
    const struct member *host = evening_open_game(&evening, "Ann");
    evening_paste_code(&evening, "join", &host->state->reach.code);
    evening_run_to_scene(&evening, "lobby");
    driver_tap(driver, 0, "x");
    driver_choose(driver, 0, "new");
    driver_type(driver, "Cy\n");
    evening_run(&evening, RATE);
    assert_contains(scratch_read(evening.sofa.scratch, "data/players.ini"),
                    "volleyring_character = skerry");
    driver_tap(driver, 1, "a");
    evening_run(&evening, RATE);
    driver_tap(driver, 1, "x");
    driver_choose(driver, 1, driver_row(driver, "names", "Cy"));
    evening_run(&evening, RATE);
    assert_string_equal(host->state->terms.seats[1].name, "");
    assert_string_equal(host->state->terms.seats[3].name, "Cy");
    assert_string_equal(host->state->terms.seats[3].character, "skerry");
    evening_end(&evening);
}

TEST(a_rooms_code_is_shown_and_can_be_picked_out_by_pad)
{
    struct evening evening = evening_begin("pong", 1, "[online]\nrelay = 192.0.2.2:27616\n");
    struct driver *driver = evening.driver;
    ensemble_start_relay(evening.ensemble);
    driver_choose(driver, 0, "host-pong");
    evening_run(&evening, RATE);
    assert_sees(evening.driver, "Or read out");
    driver_tap(driver, 0, "b b");

    struct member *host = evening_open_game(&evening, "Ann");
    driver_choose(driver, 0, "join");
    spell(driver, 0, host->state->reach.letters);
    driver_tap(driver, 0, "start");
    assert_sees(evening.driver, "Reaching the host");
    evening_run(&evening, 2 * RATE);
    online_answer_knock(host->online, host->state->knock.id, true);
    evening_run_to_scene(&evening, "lobby");
    assert_sees(evening.driver, "Ann");
    online_leave(host->online);
    evening_run(&evening, RATE);
    assert_sees(driver, "The host has left.");
    evening_end(&evening);
}

TEST(a_pasted_code_watches_a_match_under_way_and_then_its_rematch)
{
    struct evening evening = evening_begin("pong", 1, "");
    struct member *host = evening_open_game(&evening, "Ann");
    evening_paste_code(&evening, "watch", &host->state->reach.code);
    evening_run_to_scene(&evening, "lobby");
    assert_sees(evening.driver, "You are here to watch");
    driver_tap(evening.driver, 0, "b");
    struct member *guest = evening_arrive(&evening, "Bo", &host->state->reach.code, false);
    evening_run(&evening, 2 * RATE);
    evening_paste_code(&evening, "watch", &host->state->reach.code);
    evening_run_to_scene(&evening, "play");
    evening_run(&evening, RATE);
    driver_focus(evening.driver, false);
    assert_string_equal(driver_text_of(evening.driver, "watchers"), "1\n");
    driver_focus(evening.driver, true);
    evening_run_to_results(&evening);
    assert_sees(evening.driver, "Ann wins");
    assert_saved_the_match_of(&evening, host);
    online_set_ready(host->online, true);
    online_set_ready(guest->online, true);
    evening_run(&evening, RATE);
    assert_scene(evening.driver, "play");
    evening_end(&evening);
}

TEST(a_host_who_cannot_be_reached_is_explained)
{
    struct evening evening = evening_begin("pong", 1, "");
    evening_paste_code(
        &evening, "join",
        &(struct code){.addresses = {{{ADDRESS_IPV4, {192, 168, 1, 9}, .port = 27615}}, 1}});
    evening_run(&evening, 9 * RATE);
    assert_sees(evening.driver, "Could not join");
    assert_sees(evening.driver, "relay");
    driver_tap(evening.driver, 0, "b");
    assert_scene(evening.driver, "online");
    evening_end(&evening);
}

/* From the launcher into a match, letting in a guest who has no code, and out again. */
static void host_and_play(const struct evening *evening, int pad)
{
    struct driver *driver = evening->driver;
    driver_choose(driver, pad, "host-volleyring");
    driver_choose(driver, pad, "copy");
    const struct code code = evening_pasted_code(evening);
    const struct member *guest =
        evening_arrive(evening, "山田", &(struct code){.addresses = code.addresses}, false);
    driver_choose(driver, pad, "answer");
    assert_sees(driver, "山田 asks to play");
    driver_choose(driver, pad, "let-in");
    evening_run(evening, RATE);
    driver_choose(driver, pad, "ready");
    evening_run(evening, 5 * RATE);
    assert_scene(driver, "play");
    assert_string_equal(guest->state->terms.seats[0].name, "Олена");

    const struct member *watcher =
        evening_arrive(evening, "Νίκος", &(struct code){.addresses = code.addresses}, true);
    driver_choose(driver, pad, "answer");
    driver_choose(driver, pad, "let-in");
    evening_run(evening, 3 * RATE);
    assert_non_null(watcher->runner);
    online_leave(guest->online);
    evening_run(evening, RATE);
    driver_choose(driver, pad, "ok");
    evening_run(evening, 2);
    driver_choose(driver, pad, "leave");
    assert_scene(driver, "online");
    assert_saved_the_match_of(evening, guest);
}

static void join_nearby(const struct evening *evening, int pad)
{
    driver_choose(evening->driver, pad, "nearby");
    struct member *host = evening_open_game(evening, "Şule");
    driver_choose(evening->driver, pad, driver_row(evening->driver, "games", "Şule"));
    evening_run(evening, RATE);
    online_answer_knock(host->online, host->state->knock.id, true);
    evening_run_to_scene(evening, "lobby");
    driver_choose(evening->driver, pad, "ready");
    evening_run_to_scene(evening, "play");
    assert_int_equal(host->rounds, 1);
}

TEST(a_match_is_hosted_and_joined_by_touch_alone_at_390x844)
{
    struct evening evening = evening_begin_as("Олена", 0);
    driver_use_touch(evening.driver, 390, 844);
    driver_choose(evening.driver, DRIVER_FINGER, "online");
    host_and_play(&evening, DRIVER_FINGER);
    join_nearby(&evening, DRIVER_FINGER);
    evening_end(&evening);
}

TEST(a_match_is_hosted_and_joined_by_pad_alone_at_1920x1080)
{
    struct evening evening = evening_begin_as("Олена", 1);
    driver_resize(evening.driver, 1920, 1080);
    driver_choose(evening.driver, 0, "online");
    host_and_play(&evening, 0);
    join_nearby(&evening, 0);
    evening_end(&evening);
}

TEST(a_slow_name_holds_up_no_frame_nor_a_guest_at_home_and_each_of_its_addresses_is_tried)
{
    struct evening evening = evening_begin("pong", 1, "[online]\nrelay = relay.test:27616\n");
    struct driver *driver = evening.driver;
    ensemble_start_relay(evening.ensemble);
    evening_hold_names(&evening);
    driver_choose(driver, 0, "host-pong");
    evening_run(&evening, RATE);
    driver_choose(driver, 0, "copy");
    assert_sees(driver, "There is no link until the relay answers");
    driver_choose(driver, 0, "leave");
    assert_scene(driver, "online");

    driver_choose(driver, 0, "host-pong");
    evening_run(&evening, 4 * RATE);
    assert_sees(driver, "still being looked up");
    const struct code early = evening_copy_code(&evening);
    driver_choose(driver, 0, "show-qr");
    assert_scene(driver, "qr code");
    assert_int_equal(evening_arrive(&evening, "Bo", &early, false)->state->phase, ONLINE_LOBBY);
    assert_scene(driver, "lobby");
    evening_release_names();
    evening_run_until(&evening, "Or read out");
    assert_sees(driver, "copy it again");
    assert_string_equal(evening_copy_code(&evening).page, "http://relay.test:8080/");
    assert_lacks(driver_text(driver), "copy it again");
    assert_sees(driver, "It works from anywhere");
    evening_end(&evening);
}

TEST(names_that_have_no_address_are_explained_and_hosting_goes_on)
{
    struct evening evening =
        evening_begin("pong", 1, "[online]\nadvertise = nowhere.test:1\nrelay = nothing.test:2\n");
    driver_choose(evening.driver, 0, "host-pong");
    evening_run_until(&evening, "'nowhere.test'");
    evening_run_until(&evening, "'nothing.test'");
    const struct code code = evening_copy_code(&evening);
    assert_int_equal(evening_arrive(&evening, "Bo", &code, false)->state->phase, ONLINE_LOBBY);
    evening_end(&evening);
}

TEST(a_link_is_not_promised_to_browsers_that_cannot_open_it)
{
    struct evening evening = evening_begin("pong", 1, "[online]\nrelay = 192.0.2.2:27616\n");
    struct driver *driver = evening.driver;
    evening.ensemble->relay_url = "http://192.168.1.5/";
    ensemble_start_relay(evening.ensemble);
    driver_choose(driver, 0, "host-pong");
    evening_run(&evening, RATE);
    assert_sees(driver, "It works from anywhere");
    assert_lacks(driver_text(driver), "by browser");
    driver_choose(driver, 0, "show-qr");
    assert_sees(driver, "only in this home");
    evening_end(&evening);
}

TEST(a_failed_join_keeps_its_link_and_can_be_tried_again)
{
    struct evening evening = evening_begin("pong", 1, "");
    struct driver *driver = evening.driver;
    const struct member *host = evening_open_game(&evening, "Ann");
    evening.ensemble->conditions->loss_percent = 100;
    evening_paste_code(&evening, "join", &host->state->reach.code);
    evening_run_to_scene(&evening, "dialog");
    driver_choose(driver, 0, "ok");
    driver_services(driver)->desktop->copy("something else");
    driver_choose(driver, 0, "join");
    driver_choose(driver, 0, "finish");
    evening_run_to_scene(&evening, "dialog");
    evening.ensemble->conditions->loss_percent = 0;
    driver_choose(driver, 0, "retry");
    evening_run_to_scene(&evening, "lobby");
    assert_true(host->state->has_opponent);
    evening_end(&evening);
}

TEST(a_link_from_outside_leads_to_the_lobby_and_to_watching_if_the_seat_is_taken)
{
    struct evening evening = evening_begin("pong", 1, "");
    struct driver *driver = evening.driver;
    struct member *host = evening_open_game(&evening, "Ann");
    const struct code_text link = code_link(&host->state->reach.code);
    host->willing = false;
    online_set_ready(host->online, false);
    driver_open_link(driver, strchr(link.text, '#') + 1);
    evening_run_to_scene(&evening, "lobby");
    assert_true(host->state->has_opponent);
    driver_choose(driver, 0, "leave");
    evening_arrive(&evening, "Bo", &host->state->reach.code, false);
    driver_open_link(driver, strchr(link.text, '#') + 1);
    evening_run_to_scene(&evening, "lobby");
    assert_sees(driver, "You are here to watch");
    driver_choose(driver, 0, "leave");

    evening_paste_code(&evening, "join", &host->state->reach.code);
    evening_run_to_scene(&evening, "dialog");
    driver_choose(driver, 0, "watch");
    evening_run_to_scene(&evening, "lobby");
    driver_open_link(driver, "join=2ABC");
    assert_sees(driver, "cut short");
    evening_end(&evening);
}

static struct code_text opened;

static bool note_link(const char *url)
{
    snprintf(opened.text, sizeof opened.text, "%s", url);
    return true;
}

TEST(the_firewall_is_explained_once_and_first_and_a_blocked_link_opens_in_a_browser)
{
    struct evening evening = evening_begin("pong", 1, "");
    struct driver *driver = evening.driver;
    const struct desktop *real = driver_services(driver)->desktop;
    struct desktop windows = *real;
    windows.asks_about_firewall = true;
    windows.open_link = note_link;
    driver_services(driver)->desktop = &windows;
    const struct visit_request request =
        visit_request_make(driver_services(driver), DEVICE_CURSOR_KEYS);
    struct scene *command = online_flow_open(driver_services(driver), &request, &(struct error){0});
    assert_int_equal(simulated_link_endpoints(driver_link(driver)), 0);
    command->type->destroy(command);
    driver_choose(driver, 0, "host-pong");
    assert_sees(driver, "Windows is about to ask");
    assert_int_equal(simulated_link_endpoints(driver_link(driver)), 0);
    driver_choose(driver, 0, "ok");
    assert_scene(driver, "lobby");
    driver_choose(driver, 0, "leave");

    ensemble_start_relay(evening.ensemble);
    const struct code *code = &evening_open_game(&evening, "Ann")->state->reach.code;
    evening.ensemble->conditions->loss_percent = 100;
    evening_paste_code(&evening, "join", code);
    assert_scene(driver, "online waiting");
    evening_run_to_scene(&evening, "dialog");
    assert_sees(driver, "UDP");
    driver_choose(driver, 0, "browser");
    assert_string_equal(opened.text, code_link(code).text);
    assert_scene(driver, "online");
    driver_services(driver)->desktop = real;
    evening_end(&evening);
}

TEST(a_message_becomes_a_sentence_in_any_script)
{
    assert_string_equal(error_sentence("хост пішов").message, "Хост пішов.");
}

TEST(the_party_has_this_sides_seats_and_the_other_side_learns_their_colours)
{
    struct evening evening = evening_begin_as("Ann", 2);
    struct driver *driver = evening.driver;
    driver_choose(driver, 0, "party");
    driver_tap(driver, 0, "righttrigger");
    driver_tap(driver, 1, "a y a lefttrigger rightshoulder");
    driver_choose(driver, 0, "done");
    driver_choose(driver, 0, "online");
    struct code code;
    const struct online_terms *terms = &evening_start_match(&evening, &code)->state->terms;
    assert_int_equal(terms->setup.seat_count, SIM_MAX_SEATS);
    assert_string_equal(terms->seats[0].name, "");
    assert_string_equal(terms->seats[0].character, "/red");
    assert_string_equal(terms->seats[2].name, "Ann");
    assert_string_equal(terms->seats[2].character, "nipper/white");
    evening_end(&evening);
}

TEST(a_third_member_does_not_take_the_partners_seat)
{
    struct evening evening = evening_begin_as("Ann", 3);
    struct party *party = driver_services(evening.driver)->party;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_FIRST_PAD + 3; pad++) {
        party_join(party, pad);
    }
    driver_choose(evening.driver, 0, "online");
    driver_choose(evening.driver, 0, "host-volleyring");
    evening_run(&evening, RATE);
    driver_tap(evening.driver, 2, "a");
    evening_run(&evening, RATE);
    assert_sees(evening.driver, "Play alone");
    assert_lacks(driver_text(evening.driver), "Pad 3");
    evening_end(&evening);
}

TEST(a_partner_whose_pad_has_the_usual_name_is_the_only_one_with_it)
{
    struct evening evening = evening_begin_as("Ann", 2);
    party_set_name(driver_services(evening.driver)->party, DEVICE_FIRST_PAD + 1, 1);
    driver_choose(evening.driver, 0, "online");
    driver_choose(evening.driver, 0, "host-volleyring");
    evening_run(&evening, RATE);
    driver_tap(evening.driver, 1, "a");
    evening_run(&evening, RATE);
    assert_sees(evening.driver, "Ann\nPad 2");
    assert_lacks(driver_text(evening.driver), "Ann\nPad 1");
    evening_end(&evening);
}

TEST(surprise_me_draws_for_each_match_of_a_series_and_the_count_names_the_draw)
{
    struct evening evening = evening_begin("pong", 1, "[pong]\npoints = 3\nsurprise = on\n");
    driver_choose(evening.driver, 0, "host-pong");
    const struct code code = evening_copy_code(&evening);
    struct member *guest = evening_arrive(&evening, "Bo", &code, false);
    const struct sim *sim = evening.ensemble->sim;
    uint16_t before = 0;
    for (int match = 1; match <= 3; match++) {
        driver_choose(evening.driver, 0, match == 1 ? "ready" : "rematch");
        evening_run(&evening, RATE);
        assert_int_equal(guest->rounds, match);
        const struct sim_setup *setup = &guest->runner->recording->setup;
        assert_true(variants_on(sim, setup) != 0 && variants_on(sim, setup) != before);
        assert_int_equal(strstr(driver_text(evening.driver), "Bricks") != NULL,
                         variants_include(sim, setup, "bricks=on"));
        assert_int_equal(strstr(driver_text(evening.driver), "Two balls") != NULL,
                         variants_include(sim, setup, "balls=2"));
        before = variants_on(sim, setup);
        evening_run_to_scene(&evening, "clips");
        online_set_ready(guest->online, true); /* As early as a person can be. */
        evening_run_to_results(&evening);
        assert_saved_the_match_of(&evening, guest);
    }
    evening_end(&evening);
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
        cmocka_unit_test(a_partner_in_pong_has_a_side_wall_and_moves_up_and_down),
        cmocka_unit_test(a_name_has_one_seat_online_and_keeps_the_character_that_it_took_there),
        cmocka_unit_test(a_rooms_code_is_shown_and_can_be_picked_out_by_pad),
        cmocka_unit_test(a_pasted_code_watches_a_match_under_way_and_then_its_rematch),
        cmocka_unit_test(a_host_who_cannot_be_reached_is_explained),
        cmocka_unit_test(a_match_is_hosted_and_joined_by_touch_alone_at_390x844),
        cmocka_unit_test(a_match_is_hosted_and_joined_by_pad_alone_at_1920x1080),
        cmocka_unit_test(
            a_slow_name_holds_up_no_frame_nor_a_guest_at_home_and_each_of_its_addresses_is_tried),
        cmocka_unit_test(names_that_have_no_address_are_explained_and_hosting_goes_on),
        cmocka_unit_test(a_link_is_not_promised_to_browsers_that_cannot_open_it),
        cmocka_unit_test(a_failed_join_keeps_its_link_and_can_be_tried_again),
        cmocka_unit_test(
            a_link_from_outside_leads_to_the_lobby_and_to_watching_if_the_seat_is_taken),
        cmocka_unit_test(
            the_firewall_is_explained_once_and_first_and_a_blocked_link_opens_in_a_browser),
        cmocka_unit_test(a_message_becomes_a_sentence_in_any_script),
        cmocka_unit_test(the_party_has_this_sides_seats_and_the_other_side_learns_their_colours),
        cmocka_unit_test(a_third_member_does_not_take_the_partners_seat),
        cmocka_unit_test(a_partner_whose_pad_has_the_usual_name_is_the_only_one_with_it),
        cmocka_unit_test(surprise_me_draws_for_each_match_of_a_series_and_the_count_names_the_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
