/* The changes of tweaks.h, made to a level's shapes. Each edits a list that is not yet drawn, and
 * returns false if it finds no shape there, or the list is full. */
#pragma once

#include "analysis/ways/geometry.h"
#include "level/level.h"
#include "level/shapes/shape-list.h"

typedef struct {
    SkrovVector wall;    /* the first solid pixel, seen from the air */
    SkrovVector outward; /* on into the rock */
    float amount;        /* by which the wall gives way; it comes nearer if that is negative */
    float reach;         /* how much of the wall moves, to each side */
} SkrovWallPush;

/* Moves the points of the shape whose edge the wall is. */
bool skrov_shapes_push_wall(GPtrArray *shapes, SkrovWallPush push);

/* Resizes the pad whose top is at a pixel. */
bool skrov_shapes_resize_pad(GPtrArray *shapes, SkrovPoint top, int32_t change);

/* Adds a shape under the pads, with the edge of the level's other shapes. */
bool skrov_shapes_add_matching(GPtrArray *shapes, SkrovLevelShape model);
