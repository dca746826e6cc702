/* How far each pixel is from solid, in and round a level. */
#pragma once

#include "pose-map.h"

enum {
    SKROV_CLEARANCE_UNIT = 5 /* to a pixel; a diagonal step is 7 */
};

typedef struct {
    SkrovRect area; /* its outermost pixels are only there as neighbours */
    uint16_t most;  /* greater distances count as this */
    uint16_t values[];
} SkrovClearance;

/* Measures up to `range` pixels, and that far round the level. Fails only when cancelled. Free
 * with g_free(). */
SkrovClearance *skrov_clearance_new(const SkrovLevel *level, int32_t range,
                                    const SkrovProgress *progress, GError **error);

/* The same for how far the upright ship could move from each position before it touches solid. */
SkrovClearance *skrov_clearance_new_for_ship(const SkrovPoseMap *poses, int32_t range,
                                             const SkrovProgress *progress, GError **error);

static inline int32_t skrov_clearance_index(const SkrovClearance *map, SkrovPoint at)
{
    return (at.y - map->area.y) * map->area.width + at.x - map->area.x;
}

static inline SkrovPoint skrov_clearance_locate(const SkrovClearance *map, int32_t index)
{
    return (SkrovPoint){map->area.x + index % map->area.width,
                        map->area.y + index / map->area.width};
}
