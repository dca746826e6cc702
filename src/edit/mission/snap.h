/* Where a door or a bonus goes, so that it fits the terrain. */
#pragma once

#include "level/level.h"

enum {
    SKROV_DOOR_THICKNESS = 12
};

/* The box from wall to wall through a point, upright or level, whichever is shorter. False in
 * solid terrain, and in the open. */
bool skrov_snap_door(const SkrovLevel *level, SkrovPoint at, SkrovRect *box);

/* The box that stands on the pad at or just under a point. False if there is none. */
bool skrov_snap_bonus(const SkrovLevel *level, SkrovPoint at, SkrovRect *box);

/* Puts the object there with its path, and gives it that box as its body. */
void skrov_level_object_fill(SkrovLevelObject *object, SkrovRect box);
