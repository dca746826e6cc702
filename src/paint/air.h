#pragma once

#include "level/level.h"

/* Finds the commonest colour that the art has where there is plain air. */
bool skrov_level_find_air(const SkrovLevel *level, SkrovPixel *air);
