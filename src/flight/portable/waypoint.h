/* What to fly to next. Like all in this folder, it is compiled into the web page too, and so needs
 * only the physics. */
#pragma once

#include "physics/skrov-physics.h"

typedef struct {
    int32_t object; /* its index, or -1 for a goal pad */
    SkrovVector place;
} SkrovWaypoint;

/* The nearest thing that is worth flying to now, as the crow flies; or the switch of a shut door
 * that is in the way of it. False if there is nothing. */
bool skrov_find_waypoint(const SkrovWorld *world, const SkrovFlight *flight,
                         const SkrovObjectState *objects, SkrovWaypoint *next);

/* The index of a pickup or a checkpoint that the ship is on, but that does not count: the ship is
 * too fast for it, or it is not its turn. -1 if there is none. */
int32_t skrov_find_refused_object(const SkrovWorld *world, const SkrovFlight *flight,
                                  const SkrovObjectState *objects);
