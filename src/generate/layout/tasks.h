/* Giving each site of a plan its part in the mission. */
#pragma once

#include "plan.h"

/* Places what the mission needs, and gives every dead end a purpose. Of the chambers that are then
 * only flown through, a share of `bends` become stretches of tunnel. */
void skrov_plan_set_tasks(SkrovPlan *plan, SkrovSketch *sketch, float bends);
