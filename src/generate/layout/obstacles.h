/* What stands in the way within a chamber or a valley. */
#pragma once

#include "plan.h"

/* Gives the larger hollows a slalom, jaws, a core to fly round, rubble or a fringe of teeth. */
void skrov_sketch_obstacles(SkrovSketch *sketch, const SkrovPlan *plan);

/* The gap that an obstacle leaves for the ship in a direction. */
float skrov_sketch_get_gap(const SkrovSketch *sketch, SkrovVector direction);
