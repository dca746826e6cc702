/* The parts of a level that get an outline: solid, harmful, pad and goal, and a profile's own
 * kinds. */
#pragma once

#include "level/level.h"
#include "outline/outline.h"

typedef struct {
    const char *id; /* borrowed from the level's game */
    SkrovPixel colour;
    GPtrArray *shapes; /* see skrov_outline_new() */
} SkrovRegion;

typedef enum {
    SKROV_REGIONS_AS_THEY_ARE,
    /* Those that are solid, but for "solid" itself, reach out past its outline. */
    SKROV_REGIONS_GROWN,
} SkrovRegionSize;

/* An array of SkrovRegion. "solid" comes first, and is the only one that may be empty. */
GArray *skrov_level_trace_regions(const SkrovLevel *level, double tolerance, SkrovRegionSize size,
                                  const SkrovProgress *progress, GError **error);

/* The pieces of all its shapes. */
GPtrArray *skrov_region_split(const SkrovRegion *region);

/* A level in which just what is opaque in the sprite is solid. */
SkrovLevel *skrov_level_new_from_sprite(const SkrovSprite *sprite);
