/* A try in legs, from one place to refuel to the next, for a level with no mission. */
#pragma once

#include "beam.h"

/* Makes for the goal, and whenever that fails, for the stop nearest to it that can be reached. NULL
 * if there was no landing. */
SkrovSolution *skrov_beam_search_with_stops(SkrovBeamPlan plan);
