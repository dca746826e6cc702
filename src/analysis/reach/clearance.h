/* How far each pixel is from solid. */
#pragma once

#include "pose-map.h"

enum {
    SKROV_CLEARANCE_UNIT = 5 /* to a pixel; a diagonal step is 7 */
};

/* Fills in `area`, which may lie anywhere, by rows. Distances beyond `range` pixels count as that.
 * Solid gets 0 or, `with_depth`, minus its distance from the nearest air in the level. */
void skrov_clearance_measure(const SkrovScene *scene, SkrovRect area, int32_t range,
                             bool with_depth, int16_t *values);

/* How far the upright ship could move from each position before it touches solid. */
typedef struct {
    SkrovPoint origin;
    int32_t shift; /* positions are 1 << shift apart, which saves memory on a large level */
    int32_t columns, rows;
    int16_t values[];
} SkrovShipClearance;

/* Measures up to `range` pixels, and that far round the level. Fails only when cancelled. Free with
 * g_free(). */
SkrovShipClearance *skrov_ship_clearance_new(const SkrovPoseMap *poses, int32_t range,
                                             const SkrovProgress *progress, GError **error);

/* Outside the level too, if its edge is. */
static inline bool skrov_scene_is_solid(const SkrovScene *scene, int32_t x, int32_t y)
{
    return skrov_level_contains(scene->level, x, y) ? skrov_level_is_solid(scene->level, x, y)
                                                    : scene->rules->edge == SKROV_EDGE_SOLID;
}
