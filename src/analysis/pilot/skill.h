/* What a pilot's skill, from 0 to 100, means: its precision, its reaction time, and how many things
 * it can do in a second. How fast it flies follows from those; see course.h. */
#pragma once

#include <stdint.h>

enum {
    SKROV_QUICKEST_REACTION = 12, /* ticks */
    SKROV_SHORTEST_HOLD = 3,
};

typedef struct {
    uint32_t delay;  /* ticks from seeing to acting */
    uint32_t glance; /* ticks between looks at the ship */
    uint32_t rest;   /* ticks that a hand needs between two presses */
    uint32_t shortest_hold;
    /* Standard deviations. */
    float timing_error;   /* ticks */
    float position_error; /* a share of the ship's size */
    float speed_error;    /* a share of the speed */
    float angle_error;    /* radians */
} SkrovSkill;

SkrovSkill skrov_skill_get(float skill);
