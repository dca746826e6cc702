/* Whether a level's doors are in the way. */
#pragma once

#include "level/level.h"

/* Whether the mission cannot be done with the doors that need a switch left shut. */
bool skrov_level_needs_switches(const SkrovLevel *level, SkrovProgress *progress);
