/* The way that pilots mean to fly: a smooth line from the start to the goal that keeps off the
 * walls, with a speed for each place. It comes from the level's shape alone, and no flight is tried
 * to make it. Immutable. */
#pragma once

#include "route-speeds.h"
#include "terrain-sense.h"

typedef struct {
    SkrovTerrainSense *sense;
    SkrovRoutePoint *points;
    int32_t count;   /* at least 2, or 0 if there is no way */
    GPtrArray *legs; /* SkrovRoute: the same way by places to refuel; NULL if it needs none */
} SkrovRoute;

/* Borrows the reach map. Fails only when cancelled. */
SkrovRoute *skrov_route_new(const SkrovReach *reach, const SkrovProgress *progress, GError **error);
void skrov_route_free(SkrovRoute *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovRoute, skrov_route_free)

static inline const SkrovRoutePoint *skrov_route_get(const SkrovRoute *route, int32_t index)
{
    return &route->points[CLAMP(index, 0, route->count - 1)];
}
