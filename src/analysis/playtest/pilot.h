/* A simulated pilot. It looks and reacts as a person does: it sees the ship a little wrong, acts on
 * what it saw a moment ago, and presses its keys at slightly wrong moments. It never tries out keys
 * in the physics. */
#pragma once

#include "run.h"
#include "steering.h"

/* One try. The same seed gives the same flight. With no way to the goal, it does not take off. */
SkrovRun *skrov_pilot_fly(const SkrovRoute *route, SkrovSkill skill, uint32_t seed,
                          const SkrovProgress *progress);
