#include "search-weights.h"

#include <math.h>

typedef struct {
    size_t offset;
    float min, max;
} Weight;

#define TRAIT(member) offsetof(SkrovSearchWeights, member)

static const Weight traits[] = {
    {TRAIT(hold), SKROV_MIN_HOLD, 12}, {TRAIT(caution), 0.05F, 4},
    {TRAIT(near_distance), 8, 64},     {TRAIT(lead), 2, 40},
    {TRAIT(reaction), 3, 50},          {TRAIT(turning), 0.05F, 1},
    {TRAIT(braking), 0.2F, 1.5F},      {TRAIT(overshoot), 0.05F, 2},
    {TRAIT(impact), 0.03F, 2},         {TRAIT(presence), 0.05F, 0.8F},
    {TRAIT(righting), 0.2F, 3},        {TRAIT(shield), 0.1F, 1000},
    {TRAIT(fuel), 0.2F, 150},          {TRAIT(grain), 2, 16},
    {TRAIT(crowding), 0.01F, 0.3F},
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
    for (const Weight *trait = traits; trait < traits + G_N_ELEMENTS(traits); trait++) {
        float *value = &G_STRUCT_MEMBER(float, &weights, trait->offset);
        float exponent = boldness * (float)g_rand_double_range(random, -0.5, 0.5);
        float varied = *value * powf(trait->max / trait->min, exponent);
        *value = CLAMP(varied, trait->min, trait->max);
    }
    return weights;
}
