#pragma once

#include "practice.h"

typedef struct {
    int32_t time_limit;
    float fuel_burn;
    bool is_pressed; /* the level's limits cost the pilot landings already, or make it hurry */
} SkrovFairLimits;

/* About the tightest limits that, both applied, leave a pilot 90 % of its landings in the manner
 * that it settled on. Its first `count` tries must have a landing. If they have few, more are
 * flown. */
SkrovFairLimits skrov_fair_limits_find(SkrovPractice *practice, uint32_t count);
