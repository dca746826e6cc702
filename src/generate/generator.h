/* Levels made to order. A style draws a layout, and its tight places are widened or narrowed until
 * the simulated pilots find it as hard as was asked. One order always gives the same level. */
#pragma once

#include "analysis/analysis.h"
#include "analysis/playtest/playtest.h"
#include "order.h"

enum {
    SKROV_DIFFICULTY_TOLERANCE = 8
};

typedef struct {
    SkrovLevel *level;
    SkrovReplay *proof; /* keys that land; NULL if none were found */
    int32_t difficulty;
    char *shortfall; /* how it falls short of the order, translated; NULL if it does not */
} SkrovGenerated;

/* Gives the nearest level that it found. Fails as skrov_order_check() does, or when cancelled. */
SkrovGenerated *skrov_generate(const SkrovOrder *order, SkrovProgress *progress, GError **error);
void skrov_generated_free(SkrovGenerated *generated);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovGenerated, skrov_generated_free)
