#pragma once

#include "level/level.h"

/* Finds the commonest colour that the art has where there is plain air. False if there is none; a
 * game with kinds of its own then gets that of its air. */
bool skrov_level_find_air(const SkrovLevel *level, SkrovPixel *air);

/* A SkrovPixel for each row: the air that would lie behind a wall there. Only a level whose one
 * image hides that has several, since skies change from top to bottom. */
GBytes *skrov_level_find_air_by_row(const SkrovLevel *level);
