#pragma once

#include "level.h"

/* Of all that a flight depends on: the terrain, the ship, the rules and the objects. */
char *skrov_level_dup_flight_hash(const SkrovLevel *level);
