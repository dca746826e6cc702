/* The stretches of a way that are safe only at times: in a door, or on the path of a patrol. What
 * is known of them here can be learnt by watching. */
#pragma once

#include "leg.h"

enum {
    SKROV_PHASES = 256, /* into which a period is divided */
    SKROV_NO_LEG = -1,
};

typedef struct {
    int32_t object;
    int32_t first, last; /* points of the leg */
    /* Where the crossings begin that follow each other with no room to wait between them. */
    int32_t entry;
    int32_t switch_leg; /* the last before it that ends at a switch of this door, or SKROV_NO_LEG */
    float period;       /* in ticks; 0 for a door that only switches open */
    /* With a period: for each point and phase, the ticks to the nearest moment of danger. Within
     * such a spell it is negative. */
    float (*slacks)[SKROV_PHASES];
} SkrovCrossing;

/* Sets the `crossings` of each SkrovLeg of a way. */
void skrov_legs_find_crossings(GPtrArray *legs, const SkrovChart *chart);

static inline guint skrov_leg_count_crossings(const SkrovLeg *leg)
{
    return leg->crossings ? leg->crossings->len : 0;
}

static inline const SkrovCrossing *skrov_leg_get_crossing(const SkrovLeg *leg, guint index)
{
    return &g_array_index(leg->crossings, SkrovCrossing, index);
}

/* How many ticks sooner or later the ship could be at a point without harm, going by the period
 * alone. Past the last point it is that point's. */
float skrov_crossing_get_slack(const SkrovCrossing *crossing, int32_t point, float tick);
