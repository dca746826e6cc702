/* The swept ship's move through one tick, and its impacts on the way. */
#pragma once

#include "collider.h"

typedef struct {
    SkrovFlight *flight;
    const Collider *collider;
    const SkrovObserver *observer; /* may be NULL */
    SkrovVector acceleration;      /* of this tick */

    /* What came of it. */
    const SkrovMaterial *ground; /* the last that was touched, or NULL */
    float damage;
    bool lands;
} Slide;

/* A ship that is clear of the terrain stays so. One that is deep in it does not move. */
void skrov_slide(Slide *slide);
