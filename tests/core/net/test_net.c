#include "core/net/code.h"
#include "core/os/clock.h"
#include "support/simulated.h"
#include "support/testing.h"

#include <ctype.h>
#include <string.h>

static struct address at(const char *text, uint16_t port)
{
    struct address address;
    assert_true(address_parse(text, &address));
    address.port = port;
    return address;
}

TEST(addresses_are_read_written_and_placed)
{
    static const struct {
        const char *text;
        enum address_scope scope;
    } cases[] = {
        {"0.0.0.0", ADDRESS_UNUSABLE},    {"255.255.255.255", ADDRESS_UNUSABLE},
        {"224.0.0.1", ADDRESS_UNUSABLE},  {"127.8.9.1", ADDRESS_LOOPBACK},
        {"172.31.0.1", ADDRESS_PRIVATE},  {"172.32.0.1", ADDRESS_PUBLIC},
        {"100.127.0.1", ADDRESS_PRIVATE}, {"::", ADDRESS_UNUSABLE},
        {"::1", ADDRESS_LOOPBACK},        {"fd00::1", ADDRESS_PRIVATE},
        {"ff02::1", ADDRESS_UNUSABLE},    {"2001:db8::1", ADDRESS_PUBLIC},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct address address = at(cases[i].text, 0);
        assert_string_equal(address_format(&address).text, cases[i].text);
        assert_int_equal(address_scope(&address), cases[i].scope);
    }
    struct simulated_link *link = simulated_link_new(1);
    const struct network *network = simulated_link_add_machine(link, 0);
    struct address address;
    struct error error;
    assert_true(network_resolve(network, "[2001:db8::1]:80", false, &address, &error));
    assert_string_equal(address_format(&address).text, "[2001:db8::1]:80");
    static const char *const bad[] = {
        "",    "192.0.2.1", "192.0.2.1:0", "192.0.2.1:65536", "2001:db8::1", "192.0.2.256:1",
        ":80", "0.0.0.0:80"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(network_resolve(network, bad[i], true, &address, &error));
    }
    simulated_link_free(link);
}

TEST(a_code_holds_an_address_and_a_secret_and_any_slip_is_noticed)
{
    static const char *const addresses[] = {"192.0.2.7", "2001:db8::7"};
    for (size_t i = 0; i < COUNT_OF(addresses); i++) {
        const struct code code = {.address = at(addresses[i], 27615),
                                  .secret = {"fifteen letters"}};
        struct code_text text = code_format(&code);
        struct code read;
        struct error error;
        for (char *letter = text.text; *letter != '\0'; letter++) {
            const char right = *letter;
            *letter = right == '7' ? '8' : '7';
            assert_false(code_parse(text.text, &read, &error));
            *letter = '\0';
            assert_true(!code_parse(text.text, &read, &error) || read.room[0] != '\0');
            *letter = (char)tolower(right);
        }
        assert_true(code_parse(text.text, &read, &error));
        assert_true(address_equal(&read.address, &code.address));
        assert_memory_equal(&read.secret, &code.secret, sizeof code.secret);
    }
}

TEST(codes_of_the_first_format_stay_readable)
{
    struct code code;
    struct error error;
    assert_true(
        code_parse(" code=1010C0-807RQQ-6K5D63-XAPJSD-01VA6T-HE5KW6-70RWX3\r\n", &code, &error));
    assert_string_equal(address_format(&code.address).text, "192.0.2.7:27615");
    assert_string_equal((const char *)code.secret.bytes, "fifteen letters");
    assert_true(code_parse("kwt bzm", &code, &error));
    assert_string_equal(code.room, "KWTBZM");
    assert_false(code_parse("KWTBZ", &code, &error));
    assert_contains(error.message, "six letters");
    assert_false(code_parse("../KWTBZM", &code, &error));
}

/* The layouts of these protocols, which must never change. Keys and tags are left zero. */
TEST(each_packet_has_its_documented_layout_and_none_is_read_when_cut)
{
    static const uint8_t payload[PACKET_TAG_SIZE] = {0};
    static const struct {
        enum packet_kind kind;
        uint8_t bytes[64]; /* After the signature and the kind. */
        size_t size;
    } cases[] = {
        {1, {2, 0, 0, 0, 2, 0}, 54},
        {2, {2, 0, 0, 0, 2, 0, 3}, 7},
        {3, {2}, 36},
        {4, {2}, 52},
        {5, {2, 0, 0, 0, 4}, 24},
        {6, {0}, 0},
        {7, {2, 0, 1, 'g', 1, 'n', 1, 0}, 8},
        {16, {5, [8] = 1, [26] = 'B', 'C', 'D', 'F', 'G', 'H'}, 32},
        {17, {5, [8] = 1, 0, 3}, 11},
        {18, {5}, 24},
        {19, {5, [8] = 'B', 'C', 'D', 'F', 'G', 'H', 6, 0, 4, 192, 0, 2, 1, 8}, 23},
        {20, {5, [8] = 4, 192, 0, 2, 1, 8}, 15},
        {21, {5, [8] = 6, 0, 7}, 27},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct packet packet = {.kind = cases[i].kind,
                                .protocol = cases[i].kind < PACKET_ASK ? 2 : 1,
                                .connection = 2,
                                .reason = 3,
                                .counter = 4,
                                .token = 5,
                                .room_number = 6,
                                .member = 7,
                                .room = "BCDFGH",
                                .address = at("192.0.2.1", 8),
                                .announcement = {"g", "n", true, false},
                                .payload = payload,
                                .payload_size = sizeof payload};
        struct datagram datagram = {0};
        packet_encode(&packet, &datagram);
        assert_int_equal(datagram.size, 3 + cases[i].size);
        assert_memory_equal(datagram.bytes, ((uint8_t[]){'R', 'S', (uint8_t)cases[i].kind}), 3);
        assert_true(memcmp(datagram.bytes + 3, cases[i].bytes, cases[i].size) == 0);
        assert_true(packet_decode(datagram.bytes, datagram.size, &packet));
        const size_t least = cases[i].kind == PACKET_CARRY ? PACKET_CARRY_HEADER : datagram.size;
        for (size_t size = 0; size < least; size++) {
            assert_false(packet_decode(datagram.bytes, size, &packet));
        }
        assert_false(packet_decode(datagram.bytes, DATAGRAM_MAX_SIZE + 1, &packet));
    }
}

enum { MESSAGES = 100, SEALED_SIZE = 1 + PACKET_TAG_SIZE };

TEST(a_sealed_message_opens_once_at_the_other_end_with_the_same_secret)
{
    const struct cipher_key_pair host_keys = cipher_key_pair();
    const struct cipher_key_pair guest_keys = cipher_key_pair();
    const struct cipher_secret secret = {"right"};
    struct cipher host;
    struct cipher guest;
    struct cipher stranger;
    assert_false(cipher_start(&host, true, &host_keys, (uint8_t[PACKET_KEY_SIZE]){0}, &secret));
    assert_true(cipher_start(&host, true, &host_keys, guest_keys.public_key, &secret));
    assert_true(cipher_start(&guest, false, &guest_keys, host_keys.public_key, &secret));
    assert_true(cipher_start(&stranger, true, &host_keys, guest_keys.public_key,
                             &(struct cipher_secret){"wrong"}));
    assert_int_equal(host.check, guest.check);

    uint8_t sealed[MESSAGES + 1][SEALED_SIZE];
    for (int i = 1; i <= MESSAGES; i++) {
        assert_int_equal(cipher_seal(&guest, &(uint8_t){(uint8_t)i}, 1, sealed[i]), i);
    }
    uint8_t opened = 0;
    assert_false(cipher_open(&stranger, 1, sealed[1], SEALED_SIZE, &opened));
    assert_false(cipher_open(&guest, 1, sealed[1], SEALED_SIZE, &opened));
    assert_false(cipher_open(&host, 2, sealed[1], SEALED_SIZE, &opened));
    static const uint8_t order[] = {3, 1, 2, MESSAGES, MESSAGES - 63};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        assert_true(cipher_open(&host, order[i], sealed[order[i]], SEALED_SIZE, &opened));
        assert_int_equal(opened, order[i]);
        assert_false(cipher_open(&host, order[i], sealed[order[i]], SEALED_SIZE, &opened));
    }
    assert_false(cipher_open(&host, MESSAGES - 64, sealed[MESSAGES - 64], SEALED_SIZE, &opened));
}

TEST(the_simulated_link_delays_loses_reorders_and_repeats)
{
    enum { SENT = 2000 };
    struct simulated_link *link = simulated_link_new(1);
    *simulated_link_conditions(link) = (struct simulated_conditions){60, 20, 20, 0, 10, NULL, NULL};
    const struct address to = at("192.0.2.2", 9);
    struct error error;
    struct endpoint *sender =
        network_open(simulated_link_add_machine(link, 0), &(struct address){0}, false, &error);
    struct endpoint *receiver =
        network_open(simulated_link_add_machine(link, 1), &to, false, &error);
    int copies[SENT] = {0};
    int newest = 0;
    int overtaken = 0;
    for (int now = 0; now < SENT + 100; now++) {
        struct datagram datagram = {.size = sizeof now};
        memcpy(datagram.bytes, &now, sizeof now);
        assert_true(now >= SENT || endpoint_send(sender, &to, &datagram));
        struct address from;
        while (endpoint_receive(receiver, &from, &datagram)) {
            int sent = 0;
            memcpy(&sent, datagram.bytes, sizeof sent);
            assert_in_range(now - sent, 40, 81);
            copies[sent]++;
            overtaken += sent < newest;
            newest = int_max(newest, sent);
        }
        simulated_link_advance(link, CLOCK_MILLISECOND);
    }
    int fates[3] = {0};
    for (int i = 0; i < SENT; i++) {
        fates[copies[i]]++;
    }
    assert_in_range(fates[0], 340, 460);
    assert_in_range(fates[2], 120, 200);
    assert_true(overtaken > 0);
    assert_int_equal(network_now(receiver->network), network_now(sender->network) / 100 * 101);
    endpoint_close(sender);
    endpoint_close(receiver);
    simulated_link_free(link);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_read_written_and_placed),
        cmocka_unit_test(a_code_holds_an_address_and_a_secret_and_any_slip_is_noticed),
        cmocka_unit_test(codes_of_the_first_format_stay_readable),
        cmocka_unit_test(each_packet_has_its_documented_layout_and_none_is_read_when_cut),
        cmocka_unit_test(a_sealed_message_opens_once_at_the_other_end_with_the_same_secret),
        cmocka_unit_test(the_simulated_link_delays_loses_reorders_and_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
