#include "core/net/dialer.h"

#include "core/os/clock.h"

#include <string.h>

#define TRY_INTERVAL (100 * CLOCK_MILLISECOND)
#define PATIENCE (8 * CLOCK_SECOND)
/* Once there has been a no. Another path may yet answer, or a host return to a restarted relay. */
#define SHORT_PATIENCE (3 * CLOCK_SECOND)
/* For a host who has left their browser, most likely to send the link. */
#define LONG_PATIENCE (180 * CLOCK_SECOND)

void dialer_start(struct dialer *dialer, struct transport *transport, const struct code *code)
{
    *dialer = (struct dialer){.code = *code, .keys = cipher_key_pair()};
    cipher_random(&dialer->connection.id, sizeof dialer->connection.id);
    dialer->started = dialer->last_progress = dialer->next_try = transport_now(transport);
    paths_start(&dialer->paths, transport, &code->addresses);
    if (code->room.id != 0 || code_is_letters(code)) {
        membership_start(&transport->membership, transport->endpoint, code->relay, &code->room);
    }
}

void dialer_hear(struct dialer *dialer, struct transport *transport, const struct route *route,
                 const struct packet *packet)
{
    struct connection *connection = &dialer->connection;
    if (dialer->welcomed || packet->connection != connection->id) {
        return;
    }
    if (packet->kind == PACKET_REFUSAL && !dialer->refusal_is_sure) {
        const bool has_relay = transport->membership.state != MEMBERSHIP_NONE;
        dialer->refusal = *packet;
        dialer->refusal_is_sure = has_relay ? route->relayed : dialer->code.addresses.count == 1;
    } else if (packet->kind == PACKET_WELCOME &&
               cipher_start(&connection->cipher, false, &dialer->keys, packet->key,
                            &dialer->code.secret)) {
        static const uint8_t nothing[1];
        dialer->welcomed = true;
        dialer->last_progress = dialer->next_try = transport_now(transport);
        dialer->proof = (struct packet){.kind = PACKET_PROOF, .connection = connection->id};
        memcpy(dialer->proof.key, dialer->keys.public_key, PACKET_KEY_SIZE);
        cipher_seal(&connection->cipher, nothing, 0, dialer->proof.tag);
        cipher_wipe(&dialer->keys, sizeof dialer->keys);
    }
}

static bool explain_refusal(const struct dialer *dialer, struct error *error)
{
    const struct packet *refusal = &dialer->refusal;
    if (refusal->reason == PACKET_OTHER_PROTOCOL && refusal->protocol > PACKET_PROTOCOL) {
        return ERROR_FAIL(
            error, "the host speaks protocol %d and this Ringside %d: this side needs to update",
            refusal->protocol, PACKET_PROTOCOL);
    }
    if (refusal->reason == PACKET_OTHER_PROTOCOL) {
        return ERROR_FAIL(
            error, "the host speaks protocol %d and this Ringside %d: the host needs to update",
            refusal->protocol, PACKET_PROTOCOL);
    }
    if (code_is_letters(&dialer->code)) {
        return ERROR_FAIL(error, "this host lets nobody in by six letters: ask for its link");
    }
    return ERROR_FAIL(error, "the host does not know this code: it is from an earlier game, so ask "
                             "for the new one");
}

/* The advice is for the address that reaches furthest. */
static bool explain_silence(const struct dialer *dialer, struct error *error)
{
    const struct address *address = dialer->code.addresses.of;
    while (address_scope(address) != address_list_scope(&dialer->code.addresses)) {
        address++;
    }
    const struct address_text where = address_format(address);
    if (!dialer->has_route && address->family == ADDRESS_IPV6) {
        return ERROR_FAIL(error,
                          "this machine has no route to %s: check its network for IPv6, or have "
                          "the host use a relay",
                          where.text);
    }
    if (!dialer->has_route) {
        return ERROR_FAIL(error, "this machine has no route to %s: check its network", where.text);
    }
    switch (address_scope(address)) {
    case ADDRESS_LOOPBACK:
        return ERROR_FAIL(error,
                          "no answer from %s: the host has stopped, or is on another machine, "
                          "from which this code cannot work",
                          where.text);
    case ADDRESS_PRIVATE:
        return ERROR_FAIL(error,
                          "no answer from %s, which is an address inside a home network. If you "
                          "are in the same home, check the host's firewall. If not, have the host "
                          "use a relay, or forward UDP port %d and advertise their public address",
                          where.text, address->port);
    default:
        return ERROR_FAIL(error,
                          "no answer from %s: the host has stopped, or a router or firewall is in "
                          "the way. Have the host open or forward UDP port %d, or use a relay",
                          where.text, address->port);
    }
}

static bool explain(const struct dialer *dialer, const struct transport *transport,
                    struct error *error)
{
    const struct membership *membership = &transport->membership;
    const bool refused = dialer->refusal.kind == PACKET_REFUSAL;
    if (!dialer->welcomed && refused &&
        (dialer->refusal_is_sure || membership->state != MEMBERSHIP_DENIED)) {
        return explain_refusal(dialer, error);
    }
    if (dialer->welcomed || membership->state == MEMBERSHIP_PLACED) {
        return ERROR_FAIL(error, "the host was found but has stopped answering: ask them to host "
                                 "again");
    }
    if (membership->state != MEMBERSHIP_NONE) {
        *error = membership->problem;
        return false;
    }
    if (transport_is_in_browser(transport)) {
        return ERROR_FAIL(error, "this host has no relay, and a browser can reach nobody without "
                                 "one: paste the link into the Ringside program");
    }
    return explain_silence(dialer, error);
}

static bool is_hopeless(const struct dialer *dialer, const struct transport *transport)
{
    const int64_t now = transport_now(transport);
    const int64_t waited = now - dialer->last_progress;
    const bool has_direct = paths_have_direct(&dialer->paths);
    if (dialer->welcomed) {
        return waited > PATIENCE;
    }
    if (dialer->refusal_is_sure) {
        return true;
    }
    switch (transport->membership.state) {
    case MEMBERSHIP_ASKING:
        return false;
    case MEMBERSHIP_PLACED:
        return waited > PATIENCE;
    case MEMBERSHIP_HOST_AWAY:
        return now - dialer->started > LONG_PATIENCE;
    case MEMBERSHIP_DENIED:
        return code_is_letters(&dialer->code) || waited > SHORT_PATIENCE;
    default:
        return !has_direct ||
               waited > (dialer->refusal.kind == PACKET_REFUSAL ? SHORT_PATIENCE : PATIENCE);
    }
}

static struct packet hello_of(const struct dialer *dialer)
{
    struct packet hello = {
        .kind = PACKET_HELLO, .connection = dialer->connection.id, .protocol = PACKET_PROTOCOL};
    cipher_hash_key(dialer->keys.public_key, hello.key);
    cipher_tag(&dialer->code.secret, hello.key, sizeof hello.key, hello.tag);
    return hello;
}

bool dialer_update(struct dialer *dialer, struct transport *transport, struct error *error)
{
    const int64_t now = transport_now(transport);
    const enum membership_state at_relay = transport->membership.state;
    if (at_relay != dialer->at_relay &&
        (at_relay == MEMBERSHIP_PLACED || at_relay == MEMBERSHIP_DENIED)) {
        dialer->last_progress = dialer->next_try = now;
    }
    dialer->at_relay = at_relay;
    if (is_hopeless(dialer, transport)) {
        return explain(dialer, transport, error);
    }
    if (now >= dialer->next_try) {
        const struct packet packet = dialer->welcomed ? dialer->proof : hello_of(dialer);
        dialer->has_route |= paths_send_on_all(&dialer->paths, transport, &packet);
        dialer->next_try = now + TRY_INTERVAL;
        membership_hurry(&transport->membership);
    }
    return true;
}

bool dialer_seems_blocked(const struct dialer *dialer, const struct transport *transport)
{
    return transport->membership.state == MEMBERSHIP_UNANSWERED && !dialer->welcomed &&
           dialer->refusal.kind != PACKET_REFUSAL && membership_is_public(&transport->membership);
}
