/* From a style and a seed to a level that is drawn with shapes. */
#pragma once

#include "generate/style.h"

/* The sketch must have been begun. The level has the settings of its model, and flat colours. */
SkrovLevel *skrov_sketch_draw(SkrovSketch *sketch, const SkrovStyle *style);

/* Whether crossing shapes have left a crumb of rock or a bubble of air. */
bool skrov_level_has_crumbs(const SkrovLevel *level);
