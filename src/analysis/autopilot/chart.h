/* The reach map in coarse cells, for the autopilot to find its way by. It only steers the search,
 * so its errors cost time and never make a verdict wrong. */
#pragma once

#include "analysis/reach.h"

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
    GArray *landings; /* SkrovLanding, by their cells */
} SkrovChart;

/* With no reach map it makes do with the terrain. Incomplete if cancelled. */
SkrovChart *skrov_chart_new(const SkrovScene *scene, const SkrovReach *reach,
                            const SkrovProgress *progress);
void skrov_chart_free(SkrovChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovChart, skrov_chart_free)

/* `cell` must be one of the landings. */
SkrovVector skrov_chart_get_spot(const SkrovChart *chart, int32_t cell);

static inline int32_t skrov_chart_get_cell_count(const SkrovChart *chart)
{
    return chart->columns * chart->rows;
}
