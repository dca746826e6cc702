/* Making one level of another, pixel by pixel. */
#pragma once

#include "level/level.h"

/* It is asked once for a whole run or tile of equal texels. */
typedef SkrovTexel (*SkrovRemapFunc)(SkrovTexel texel, gconstpointer data);

/* The result has the form, the settings and the PNG chunks of `model`. If those settings have the
 * shapes of `source`, what lies under them is remapped too. Fails only by being cancelled. */
SkrovLevel *skrov_level_remap(const SkrovLevel *source, const SkrovLevel *model,
                              SkrovRemapFunc remap, gconstpointer data, SkrovProgress *progress,
                              GError **error);
