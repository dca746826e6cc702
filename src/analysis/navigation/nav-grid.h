/* The reach map in coarse cells, for the autopilot to find its way by. It only steers the search,
 * so its errors cost time and never make a verdict wrong. */
#pragma once

#include "analysis/reach/reach.h"

/* A cell in which the ship can touch the goal. */
typedef struct {
    int32_t cell;
    SkrovVector spot; /* the mean of the positions where it can */
} SkrovLanding;

/* Orders SkrovLandings by their cells. */
int skrov_landing_compare(gconstpointer a, gconstpointer b);

typedef struct {
    SkrovPoint origin; /* of the first cell, in pixels */
    int32_t shift;     /* a cell's side is 1 << shift */
    int32_t columns, rows;
    /* For each cell, by rows. The cells along the border have no angles. */
    uint64_t *angles; /* at which the ship fits somewhere in it */
    uint8_t *depth;   /* cells to the nearest one where it fits at none */
    bool *occupied;   /* an object that stands in the way stays there */
    uint64_t *doors;  /* the channels of the locked doors that block it; NULL if there are none */
    float *efforts;   /* by how much the medium lengthens the way; NULL if it is all plain air */
    GArray *landings; /* SkrovLanding, by their cells */
    GArray *stops;    /* SkrovLanding: places to refuel */
} SkrovNavGrid;

/* With no reach map it makes do with the terrain. Incomplete if cancelled. */
SkrovNavGrid *skrov_nav_grid_new(const SkrovScene *scene, const SkrovReach *reach,
                                 const SkrovProgress *progress);
void skrov_nav_grid_free(SkrovNavGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovNavGrid, skrov_nav_grid_free)

/* The columns and rows under a box, leaving out the border. */
SkrovRect skrov_nav_grid_find_cells(const SkrovNavGrid *grid, SkrovVector centre, SkrovVector half);

/* Where a way is to lead. It borrows the places. */
typedef struct {
    const SkrovLanding *places; /* by their cells */
    guint count;
} SkrovNavTarget;

/* The level's goal as a target. */
static inline SkrovNavTarget skrov_nav_grid_get_goal(const SkrovNavGrid *grid)
{
    return (SkrovNavTarget){(const SkrovLanding *)grid->landings->data, grid->landings->len};
}

/* The target's place in a cell; NULL if it has none there. */
const SkrovLanding *skrov_nav_target_find(SkrovNavTarget target, int32_t cell);

static inline int32_t skrov_nav_grid_get_cell_count(const SkrovNavGrid *grid)
{
    return grid->columns * grid->rows;
}

static inline SkrovVector skrov_nav_grid_get_centre(const SkrovNavGrid *grid, int32_t cell)
{
    int32_t half = 1 << grid->shift >> 1;
    return (SkrovVector){(float)(grid->origin.x + (cell % grid->columns << grid->shift) + half),
                         (float)(grid->origin.y + (cell / grid->columns << grid->shift) + half)};
}

/* The nearest cell that is not on the border. */
static inline int32_t skrov_nav_grid_find_cell(const SkrovNavGrid *grid, SkrovVector at)
{
    float side = (float)(1 << grid->shift);
    float column = CLAMP((at.x - (float)grid->origin.x) / side, 1, (float)grid->columns - 2);
    float row = CLAMP((at.y - (float)grid->origin.y) / side, 1, (float)grid->rows - 2);
    return (int32_t)row * grid->columns + (int32_t)column;
}
