#pragma once

#include "level/level.h"

/* The pixels at a size that is no larger along either side. Each new pixel takes what matters most
 * in the old ones that it covers: a goal, then a pad, a wall, other solid, and last the air. So no
 * wall gets a hole and no pad vanishes, however thin. */
SkrovLevel *skrov_level_new_shrunk(const SkrovLevel *level, SkrovPoint size);
