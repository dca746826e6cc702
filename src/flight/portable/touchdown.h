/* How near a ship is to landing, and why a touch of a pad did not land it. */
#pragma once

#include "physics/skrov-physics.h"

typedef struct {
    float speed;
    /* The fastest approach that one touch of a pad slows to the landing speed. Infinite if the
     * pad stops the ship dead. */
    float speed_limit;
    float tilt; /* degrees clockwise from upright, -180 to 180 */
    float tilt_limit;
    bool slow_enough, upright_enough;
} SkrovLandingGauges;

SkrovLandingGauges skrov_read_landing_gauges(const SkrovWorld *world, const SkrovFlight *flight);

typedef enum {
    SKROV_TOUCHDOWN_NONE, /* no pad was touched, or the flight has ended */
    SKROV_TOUCHDOWN_NOT_GOAL,
    SKROV_TOUCHDOWN_EARLY, /* something that is required is left to do */
    SKROV_TOUCHDOWN_FAST,
    SKROV_TOUCHDOWN_TILTED,
    SKROV_TOUCHDOWN_FAST_AND_TILTED,
} SkrovTouchdownFault;

typedef struct {
    SkrovTouchdownFault fault;
    float speed, tilt; /* at a touch of the goal; the tilt is in degrees, to either side */
} SkrovTouchdown;

/* Judges the tick that led to `flight`, by its contacts. */
SkrovTouchdown skrov_judge_touchdown(const SkrovWorld *world, const SkrovFlight *flight,
                                     const SkrovContact *contacts, size_t count);
