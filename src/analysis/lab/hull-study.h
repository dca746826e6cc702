/* The figures of the hull inspector. Points are relative to the sprite's centre, as in a hull. */
#pragma once

#include "level/rect.h"
#include "level/sprite.h"

/* What does not depend on the angle. */
typedef struct {
    SkrovHull *hull; /* traced at the threshold; it may be empty */
    size_t sprite_pixels, opaque_pixels, edge_pixels;
    GArray *strays; /* SkrovPoint: specks that lie apart from the body */
    GStrv warnings; /* translated sentences */
} SkrovHullStudy;

/* The game's threshold is SKROV_ALPHA_THRESHOLD. */
SkrovHullStudy *skrov_hull_study_new(const SkrovSprite *sprite, uint8_t threshold);
void skrov_hull_study_free(SkrovHullStudy *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovHullStudy, skrov_hull_study_free)

/* Finds a point's place in the hull's order, from 0. False if it is no edge pixel. */
bool skrov_hull_find_place(const SkrovHull *hull, SkrovPoint point, size_t *place);
