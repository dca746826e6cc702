/* Picks the flights that go on: the best ones, but no two alike and not too many of a kind. The
 * heuristic's favourites are often doomed, and then the search lives on through the others. */
#pragma once

#include "heuristic.h"

typedef struct SkrovBeamFilter SkrovBeamFilter;

/* For at most `capacity` flights at a time, of which `width` are kept. */
SkrovBeamFilter *skrov_beam_filter_new(const SkrovRules *rules, const SkrovSearchWeights *weights,
                                       size_t capacity, size_t width);
void skrov_beam_filter_free(SkrovBeamFilter *filter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovBeamFilter, skrov_beam_filter_free)

void skrov_beam_filter_add(SkrovBeamFilter *filter, const SkrovFlight *flight,
                           SkrovEstimate estimate);

/* Empties the beam filter, and returns the flights kept, the best first, by the order of adding. */
const uint32_t *skrov_beam_filter_select(SkrovBeamFilter *filter, size_t *count);
