/* Reaching a host, and staying in touch, over networks that change. The relay is 192.0.2.1, the
 * host 192.0.2.2 and the first guest 192.0.2.3. */
#include "core/online/ensemble.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

enum { RELAY = 1, HOST = 2, GUEST = 3 };

struct weather {
    bool no_direct;
    bool no_relay;
    uint8_t deaf_to;        /* Nothing direct from this machine arrives. */
    size_t charged_to_host; /* By the relay, in bytes. */
};

static bool blow(void *context, const struct address *from, const struct address *to,
                 struct datagram *datagram)
{
    struct weather *weather = context;
    if (from->bytes[3] == HOST && to->bytes[3] == RELAY) {
        weather->charged_to_host += datagram->size - PACKET_CARRY_HEADER + RELAY_PACKET_OVERHEAD;
    }
    return from->bytes[3] == RELAY || to->bytes[3] == RELAY
               ? !weather->no_relay
               : !weather->no_direct && from->bytes[3] != weather->deaf_to;
}

static struct ensemble *unhosted(struct weather *weather)
{
    struct ensemble *ensemble = ensemble_new("volleyring", 3);
    *ensemble->conditions = (struct simulated_conditions){
        .delay_ms = 30, .jitter_ms = 5, .loss_percent = 1, .filter = blow, .context = weather};
    ensemble_start_relay(ensemble);
    ensemble_add(ensemble, "Ann", SIM_HARD, 0);
    return ensemble;
}

static struct member *open_game(struct ensemble *ensemble)
{
    ensemble_host(ensemble, &ensemble->members[0]);
    ensemble_run(ensemble, 2000);
    return &ensemble->members[0];
}

/* With nothing set, and only the text of the link. */
static struct member *follow_link(struct ensemble *ensemble, bool watching)
{
    struct member *guest = ensemble_add(ensemble, "Bo", SIM_EASY, 0);
    struct code code;
    struct error error;
    guest->options.relay[0] = '\0';
    assert_true(code_parse(code_link(&ensemble->members[0].state->reach.code).text, &code, &error));
    ensemble_join(guest, &code, watching);
    return guest;
}

static struct ensemble *playing(struct weather *weather)
{
    struct ensemble *ensemble = unhosted(weather);
    open_game(ensemble);
    const struct member *guest = follow_link(ensemble, false);
    ensemble_run(ensemble, 6000);
    assert_int_equal(guest->state->phase, ONLINE_PLAYING);
    assert_int_equal(guest->state->link.relayed, weather->no_direct);
    return ensemble;
}

static void assert_goes_on(struct ensemble *ensemble, bool relayed)
{
    const struct member *host = &ensemble->members[0];
    const struct member *guest = &ensemble->members[1];
    ensemble_run(ensemble, 5000);
    assert_non_null(guest->runner);
    const uint32_t tick = guest->runner->tick;
    ensemble_run(ensemble, 1000);
    assert_in_range(guest->runner->tick - tick, 50, 70);
    assert_int_equal(guest->state->link.relayed, relayed);
    assert_int_equal(host->state->link.relayed, relayed);
}

static void assert_ends_alike(struct ensemble *ensemble)
{
    assert_true(ensemble_finish(ensemble, 1200));
    for (int i = 1; i < ensemble->count; i++) {
        assert_int_equal(ensemble->members[i].state->ending, ONLINE_FINISHED);
        assert_true(ensemble_same_replay(&ensemble->members[0], &ensemble->members[i]));
    }
    ensemble_free(ensemble);
}

TEST(a_match_moves_to_the_relay_while_its_path_fails_in_either_direction)
{
    for (int deaf_to = HOST; deaf_to <= GUEST; deaf_to++) {
        struct weather weather = {0};
        struct ensemble *ensemble = playing(&weather);
        weather.deaf_to = (uint8_t)deaf_to;
        assert_goes_on(ensemble, true);
        weather.deaf_to = 0;
        ensemble_run(ensemble, 20000);
        assert_goes_on(ensemble, false);
        assert_ends_alike(ensemble);
    }
}

TEST(a_match_goes_on_when_either_address_changes)
{
    for (int kind = 0; kind < 4; kind++) {
        struct weather weather = {.no_direct = kind >= 2};
        struct ensemble *ensemble = playing(&weather);
        simulated_renumber(ensemble->members[kind % 2].options.network);
        assert_goes_on(ensemble, weather.no_direct);
        assert_ends_alike(ensemble);
    }
}

TEST(a_carried_match_and_its_room_outlive_the_relay)
{
    struct weather weather = {.no_direct = true};
    struct ensemble *ensemble = playing(&weather);
    const struct reach *reach = &ensemble->members[0].state->reach;
    const struct code room = code_of_room(reach->letters);
    const struct code_text link = code_link(&reach->code);
    follow_link(ensemble, true);
    for (int down = 0; down <= 6000; down += 3000) {
        weather.no_relay = true;
        ensemble_run(ensemble, down);
        weather.no_relay = false;
        ensemble_restart_relay(ensemble);
        assert_goes_on(ensemble, true);
        assert_string_equal(reach->letters, room.room.letters);
        assert_string_equal(code_link(&reach->code).text, link.text);
    }
    assert_ends_alike(ensemble);
}

TEST(a_guest_gets_in_although_its_quickest_path_works_only_towards_the_host)
{
    struct ensemble *ensemble = unhosted(&(struct weather){.deaf_to = HOST});
    open_game(ensemble);
    follow_link(ensemble, false);
    assert_goes_on(ensemble, true);
    ensemble_free(ensemble);
}

TEST(a_guest_gets_in_although_its_address_changes_during_the_handshake)
{
    for (int moment = 50; moment < 700; moment += 100) {
        struct ensemble *ensemble = unhosted(&(struct weather){0});
        ensemble->conditions->delay_ms = 150;
        open_game(ensemble)->willing = false;
        online_set_ready(ensemble->members[0].online, false);
        const struct member *guest = follow_link(ensemble, false);
        ensemble_run(ensemble, moment);
        simulated_renumber(guest->options.network);
        ensemble_run(ensemble, 3000);
        assert_int_equal(guest->state->phase, ONLINE_LOBBY);
        ensemble_free(ensemble);
    }
}

/* The round trip is 300 to 800 ms. The changes begin with the handshake. */
TEST(three_play_on_over_a_bad_line_while_addresses_change_and_the_relay_restarts)
{
    for (uint64_t seed = 0; seed < 16; seed++) {
        struct weather weather = {.no_direct = seed % 2};
        struct ensemble *ensemble = unhosted(&weather);
        struct rng rng = rng_make(seed, 1);
        ensemble->conditions->delay_ms = rng_range(&rng, 75, 200) * (weather.no_direct ? 1 : 2);
        ensemble->conditions->loss_percent = rng_range(&rng, 0, 25);
        ensemble->conditions->reorder_percent = 10;
        open_game(ensemble);
        ensemble_run(ensemble, 3000);
        follow_link(ensemble, false);
        follow_link(ensemble, true);
        for (int change = 0; change < 4; change++) {
            ensemble_run(ensemble, rng_range(&rng, 0, 2000 * (change + 1)));
            const int who = rng_range(&rng, 0, ensemble->count);
            if (who == ensemble->count) {
                ensemble_restart_relay(ensemble);
            } else {
                simulated_renumber(ensemble->members[who].options.network);
            }
        }
        ensemble_run(ensemble, 12000);
        for (int i = 0; i < ensemble->count; i++) {
            assert_int_equal(ensemble->members[i].state->phase, ONLINE_PLAYING);
        }
        ensemble_free(ensemble);
    }
}

TEST(a_match_with_no_relay_follows_a_host_whose_address_changes)
{
    struct ensemble *ensemble = unhosted(&(struct weather){0});
    ensemble->members[0].options.relay[0] = '\0';
    const struct member *host = open_game(ensemble);
    follow_link(ensemble, false);
    assert_goes_on(ensemble, false);
    for (int i = 0; i < 2; i++) {
        simulated_renumber(host->options.network);
        assert_goes_on(ensemble, false);
    }
    assert_ends_alike(ensemble);
}

static void assert_host_keeps_within_its_share(struct ensemble *ensemble, struct weather *weather)
{
    weather->charged_to_host = 0;
    ensemble_run(ensemble, 2000);
    assert_in_range(weather->charged_to_host / 2, 1, RELAY_BYTES_A_SECOND * 2 / 3);
}

TEST(watchers_who_come_late_or_sleep_leave_the_players_their_share_of_the_relay)
{
    struct weather weather = {.no_direct = true};
    struct ensemble *ensemble = unhosted(&weather);
    struct member *host = &ensemble->members[0];
    host->options.side.players[host->options.side.count++] = online_player_make(SIM_PERSON, "", "");
    host->mashing = true;
    open_game(ensemble);
    follow_link(ensemble, false);
    ensemble_run(ensemble, 60000);
    for (int i = 0; i < ONLINE_MAX_WATCHERS; i++) {
        follow_link(ensemble, true);
    }
    ensemble_run(ensemble, 600);
    assert_host_keeps_within_its_share(ensemble, &weather);
    ensemble_run(ensemble, 8000);
    for (int i = 2; i < ensemble->count; i++) {
        assert_in_range(host->runner->tick - ensemble->members[i].runner->tick, 0, 120);
        online_set_away(ensemble->members[i].online, true);
        ensemble_run(ensemble, 300);
        ensemble->members[i].frozen = true;
    }
    ensemble_run(ensemble, 15000);
    assert_host_keeps_within_its_share(ensemble, &weather);
    assert_int_equal(host->state->phase, ONLINE_PLAYING);
    ensemble_free(ensemble);
}

TEST(a_guest_whose_program_has_died_in_the_lobby_gets_the_seat_again)
{
    struct ensemble *ensemble = unhosted(&(struct weather){0});
    ensemble->members[0].willing = false;
    open_game(ensemble);
    struct member *first = follow_link(ensemble, false);
    ensemble_run(ensemble, 1000);
    first->frozen = true;
    ensemble_run(ensemble, 3000);
    struct member *again = follow_link(ensemble, false);
    ensemble_run(ensemble, 1000);
    assert_int_equal(again->state->phase, ONLINE_LOBBY);

    online_set_away(again->online, true); /* One who has said so is given longer. */
    ensemble_run(ensemble, 300);
    again->frozen = true;
    ensemble_run(ensemble, 3000);
    const struct member *third = follow_link(ensemble, false);
    ensemble_run(ensemble, 1000);
    assert_int_equal(third->state->remedy, ONLINE_WATCH_INSTEAD);
    ensemble_free(ensemble);
}

TEST(a_guest_who_finds_a_relay_that_has_just_come_up_gives_the_host_time_to)
{
    for (int late = 3000; late < 6000; late += 500) {
        struct weather weather = {.no_direct = true, .no_relay = true};
        struct ensemble *ensemble = unhosted(&weather);
        open_game(ensemble);
        ensemble_run(ensemble, 4000);
        const struct member *guest = follow_link(ensemble, false);
        ensemble_run(ensemble, late);
        weather.no_relay = false;
        ensemble_run(ensemble, 5000);
        assert_int_equal(guest->state->phase, ONLINE_PLAYING);
        ensemble_free(ensemble);
    }
}

TEST(a_host_who_has_slept_has_the_same_room)
{
    struct weather weather = {.no_direct = true};
    struct ensemble *ensemble = unhosted(&weather);
    struct member *host = open_game(ensemble);
    const struct code room = code_of_room(host->state->reach.letters);
    host->frozen = true;
    ensemble_run(ensemble, 33000);
    assert_int_equal(relay_totals(ensemble->relay).rooms, 0);
    host->frozen = false;
    ensemble_run(ensemble, 1000);
    struct member *guest = ensemble_add(ensemble, "Bo", SIM_EASY, 0);
    ensemble_join(guest, &room, false);
    ensemble_run(ensemble, 2000);
    assert_int_equal(guest->state->phase, ONLINE_KNOCKING);
    ensemble_free(ensemble);
}

TEST(any_address_that_works_will_do_even_if_another_host_has_one_of_the_rest)
{
    struct weather weather = {.no_relay = true};
    struct ensemble *ensemble = unhosted(&weather);
    struct member *host = &ensemble->members[0];
    struct member *stranger = ensemble_add(ensemble, "Cy", SIM_HARD, 0);
    const struct address decoy = simulated_address(stranger->options.network);
    ensemble_host(ensemble, stranger);
    simulated_add_decoy(host->options.network, &decoy);
    snprintf(host->options.advertise, sizeof host->options.advertise, "203.0.113.1:27615");
    open_game(ensemble);
    assert_int_equal(host->state->reach.code.addresses.count, 3);
    weather.deaf_to = HOST; /* So that the stranger's refusal comes first. */
    const struct member *guest = follow_link(ensemble, false);
    ensemble_run(ensemble, 1000);
    weather.deaf_to = 0;
    ensemble_run(ensemble, 1000);
    assert_int_equal(guest->state->phase, ONLINE_PLAYING);
    assert_true(host->state->has_opponent && !stranger->state->has_opponent);
    ensemble_free(ensemble);
}

TEST(an_unattended_host_needs_the_secret_and_not_only_the_letters)
{
    struct ensemble *ensemble = unhosted(&(struct weather){0});
    ensemble->members[0].options.unattended = true;
    const struct member *host = open_game(ensemble);
    const struct code room = code_of_room(host->state->reach.letters);
    struct member *guesser = ensemble_add(ensemble, "Cy", SIM_EASY, 0);
    ensemble_join(guesser, &room, false);
    ensemble_run(ensemble, 2000);
    assert_contains(guesser->state->problem.message, "ask for its link");
    assert_false(host->state->has_opponent);
    follow_link(ensemble, false);
    ensemble_run(ensemble, 2000);
    assert_true(host->state->has_opponent);
    ensemble_free(ensemble);
}

TEST(watchers_who_have_left_with_or_without_a_word_make_way)
{
    struct weather weather = {.no_direct = true};
    struct ensemble *ensemble = unhosted(&weather);
    open_game(ensemble);
    for (int i = 0; i < PACKET_ROOM_MEMBERS + ONLINE_MAX_WATCHERS; i++) {
        struct member *watcher = follow_link(ensemble, true);
        ensemble_run(ensemble, 1200);
        assert_int_equal(watcher->state->phase, ONLINE_LOBBY);
        watcher->frozen = true;
        if (i % 5 == 0) {
            online_leave(watcher->online);
        }
    }
    ensemble_free(ensemble);
}

TEST(a_side_that_is_away_is_waited_for_and_then_plays_on)
{
    for (int side = 0; side <= 1; side++) {
        struct weather weather = {.no_direct = true};
        struct ensemble *ensemble = playing(&weather);
        struct member *hidden = &ensemble->members[side];
        const struct online_state *other = ensemble->members[1 - side].state;
        online_set_away(hidden->online, true);
        ensemble_run(ensemble, 300);
        assert_true(other->paused[side]);
        hidden->frozen = weather.no_relay = true;
        ensemble_run(ensemble, 120000);
        assert_true(other->phase == ONLINE_PLAYING && other->link.away);
        hidden->frozen = false;
        online_set_away(hidden->online, false);
        ensemble_run(ensemble, 1000); /* Its connection takes a moment. */
        weather.no_relay = false;
        ensemble_run(ensemble, 2000);
        assert_goes_on(ensemble, true);

        online_set_away(hidden->online, true);
        ensemble_run(ensemble, 300);
        hidden->frozen = true;
        ensemble_run(ensemble, ONLINE_LONGEST_ABSENCE / CLOCK_MILLISECOND + 1000);
        assert_int_equal(other->ending, ONLINE_LOST);
        ensemble_free(ensemble);
    }
}

TEST(a_browsers_link_names_its_page_and_leads_a_native_guest_to_the_relay)
{
    struct ensemble *ensemble = unhosted(&(struct weather){.no_direct = true});
    struct member *host = &ensemble->members[0];
    host->options.relay[0] = '\0';
    host->options.network->page = "https://192.0.2.1:8443/play/";
    simulated_divert(host->options.network, &ensemble->relay_address);
    const struct reach *reach = &open_game(ensemble)->state->reach;
    assert_contains(code_link(&reach->code).text, "https://192.0.2.1:8443/play/#join=");
    assert_string_equal(reach->code.relay, "192.0.2.1:27616");
    assert_int_equal(reach->code.addresses.count, 0);
    assert_int_equal(reach->extent, REACH_ANYWHERE);
    follow_link(ensemble, false);
    assert_ends_alike(ensemble);
}

TEST(who_can_open_the_page_is_told_apart_from_who_can_get_in)
{
    static const struct {
        const char *relay;
        const char *url;
        const char *relay_in_code;
        enum reach_extent extent;
        enum reach_extent browsers;
    } cases[] = {
        {"192.0.2.1:1", NULL, "192.0.2.1:1", REACH_ANYWHERE, REACH_ANYWHERE},
        {"192.0.2.1:1", "http://pi.lan/", "192.0.2.1:1", REACH_ANYWHERE, REACH_THIS_HOME},
        {"127.0.0.1:1", NULL, "127.0.0.1:1", REACH_UNCHECKED, REACH_THIS_MACHINE},
        {"127.0.0.1:1", "https://a.test/", "a.test:27616", REACH_ANYWHERE, REACH_ANYWHERE},
        {"10.0.0.1:1", NULL, "10.0.0.1:1", REACH_UNCHECKED, REACH_THIS_HOME},
        {"10.0.0.1:1", "http://localhost/", "10.0.0.1:1", REACH_UNCHECKED, REACH_THIS_MACHINE},
        {"[2001:db8::1]:1", NULL, "[2001:db8::1]:1", REACH_UNCHECKED, REACH_IPV6},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ensemble *ensemble = unhosted(&(struct weather){0});
        struct member *host = &ensemble->members[0];
        ensemble->relay_url = cases[i].url;
        ensemble_restart_relay(ensemble);
        snprintf(host->options.relay, sizeof host->options.relay, "%s", cases[i].relay);
        simulated_divert(host->options.network, &ensemble->relay_address);
        const struct reach *reach = &open_game(ensemble)->state->reach;
        assert_string_equal(reach->code.relay, cases[i].relay_in_code);
        assert_int_equal(reach->extent, cases[i].extent);
        assert_int_equal(reach->browsers, cases[i].browsers);
        ensemble_free(ensemble);
    }
}

TEST(where_nothing_answers_a_link_with_a_page_is_offered_to_a_browser)
{
    struct weather weather = {0};
    struct ensemble *ensemble = unhosted(&weather);
    const struct member *host = open_game(ensemble);
    assert_contains(code_link(&host->state->reach.code).text, "http://192.0.2.1:8080/#join=");
    weather = (struct weather){.no_direct = true, .no_relay = true};
    const struct member *blocked = follow_link(ensemble, false);
    ensemble_run(ensemble, 9000);
    assert_int_equal(blocked->state->remedy, ONLINE_USE_A_BROWSER);
    assert_contains(blocked->state->problem.message, "UDP");

    struct member *far = ensemble_add(ensemble, "Cy", SIM_EASY, 0);
    snprintf(far->options.relay, sizeof far->options.relay, "192.168.1.5:27616");
    ensemble_join(far, &host->state->reach.code, false);
    ensemble_run(ensemble, 9000);
    assert_int_equal(far->state->remedy, ONLINE_TRY_AGAIN);
    assert_contains(far->state->problem.message, "another home");

    weather = (struct weather){0};
    ensemble_run(ensemble, 3000);
    online_leave(host->online);
    const struct member *late = follow_link(ensemble, false);
    ensemble_run(ensemble, 4000);
    assert_int_equal(late->state->remedy, ONLINE_TRY_AGAIN);
    assert_contains(late->state->problem.message, "not open any more");
    ensemble_free(ensemble);
}

struct port_map {
    struct port_map_status status;
    int opened;
    int closed;
};

static struct port_map router;

static struct port_map *open_map(const struct address *inside)
{
    assert_int_equal(inside->port, ONLINE_DEFAULT_PORT);
    router.opened++;
    return &router;
}

static struct port_map_status update_map(struct port_map *map)
{
    return map->status;
}

static void close_map(struct port_map *map)
{
    map->closed++;
}

TEST(a_routers_port_is_in_the_code_for_as_long_as_the_host_has_it)
{
    static const struct port_mapper mapper = {open_map, update_map, close_map};
    for (int spared = 1; spared >= 0; spared--) {
        struct ensemble *ensemble = unhosted(&(struct weather){0});
        struct member *host = &ensemble->members[0];
        router = (struct port_map){.status.state = PORT_MAP_ASKING};
        host->options.relay[0] = '\0';
        host->options.network->mapper = &mapper;
        host->options.spares_router = spared;
        const struct reach *reach = &open_game(ensemble)->state->reach;
        assert_int_equal(reach->is_complete, spared);
        router.status =
            (struct port_map_status){PORT_MAP_OPEN, {ADDRESS_IPV4, {203, 0, 113, 1}, .port = 9}};
        ensemble_run(ensemble, 100);
        assert_true(reach->is_complete);
        assert_int_equal(address_list_has(&reach->code.addresses, &router.status.outside), !spared);
        assert_int_equal(reach->extent, spared ? REACH_UNCHECKED : REACH_ANYWHERE);
        assert_int_equal(router.closed, 0);
        ensemble_free(ensemble);
        assert_true(router.opened == !spared && router.closed == !spared);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_moves_to_the_relay_while_its_path_fails_in_either_direction),
        cmocka_unit_test(a_match_goes_on_when_either_address_changes),
        cmocka_unit_test(a_carried_match_and_its_room_outlive_the_relay),
        cmocka_unit_test(a_guest_gets_in_although_its_quickest_path_works_only_towards_the_host),
        cmocka_unit_test(a_guest_gets_in_although_its_address_changes_during_the_handshake),
        cmocka_unit_test(
            three_play_on_over_a_bad_line_while_addresses_change_and_the_relay_restarts),
        cmocka_unit_test(a_match_with_no_relay_follows_a_host_whose_address_changes),
        cmocka_unit_test(
            watchers_who_come_late_or_sleep_leave_the_players_their_share_of_the_relay),
        cmocka_unit_test(a_guest_whose_program_has_died_in_the_lobby_gets_the_seat_again),
        cmocka_unit_test(a_guest_who_finds_a_relay_that_has_just_come_up_gives_the_host_time_to),
        cmocka_unit_test(a_host_who_has_slept_has_the_same_room),
        cmocka_unit_test(any_address_that_works_will_do_even_if_another_host_has_one_of_the_rest),
        cmocka_unit_test(an_unattended_host_needs_the_secret_and_not_only_the_letters),
        cmocka_unit_test(watchers_who_have_left_with_or_without_a_word_make_way),
        cmocka_unit_test(a_side_that_is_away_is_waited_for_and_then_plays_on),
        cmocka_unit_test(a_browsers_link_names_its_page_and_leads_a_native_guest_to_the_relay),
        cmocka_unit_test(who_can_open_the_page_is_told_apart_from_who_can_get_in),
        cmocka_unit_test(where_nothing_answers_a_link_with_a_page_is_offered_to_a_browser),
        cmocka_unit_test(a_routers_port_is_in_the_code_for_as_long_as_the_host_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
