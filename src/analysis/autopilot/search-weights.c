#include "search-weights.h"

#include <math.h>

typedef struct {
    size_t offset;
    float min, max;
} WeightRange;

#define WEIGHT(member) offsetof(SkrovSearchWeights, member)

static const WeightRange weight_ranges[] = {
    {WEIGHT(hold), SKROV_MIN_HOLD, 12}, {WEIGHT(caution), 0.05F, 4},
    {WEIGHT(near_distance), 8, 64},     {WEIGHT(lead), 2, 40},
    {WEIGHT(reaction), 3, 50},          {WEIGHT(turning), 0.05F, 1},
    {WEIGHT(braking), 0.2F, 1.5F},      {WEIGHT(overshoot), 0.05F, 2},
    {WEIGHT(impact), 0.03F, 2},         {WEIGHT(presence), 0.05F, 0.8F},
    {WEIGHT(righting), 0.2F, 3},        {WEIGHT(shield), 0.1F, 1000},
    {WEIGHT(fuel), 0.2F, 150},          {WEIGHT(grain), 2, 16},
    {WEIGHT(crowding), 0.01F, 0.3F},
};

SkrovSearchWeights skrov_search_weights_default(SkrovPreference preference)
{
    return (SkrovSearchWeights){
        .hold = 8,
        .caution = 0.5F,
        .near_distance = 24,
        .lead = 12,
        .reaction = 15,
        .turning = 0.4F,
        .braking = 0.9F,
        .overshoot = 0.5F,
        .impact = 0.3F,
        .presence = 0.3F,
        .righting = 1,
        .shield = preference == SKROV_PREFER_SAFETY ? 1000 : 1,
        .fuel = preference == SKROV_PREFER_FUEL ? 40 : 0.7F,
        .grain = 6,
        .crowding = 0.06F,
    };
}

SkrovSearchWeights skrov_search_weights_vary(const SkrovSearchWeights *parent, float boldness,
                                             GRand *random)
{
    SkrovSearchWeights weights = *parent;
    for (const WeightRange *range = weight_ranges;
         range < weight_ranges + G_N_ELEMENTS(weight_ranges); range++) {
        float *value = &G_STRUCT_MEMBER(float, &weights, range->offset);
        float exponent = boldness * (float)g_rand_double_range(random, -0.5, 0.5);
        float varied = *value * powf(range->max / range->min, exponent);
        *value = CLAMP(varied, range->min, range->max);
    }
    return weights;
}
