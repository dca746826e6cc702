/* Picks the flights that go on: the best ones, but no two alike and not too many of a kind. The
 * guide's favourites are often doomed, and then the search lives on through the others. */
#pragma once

#include "guide.h"

typedef struct SkrovSieve SkrovSieve;

/* For at most `capacity` flights at a time, of which `width` are kept. */
SkrovSieve *skrov_sieve_new(const SkrovRules *rules, const SkrovStyle *style, size_t capacity,
                            size_t width);
void skrov_sieve_free(SkrovSieve *sieve);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovSieve, skrov_sieve_free)

void skrov_sieve_add(SkrovSieve *sieve, const SkrovFlight *flight, SkrovOutlook outlook);

/* Empties the sieve, and returns the flights kept, the best first, by the order of adding. */
const uint32_t *skrov_sieve_shake(SkrovSieve *sieve, size_t *count);
