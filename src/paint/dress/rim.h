/* How thick the black rim of a dressed wall must be for the flight to stay the same. */
#pragma once

#include "level/level.h"

/* In pixels a tick: what full thrust and gravity give along the longest straight run that the
 * level's size and the fuel allow. */
float skrov_level_find_fastest_hit(const SkrovLevel *level);

/* The thinnest rim that no ship gets through in one tick; 1 where no rim matters. */
int32_t skrov_level_find_safe_rim(const SkrovLevel *level);

/* The rim to dress a level with: a safe one, and no thinner than the one that it has. */
int32_t skrov_level_choose_rim(const SkrovLevel *level);
