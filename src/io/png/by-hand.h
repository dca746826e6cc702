/* The private chunk in which a dressed level's art says which pixels were painted by hand: a bit
 * for each, by rows of whole bytes and the lowest bit first, deflated; or nothing if none was. Its
 * name tells other programs to drop it when they change the pixels. */
#pragma once

#include "level/level.h"

#define SKROV_BY_HAND_CHUNK "skHD"

GBytes *skrov_by_hand_encode(const SkrovLevel *level);

/* Marks those pixels. False, with nothing marked, if the chunk does not fit the level. */
bool skrov_by_hand_apply(SkrovLevel *level, GBytes *chunk);
