/* Keeping a level's doors from wall to wall while its terrain changes. */
#pragma once

#include "level/level.h"

/* Gives each door that reached a wall in `old` the length that reaches it in `level`, and turns it
 * if its passage has turned. The settings have the objects of `old`, though perhaps elsewhere. */
void skrov_settings_fit_doors(SkrovSettings *settings, const SkrovLevel *level,
                              const SkrovLevel *old);
