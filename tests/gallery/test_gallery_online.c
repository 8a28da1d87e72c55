#include "arcade/evening.h"
#include "gallery/gallery.h"

enum { RATE = SCENE_TICK_RATE };

static const char longest_name[] = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";

static struct code without_secret(struct code code)
{
    return (struct code){.addresses = code.addresses};
}

TEST(the_menu_and_a_relay_with_a_long_name)
{
    struct evening evening = evening_begin(
        "pong", 1, "[online]\nrelay = the-relay-of-a-friend-of-a-friend.somewhere.test:27616\n");
    struct driver *driver = evening.driver;
    ensemble_start_relay(evening.ensemble);
    evening_run(&evening, RATE);
    gallery_shot(driver, "online", NULL);
    driver_select(driver, 0, "relay");
    gallery_shot(driver, "online", "relay");
    evening_hold_names(&evening);
    driver_choose(driver, 0, "host-pong");
    gallery_shot(driver, "lobby", "asking");
    evening_release_names();
    evening_run_until(&evening, "http://");
    gallery_shot(driver, "lobby", "room");
    driver_choose(driver, 0, "show-qr");
    gallery_shot(driver, "qr code", NULL);
    driver_choose(driver, 0, "back");
    evening.ensemble->conditions->loss_percent = 100;
    evening_run(&evening, 9 * RATE);
    gallery_shot(driver, "lobby", "no-relay");
    evening_end(&evening);
}

TEST(hosting_a_match_to_its_end)
{
    struct evening evening = evening_begin_as("Łukasz", 1);
    struct driver *driver = evening.driver;
    driver_choose(driver, 0, "online");
    driver_choose(driver, 0, "host-volleyring");
    gallery_shot(driver, "lobby", "empty");
    const struct code code = evening_copy_code(&evening);
    const struct code open = without_secret(code);
    struct member *guest = evening_arrive(&evening, "山田", &code, false);
    evening_arrive(&evening, "Νίκος", &code, true);
    evening_run(&evening, 8 * RATE);
    gallery_shot(driver, "lobby", "full");
    evening_arrive(&evening, longest_name, &open, true);
    gallery_shot(driver, "lobby", "knock");
    driver_choose(driver, 0, "answer");
    gallery_shot(driver, "dialog", "door");
    driver_choose(driver, 0, "back");
    driver_choose(driver, 0, "ready");
    evening_run(&evening, 5 * RATE);
    online_set_paused(guest->online, true);
    evening_run(&evening, RATE);
    gallery_shot(driver, "play", "online");
    driver_choose(driver, 0, "answer");
    driver_choose(driver, 0, "turn-away");
    online_set_paused(guest->online, false);
    evening_run_to_results(&evening);
    online_set_ready(guest->online, true);
    evening_run(&evening, RATE);
    gallery_shot(driver, "results", "online");
    driver_choose(driver, 0, "rematch");
    evening_run(&evening, 5 * RATE);
    evening.ensemble->conditions->loss_percent = 100;
    evening_run(&evening, 3 * RATE);
    gallery_shot(driver, "play", "online-gap");
    evening_run_to_scene(&evening, "stopped match");
    gallery_shot(driver, "stopped match", NULL);
    evening_run(&evening, 1);
    gallery_shot(driver, "dialog", "online-lost");
    evening_end(&evening);
}

TEST(joining_a_game_nearby_for_doubles)
{
    struct evening evening = evening_begin_as("WWWWWWWWWWWWWWW", 2);
    struct driver *driver = evening.driver;
    driver_choose(driver, 0, "online");
    driver_choose(driver, 0, "nearby");
    gallery_shot(driver, "games nearby", "empty");
    struct member *host = evening_open_game(&evening, "Олена");
    evening_open_game(&evening, longest_name);
    evening_arrive(&evening, "J", &evening_open_game(&evening, "민준")->state->reach.code, false);
    evening_run(&evening, 2 * RATE);
    gallery_shot(driver, "games nearby", "some");
    driver_choose(driver, 0, "games-0");
    gallery_shot(driver, "online waiting", "reaching");
    evening_run(&evening, RATE);
    gallery_shot(driver, "online waiting", "knocking");
    online_answer_knock(host->online, host->state->knock.id, true);
    evening_run_to_scene(&evening, "lobby");
    driver_tap(driver, 1, "a");
    evening_run(&evening, 2 * RATE);
    gallery_shot(driver, "lobby", "doubles");
    evening_end(&evening);
}

TEST(a_link_that_changes_and_one_that_udp_cannot_follow)
{
    struct evening evening = evening_begin("pong", 1, "[online]\nrelay = 192.0.2.2:27616\n");
    struct driver *driver = evening.driver;
    const struct desktop *real = driver_services(driver)->desktop;
    struct desktop windows = *real;
    windows.asks_about_firewall = true;
    driver_services(driver)->desktop = &windows;
    driver_choose(driver, 0, "host-pong");
    gallery_shot(driver, "dialog", "firewall");
    driver_choose(driver, 0, "ok");
    driver_services(driver)->desktop = real;
    evening_run(&evening, 6 * RATE);
    driver_choose(driver, 0, "copy");
    evening.ensemble->relay_url = "http://192.168.1.5:27616/";
    ensemble_start_relay(evening.ensemble);
    evening_run(&evening, 6 * RATE);
    gallery_shot(driver, "lobby", "changed");
    driver_choose(driver, 0, "show-qr");
    gallery_shot(driver, "qr code", "at-home");
    driver_choose(driver, 0, "back");
    driver_choose(driver, 0, "leave");

    const struct code *code = &evening_open_game(&evening, "Ann")->state->reach.code;
    evening.ensemble->conditions->loss_percent = 100;
    evening_paste_code(&evening, "join", code);
    evening_run_to_scene(&evening, "dialog");
    gallery_shot(driver, "dialog", "online-blocked");
    evening_end(&evening);
}

TEST(watching_and_failing_to_join)
{
    struct evening evening = evening_begin("pong", 1, "");
    evening_paste_code(
        &evening, "join",
        &(struct code){.addresses = {{{ADDRESS_IPV4, {192, 168, 1, 9}, .port = 27615}}, 1}});
    evening_run_to_scene(&evening, "dialog");
    gallery_shot(evening.driver, "dialog", "online-unreachable");
    driver_choose(evening.driver, 0, "ok");
    evening_paste_code(&evening, "watch", &evening_open_game(&evening, "Şule")->state->reach.code);
    evening_run_to_scene(&evening, "lobby");
    gallery_shot(evening.driver, "lobby", "watcher");
    evening_end(&evening);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(the_menu_and_a_relay_with_a_long_name),
        cmocka_unit_test(hosting_a_match_to_its_end),
        cmocka_unit_test(joining_a_game_nearby_for_doubles),
        cmocka_unit_test(a_link_that_changes_and_one_that_udp_cannot_follow),
        cmocka_unit_test(watching_and_failing_to_join),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
