#pragma once

#include <stdint.h>

/* Adds a word to a hash. The result is the same on every machine, and some are kept in files. */
static inline uint64_t skrov_hash_mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}
