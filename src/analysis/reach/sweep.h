/* The pixels that the ship's hull passes over in the poses that it can reach. Only every fourth
 * angle is tried, so a corner may lack a few pixels. */
#pragma once

#include "reach.h"

typedef struct {
    SkrovRect bounds; /* the level's */
    int32_t columns;
    SkrovPlane tiles[];
} SkrovSweep;

/* Fails only when cancelled.  */
SkrovSweep *skrov_sweep_new(const SkrovReach *reach, SkrovProgress *progress, GError **error);
SkrovSweep *skrov_sweep_ref(const SkrovSweep *sweep);
void skrov_sweep_unref(const SkrovSweep *sweep);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovSweep, skrov_sweep_unref)

static inline bool skrov_sweep_contains(const SkrovSweep *sweep, int32_t x, int32_t y)
{
    return skrov_rect_contains(sweep->bounds, x, y) &&
           skrov_plane_get(&sweep->tiles[(y >> 6) * sweep->columns + (x >> 6)], x, y);
}
