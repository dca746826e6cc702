/* How fast a pilot means to fly at each point of a route. */
#pragma once

#include "geometry.h"
#include "level/scene.h"

enum {
    SKROV_ROUTE_SPACING = 6, /* pixels between points */
};

typedef struct {
    SkrovVector position;
    SkrovVector direction;
    float room;  /* to spare on the nearer side */
    float speed; /* of a pilot whose pace is 1 */
    /* The tilts at which the ship fits here, in radians. They leave out 0 where it must lean. */
    float least_tilt, most_tilt;
} SkrovRoutePoint;

static inline bool skrov_route_point_needs_lean(const SkrovRoutePoint *point)
{
    return point->least_tilt > 0 || point->most_tilt < 0;
}

/* Fills in the speeds, from all else that the points hold. */
void skrov_route_plan_speeds(SkrovRoutePoint *points, int32_t count, const SkrovScene *scene);
