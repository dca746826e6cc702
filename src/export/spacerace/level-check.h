/* What the designer should know before a level goes into SpaceRace. */
#pragma once

#include "export/formats/format.h"

/* Fails if the game cannot load or start `level`, which is the source as the game will get it.
 * Otherwise it warns of the level's faults. */
bool skrov_spacerace_check_level(const SkrovExportLevel *source, const SkrovLevel *level,
                                 GError **error);
