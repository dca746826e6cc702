/* The swept model's ship against the terrain's pixels.
 *
 * Each pixel of the ship's outline counts as the upright square that holds it at its rotation. So
 * every test is of a point against a pixel grown by half that square, which is exact for a move of
 * any length, and leaves no gap between pixels that meet by a corner. */
#pragma once

#include "hull.h"
#include "terrain.h"
#include "world.h"

/* A ship stops within this distance of a wall, and touches it there. It is well above a float's
 * step at the far end of the largest level. */
#define SKIN (1.0F / 128)

#define FURTHEST 0x1p24F  /* pixels, beyond which floats cannot tell them apart */
#define LONGEST_CAST 4.0F /* pixels */

typedef struct {
    const SkrovWorld *world;
    const HullGroup *groups;
    size_t group_count;
    Rotor rotor;
    SkrovVector middle; /* from a hull point to the middle of its pixel, turned */
    float half;         /* of a grown pixel's side */
} Collider;

typedef struct {
    bool found;
    float time;       /* the share of the move that can be made */
    SkrovPoint pixel; /* of several that are met at once, a goal or a pad comes first */
    SkrovPoint point; /* of the hull */
    SkrovPoint face;  /* the outward normal of the pixel's side */
    float across;     /* from the middle of that side to the point, along x or y */
    bool is_harmful;  /* any of them */
    SkrovPoint harmful_pixel;
    bool starts_inside; /* the ship was not clear; then the rest says nothing */
} Touch;

static inline bool world_is_solid(const SkrovWorld *world, int32_t x, int32_t y)
{
    const SkrovTerrain *terrain = world->terrain;
    if (x < 0 || y < 0 || x >= terrain->width || y >= terrain->height)
        return world->rules.edge == SKROV_EDGE_SOLID;
    return terrain_is_solid(terrain, x, y);
}

/* No part of the collider is further from the ship's centre. */
static inline float collider_reach(const SkrovWorld *world)
{
    return world->rules.collider == SKROV_COLLIDER_POINT ? 0 : (float)world->ship->radius + 1.5F;
}

Collider skrov_collider_at(const SkrovWorld *world, Rotor rotor);

/* False only if the ship at any rotation is further than `margin` from all that is solid. */
bool skrov_world_may_be_near(const SkrovWorld *world, SkrovVector position, float margin);
/* Whether the collider, at one rotation, may be near enough to the terrain to touch it. */
bool skrov_collider_may_be_near(const Collider *collider, SkrovVector position, SkrovVector margin);

/* The first touch on a straight move of at most LONGEST_CAST . */
Touch skrov_collider_cast(const Collider *collider, SkrovVector from, SkrovVector to);

/* Moves a ship that overlaps the terrain out of it by at most `most`. False if there is no room. */
bool skrov_collider_make_room(const Collider *collider, SkrovVector *position, float most);

/* The outward normal of the surface that the pixels round a touch stand for. */
SkrovVector skrov_touch_find_normal(const Touch *touch, const Collider *collider);
