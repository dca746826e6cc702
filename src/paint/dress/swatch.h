#pragma once

#include "level/level.h"

/* A small scene that shows a theme; or with NULL, a level that has none. */
SkrovLevel *skrov_theme_new_swatch(const SkrovTheme *theme);
