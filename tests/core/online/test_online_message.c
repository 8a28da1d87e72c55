#include "core/online/message.h"
#include "support/testing.h"

#include <string.h>

static struct message message;
static struct message decoded;
static uint8_t bytes[PACKET_MAX_MESSAGE];

/* The layout of protocol 2, which must never change. */
TEST(a_guests_message_has_the_documented_layout)
{
    static const uint8_t expected[] = {
        7, 1, 0, 2,   0,   3,  0,   4,   0,                         /* Parts, times, revisions. */
        0, 0, 1, 5,   0,   2,  6,   0,   0,   0, 1,        7,    0, /* The status... */
        1, 0, 2, 'B', 'o', 3,  'p', 'i', 'p',                       /* ...and its side. */
        5, 0, 8, 0,   0,   0,  9,   0,   0,   0, 0xF0,     0xFF, 10,
        0, 0, 0,                                                           /* The exchange... */
        4, 3, 2, 1,   2,   11, 0,   0,   0,   2, SIM_LEFT, 1,    SIM_JUMP, /* ...and its runs. */
    };
    message = (struct message){
        .stamp = 1,
        .has_echo = true,
        .echo = 2,
        .revision_seen = 3,
        .has_status = true,
        .revision = 4,
        .status = {.role = STATUS_PLAYER,
                   .away = true,
                   .round = 5,
                   .ending = ONLINE_LEFT,
                   .final_ticks = 6,
                   .paused = true,
                   .ready_for = 7,
                   .side = {1, {{SIM_PERSON, "Bo", "pip", 0}}}},
        .has_exchange = true,
        .exchange =
            {5, 8, 9, -16, 10, 0x01020304, 2, 11, 3, {{0, SIM_LEFT}, {0, SIM_LEFT}, {0, SIM_JUMP}}},
    };
    assert_int_equal(message_encode(&message, bytes), sizeof expected);
    assert_memory_equal(bytes, expected, sizeof expected);
    assert_true(message_decode(expected, sizeof expected, &decoded));
    assert_int_equal(decoded.exchange.count, 3);
    assert_int_equal(decoded.exchange.lead, -16);
    assert_memory_equal(decoded.exchange.inputs, message.exchange.inputs,
                        (size_t)3 * SIM_MAX_SEATS);
}

TEST(a_hosts_status_has_the_documented_layout)
{
    static const uint8_t expected[] = {
        3, 1,   0, 0,   0, 0, 0, 0, 0, 0,   0, 0, 0, 9, 0,             /* Up to the offer. */
        1, 'g', 2, 0,   3, 0, 0, 0, 1, 0,   4, 0, 0, 0, 0, 0, 0, 0, 1, /* Game, rules and seed. */
        5, 0,   0, 0,   0, 0, 0, 0, 0, 0,   0, 0, 0, 0, 0, 0,          /* Options. */
        2, 0,   1, 'A', 0, 3, 0, 0, 1, 'c',                            /* Seats and court. */
        1, 1,   0, 1,   4,
    };
    struct status status = {
        .role = STATUS_HOST,
        .farewell = FAREWELL_LEAVING,
        .offer = 9,
        .terms = {"g",
                  2,
                  3,
                  {.rules_version = 1, .seed = 4, .seat_count = 2, .versus = true, .options = {5}},
                  {{.name = "A"}, {.kind = SIM_HARD}},
                  "c"},
        .terms_are_rounds = true,
        .has_opponent = true,
        .opponent_paused = true,
        .watchers = 4,
    };
    assert_int_equal(message_encode_status(&status, bytes), sizeof expected);
    assert_memory_equal(bytes, expected, sizeof expected);
}

TEST(the_largest_message_fits_and_sends_what_inputs_it_can)
{
    message = (struct message){
        .has_status = true,
        .status = {.role = STATUS_HOST, .terms.setup.seat_count = SIM_MAX_SEATS},
        .has_exchange = true,
        .exchange = {.seats = 15, .count = EXCHANGE_MAX_TICKS},
    };
    struct online_terms *terms = &message.status.terms;
    memset(terms->game, 'g', sizeof terms->game - 1);
    memset(terms->court, 'c', sizeof terms->court - 1);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        memset(terms->seats[seat].name, 'n', PACKET_NAME_SIZE - 1);
        memset(terms->seats[seat].character, 'c', PACKET_ID_SIZE - 1);
    }
    for (int tick = 0; tick < EXCHANGE_MAX_TICKS; tick++) {
        message.exchange.inputs[tick][0] = (uint8_t)tick;
    }
    assert_true(message_decode(bytes, message_encode(&message, bytes), &decoded));
    assert_int_equal(decoded.exchange.count, EXCHANGE_MAX_RUNS);
}

static bool passes(const char *name, const char *character)
{
    message = (struct message){.has_status = true, .status.side.count = 1};
    struct online_player *player = &message.status.side.players[0];
    memcpy(player->name, name, strlen(name));
    memcpy(player->character, character, strlen(character));
    return message_decode(bytes, message_encode(&message, bytes), &decoded);
}

TEST(a_peer_can_send_no_path_and_no_control_character)
{
    assert_true(passes("Zo\xC3\xAB", "sea-otter_2"));
    assert_true(passes("Bo", "tour/dabble/sky"));
    assert_false(passes("Bo", "../pip"));
    assert_false(passes("Bo", "c:pip"));
    assert_false(passes("B\x1B[2Jo", ""));
    assert_false(passes("B\no", ""));
    assert_false(passes("B\xFFo", ""));
    const struct online_player cleaned = online_player_make(SIM_PERSON, "B\x1B\xFFo", "../pip");
    assert_string_equal(cleaned.name, "B??o");
    assert_string_equal(cleaned.character, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guests_message_has_the_documented_layout),
        cmocka_unit_test(a_hosts_status_has_the_documented_layout),
        cmocka_unit_test(the_largest_message_fits_and_sends_what_inputs_it_can),
        cmocka_unit_test(a_peer_can_send_no_path_and_no_control_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
