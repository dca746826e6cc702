/* The free poses of one tile, parted into regions within which the ship can move without leaving
 * the tile. Only those that come to its border count, and only their borders are kept. */
#pragma once

#include "pose-map.h"

/* Poses within one tile. */
typedef struct {
    uint64_t angles; /* the other planes are empty, whatever they hold */
    SkrovPlane planes[SKROV_ANGLES];
} SkrovPoses;

void skrov_poses_add(SkrovPoses *poses, SkrovPoint at, int32_t angle);
/* Grows the poses, which must be free, one pixel or one angle at a time. */
void skrov_poses_flood(SkrovPoses *poses, const SkrovPlane *free, int32_t angle_count);
/* The positions that are there at some angle. */
SkrovPlane skrov_poses_get_positions(const SkrovPoses *poses);

/* The free positions along one side, at one or more angles in a row. */
typedef struct {
    uint64_t bits;
    uint16_t *run_regions; /* for each run of them */
} SkrovBorder;

typedef struct {
    uint16_t count;
    uint16_t largest;             /* mostly the only one that the ship gets to, */
    SkrovPlane largest_positions; /* and then this spares flooding the tile again */
    uint8_t border_numbers[SKROV_N_SIDES][SKROV_ANGLES];
    SkrovBorder borders[]; /* the regions of their runs lie behind them */
} SkrovRegions;

/* A region of a tile meets one of the tile to its right or below it. */
typedef struct {
    uint16_t here, there;
    SkrovSide side;
} SkrovRegionLink;

/* An atomic rc box, from a plane for each angle. */
SkrovRegions *skrov_regions_new(const SkrovPlane *free, int32_t angle_count);

/* Appends a SkrovRegionLink for each pair that meets. Some may be listed twice. */
void skrov_regions_link(const SkrovRegions *here, const SkrovRegions *there, SkrovSide side,
                        GArray *links);

/* The region that flooded poses make up; -1 if they do not come to the border. */
int32_t skrov_regions_find(const SkrovRegions *regions, const SkrovPoses *poses);

/* Adds enough poses to flood each region whose flag is set. */
void skrov_regions_add_seeds(const SkrovRegions *regions, const bool *chosen, SkrovPoses *poses);
