/* Keeping a level's doors in the way while its terrain changes. */
#pragma once

#include "level/level.h"

/* Whether the mission cannot be done with the doors that need a switch left shut. */
bool skrov_level_needs_switches(const SkrovLevel *level, SkrovProgress *progress);

/* Lengthens each door that reached from wall to wall in `old`, so that it still does. */
void skrov_level_refit_doors(SkrovLevel *level, const SkrovLevel *old);
