/* Telling art that a person has made from flat colours, and from what a theme has drawn. */
#pragma once

#include "level/level.h"

/* Whether `after` lacks any such art that `before` has, in sight or behind its walls. */
bool skrov_level_loses_own_art(const SkrovLevel *before, const SkrovLevel *after);
