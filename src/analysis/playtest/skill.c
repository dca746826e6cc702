#include "skill.h"

#include <math.h>

/* Through the values for the skills 0, 50 and 100, by equal ratios. */
static float interpolate(float skill, float clumsiest, float average, float best)
{
    return average * powf((skill < 50 ? clumsiest : best) / average, fabsf(skill - 50) / 50);
}

SkrovSkill skrov_skill_get(float skill)
{
    return (SkrovSkill){
        .delay = (uint32_t)lroundf(interpolate(skill, 24, 15, 13)),
        .hold = (uint32_t)lroundf(interpolate(skill, 11, 6, 4)),
        .shortest_hold = SKROV_SHORTEST_HOLD,
        .timing_error = interpolate(skill, 4.5F, 2.1F, 0.7F),
        .position_error = interpolate(skill, 30, 3.6F, 0.8F),
        .speed_error = interpolate(skill, 0.27F, 0.055F, 0.018F),
        .angle_error = interpolate(skill, 0.13F, 0.05F, 0.018F),
        .pace = interpolate(skill, 0.75F, 0.9F, 1.03F),
        .pace_spread = interpolate(skill, 0.25F, 0.12F, 0.08F),
        .most_tilt = interpolate(skill, 0.7F, 0.7F, 0.8F),
    };
}
