/* The widest way between two sets of pixels, given a width for each, and its narrowest place.
 *
 * Pixels are joined from the widest down, until the two sets meet. Each block of the level does so
 * by itself, and keeps only the joins that matter from outside. The search then goes over those. */
#pragma once

#include "analysis/tile-table.h"

enum {
    SKROV_BLOCK_SHIFT = 7,
    SKROV_BLOCK_SIDE = 1 << SKROV_BLOCK_SHIFT,
    SKROV_BLOCK_PIXELS = SKROV_BLOCK_SIDE * SKROV_BLOCK_SIDE,
    SKROV_MOST_WIDTH = 2047,
    SKROV_IMPASSABLE = -SKROV_MOST_WIDTH - 1,
};

typedef enum {
    SKROV_END_NONE = 0,
    SKROV_END_SOURCE = 1 << 0,
    SKROV_END_TARGET = 1 << 1,
} SkrovEnd;

/* By rows. */
typedef struct {
    int16_t widths[SKROV_BLOCK_PIXELS]; /* from SKROV_IMPASSABLE to SKROV_MOST_WIDTH */
    uint8_t ends[SKROV_BLOCK_PIXELS];   /* SkrovEnd */
} SkrovBlockPixels;

typedef struct {
    SkrovPoint at;
    int16_t width; /* SKROV_IMPASSABLE if there is no way */
} SkrovBottleneck;

/* Makes the item of a table of blocks. */
gconstpointer skrov_bottleneck_reduce(const SkrovBlockPixels *pixels);

/* Makes the item of a second table, of the joins between those blocks. */
gconstpointer skrov_bottleneck_link(SkrovPoint block, gconstpointer blocks);

SkrovBottleneck skrov_bottleneck_find(const SkrovTileTable *blocks, const SkrovTileTable *links);
