#include "core/net/acceptor.h"

#include "core/net/code.h"
#include "core/os/clock.h"

#include <string.h>

/* Knocking needs no secret, and each welcome costs a key pair and pushes out another. */
#define STRANGER_INTERVAL (50 * CLOCK_MILLISECOND)

/* A proof is an empty message, the first that the guest seals. */
enum { PROOF_COUNTER = 1 };

/* False if that way in is closed. */
static bool secret_of(const struct acceptor *acceptor, const struct transport *transport,
                      enum connection_entry entry, struct cipher_secret *secret)
{
    switch (entry) {
    case CONNECTION_BY_CODE:
        *secret = acceptor->secret;
        return true;
    case CONNECTION_BY_ROOM:
        *secret = code_of_room(transport->membership.room.letters).secret;
        return acceptor->takes_knocks && transport->membership.room.letters[0] != '\0';
    default:
        *secret = (struct cipher_secret){0};
        return acceptor->takes_knocks;
    }
}

/* CONNECTION_ENTRIES if the hello fits none. */
static enum connection_entry entry_of(const struct acceptor *acceptor,
                                      const struct transport *transport, const struct packet *hello)
{
    enum connection_entry entry = 0;
    struct cipher_secret secret;
    while (entry < CONNECTION_ENTRIES &&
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
    const enum connection_entry entry = entry_of(acceptor, transport, hello);
    if (entry == CONNECTION_ENTRIES) {
        answer.reason = PACKET_WRONG_SECRET;
        return answer;
    }
    struct acceptor_welcome *welcome = find_welcome(acceptor, hello->key);
    if (welcome == NULL && entry != CONNECTION_BY_CODE) {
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
