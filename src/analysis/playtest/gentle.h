/* A landing that one could show a player. It touches nothing between take-off and the goal, keeps
 * off the walls, and comes down slowly with the ship's centre over the goal. */
#pragma once

#include "analysis/reach/reach.h"
#include "io/flights/replay.h"

#define SKROV_GENTLE_SPEED 0.5F /* pixels a tick */

/* The best of many tries by a nearly perfect pilot, who holds its keys for at least `hold` ticks.
 * NULL if none was gentle, or if cancelled first. */
SkrovReplay *skrov_find_gentle_landing(const SkrovReach *reach, uint32_t hold,
                                       const SkrovProgress *progress);
