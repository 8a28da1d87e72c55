/* All the cryptography, and all of it libsodium's: an X25519 key exchange (crypto_kx) whose keys
 * are hashed with a shared secret (BLAKE2b), and ChaCha20-Poly1305 for each packet. */
#ifndef CORE_NET_CIPHER_H
#define CORE_NET_CIPHER_H

#include "core/net/packet.h"

enum { CIPHER_SECRET_SIZE = 16, CIPHER_CHECK_LIMIT = 10000 };

struct cipher_secret {
    uint8_t bytes[CIPHER_SECRET_SIZE];
};

/* Made for one connection, and used for no other. */
struct cipher_key_pair {
    uint8_t public_key[PACKET_KEY_SIZE];
    uint8_t private_key[PACKET_KEY_SIZE];
};

/* One end of a connection. */
struct cipher {
    uint8_t send_key[PACKET_KEY_SIZE];
    uint8_t receive_key[PACKET_KEY_SIZE];
    uint32_t sent;   /* The last counter used. */
    uint32_t newest; /* The highest counter opened. */
    uint64_t opened; /* Bit n: whether `newest` - n has been. */
    /* Four digits that are the same at both ends, unless someone stands between them. */
    int check;
    struct cipher_secret probe_secret; /* For the tags of probes and their echoes. */
};

/* From the system's source of randomness. */
void cipher_random(void *bytes, size_t size);
uint32_t cipher_random_below(uint32_t limit);

struct cipher_key_pair cipher_key_pair(void);

/* A guest sends this before its key, so that neither end can choose a key to suit the check. */
void cipher_hash_key(const uint8_t key[PACKET_KEY_SIZE], uint8_t hash[PACKET_KEY_SIZE]);

/* What only a holder of the secret can work out from those bytes. */
void cipher_tag(const struct cipher_secret *secret, const void *bytes, size_t size,
                uint8_t tag[PACKET_TAG_SIZE]);
bool cipher_has_tag(const struct cipher_secret *secret, const void *bytes, size_t size,
                    const uint8_t tag[PACKET_TAG_SIZE]);

/* False if the other's key is no good. */
bool cipher_start(struct cipher *cipher, bool is_host, const struct cipher_key_pair *own,
                  const uint8_t other_key[PACKET_KEY_SIZE], const struct cipher_secret *secret);

/* Writes `size` + PACKET_TAG_SIZE bytes, and returns the counter that goes with them. */
uint32_t cipher_seal(struct cipher *cipher, const uint8_t *message, size_t size, uint8_t *sealed);

/* Writes `size` - PACKET_TAG_SIZE bytes. False if it is forged, changed, repeated or very late. */
bool cipher_open(struct cipher *cipher, uint32_t counter, const uint8_t *sealed, size_t size,
                 uint8_t *message);

/* Clears memory that held keys. */
void cipher_wipe(void *bytes, size_t size);

#endif
