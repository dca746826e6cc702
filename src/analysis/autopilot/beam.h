/* One try: a beam search over held keys. It depends on nothing but its plan, unless time runs out.
 */
#pragma once

#include "analysis/mission/itinerary.h"
#include "search-weights.h"

typedef struct {
    const SkrovScene *scene;
    const SkrovNavGrid *grid;
    const GArray *dead_ends; /* see skrov_distance_field_new() */
    SkrovSearchWeights weights;
    uint32_t width;    /* flights kept after each hold */
    uint32_t patience; /* ticks without progress before it gives up */

    SkrovPreference preference;
    bool unharmed; /* only such a landing will do */
    /* If its last stage is to refuel, a full tank there ends the try with no obstacle. */
    const SkrovItinerary *itinerary;
    const SkrovFlight *rival; /* the landing to beat, or NULL */
    /* Shared by the tries of a round: the ticks of a landing that no slower one could beat. */
    _Atomic uint32_t *time_to_beat;
    const SkrovReplay *parent;
    uint32_t shared_ticks; /* of the parent's keys, which the try starts with */

    const SkrovProgress *progress;
    const SkrovProgress *budget; /* `progress` with a deadline, after which the try only sums up */
} SkrovBeamPlan;

/* A landing that beats the rival, or else the flight that got furthest. */
SkrovSolution *skrov_beam_search(const SkrovBeamPlan *plan);
