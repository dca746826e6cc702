/* Converting a level between the single and the masked form. */
#pragma once

#include "level/level.h"

/* Keeps what is solid, pad and goal, the spawn and the settings. Fails only by being cancelled. */
SkrovLevel *skrov_level_convert(const SkrovLevel *level, SkrovForm form, SkrovProgress *progress,
                                GError **error);

/* What that would lose, as translated sentences; none if it loses nothing. */
GStrv skrov_level_preview_conversion(const SkrovLevel *level, SkrovForm form);
