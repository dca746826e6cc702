/* Choosing which of a plan's links become tunnels. */
#pragma once

#include "plan.h"

/* Lays the way from a start to an end, perhaps a short cut beside it, and side tunnels to the other
 * sites. Returns a score, by which to choose among plans. */
float skrov_plan_lay_route(SkrovPlan *plan, SkrovSketch *sketch, bool wants_short_cut);

/* Whether a link could be dug and still leave every pad its floor. */
bool skrov_plan_can_dig(SkrovPlan *plan, const SkrovSketch *sketch, SkrovLink *link);
