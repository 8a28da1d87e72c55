#include "core/base/memory.h"
#include "core/net/code.h"
#include "core/net/lookup.h"
#include "core/net/room.h"
#include "core/os/clock.h"
#include "support/simulated.h"
#include "support/testing.h"

#include <ctype.h>
#include <stdlib.h>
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
    struct address near = at("fe80::1", 0);
    assert_int_equal(address_scope(&near), ADDRESS_UNUSABLE);
    near.zone = 2;
    assert_int_equal(address_scope(&near), ADDRESS_PRIVATE);
}

TEST(a_home_is_an_ipv4_address_or_an_ipv6_network)
{
    static const struct {
        const char *texts[2];
        bool same;
    } cases[] = {{{"192.0.2.1", "192.0.2.1"}, true},
                 {{"192.0.2.1", "192.0.2.2"}, false},
                 {{"2001:db8::1", "2001:db8:0:0:ff00::2"}, true},
                 {{"2001:db8::1", "2001:db8:0:1::1"}, false},
                 {{"2001:db8::", "32.1.13.184"}, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct address addresses[] = {at(cases[i].texts[0], 1), at(cases[i].texts[1], 2)};
        assert_int_equal(address_same_home(&addresses[0], &addresses[1]), cases[i].same);
    }
}

TEST(only_a_host_and_a_port_are_looked_up_and_no_name_by_a_bound_endpoint)
{
    const struct address anywhere = {0};
    const struct address bound = at("127.0.0.1", 0);
    struct error error;
    assert_true(lookup_check("[2001:db8::1]:80", &bound, &error));
    assert_true(lookup_check("relay.test:80", &anywhere, &error));
    assert_false(lookup_check("relay.test:80", &bound, &error));
    static const char *const bad[] = {
        "",    "192.0.2.1",  "192.0.2.1:0", "192.0.2.1:65536", "2001:db8::1",
        ":80", "0.0.0.0:80", "a b:80",      "[2001:db8]:80",   "http://a:80"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(lookup_check(bad[i], &anywhere, &error));
    }
}

/* Made from the protocol's description, by another program. */
static const char sample_code[] =
    "2GSJ6K-HE5BSW-6GGD53-X8QJ9E-K30402-0R0G0E-GFFD60-82G60Q-000000-000000-00000R-1A0002-JBSRPG-"
    "5FE1XA-PSHETH-CE3V46-P92E03-M04R04-G0RGF0";

static struct code sample(void)
{
    return (struct code){.secret = {"fifteen letters"},
                         .addresses = {{at("192.0.2.7", 27615), at("2001:db8::7", 5)}, 2},
                         .relay = "relay.test:27616",
                         .room.id = 0x0102030405060709,
                         .page = "https://relay.test/arcade/"};
}

static void assert_is_sample(const char *text, const char *page)
{
    struct code code;
    struct error error = {""};
    if (!code_parse(text, &code, &error)) {
        fail_msg("%s: %s", text, error.message);
    }
    assert_string_equal(code_format(&code).text, sample_code);
    assert_string_equal(code.page, page);
}

TEST(a_code_holds_every_way_to_the_host_and_any_slip_is_noticed)
{
    const struct code code = sample();
    struct code_text text = code_format(&code);
    struct code read;
    struct error error;
    assert_string_equal(text.text, sample_code);
    for (char *letter = text.text; *letter != '\0'; letter++) {
        const char right = *letter;
        *letter = right == '7' ? '8' : '7';
        assert_false(code_parse(text.text, &read, &error));
        *letter = '\0';
        assert_false(code_parse(text.text, &read, &error));
        *letter = (char)tolower(right);
    }
    assert_true(code_parse(text.text, &read, &error));
    assert_true(read.addresses.count == 2 &&
                address_equal(&read.addresses.of[1], &code.addresses.of[1]));
    assert_string_equal(read.relay, code.relay);
    assert_int_equal(read.room.id, code.room.id);
    assert_memory_equal(&read.secret, &code.secret, sizeof code.secret);
}

TEST(the_longest_link_is_whole)
{
    struct code code = {.room.id = 1};
    memset(code.relay, 'r', sizeof code.relay - 1);
    memset(code.page, 'p', sizeof code.page - 1);
    memcpy(code.page, (char[]){'h', 't', 't', 'p', ':', '/', '/'}, strlen("http://"));
    for (int port = 1; port <= ADDRESS_LIST_MAX; port++) {
        code.addresses.of[code.addresses.count++] = at("2001:db8::7", (uint16_t)port);
    }
    struct code read;
    struct error error;
    assert_true(code_parse(code_link(&code).text, &read, &error));
    assert_string_equal(code_link(&read).text, code_link(&code).text);
    assert_true(code_parse(code_format(&code).text, &read, &error));
}

static char *replace(const char *text, const char *old, const char *new)
{
    struct buffer out = {0};
    for (const char *found; (found = strstr(text, old)) != NULL; text = found + strlen(old)) {
        buffer_printf(&out, "%.*s%s", (int)(found - text), text, new);
    }
    buffer_printf(&out, "%s", text);
    return out.data;
}

TEST(an_invitation_is_found_in_whatever_a_chat_program_makes_of_it)
{
    static const char *const messages[] = {"@.",
                                           "`@`",
                                           "@\u00A0",
                                           "\u200B@",
                                           "\u201C@\u201D",
                                           "<@>",
                                           "(@), ok?",
                                           "[play](@)",
                                           "code=@\r\n",
                                           "2 of us at 20:00: @ 2nite",
                                           "**@**\n> hi",
                                           "see http://other.test/ and @",
                                           "来吧@好吗"};
    static const char *const dashes[] = {"\u2011", "\u2013", " ", "", "-\n", "\u00AD"};
    const struct code code = sample();
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        char *with_link = replace(messages[i], "@", code_link(&code).text);
        assert_is_sample(with_link, code.page);
        free(with_link);
        for (size_t j = 0; j < COUNT_OF(dashes); j++) {
            char *mangled = replace(sample_code, "-", dashes[j]);
            char *with_code = replace(messages[i], "@", mangled);
            assert_is_sample(with_code, "");
            free(with_code);
            free(mangled);
        }
        char *with_letters = replace(messages[i], "@", "kwtbzm");
        struct code room;
        struct error error;
        assert_true(code_parse(with_letters, &room, &error));
        assert_string_equal(room.room.letters, "KWTBZM");
        free(with_letters);
    }
    char *wrapped = replace(code_link(&code).text, "#join=", "%23join%3D");
    assert_is_sample(wrapped, "");
    free(wrapped);
    char *script = replace(code_link(&code).text, "https://", "file://");
    assert_is_sample(script, "");
    free(script);
}

TEST(what_is_no_invitation_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"KWTBZ", "six letters"},
        {"KWTBZM or BCDFGH", "six letters"},
        {"https://relay.test/#join=BCDFGH", "cut short"},
        {" code=1010C0-807RQQ-6K5D63-XAPJSD-01VA6T-HE5KW6-70RWX3\r\n", "the host needs to update"},
    };
    struct code code;
    struct error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(code_parse(cases[i][0], &code, &error));
        assert_contains(error.message, cases[i][1]);
    }
    char *flood = memory_printf("%*s", CODE_MOST_PASTED + 1, sample_code);
    assert_false(code_parse(flood, &code, &error));
    assert_contains(error.message, "too much");
    assert_is_sample(flood + 1, "");
    free(flood);
    assert_true(code_parse("kwt bzm", &code, &error));
    assert_string_equal(code.room.letters, "KWTBZM");
}

/* From Python's hashlib.blake2b, with a digest of 16 bytes and a key of 16 zeros. */
TEST(a_rooms_name_follows_from_its_hosts_token)
{
    const struct room_name name = room_name_of(5);
    assert_int_equal(name.id, UINT64_C(0xCB26394289751FD9));
    assert_string_equal(name.letters, "TCZXVK");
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
        {7, {2, 0, 1, 'g', 1, 'n', 1, 0, 9}, 12},
        {8, {2, 0, 0, 0, 4, 0, 0, 0, 10}, 25},
        {9, {2, 0, 0, 0, 4, 0, 0, 0, 10}, 25},
        {16, {5, [8] = 2, [26] = 11, [34] = 'B', 'C', 'D', 'F', 'G', 'H'}, 40},
        {17, {5, [8] = 2, 0, 3}, 11},
        {18, {5}, 24},
        {19,
         {5, [8] = 11, [16] = 'B', 'C', 'D', 'F', 'G', 'H', 6, 0, 4,  192,
          0, 2,        1,          8,   0,   12,  0,   13,  0, 1, 'u'},
         37},
        {20, {5, [8] = 4, 192, 0, 2, 1, 8}, 15},
        {21, {5, [8] = 6, 0, 7}, 27},
        {22, {5, [8] = 6}, 10},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct packet packet = {.kind = cases[i].kind,
                                .protocol = 2,
                                .connection = 2,
                                .reason = 3,
                                .counter = 4,
                                .token = 5,
                                .room_number = 6,
                                .member = 7,
                                .path = 10,
                                .room = {11, "BCDFGH"},
                                .front = {12, 13, "u"},
                                .address = at("192.0.2.1", 8),
                                .announcement = {"g", "n", true, false, 9},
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
        cmocka_unit_test(a_home_is_an_ipv4_address_or_an_ipv6_network),
        cmocka_unit_test(only_a_host_and_a_port_are_looked_up_and_no_name_by_a_bound_endpoint),
        cmocka_unit_test(a_code_holds_every_way_to_the_host_and_any_slip_is_noticed),
        cmocka_unit_test(the_longest_link_is_whole),
        cmocka_unit_test(an_invitation_is_found_in_whatever_a_chat_program_makes_of_it),
        cmocka_unit_test(what_is_no_invitation_is_refused_with_its_cause),
        cmocka_unit_test(a_rooms_name_follows_from_its_hosts_token),
        cmocka_unit_test(each_packet_has_its_documented_layout_and_none_is_read_when_cut),
        cmocka_unit_test(a_sealed_message_opens_once_at_the_other_end_with_the_same_secret),
        cmocka_unit_test(the_simulated_link_delays_loses_reorders_and_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
