/* The chance in one try. Unlike GRand, it costs nothing to seed. */
#pragma once

#include "base/hash.h"

typedef uint64_t SkrovLuck;

/* From 0 to 1. */
static inline float skrov_luck_draw(SkrovLuck *luck)
{
    *luck += UINT64_C(0x9E3779B97F4A7C15);
    return (float)(skrov_hash_mix(skrov_hash_mix(1, *luck), 0) >> 40) * 0x1p-24F;
}

/* Close to a standard normal distribution, and never beyond ±3. */
static inline float skrov_luck_draw_normal(SkrovLuck *luck)
{
    float sum = skrov_luck_draw(luck);
    sum += skrov_luck_draw(luck);
    return 2 * (sum + skrov_luck_draw(luck)) - 3;
}
