/* Which kind a list of shapes puts on each pixel of a tile. */
#pragma once

#include "level/level.h"
#include "level/shapes/shape-list.h"

enum {
    SKROV_TOP_KIND = 0x1FF,  /* the bits that hold the kind plus 1; 0 leaves the ground */
    SKROV_TOP_SPAWN = 0x200, /* a pad carries the spawn here */
};

/* A shape may fill only air or only rock, so there is an answer for each sort of ground. */
typedef struct {
    uint16_t on_air, on_rock;
} SkrovTop;

static inline bool skrov_top_exists(SkrovTop top)
{
    return top.on_air || top.on_rock;
}

static inline bool skrov_top_equal(SkrovTop a, SkrovTop b)
{
    return a.on_air == b.on_air && a.on_rock == b.on_rock;
}

/* SKROV_NO_KIND if the level cannot have a shape of that kind. Such a shape draws nothing. */
SkrovKind skrov_level_find_shape_kind(const SkrovLevel *level, const char *id);

/* Whether a shape is of a kind that is not solid, such as air or water. */
bool skrov_level_is_hollow_shape(const SkrovLevel *level, const SkrovLevelShape *shape);

void skrov_shapes_find_tops(const GPtrArray *shapes, const SkrovLevel *level, SkrovPoint tile,
                            SkrovTop tops[SKROV_TILE_PIXELS]);
