#pragma once

#include "level/level.h"

/* A small scene in a theme, or in flat colours for NULL. Its walls have a black rim of this many
 * pixels; with 0 they are harmless rock. */
SkrovLevel *skrov_theme_new_swatch(const SkrovTheme *theme, int32_t rim, bool is_dark);

/* The rim that dressing would give the level's walls; 0 if it would show none. */
int32_t skrov_level_predict_rim(const SkrovLevel *level);
