#pragma once

#include "results.h"

typedef struct {
    int32_t time_limit;
    float fuel_burn;
} SkrovFairLimits;

/* About the tightest limits that, both applied, leave a pilot 90 % of its landings. Pilots fly no
 * differently under a limit, so its landings without one tell. `results` are those of `batch`, and
 * must have a landing. If they have few, more tries are flown. */
SkrovFairLimits skrov_fair_limits_find(const SkrovResults *results, SkrovBatch batch, float skill);
