/* Real sockets, on loopback alone. */
#include "core/net/udp.h"
#include "core/os/clock.h"
#include "support/testing.h"

#include <string.h>

static struct endpoint *open_at(const char *text, struct error *error)
{
    struct address address;
    assert_true(address_parse(text, &address));
    return network_open(udp_network(), &address, false, error);
}

static struct datagram await(struct endpoint *endpoint, struct address *from)
{
    struct datagram datagram = {0};
    udp_wait(endpoint, 60 * CLOCK_SECOND);
    assert_true(endpoint_receive(endpoint, from, &datagram));
    return datagram;
}

static void exchange(struct endpoint *first, struct endpoint *second)
{
    struct datagram datagram;
    struct address from;
    assert_false(endpoint_receive(second, &from, &datagram));
    assert_true(endpoint_send(first, &second->address, &(struct datagram){3, .bytes = "hi"}));
    datagram = await(second, &from);
    assert_int_equal(datagram.size, 3);
    assert_string_equal((const char *)datagram.bytes, "hi");
    assert_true(address_equal(&from, &first->address));
    assert_true(address_same_host(&datagram.local, &second->address));

    datagram.size = DATAGRAM_MAX_SIZE + 1;
    assert_true(endpoint_send(second, &from, &datagram));
    assert_int_equal(await(first, &from).size, 0);
    endpoint_close(first);
    endpoint_close(second);
}

TEST(datagrams_cross_ipv4_and_one_too_long_comes_out_empty)
{
    struct error error;
    exchange(open_at("127.0.0.1", &error), open_at("127.0.0.1", &error));
}

TEST(and_ipv6)
{
    struct error error;
    struct endpoint *first = open_at("::1", &error);
    if (first == NULL) {
        print_message("This machine has no IPv6 loopback: %s\n", error.message);
        skip();
    }
    exchange(first, open_at("::1", &error));
}

TEST(a_port_in_use_is_named)
{
    struct error error;
    struct endpoint *first = open_at("127.0.0.1", &error);
    assert_null(network_open(udp_network(), &first->address, false, &error));
    assert_contains(error.message, address_format(&first->address).text);
    endpoint_close(first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(datagrams_cross_ipv4_and_one_too_long_comes_out_empty),
        cmocka_unit_test(and_ipv6),
        cmocka_unit_test(a_port_in_use_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
