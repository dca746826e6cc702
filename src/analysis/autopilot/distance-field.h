/* The length of the way from each cell of a nav grid to a stage's target. */
#pragma once

#include "analysis/mission/itinerary.h"
#include "search-weights.h"

/* In pixels, stretched near walls and round `dead ends`, which are SkrovPoints where earlier tries
 * stuck and may be NULL. INFINITY where there is no way. Given the place of a `ship`, it covers
 * only what that may come to. Free with g_free(). */
float *skrov_distance_field_new(const SkrovNavGrid *grid, const SkrovStage *stage,
                                const SkrovSearchWeights *weights, const GArray *dead_ends,
                                const SkrovVector *ship, const SkrovProgress *progress);
