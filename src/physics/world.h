#pragma once

#include "skrov-physics.h"

struct SkrovWorld {
    const SkrovTerrain *terrain;
    const SkrovHull *ship;
    SkrovBody ship_body;
    SkrovRules rules;
    float landing_cosine;
    const SkrovObject *objects;
    size_t object_count;
};

/* The parts of a tick that have files of their own. */

/* Bounces the ship off the terrain. Returns flying, landed or lost. */
SkrovOutcome skrov_meet_terrain(SkrovFlight *flight, const SkrovWorld *world,
                                const SkrovObserver *observer);

void skrov_meet_objects(SkrovFlight *flight, SkrovObjectState *objects, const SkrovWorld *world,
                        const SkrovObserver *observer);
