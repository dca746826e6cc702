/* The things that a way can pass on either side of: the connected groups of a chart's cells in
 * which the ship does not fit. */
#pragma once

#include "leg.h"

typedef struct {
    const SkrovChart *chart;
    int32_t *labels; /* for each cell, the number of its obstacle from 1; 0 where the ship fits */
    GArray *places;  /* a SkrovVector within each obstacle */
} SkrovObstacles;

SkrovObstacles skrov_obstacles_find(const SkrovChart *chart);
void skrov_obstacles_clear(SkrovObstacles *obstacles);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovObstacles, skrov_obstacles_clear)

/* Whether two legs from one start have an obstacle between them, or end far apart. */
bool skrov_obstacles_separate(const SkrovObstacles *obstacles, const SkrovLeg *a,
                              const SkrovLeg *b);

/* The cells across a leg, from wall to wall, as int32_t. NULL if it is wide open there, or if
 * closing them would cut the level in two. */
GArray *skrov_obstacles_list_gate(const SkrovObstacles *obstacles, const SkrovLegPoint *point);
