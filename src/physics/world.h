#pragma once

#include "skrov-physics.h"

struct SkrovWorld {
    const SkrovTerrain *terrain;
    const SkrovHull *ship;
    SkrovBody ship_body;
    bool has_spawn;
    SkrovPoint spawn;
    SkrovRules rules;
    float landing_cosine;
    const SkrovObject *objects;
    size_t object_count;
    float object_reach; /* of the largest body among them */
};

/* No part of a body is further from its centre than this. */
float skrov_body_reach(const SkrovHull *hull, SkrovBody body);

/* The parts of a tick that have files of their own. */

/* Bounces the ship off the terrain. Returns flying, landed or lost. */
SkrovOutcome skrov_meet_terrain(SkrovFlight *flight, const SkrovWorld *world,
                                const SkrovObserver *observer);

void skrov_meet_objects(SkrovFlight *flight, SkrovObjectState *objects, const SkrovWorld *world,
                        const SkrovObserver *observer);
