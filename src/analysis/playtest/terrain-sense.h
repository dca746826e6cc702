/* What a pilot takes in from the look of a level: how much room there is, and which way the goal
 * lies. Immutable. */
#pragma once

#include "analysis/reach/clearance.h"
#include "analysis/reach/nav-grid.h"
#include "geometry.h"

enum {
    SKROV_AMPLE_ROOM = 64 /* pixels; more makes no difference to a pilot */
};

typedef struct {
    const SkrovScene *scene;
    const SkrovPoseMap *poses;
    SkrovShipClearance *room;
    SkrovNavGrid *grid;
    float *costs_to_goal; /* for each cell of the grid */
} SkrovTerrainSense;

/* Borrows the reach map. With a `stop`, that takes the goal's place. Fails only when cancelled. */
SkrovTerrainSense *skrov_terrain_sense_new(const SkrovReach *reach, const SkrovLanding *stop,
                                           const SkrovProgress *progress, GError **error);
void skrov_terrain_sense_free(SkrovTerrainSense *sense);

/* How far the upright ship could move from here, up to SKROV_AMPLE_ROOM. */
float skrov_terrain_sense_get_room(const SkrovTerrainSense *sense, SkrovVector at);

/* The cell nearest to a place, off the grid's border; -1 if no way leads from there or nearby. */
int32_t skrov_terrain_sense_find_cell(const SkrovTerrainSense *sense, SkrovVector at);

/* The neighbouring cell that is nearest to the goal; at the goal, the cell itself. */
int32_t skrov_terrain_sense_step(const SkrovTerrainSense *sense, int32_t cell);

SkrovVector skrov_terrain_sense_get_centre(const SkrovTerrainSense *sense, int32_t cell);
