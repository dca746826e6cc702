/* Making and comparing solutions. */
#pragma once

#include "autopilot.h"

/* Flies the first `ticks` of the keys from the start with the ordinary step. `objects` are the
 * scene's, from skrov_scene_start_objects(). Stops short if cancelled. */
SkrovFlight skrov_fly_keys(const SkrovScene *scene, const SkrovReplay *keys, uint32_t ticks,
                           SkrovObjectState *objects, const SkrovProgress *progress);

/* Flies the keys, and keeps as many as were used. The only way to a verdict of `landed`. */
SkrovSolution *skrov_solution_new(const SkrovScene *scene, const SkrovReplay *keys,
                                  const SkrovProgress *progress);

/* The shield that these keys cost on the first tick if the flight before ended in a crash. 0 if no
 * keys survive that, since no proof can then be asked to. */
float skrov_carried_damage(const SkrovScene *scene, SkrovKeys keys);

/* Whether `flight` would be the better landing if it ended now. */
bool skrov_flight_beats(const SkrovFlight *flight, const SkrovFlight *landing,
                        SkrovPreference preference);
