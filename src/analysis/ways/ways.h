/* The few distinct ways from a level's start to its goal. Two ways are distinct if they pass on
 * different sides of something, end on different pads, or make different stops. Immutable. */
#pragma once

#include "leg.h"

typedef struct {
    GPtrArray *legs; /* SkrovLeg; it stops to refuel between them */
    float length;    /* in pixels */
} SkrovWay;

typedef struct {
    SkrovChart *chart;
    /* SkrovWay; empty if the goal is cut off. The first is the one that looks best, and those with
     * stops come last. */
    GPtrArray *list;
} SkrovWays;

/* Borrows the reach map. Fails only when cancelled. */
SkrovWays *skrov_ways_new(const SkrovReach *reach, const SkrovProgress *progress, GError **error);
void skrov_ways_free(SkrovWays *ways);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovWays, skrov_ways_free)

static inline const SkrovLeg *skrov_ways_get_first_leg(const SkrovWays *ways, guint way)
{
    return ((const SkrovWay *)ways->list->pdata[way])->legs->pdata[0];
}

static inline guint skrov_way_count_stops(const SkrovWay *way)
{
    return way->legs->len - 1;
}
