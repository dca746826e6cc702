/* The pixels that the ship's hull passes over in the poses that it can reach. Only every fourth
 * angle is tried, so a corner may lack a few pixels. Immutable, and shared between threads. */
#pragma once

#include "reach.h"

typedef struct {
    const SkrovReach *reach;
    SkrovTileTable blocks;
} SkrovSweep;

/* `previous` may be NULL or of any level. Fails only when cancelled. */
SkrovSweep *skrov_sweep_new(const SkrovReach *reach, const SkrovSweep *previous,
                            SkrovProgress *progress, GError **error);
SkrovSweep *skrov_sweep_ref(const SkrovSweep *sweep);
void skrov_sweep_unref(SkrovSweep *sweep);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovSweep, skrov_sweep_unref)

bool skrov_sweep_contains(const SkrovSweep *sweep, int32_t x, int32_t y);

/* Adds the tiles within `margin` pixels of where the sweeps of two levels of one size differ. */
void skrov_sweep_list_changes(const SkrovSweep *a, const SkrovSweep *b, int32_t margin,
                              SkrovTileSet *set);
