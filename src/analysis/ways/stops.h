/* Where to refuel, to judge by the length of the way. */
#pragma once

#include "leg.h"

/* What an unhurried pilot burns on a leg, of a tank of 100. */
float skrov_leg_estimate_fuel(const SkrovChart *chart, const SkrovLeg *leg);

/* The SkrovLegs of a way from the start of `direct` to the goal, with as few stops as keep each leg
 * within `budget` of a tank of 100. NULL if it needs no stop, or can reach none. */
GPtrArray *skrov_stops_plan_legs(const SkrovChart *chart, const SkrovLeg *direct, float budget,
                                 const SkrovProgress *progress);
