/* 32-bit FNV-1a, for telling states apart. Replays store these hashes, so they must never change.
 * Start from HASH_START and pass each result to the next call. */
#ifndef CORE_BASE_HASH_H
#define CORE_BASE_HASH_H

#include "core/base/common.h"

#define HASH_START UINT32_C(0x811C9DC5)

uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size);

/* Takes the low byte first on every machine. */
uint32_t hash_u32(uint32_t hash, uint32_t value);

#endif
