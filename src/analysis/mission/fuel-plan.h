/* Where an itinerary takes fuel. */
#pragma once

#include "mission-map.h"

/* The SkrovStages with stops and cans between them, where a tank of this `range` needs those. */
GArray *skrov_mission_map_add_fuel(const SkrovMissionMap *map, const GArray *stages, float range,
                                   const SkrovProgress *progress);
