/* Changing what a level's walls are, and taking its look off. */
#pragma once

#include "level/level.h"

/* Every kind in its flat colour, and no look. */
SkrovLevel *skrov_level_new_bare(const SkrovLevel *level, SkrovProgress *progress, GError **error);

/* Whether it has the standard colours, and its game loads a mask. */
bool skrov_level_can_make_harmless(const SkrovLevel *level);

/* With its walls made harmless rock, which changes the flight. */
SkrovLevel *skrov_level_new_harmless(const SkrovLevel *level, SkrovProgress *progress,
                                     GError **error);
