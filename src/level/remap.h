/* Making one level of another, pixel by pixel. */
#pragma once

#include "level.h"

/* It is asked once for a whole run or tile of equal texels. */
typedef SkrovTexel (*SkrovRemapFunc)(SkrovTexel texel, gconstpointer data);

/* Inherits the settings and the PNG chunks. Fails only by being cancelled. */
SkrovLevel *skrov_level_remap(const SkrovLevel *source, SkrovForm form, SkrovRemapFunc remap,
                              gconstpointer data, SkrovProgress *progress, GError **error);

/* Makes one pixel red and not solid, in a level that has no history. */
void skrov_level_mark_spawn(SkrovLevel *level, SkrovPoint at);
