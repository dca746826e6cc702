/* The few distinct ways from a level's start to its goal. Two ways are distinct if they pass on
 * different sides of something, end on different pads, make different stops, or do a mission in
 * another order. Immutable. */
#pragma once

#include "leg.h"

typedef struct {
    GPtrArray *legs; /* SkrovLeg; between them it refuels or touches an objective */
    float length;    /* in pixels */
    guint stops;     /* for fuel, with the pickups that it takes only for that */
} SkrovWay;

typedef struct {
    SkrovChart *chart;
    /* SkrovWay; empty if the goal is cut off. The first is the one that looks best, and those with
     * stops come last. */
    GPtrArray *list;
} SkrovWays;

/* Borrows the reach map. Fails only when cancelled. */
SkrovWays *skrov_ways_new(const SkrovReach *reach, const SkrovProgress *progress, GError **error);
/* The `list` of the ways on a chart. Incomplete if cancelled. */
GPtrArray *skrov_ways_list(const SkrovChart *chart, const SkrovProgress *progress);
void skrov_ways_free(SkrovWays *ways);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovWays, skrov_ways_free)

static inline const SkrovLeg *skrov_ways_get_first_leg(const SkrovWays *ways, guint way)
{
    return ((const SkrovWay *)ways->list->pdata[way])->legs->pdata[0];
}
