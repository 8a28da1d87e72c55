#include "core/net/handshake.h"

#include "core/os/clock.h"

#include <string.h>

#define TRY_INTERVAL (100 * CLOCK_MILLISECOND)
/* How long punching has to itself, before the relay is asked to carry. */
#define PUNCH_TIME (2 * CLOCK_SECOND)
/* Anyone can knock at a listed game, and each welcome costs a key pair and pushes out another. */
#define STRANGER_INTERVAL (50 * CLOCK_MILLISECOND)
#define PATIENCE (8 * CLOCK_SECOND)

/* A proof is an empty message, the first that the guest seals. */
enum { PROOF_COUNTER = 1 };

void connection_send(struct connection *connection, struct transport *transport,
                     const uint8_t *message, size_t size)
{
    uint8_t sealed[PACKET_MAX_MESSAGE + PACKET_TAG_SIZE];
    const uint32_t counter = cipher_seal(&connection->cipher, message, size, sealed);
    transport_send(transport, &connection->route,
                   &(struct packet){.kind = PACKET_SEALED,
                                    .connection = connection->id,
                                    .counter = counter,
                                    .payload = sealed,
                                    .payload_size = size + PACKET_TAG_SIZE});
}

bool connection_open(struct connection *connection, const struct route *route,
                     const struct packet *packet, uint8_t message[PACKET_MAX_MESSAGE], size_t *size)
{
    if (packet->kind != PACKET_SEALED || packet->connection != connection->id ||
        !cipher_open(&connection->cipher, packet->counter, packet->payload, packet->payload_size,
                     message)) {
        return false;
    }
    if (packet->counter == connection->cipher.newest) {
        connection->route = *route;
    }
    *size = packet->payload_size - PACKET_TAG_SIZE;
    return true;
}

/* False if that way in is closed. */
static bool secret_of(const struct acceptor *acceptor, const struct transport *transport,
                      enum handshake_entry entry, struct cipher_secret *secret)
{
    switch (entry) {
    case HANDSHAKE_BY_CODE:
        *secret = acceptor->secret;
        return true;
    case HANDSHAKE_BY_ROOM:
        *secret = code_of_room(transport->room).secret;
        return transport->room[0] != '\0';
    default:
        *secret = (struct cipher_secret){0};
        return acceptor->listed;
    }
}

/* HANDSHAKE_ENTRIES if the hello fits none. */
static enum handshake_entry entry_of(const struct acceptor *acceptor,
                                     const struct transport *transport, const struct packet *hello)
{
    enum handshake_entry entry = 0;
    struct cipher_secret secret;
    while (entry < HANDSHAKE_ENTRIES &&
           !(secret_of(acceptor, transport, entry, &secret) &&
             cipher_has_tag(&secret, hello->key, sizeof hello->key, hello->tag))) {
        entry++;
    }
    return entry;
}

static struct acceptor_welcome *find_welcome(struct acceptor *acceptor,
                                             const uint8_t key_hash[PACKET_KEY_SIZE])
{
    for (size_t i = 0; i < ACCEPTOR_MAX_WELCOMED; i++) {
        struct acceptor_welcome *welcome = &acceptor->welcomed[i];
        if (welcome->used && memcmp(welcome->key_hash, key_hash, PACKET_KEY_SIZE) == 0) {
            return welcome;
        }
    }
    return NULL;
}

/* Of kind 0 if there is none for now. */
static struct packet answer_hello(struct acceptor *acceptor, const struct transport *transport,
                                  const struct packet *hello)
{
    struct packet answer = {
        .kind = PACKET_REFUSAL, .connection = hello->connection, .protocol = PACKET_PROTOCOL};
    if (hello->protocol != PACKET_PROTOCOL) {
        answer.reason = PACKET_OTHER_PROTOCOL;
        return answer;
    }
    const enum handshake_entry entry = entry_of(acceptor, transport, hello);
    if (entry == HANDSHAKE_ENTRIES) {
        answer.reason = PACKET_WRONG_SECRET;
        return answer;
    }
    struct acceptor_welcome *welcome = find_welcome(acceptor, hello->key);
    if (welcome == NULL && entry == HANDSHAKE_BY_LIST) {
        if (transport_now(transport) < acceptor->next_stranger) {
            return (struct packet){0};
        }
        acceptor->next_stranger = transport_now(transport) + STRANGER_INTERVAL;
    }
    if (welcome == NULL) {
        welcome = &acceptor->welcomed[acceptor->next++ % ACCEPTOR_MAX_WELCOMED];
        *welcome = (struct acceptor_welcome){
            .id = hello->connection, .used = true, .entry = entry, .keys = cipher_key_pair()};
        memcpy(welcome->key_hash, hello->key, PACKET_KEY_SIZE);
    }
    answer.kind = PACKET_WELCOME;
    memcpy(answer.key, welcome->keys.public_key, PACKET_KEY_SIZE);
    return answer;
}

bool acceptor_hear(struct acceptor *acceptor, struct transport *transport,
                   const struct route *route, const struct packet *packet,
                   struct connection *connection)
{
    if (packet->kind == PACKET_HELLO) {
        const struct packet answer = answer_hello(acceptor, transport, packet);
        if (answer.kind != 0) {
            transport_send(transport, route, &answer);
        }
    }
    if (packet->kind != PACKET_PROOF) {
        return false;
    }
    uint8_t key_hash[PACKET_KEY_SIZE];
    cipher_hash_key(packet->key, key_hash);
    struct acceptor_welcome *welcome = find_welcome(acceptor, key_hash);
    if (welcome == NULL || welcome->proven || welcome->id != packet->connection) {
        return false;
    }
    *connection = (struct connection){.id = welcome->id, .route = *route, .entry = welcome->entry};
    struct cipher_secret secret;
    uint8_t nothing[1];
    welcome->proven =
        secret_of(acceptor, transport, welcome->entry, &secret) &&
        cipher_start(&connection->cipher, true, &welcome->keys, packet->key, &secret) &&
        cipher_open(&connection->cipher, PROOF_COUNTER, packet->tag, sizeof packet->tag, nothing);
    if (welcome->proven) {
        cipher_wipe(welcome->keys.private_key, PACKET_KEY_SIZE);
    }
    return welcome->proven;
}

void dialer_start(struct dialer *dialer, struct transport *transport, const struct code *code)
{
    *dialer = (struct dialer){.code = *code, .keys = cipher_key_pair()};
    cipher_random(&dialer->connection.id, sizeof dialer->connection.id);
    dialer->started = dialer->next_try = transport_now(transport);
    transport->punching = true;
}

void dialer_hear(struct dialer *dialer, struct transport *transport, const struct route *route,
                 const struct packet *packet)
{
    struct connection *connection = &dialer->connection;
    if (dialer->welcomed || packet->connection != connection->id) {
        return;
    }
    if (packet->kind == PACKET_REFUSAL) {
        dialer->refusal = *packet;
    } else if (packet->kind == PACKET_WELCOME &&
               cipher_start(&connection->cipher, false, &dialer->keys, packet->key,
                            &dialer->code.secret)) {
        static const uint8_t nothing[1];
        dialer->welcomed = true;
        dialer->started = dialer->next_try = transport_now(transport);
        connection->route = *route;
        dialer->proof = (struct packet){.kind = PACKET_PROOF, .connection = connection->id};
        memcpy(dialer->proof.key, dialer->keys.public_key, PACKET_KEY_SIZE);
        cipher_seal(&connection->cipher, nothing, 0, dialer->proof.tag);
        cipher_wipe(&dialer->keys, sizeof dialer->keys);
    }
}

static bool explain_refusal(const struct packet *refusal, struct error *error)
{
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
    return ERROR_FAIL(error, "the host does not know this code: it is from an earlier game, so ask "
                             "for the new one");
}

static bool explain_silence(const struct dialer *dialer, struct error *error)
{
    const struct address *address = &dialer->code.address;
    const struct address_text where = address_format(address);
    if (dialer->welcomed || dialer->code.room[0] != '\0') {
        return ERROR_FAIL(error, "the host was found but has stopped answering: ask them to host "
                                 "again");
    }
    if (!dialer->has_route && address->family == ADDRESS_IPV6) {
        return ERROR_FAIL(
            error,
            "this machine has no route to %s: check its network for IPv6, or both use a relay",
            where.text);
    }
    if (!dialer->has_route) {
        return ERROR_FAIL(error,
                          "this machine has no route to %s: check its network, or both use a relay",
                          where.text);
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
                          "are in the same home, check the host's firewall. If not, both use a "
                          "relay, or have the host forward UDP port %d and advertise their public "
                          "address",
                          where.text, address->port);
    default:
        return ERROR_FAIL(error,
                          "no answer from %s: the host has stopped, or a router or firewall is in "
                          "the way. Have the host open or forward UDP port %d, or both use a relay",
                          where.text, address->port);
    }
}

static void say_hello(struct dialer *dialer, struct transport *transport, int64_t now)
{
    struct packet hello = {
        .kind = PACKET_HELLO, .connection = dialer->connection.id, .protocol = PACKET_PROTOCOL};
    cipher_hash_key(dialer->keys.public_key, hello.key);
    cipher_tag(&dialer->code.secret, hello.key, sizeof hello.key, hello.tag);
    const bool by_room = dialer->code.room[0] != '\0';
    const struct route direct = {.address =
                                     by_room ? transport->host_address : dialer->code.address};
    if (address_scope(&direct.address) != ADDRESS_UNUSABLE &&
        transport_send(transport, &direct, &hello)) {
        dialer->has_route = true;
    }
    if (by_room && now - dialer->started >= PUNCH_TIME) {
        transport_send(transport, &(struct route){.relayed = true}, &hello);
    }
}

bool dialer_update(struct dialer *dialer, struct transport *transport, struct error *error)
{
    const int64_t now = transport_now(transport);
    if (dialer->refusal.kind == PACKET_REFUSAL) {
        return explain_refusal(&dialer->refusal, error);
    }
    if (transport->state == TRANSPORT_FAILED) {
        *error = transport->problem;
        return false;
    }
    if (transport->state == TRANSPORT_ASKING) {
        dialer->started = now;
        return true;
    }
    if (now - dialer->started > PATIENCE) {
        return explain_silence(dialer, error);
    }
    if (now >= dialer->next_try) {
        dialer->next_try = now + TRY_INTERVAL;
        if (dialer->welcomed) {
            transport_send(transport, &dialer->connection.route, &dialer->proof);
        } else {
            say_hello(dialer, transport, now);
        }
    }
    return true;
}

void dialer_finish(struct dialer *dialer, struct transport *transport)
{
    transport->punching = false;
    if (!dialer->connection.route.relayed) {
        transport_leave_relay(transport);
    }
}
