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
    /* A solid region, except the one called "solid", reaches out past its outline. */
    SKROV_REGIONS_GROWN,
} SkrovRegionSize;

/* An array of SkrovRegion. "solid" comes first, and is the only one that may be empty. */
GArray *skrov_level_trace_regions(const SkrovLevel *level, double tolerance, SkrovRegionSize size,
                                  const SkrovProgress *progress, GError **error);

/* The pieces of all its shapes. */
GPtrArray *skrov_region_split(const SkrovRegion *region);

/* The convex pieces of an object's body, from its centre. */
GPtrArray *skrov_object_split(const SkrovObject *object, double tolerance);

/* A level in which just what is opaque in the sprite is solid. */
SkrovLevel *skrov_level_new_from_sprite(const SkrovSprite *sprite);
