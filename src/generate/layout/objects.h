/* The objects of a generated level. */
#pragma once

#include "plan.h"

/* Adds what the plan's sites and links are to have, where the finished sketch has room for it. */
void skrov_sketch_add_objects(SkrovSketch *sketch, const SkrovPlan *plan, SkrovSettings *settings);
