/* Judges how well a flight is placed, in pixels of the way that is left. */
#pragma once

#include "distance-field.h"

typedef struct {
    const SkrovRules *rules;
    const SkrovNavGrid *grid;
    const SkrovStage *stage;
    const SkrovSearchWeights *weights;
    const float *distances;
    const SkrovWorld *swept; /* the world, if it has that model */
    float max_speed;         /* at the target; 0 is none */
} SkrovHeuristic;

typedef struct {
    float distance; /* from where the ship is */
    float score; /* which also weighs its motion, its tilt, and the shield and fuel it has used */
    uint32_t stage; /* of the itinerary, which the two are about */
} SkrovEstimate;

SkrovEstimate skrov_heuristic_estimate(const SkrovHeuristic *heuristic, const SkrovFlight *flight);
