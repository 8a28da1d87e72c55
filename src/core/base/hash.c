#include "core/base/hash.h"

uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size)
{
    const uint8_t *byte = bytes;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ byte[i]) * 0x01000193U;
    }
    return hash;
}

uint32_t hash_u32(uint32_t hash, uint32_t value)
{
    const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                             (uint8_t)(value >> 24)};
    return hash_bytes(hash, bytes, sizeof bytes);
}
