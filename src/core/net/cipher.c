#include "core/net/cipher.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

enum { WINDOW = 64, NONCE_SIZE = crypto_aead_chacha20poly1305_ietf_NPUBBYTES };

_Static_assert(PACKET_KEY_SIZE == crypto_kx_PUBLICKEYBYTES, "a packet holds a public key");
_Static_assert(PACKET_KEY_SIZE == crypto_aead_chacha20poly1305_ietf_KEYBYTES, "of one size");
_Static_assert(PACKET_TAG_SIZE == crypto_aead_chacha20poly1305_ietf_ABYTES, "and a tag");
_Static_assert(CIPHER_SECRET_SIZE >= crypto_generichash_KEYBYTES_MIN, "a secret keys a hash");
_Static_assert((int)CIPHER_SECRET_SIZE == PACKET_TAG_SIZE, "a tag can be a secret");

/* Every use of the library begins with something random, and so comes through here. */
static void start_library(void)
{
    if (sodium_init() < 0) {
        fputs("libsodium cannot start\n", stderr);
        abort();
    }
}

void cipher_random(void *bytes, size_t size)
{
    start_library();
    randombytes_buf(bytes, size);
}

uint32_t cipher_random_below(uint32_t limit)
{
    start_library();
    return randombytes_uniform(limit);
}

struct cipher_key_pair cipher_key_pair(void)
{
    struct cipher_key_pair pair;
    start_library();
    crypto_kx_keypair(pair.public_key, pair.private_key);
    return pair;
}

void cipher_hash_key(const uint8_t key[PACKET_KEY_SIZE], uint8_t hash[PACKET_KEY_SIZE])
{
    crypto_generichash(hash, PACKET_KEY_SIZE, key, PACKET_KEY_SIZE, NULL, 0);
}

void cipher_tag(const struct cipher_secret *secret, const void *bytes, size_t size,
                uint8_t tag[PACKET_TAG_SIZE])
{
    crypto_generichash(tag, PACKET_TAG_SIZE, bytes, size, secret->bytes, sizeof secret->bytes);
}

bool cipher_has_tag(const struct cipher_secret *secret, const void *bytes, size_t size,
                    const uint8_t tag[PACKET_TAG_SIZE])
{
    uint8_t expected[PACKET_TAG_SIZE];
    cipher_tag(secret, bytes, size, expected);
    return crypto_verify_16(expected, tag) == 0;
}

bool cipher_start(struct cipher *cipher, bool is_host, const struct cipher_key_pair *own,
                  const uint8_t other_key[PACKET_KEY_SIZE], const struct cipher_secret *secret)
{
    enum { TO_HOST, TO_GUEST };
    uint8_t keys[2][PACKET_KEY_SIZE];
    const int failed =
        is_host ? crypto_kx_server_session_keys(keys[TO_HOST], keys[TO_GUEST], own->public_key,
                                                own->private_key, other_key)
                : crypto_kx_client_session_keys(keys[TO_GUEST], keys[TO_HOST], own->public_key,
                                                own->private_key, other_key);
    if (failed != 0) {
        return false;
    }
    *cipher = (struct cipher){.opened = 1}; /* No packet has the counter 0. */
    crypto_generichash(cipher->send_key, PACKET_KEY_SIZE, keys[is_host ? TO_GUEST : TO_HOST],
                       PACKET_KEY_SIZE, secret->bytes, sizeof secret->bytes);
    crypto_generichash(cipher->receive_key, PACKET_KEY_SIZE, keys[is_host ? TO_HOST : TO_GUEST],
                       PACKET_KEY_SIZE, secret->bytes, sizeof secret->bytes);
    uint8_t tag[PACKET_TAG_SIZE];
    cipher_tag(secret, keys, sizeof keys, tag);
    struct wire wire = wire_read(tag, sizeof tag);
    cipher->check = (int)(wire_get_u32(&wire) % CIPHER_CHECK_LIMIT);
    cipher_tag(secret, keys[TO_HOST], CIPHER_SECRET_SIZE, cipher->probe_secret.bytes);
    cipher_wipe(keys, sizeof keys);
    return true;
}

/* The counter would take two years of play to come round. */
static void make_nonce(uint32_t counter, uint8_t nonce[NONCE_SIZE])
{
    struct wire wire = wire_write(nonce, NONCE_SIZE);
    wire_u32(&wire, counter);
    wire_u64(&wire, 0);
}

uint32_t cipher_seal(struct cipher *cipher, const uint8_t *message, size_t size, uint8_t *sealed)
{
    uint8_t nonce[NONCE_SIZE];
    make_nonce(++cipher->sent, nonce);
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, message, size, NULL, 0, NULL, nonce,
                                              cipher->send_key);
    return cipher->sent;
}

bool cipher_open(struct cipher *cipher, uint32_t counter, const uint8_t *sealed, size_t size,
                 uint8_t *message)
{
    const uint32_t age = cipher->newest - counter;
    if (counter <= cipher->newest && (age >= WINDOW || (cipher->opened >> age & 1) != 0)) {
        return false;
    }
    uint8_t nonce[NONCE_SIZE];
    make_nonce(counter, nonce);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(message, NULL, NULL, sealed, size, NULL, 0, nonce,
                                                  cipher->receive_key) != 0) {
        return false;
    }
    if (counter > cipher->newest) {
        const uint32_t jump = counter - cipher->newest;
        cipher->opened = jump < WINDOW ? cipher->opened << jump : 0;
        cipher->newest = counter;
    }
    cipher->opened |= UINT64_C(1) << (cipher->newest - counter);
    return true;
}

void cipher_wipe(void *bytes, size_t size)
{
    sodium_memzero(bytes, size);
}
