#pragma once

#include "level/level.h"

/* As level-data.h describes it. The sprites are in the order of
 * skrov_settings_list_sprites(). */
GBytes *skrov_level_encode_for_web(const SkrovLevel *level);

/* In zlib's format, which a browser's DecompressionStream reads. */
GBytes *skrov_deflate(GBytes *bytes);
