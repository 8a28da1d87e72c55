#include "core/net/listing.h"
#include "core/net/room.h"
#include "core/online/ensemble.h"
#include "support/testing.h"

#include <string.h>

static struct ensemble *hosted(bool with_relay)
{
    struct ensemble *ensemble = ensemble_new("pong", 3);
    ensemble->conditions->delay_ms = 30;
    if (with_relay) {
        ensemble_start_relay(ensemble);
    }
    ensemble_host(ensemble, ensemble_add(ensemble, "Ann", SIM_PERSON, 0));
    ensemble_run(ensemble, 1000);
    return ensemble;
}

static struct member *try_code(struct ensemble *ensemble, struct code code, int milliseconds)
{
    struct member *guest = ensemble_add(ensemble, "Bo", SIM_EASY, 0);
    ensemble_join(guest, &code, false);
    ensemble_run(ensemble, milliseconds);
    return guest;
}

static void assert_refused(const struct member *guest, const char *why)
{
    assert_int_equal(guest->state->phase, ONLINE_CLOSED);
    assert_contains(guest->state->problem.message, why);
    assert_null(guest->runner);
}

TEST(the_secret_lets_one_opponent_in_and_a_wrong_one_nobody)
{
    struct ensemble *ensemble = hosted(false);
    const struct online_state *host = ensemble->members[0].state;
    struct code wrong = host->reach.code;
    wrong.secret.bytes[0] ^= 1;
    assert_refused(try_code(ensemble, wrong, 1000), "does not know this code");
    assert_false(host->has_opponent || host->has_knock);
    assert_int_equal(try_code(ensemble, host->reach.code, 1000)->state->phase, ONLINE_PLAYING);
    assert_refused(try_code(ensemble, host->reach.code, 1000), "already has an opponent");
    ensemble_free(ensemble);
}

TEST(a_listed_game_is_found_and_entered_only_by_the_hosts_press)
{
    struct ensemble *ensemble = hosted(false);
    struct member *host = &ensemble->members[0];
    struct error error;
    struct listing *listing = listing_open(simulated_link_add_machine(ensemble->link, 0), &error);
    ensemble_run(ensemble, 1500);
    listing_update(listing);
    assert_int_equal(listing->count, 1);
    const struct listing_game *game = &listing->games[0];
    assert_string_equal(game->announcement.name, "Ann");
    assert_string_equal(game->announcement.game, "pong");
    assert_true(game->announcement.can_play);

    const struct member *declined =
        try_code(ensemble, (struct code){.addresses = game->addresses}, 20000);
    assert_int_equal(declined->state->phase, ONLINE_KNOCKING);
    assert_null(declined->state->sim);
    assert_true(host->state->has_knock && !host->state->has_opponent);
    assert_string_equal(host->state->knock.name, "Bo");
    assert_int_equal(host->state->knock.check, declined->state->check);
    online_answer_knock(host->online, host->state->knock.id, false);
    const struct member *admitted =
        try_code(ensemble, (struct code){.addresses = game->addresses}, 1000);
    assert_refused(declined, "has not let you in");
    online_answer_knock(host->online, host->state->knock.id, true);
    ensemble_run(ensemble, 1500);
    assert_int_equal(admitted->state->phase, ONLINE_PLAYING);
    listing_update(listing);
    assert_true(!game->announcement.can_play && game->announcement.can_watch);

    online_leave(host->online);
    ensemble_run(ensemble, 100);
    listing_update(listing);
    ensemble_run(ensemble, 5000);
    listing_update(listing);
    assert_int_equal(listing->count, 0);
    listing_close(listing);
    ensemble_free(ensemble);
}

TEST(those_who_knock_cannot_keep_out_one_with_the_secret)
{
    struct ensemble *ensemble = hosted(false);
    const struct code code = ensemble->members[0].state->reach.code;
    for (int i = 0; i < 3; i++) {
        try_code(ensemble, (struct code){.addresses = code.addresses}, 500);
    }
    assert_refused(try_code(ensemble, (struct code){.addresses = code.addresses}, 1000),
                   "others are waiting");
    assert_int_equal(try_code(ensemble, code, 1000)->state->phase, ONLINE_PLAYING);
    ensemble_free(ensemble);
}

static void flood(bool knows_letters)
{
    struct ensemble *ensemble = hosted(knows_letters);
    const struct code code = ensemble->members[0].state->reach.code;
    const struct cipher_secret secret =
        code_of_room(ensemble->members[0].state->reach.letters).secret;
    struct error error;
    struct endpoint *noisy = network_open(simulated_link_add_machine(ensemble->link, 0),
                                          &(struct address){0}, false, &error);
    const struct member *guest = try_code(ensemble, code, 0);
    struct datagram sent;
    for (uint32_t i = 0; i < 4000; i++) {
        struct packet hello = {.kind = PACKET_HELLO, .connection = i, .protocol = PACKET_PROTOCOL};
        memcpy(hello.key, &i, sizeof i);
        cipher_tag(&secret, hello.key, sizeof hello.key, hello.tag);
        packet_encode(&hello, &sent);
        endpoint_send(noisy, &code.addresses.of[0], &sent);
        ensemble_run(ensemble, i % 4 == 0);
    }
    assert_int_equal(guest->state->phase, ONLINE_PLAYING);
    int answers = 0;
    struct address from;
    for (struct datagram answer; endpoint_receive(noisy, &from, &answer); answers++) {
        assert_true(answer.size <= sent.size);
    }
    assert_in_range(answers, 1, 20);
    endpoint_close(noisy);
    ensemble_free(ensemble);
}

TEST(a_flood_of_hellos_gets_few_answers_and_none_longer_than_itself)
{
    flood(false);
    flood(true);
}

/* It has the relay name a port inside the player's home, and counts what is sent there. */
static bool mislead(void *context, const struct address *from, const struct address *to,
                    struct datagram *datagram)
{
    struct packet packet;
    (void)from;
    *(int *)context += address_scope(to) != ADDRESS_PUBLIC;
    if (packet_decode(datagram->bytes, datagram->size, &packet) &&
        (packet.kind == PACKET_INTRODUCTION || packet.kind == PACKET_PLACE)) {
        packet.address = (struct address){ADDRESS_IPV4, {192, 168, 1, 1}, .port = 53};
        packet_encode(&packet, datagram);
    }
    return true;
}

TEST(neither_a_public_relay_nor_a_strangers_punch_makes_a_player_send_elsewhere)
{
    struct ensemble *ensemble = hosted(true);
    int misled = 0;
    ensemble->conditions->filter = mislead;
    ensemble->conditions->context = &misled;
    struct member *guest = ensemble_add(ensemble, "Bo", SIM_EASY, 0);
    guest->options.bind = simulated_address(guest->options.network);
    guest->options.bind.port = 9;
    ensemble_join(guest, &ensemble->members[0].state->reach.code, false);
    struct error error;
    struct endpoint *stranger = network_open(simulated_link_add_machine(ensemble->link, 0),
                                             &(struct address){0}, false, &error);
    for (int i = 0; i < 20; i++) {
        packet_send(stranger, &guest->options.bind, &(struct packet){.kind = PACKET_PUNCH});
        ensemble_run(ensemble, 100);
    }
    assert_int_equal(guest->state->phase, ONLINE_PLAYING);
    assert_int_equal(misled, 0);
    assert_false(endpoint_receive(stranger, &(struct address){0}, &(struct datagram){0}));
    endpoint_close(stranger);
    ensemble_free(ensemble);
}

TEST(an_unattended_host_is_not_listed_and_hears_no_knock)
{
    struct ensemble *ensemble = ensemble_new("pong", 3);
    struct member *host = ensemble_add(ensemble, "", SIM_EASY, 0);
    struct error error;
    struct listing *listing = listing_open(simulated_link_add_machine(ensemble->link, 0), &error);
    host->options.unattended = true;
    ensemble_host(ensemble, host);
    assert_refused(
        try_code(ensemble, (struct code){.addresses = host->state->reach.code.addresses}, 3000),
        "does not know this code");
    listing_update(listing);
    assert_int_equal(listing->count, 0);
    listing_close(listing);
    ensemble_free(ensemble);
}

static bool age_the_guest(void *context, const struct address *from, const struct address *to,
                          struct datagram *datagram)
{
    (void)from;
    (void)to;
    struct packet packet;
    if (packet_decode(datagram->bytes, datagram->size, &packet) &&
        packet.kind == *(enum packet_kind *)context) {
        packet.protocol++;
        packet_encode(&packet, datagram);
    }
    return true;
}

TEST(another_protocol_is_refused_by_name)
{
    struct ensemble *ensemble = hosted(false);
    enum packet_kind kind = PACKET_HELLO;
    ensemble->conditions->filter = age_the_guest;
    ensemble->conditions->context = &kind;
    assert_refused(try_code(ensemble, ensemble->members[0].state->reach.code, 1000),
                   "host speaks protocol 2");
    kind = PACKET_ASK;
    ensemble_start_relay(ensemble);
    assert_refused(try_code(ensemble, code_of_room("BCDFGH"), 1000), "relay speaks protocol 2");
    ensemble_free(ensemble);
}

TEST(other_rules_are_refused_and_both_sides_hear_why)
{
    struct ensemble *ensemble = hosted(false);
    const struct member *host = &ensemble->members[0];
    struct sim newer = *ensemble->sim;
    newer.rules_version++;
    struct sim richer = *ensemble->sim;
    richer.options = &(struct sim_option){.key = "novelty", .most = 1};
    richer.option_count = 1;
    const struct {
        const struct sim *sim;
        const char *why;
    } cases[] = {{&newer, "the host needs to update"},
                 {&richer, "other options"},
                 {NULL, "which this Ringside does not have"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct member *guest = ensemble_add_guest(ensemble, "Bo", false);
        guest->sim = cases[i].sim;
        ensemble_run(ensemble, 1000);
        assert_refused(guest, cases[i].why);
        assert_contains(host->news, "Bo cannot join: their Ringside has other rules");
        assert_false(host->state->has_opponent);
    }
    ensemble_free(ensemble);
}

TEST(silence_is_explained_by_the_kind_of_address)
{
    static const char *const cases[][2] = {
        {"192.168.1.9", "inside a home network"},
        {"203.0.113.9", "forward UDP port 5000"},
        {"2001:db8::9", "no route"},
        {"127.0.0.1", "on another machine"},
    };
    struct ensemble *ensemble = ensemble_new("pong", 3);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct code code = {.addresses.count = 1};
        assert_true(address_parse(cases[i][0], &code.addresses.of[0]));
        code.addresses.of[0].port = 5000;
        assert_refused(try_code(ensemble, code, 9000), cases[i][1]);
    }
    assert_int_equal(simulated_link_endpoints(ensemble->link), 0);
    ensemble_free(ensemble);
}

/* The relay is the first machine. It fails the test if a name is in the clear. */
static bool only_by_the_relay(void *context, const struct address *from, const struct address *to,
                              struct datagram *datagram)
{
    (void)context;
    static const char name[] = "Bartholomew";
    for (size_t at = 0; at + strlen(name) <= datagram->size; at++) {
        assert_true(memcmp(datagram->bytes + at, name, strlen(name)) != 0);
    }
    return from->bytes[3] == 1 || to->bytes[3] == 1;
}

TEST(a_room_goes_direct_if_it_can_and_is_carried_if_not)
{
    for (int carried = 0; carried <= 1; carried++) {
        struct ensemble *ensemble = hosted(true);
        struct member *host = &ensemble->members[0];
        ensemble->conditions->filter = carried ? only_by_the_relay : NULL;
        ensemble->conditions->loss_percent = 5;
        const struct code room = code_of_room(host->state->reach.letters);
        assert_int_equal(strspn(room.room.letters, ROOM_ALPHABET), PACKET_ROOM_LETTERS);
        for (int watching = 0; watching <= 1; watching++) {
            struct member *guest = ensemble_add(ensemble, "Bartholomew", SIM_EASY, 0);
            ensemble_join(guest, &room, watching);
            ensemble_run(ensemble, 5000);
            assert_int_equal(guest->state->phase, ONLINE_KNOCKING);
            assert_int_equal(guest->state->link.relayed, carried);
            online_answer_knock(host->online, host->state->knock.id, true);
        }
        assert_true(ensemble_finish(ensemble, 1200));
        assert_int_equal(host->state->ending, ONLINE_FINISHED);
        assert_true(ensemble_same_replay(host, &ensemble->members[1]));
        assert_true(ensemble_same_replay(host, &ensemble->members[2]));
        /* Each of three sends ten packets a second. Loss can make a guest probe the relay's path.
         */
        const uint64_t before = relay_totals(ensemble->relay).carried;
        ensemble_run(ensemble, 300000);
        const uint64_t each_second = (relay_totals(ensemble->relay).carried - before) / 300;
        assert_true(carried ? each_second > 20 : each_second == 0);
        assert_string_equal(host->state->reach.letters, room.room.letters);
        ensemble_free(ensemble);
    }
}

TEST(a_missing_room_and_a_missing_relay_are_told_apart)
{
    struct ensemble *ensemble = hosted(true);
    assert_refused(try_code(ensemble, code_of_room("AAAAAA"), 1000), "no room AAAAAA");
    ensemble->conditions->loss_percent = 100;
    assert_refused(try_code(ensemble, code_of_room("AAAAAA"), 6000),
                   "192.0.2.1:27616 does not answer");
    ensemble_run(ensemble, 30000);
    const struct online_state *host = ensemble->members[0].state;
    assert_contains(host->reach.relay_problem, "does not answer");
    assert_string_equal(host->reach.letters, "");
    ensemble->conditions->loss_percent = 0;
    ensemble_run(ensemble, 3000);
    assert_null(host->reach.relay_problem);
    assert_int_equal(strlen(host->reach.letters), PACKET_ROOM_LETTERS);
    ensemble_free(ensemble);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_secret_lets_one_opponent_in_and_a_wrong_one_nobody),
        cmocka_unit_test(a_listed_game_is_found_and_entered_only_by_the_hosts_press),
        cmocka_unit_test(those_who_knock_cannot_keep_out_one_with_the_secret),
        cmocka_unit_test(a_flood_of_hellos_gets_few_answers_and_none_longer_than_itself),
        cmocka_unit_test(
            neither_a_public_relay_nor_a_strangers_punch_makes_a_player_send_elsewhere),
        cmocka_unit_test(an_unattended_host_is_not_listed_and_hears_no_knock),
        cmocka_unit_test(another_protocol_is_refused_by_name),
        cmocka_unit_test(other_rules_are_refused_and_both_sides_hear_why),
        cmocka_unit_test(silence_is_explained_by_the_kind_of_address),
        cmocka_unit_test(a_room_goes_direct_if_it_can_and_is_carried_if_not),
        cmocka_unit_test(a_missing_room_and_a_missing_relay_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
