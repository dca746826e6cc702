/* The tunnels of a plan, whose widths decide how hard the level is. */
#pragma once

#include "plan.h"

/* Finds the ends of each link in the hollows that have been drawn, and reserves the air there. */
void skrov_sketch_place_tunnels(SkrovSketch *sketch, SkrovPlan *plan);
void skrov_sketch_tunnels(SkrovSketch *sketch, const SkrovPlan *plan);
