#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/net/room.h"
#include "core/os/clock.h"
#include "relay/relay.h"
#include "support/simulated.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CLIENTS = 100, ROOMS = 20 };

struct client {
    struct endpoint *endpoint;
    uint64_t token;
    struct packet place; /* Or the denial. */
};

struct bench {
    struct simulated_link *link;
    struct endpoint *endpoint;
    struct relay *relay;
    struct client clients[MAX_CLIENTS];
    size_t count;
    struct datagram datagram;
    uint64_t last_stream; /* That the relay has sent to, and what. */
    struct packet streamed;
};

static void send_to_stream(void *context, uint64_t stream, const struct datagram *datagram)
{
    struct bench *bench = context;
    bench->last_stream = stream;
    assert_true(packet_decode(datagram->bytes, datagram->size, &bench->streamed));
}

static void start(struct bench *bench)
{
    bench->relay = relay_new(&(struct relay_options){bench->endpoint, ROOMS, "https://relay.test/",
                                                     80, send_to_stream, bench});
}

static int set_up(void **state)
{
    struct bench *bench = memory_new(1, sizeof *bench);
    struct error error;
    bench->link = simulated_link_new(1);
    struct network *network = simulated_link_add_machine(bench->link, 0);
    const struct address address = simulated_address(network);
    bench->endpoint = network_open(network, &address, false, &error);
    start(bench);
    *state = bench;
    return 0;
}

static int tear_down(void **state)
{
    struct bench *bench = *state;
    for (size_t i = 0; i < bench->count; i++) {
        endpoint_close(bench->clients[i].endpoint);
    }
    relay_free(bench->relay);
    endpoint_close(bench->endpoint);
    simulated_link_free(bench->link);
    free(bench);
    return 0;
}

/* On another's machine, or with NULL on a new one. */
static struct client *new_client(struct bench *bench, const struct client *neighbour)
{
    struct client *client = &bench->clients[bench->count++];
    struct error error;
    client->token = bench->count;
    client->endpoint = network_open(neighbour != NULL ? neighbour->endpoint->network
                                                      : simulated_link_add_machine(bench->link, 0),
                                    &(struct address){0}, false, &error);
    return client;
}

static void say(struct bench *bench, const struct client *client, const struct packet *packet)
{
    packet_send(client->endpoint, &bench->endpoint->address, packet);
    relay_update(bench->relay);
}

/* Of kind 0 if there is none. */
static struct packet hear(struct bench *bench, const struct client *client)
{
    struct address from;
    struct packet packet = {0};
    if (endpoint_receive(client->endpoint, &from, &bench->datagram)) {
        assert_true(packet_decode(bench->datagram.bytes, bench->datagram.size, &packet));
    }
    return packet;
}

static struct packet proven_ask(struct bench *bench, const struct client *client, const char *room)
{
    struct packet ask = {
        .kind = PACKET_ASK, .token = client->token, .protocol = PACKET_RELAY_PROTOCOL};
    memcpy(ask.room.letters, room, strlen(room));
    say(bench, client, &ask);
    const struct packet cookie = hear(bench, client);
    assert_int_equal(cookie.kind, PACKET_COOKIE);
    memcpy(ask.tag, cookie.tag, sizeof ask.tag);
    return ask;
}

static void ask_again(struct bench *bench, struct client *client, const char *room)
{
    const struct packet ask = proven_ask(bench, client, room);
    say(bench, client, &ask);
    client->place = hear(bench, client);
}

static struct client *enter(struct bench *bench, const struct client *neighbour, const char *room)
{
    struct client *client = new_client(bench, neighbour);
    ask_again(bench, client, room);
    return client;
}

static struct client *join(struct bench *bench, const struct client *host)
{
    struct client *guest = enter(bench, NULL, host->place.room.letters);
    const struct packet introduction = hear(bench, host);
    assert_int_equal(introduction.kind, PACKET_INTRODUCTION);
    assert_int_equal(introduction.address.port, guest->endpoint->address.port);
    assert_int_equal(guest->place.address.port, host->endpoint->address.port);
    return guest;
}

static struct packet parcel(const struct client *sender, uint8_t member, size_t size)
{
    static const uint8_t payload[DATAGRAM_MAX_SIZE] = "parcel";
    return (struct packet){.kind = PACKET_CARRY,
                           .token = sender->token,
                           .room_number = sender->place.room_number,
                           .member = member,
                           .payload = payload,
                           .payload_size = size};
}

static void pass_seconds(struct bench *bench, int seconds)
{
    simulated_link_advance(bench->link, seconds * CLOCK_SECOND);
    relay_update(bench->relay);
}

static void it_carries_only_between_a_host_and_its_own_guests(void **state)
{
    struct bench *bench = *state;
    const struct client *host = enter(bench, NULL, "");
    const struct client *guest = join(bench, host);
    const struct client *second = join(bench, host);
    const struct client *outsider = enter(bench, NULL, "");

    struct packet packet = parcel(second, 0, 7);
    say(bench, second, &packet);
    packet = hear(bench, host);
    assert_int_equal(packet.member, 2);
    assert_string_equal((const char *)packet.payload, "parcel");
    packet = parcel(host, 1, 7);
    say(bench, host, &packet);
    assert_int_equal(hear(bench, guest).token, guest->token);

    packet = parcel(guest, 2, 7); /* To a fellow guest. */
    say(bench, guest, &packet);
    packet = parcel(host, 1, 7); /* The host's token, from elsewhere. */
    say(bench, outsider, &packet);
    packet.token = outsider->token; /* Into another's room. */
    say(bench, outsider, &packet);
    packet.room_number = UINT16_MAX;
    say(bench, outsider, &packet);
    packet = parcel(host, 3, 7); /* To nobody. */
    say(bench, host, &packet);
    for (size_t i = 0; i < bench->count; i++) {
        assert_int_equal(hear(bench, &bench->clients[i]).kind, 0);
    }
    assert_int_equal(relay_totals(bench->relay).carried, 2);
    assert_int_equal(relay_totals(bench->relay).dropped, 5);
}

static void an_unproven_address_gets_no_more_than_it_sent_and_no_room(void **state)
{
    struct bench *bench = *state;
    const struct client *host = enter(bench, NULL, "");
    const struct client *other = new_client(bench, NULL);
    const struct client *stranger = new_client(bench, NULL);
    const struct packet borrowed = proven_ask(bench, other, host->place.room.letters);
    struct rng rng = rng_make(1, 0);
    int answers = 0;
    for (int trial = 0; trial < 5000; trial++) {
        struct datagram datagram = {0};
        packet_encode(&borrowed, &datagram);
        if (trial > 0) {
            datagram.bytes[rng_range(&rng, 2, 34)] = (uint8_t)rng_range(&rng, 0, 24);
            datagram.size = rng_chance(&rng, 50) ? datagram.size : (size_t)rng_range(&rng, 0, 60);
        }
        endpoint_send(stranger->endpoint, &bench->endpoint->address, &datagram);
        relay_update(bench->relay);
        size_t answered = 0;
        while (hear(bench, stranger).kind != 0) {
            answered += bench->datagram.size;
            answers++;
        }
        assert_true(answered <= datagram.size);
    }
    assert_true(answers > 1000);
    assert_int_equal(hear(bench, host).kind, 0);
    assert_int_equal(relay_totals(bench->relay).rooms, 1);
}

static void a_cookie_runs_out(void **state)
{
    struct bench *bench = *state;
    const struct client *client = new_client(bench, NULL);
    const struct packet ask = proven_ask(bench, client, "");
    pass_seconds(bench, 120);
    say(bench, client, &ask);
    assert_int_equal(hear(bench, client).kind, PACKET_PLACE);
    pass_seconds(bench, 120);
    say(bench, client, &ask);
    assert_int_equal(hear(bench, client).kind, PACKET_COOKIE);
}

static void rooms_and_their_members_are_limited(void **state)
{
    struct bench *bench = *state;
    const struct client *first = enter(bench, NULL, "");
    for (int i = 1; i < RELAY_ROOMS_FOR_AN_ADDRESS; i++) {
        assert_int_equal(enter(bench, first, "")->place.kind, PACKET_PLACE);
    }
    assert_int_equal(enter(bench, first, "")->place.reason, PACKET_TOO_MANY);
    for (int i = RELAY_ROOMS_FOR_AN_ADDRESS; i < ROOMS; i++) {
        assert_int_equal(enter(bench, NULL, "")->place.kind, PACKET_PLACE);
    }
    assert_int_equal(enter(bench, NULL, "")->place.reason, PACKET_RELAY_FULL);
    for (int i = 1; i < PACKET_ROOM_MEMBERS; i++) {
        join(bench, first);
    }
    assert_int_equal(enter(bench, NULL, first->place.room.letters)->place.reason, PACKET_ROOM_FULL);
}

static void guessing_at_codes_is_slowed(void **state)
{
    struct bench *bench = *state;
    const struct client *guesser = new_client(bench, NULL);
    const struct packet ask = proven_ask(bench, guesser, "AAAAAA");
    for (int i = 0; i <= RELAY_REQUESTS_A_MINUTE; i++) {
        say(bench, guesser, &ask);
        assert_int_equal(hear(bench, guesser).reason,
                         i < RELAY_REQUESTS_A_MINUTE ? PACKET_NO_SUCH_ROOM : PACKET_TOO_MANY);
    }
    pass_seconds(bench, 1);
    say(bench, guesser, &ask);
    assert_int_equal(hear(bench, guesser).reason, PACKET_NO_SUCH_ROOM);
}

static void a_member_may_send_only_so_much(void **state)
{
    struct bench *bench = *state;
    const struct client *guest = join(bench, enter(bench, NULL, ""));
    const struct packet packet = parcel(guest, 0, 1024 - RELAY_PACKET_OVERHEAD);
    for (uint64_t second = 1; second <= 3; second++) {
        pass_seconds(bench, 1);
        for (int i = 0; i < 200; i++) {
            say(bench, guest, &packet);
        }
        assert_int_equal(relay_totals(bench->relay).carried, second * RELAY_BYTES_A_SECOND / 1024);
    }
}

static void a_silent_hosts_room_closes_and_is_kept_for_them_while_there_is_space(void **state)
{
    struct bench *bench = *state;
    struct client *host = enter(bench, NULL, "");
    const struct room_name name = host->place.room;
    pass_seconds(bench, RELAY_IDLE_SECONDS - 1);
    const struct client *guest = join(bench, host);
    pass_seconds(bench, 2);
    assert_int_equal(relay_totals(bench->relay).rooms, 0);
    assert_int_equal(enter(bench, NULL, name.letters)->place.reason, PACKET_NO_SUCH_ROOM);

    const struct client *successor = NULL;
    for (int i = 0; i < ROOMS; i++) {
        successor = enter(bench, NULL, "");
        assert_int_equal(successor->place.room_number == host->place.room_number, i == ROOMS - 1);
    }
    const struct packet packet = parcel(guest, 0, 7);
    say(bench, guest, &packet);
    assert_int_equal(hear(bench, successor).kind, 0);

    pass_seconds(bench, RELAY_IDLE_SECONDS + 1);
    ask_again(bench, host, "");
    assert_string_equal(host->place.room.letters, name.letters);
    assert_int_equal(host->place.room.id, name.id);
}

/* The first two tokens whose rooms have the same letters. */
static void find_twins(uint64_t tokens[2])
{
    enum { TRIED = 30000, SLOTS = 1 << 16 };
    uint32_t *seen = memory_new(SLOTS, sizeof *seen);
    for (uint32_t token = 1; token < TRIED; token++) {
        const struct room_name name = room_name_of(token);
        uint32_t *slot = &seen[hash_bytes(HASH_START, name.letters, sizeof name.letters) % SLOTS];
        if (*slot != 0 && strcmp(room_name_of(*slot).letters, name.letters) == 0) {
            tokens[0] = *slot;
            tokens[1] = token;
            break;
        }
        *slot = token;
    }
    free(seen);
    assert_int_not_equal(tokens[1], 0);
}

static void a_rooms_letters_never_lead_to_another_host_while_its_own_may_come_back(void **state)
{
    struct bench *bench = *state;
    uint64_t tokens[2] = {0};
    find_twins(tokens);
    struct client *host = new_client(bench, NULL);
    struct client *impostor = new_client(bench, NULL);
    host->token = tokens[0];
    impostor->token = tokens[1];
    ask_again(bench, host, "");
    const struct room_name name = host->place.room;
    pass_seconds(bench, RELAY_IDLE_SECONDS + 3);
    ask_again(bench, impostor, "");
    assert_string_equal(impostor->place.room.letters, "");
    ask_again(bench, host, "");
    assert_string_equal(host->place.room.letters, name.letters);

    relay_free(bench->relay);
    start(bench);
    ask_again(bench, impostor, "");
    ask_again(bench, host, "");
    assert_int_equal(host->place.room.id, name.id);
    assert_int_equal(enter(bench, NULL, name.letters)->place.reason, PACKET_NO_SUCH_ROOM);
}

static void those_who_have_left_give_up_their_places(void **state)
{
    struct bench *bench = *state;
    struct client *host = enter(bench, NULL, "");
    const struct client *guest = NULL;
    for (int i = 1; i < PACKET_ROOM_MEMBERS; i++) {
        guest = join(bench, host);
    }
    struct packet leave = {.kind = PACKET_LEAVE, .token = guest->token};
    say(bench, host, &leave); /* Not theirs to give. */
    assert_int_equal(enter(bench, NULL, host->place.room.letters)->place.reason, PACKET_ROOM_FULL);
    say(bench, guest, &leave);
    join(bench, host);
    pass_seconds(bench, 6); /* The others have gone without a word. */
    join(bench, host);
    leave.token = host->token;
    say(bench, host, &leave);
    assert_int_equal(relay_totals(bench->relay).rooms, 0);
}

static void say_by_stream(struct bench *bench, uint64_t stream, const struct packet *packet)
{
    struct datagram datagram;
    packet_encode(packet, &datagram);
    bench->last_stream = 0;
    relay_hear_stream(bench->relay, stream,
                      &(struct address){ADDRESS_IPV4, .bytes = {203, 0, 113, 1}}, &datagram);
}

static void a_browser_hosts_with_no_cookie_and_is_waited_for_while_it_sleeps(void **state)
{
    struct bench *bench = *state;
    const struct packet ask = {.kind = PACKET_ASK, .token = 99, .protocol = PACKET_RELAY_PROTOCOL};
    say_by_stream(bench, 7, &ask);
    const struct packet place = bench->streamed;
    assert_int_equal(place.kind, PACKET_PLACE);
    assert_string_equal(place.front.url, "https://relay.test/");
    struct client *guest = enter(bench, NULL, place.room.letters);
    assert_int_equal(guest->place.address.family, ADDRESS_NONE);
    const struct packet packet = parcel(guest, 0, 7);
    say(bench, guest, &packet);
    assert_true(bench->last_stream == 7 && bench->streamed.kind == PACKET_CARRY);

    for (int seconds = 6; seconds < 1000; seconds *= 10) {
        pass_seconds(bench, seconds);
        ask_again(bench, guest, place.room.letters);
        assert_int_equal(guest->place.reason, PACKET_HOST_AWAY);
    }
    say_by_stream(bench, 8, &ask);
    ask_again(bench, guest, place.room.letters);
    say(bench, guest, &packet);
    assert_true(bench->last_stream == 8 && bench->streamed.kind == PACKET_CARRY);
    pass_seconds(bench, 60 * RELAY_KEPT_MINUTES + 1);
    ask_again(bench, guest, place.room.letters);
    assert_int_equal(guest->place.reason, PACKET_NO_SUCH_ROOM);
}

#define RELAY_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RELAY_TEST(it_carries_only_between_a_host_and_its_own_guests),
        RELAY_TEST(an_unproven_address_gets_no_more_than_it_sent_and_no_room),
        RELAY_TEST(a_cookie_runs_out),
        RELAY_TEST(rooms_and_their_members_are_limited),
        RELAY_TEST(guessing_at_codes_is_slowed),
        RELAY_TEST(a_member_may_send_only_so_much),
        RELAY_TEST(a_silent_hosts_room_closes_and_is_kept_for_them_while_there_is_space),
        RELAY_TEST(a_rooms_letters_never_lead_to_another_host_while_its_own_may_come_back),
        RELAY_TEST(those_who_have_left_give_up_their_places),
        RELAY_TEST(a_browser_hosts_with_no_cookie_and_is_waited_for_while_it_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
