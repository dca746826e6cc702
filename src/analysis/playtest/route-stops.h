/* Where a pilot means to refuel, to judge by the length of the way. */
#pragma once

#include "route.h"

/* Of SkrovLanding, in order; mostly empty. */
GArray *skrov_route_choose_stops(const SkrovRoute *route);
