/* Fast marching: Dijkstra's order, with an update that lets the way run at any angle. */
#pragma once

#include "nav-grid.h"

typedef struct {
    float distance;
    int32_t cell;
} SkrovMarchSource;

/* The least cost from each cell to one of `sources`, given what it costs to cross each. INFINITY
 * where there is no way. Incomplete if cancelled. Free with g_free(). */
float *skrov_march(const SkrovNavGrid *grid, const float *costs, const GArray *sources,
                   const SkrovProgress *progress);

/* As skrov_march(), but it stops when it is well past a cell, and leaves the rest at INFINITY. */
float *skrov_march_past(const SkrovNavGrid *grid, const float *costs, const GArray *sources,
                        int32_t cell, const SkrovProgress *progress);
