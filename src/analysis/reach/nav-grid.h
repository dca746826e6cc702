/* The reach map in coarse cells, for the autopilot to find its way by. It only steers the search,
 * so its errors cost time and never make a verdict wrong. */
#pragma once

#include "reach.h"

/* A cell in which the ship can touch the goal. */
typedef struct {
    int32_t cell;
    SkrovVector spot; /* the mean of the positions where it can */
} SkrovLanding;

typedef struct {
    SkrovPoint origin; /* of the first cell, in pixels */
    int32_t shift;     /* a cell's side is 1 << shift */
    int32_t columns, rows;
    /* For each cell, by rows. The cells along the border have no angles. */
    uint64_t *angles; /* at which the ship fits somewhere in it */
    uint8_t *depth;   /* cells to the nearest one where it fits at none */
    bool *occupied;   /* an object that stands in the way stays there */
    float *efforts;   /* by how much the medium lengthens the way; NULL if it is all plain air */
    GArray *landings; /* SkrovLanding, by their cells */
    GArray *stops;    /* SkrovLanding: places to refuel */
} SkrovNavGrid;

/* With no reach map it makes do with the terrain. Incomplete if cancelled. */
SkrovNavGrid *skrov_nav_grid_new(const SkrovScene *scene, const SkrovReach *reach,
                                 const SkrovProgress *progress);
void skrov_nav_grid_free(SkrovNavGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovNavGrid, skrov_nav_grid_free)

/* `cell` must be one of the landings. */
SkrovVector skrov_nav_grid_get_spot(const SkrovNavGrid *grid, int32_t cell);

static inline int32_t skrov_nav_grid_get_cell_count(const SkrovNavGrid *grid)
{
    return grid->columns * grid->rows;
}
