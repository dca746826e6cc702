#include "skill.h"

#include <math.h>

/* Through the values for the skills 0, 25, 50, 75 and 100, by equal ratios. */
static float interpolate(float skill, const float values[5])
{
    int32_t below = (int32_t)fminf(fmaxf(skill / 25, 0), 3);
    return values[below] * powf(values[below + 1] / values[below], skill / 25 - (float)below);
}

SkrovSkill skrov_skill_get(float skill)
{
    return (SkrovSkill){
        .delay = (uint32_t)lroundf(interpolate(skill, (float[]){32, 19, 16, 14, 13})),
        .glance = (uint32_t)lroundf(interpolate(skill, (float[]){24, 14, 11, 9, 6})),
        .rest = (uint32_t)lroundf(interpolate(skill, (float[]){18, 10, 8, 6, 4})),
        .shortest_hold = SKROV_SHORTEST_HOLD,
        .timing_error = interpolate(skill, (float[]){7, 2.4F, 1.5F, 0.8F, 0.3F}),
        .position_error = interpolate(skill, (float[]){0.65F, 0.15F, 0.08F, 0.035F, 0.012F}),
        .speed_error = interpolate(skill, (float[]){0.3F, 0.1F, 0.065F, 0.037F, 0.016F}),
        .angle_error = interpolate(skill, (float[]){0.2F, 0.07F, 0.045F, 0.025F, 0.01F}),
    };
}
