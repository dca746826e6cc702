/* What a pilot's skill, from 0 to 100, means for its senses and its hands. */
#pragma once

#include <stdint.h>

enum {
    SKROV_QUICKEST_REACTION = 12, /* ticks */
    SKROV_SHORTEST_HOLD = 3,
};

typedef struct {
    uint32_t delay; /* ticks from seeing to acting */
    uint32_t hold;  /* ticks between decisions */
    uint32_t shortest_hold;
    /* Standard deviations: in ticks, pixels, pixels a tick, and radians. */
    float timing_error, position_error, speed_error, angle_error;
    float pace;        /* the share of the route's speed at which it flies */
    float pace_spread; /* from one try to the next */
    float most_tilt;   /* radians */
} SkrovSkill;

SkrovSkill skrov_skill_get(float skill);
