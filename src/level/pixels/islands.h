/* The 8-connected parts of a set of pixels. */
#pragma once

#include "base/progress.h"
#include "plane.h"
#include "stencil.h"

typedef struct SkrovPixelRun SkrovPixelRun;

/* Pixels side by side. */
struct SkrovPixelRun {
    int16_t x, y, length;
    const SkrovPixelRun *next; /* of the same island */
};

typedef struct {
    const SkrovPixelRun *runs;
    uint32_t area;
} SkrovIsland;

typedef bool (*SkrovIslandTest)(const SkrovIsland *island, gconstpointer data);

/* Adds the islands that pass the test to `kept`, and counts them. Stops short if cancelled. */
uint64_t skrov_keep_islands(const SkrovStencil *pixels, SkrovIslandTest test, gconstpointer data,
                            SkrovStencil *kept, const SkrovProgress *progress);

typedef void (*SkrovIslandFunc)(const SkrovIsland *island, gpointer data);

void skrov_visit_islands(const SkrovStencil *pixels, SkrovIslandFunc visit, gpointer data,
                         const SkrovProgress *progress);

/* The islands with a pixel in one of `tiles`, which holds SkrovPoint, and of at most `max_area`
 * unless that is 0. The cost follows those, and not the level. Stops short if cancelled. */
SkrovStencil *skrov_find_islands_in_tiles(const SkrovBitmap *bitmap, const GArray *tiles,
                                          uint32_t max_area, const SkrovProgress *progress);

/* Stops short if cancelled. */
uint64_t skrov_count_islands(const SkrovStencil *pixels, const SkrovProgress *progress);

void skrov_island_add_to(const SkrovIsland *island, SkrovStencil *stencil);
bool skrov_island_contains(const SkrovIsland *island, SkrovPoint pixel);
SkrovRect skrov_island_get_bounds(const SkrovIsland *island);

typedef void (*SkrovNeighbourFunc)(SkrovPoint pixel, gpointer data);

/* Visits the left, right, upper and lower neighbour of each pixel, unless it is in `pixels`, which
 * may be NULL. Some may lie outside the level. */
void skrov_island_visit_neighbours(const SkrovIsland *island, const SkrovStencil *pixels,
                                   SkrovNeighbourFunc visit, gpointer data);
