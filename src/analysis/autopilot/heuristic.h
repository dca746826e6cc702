/* Judges how well a flight is placed, in pixels of the way that is left. */
#pragma once

#include "distance-field.h"

typedef struct {
    const SkrovRules *rules;
    const SkrovNavGrid *grid;
    SkrovNavTarget target;
    const SkrovSearchWeights *weights;
    const float *distances;
    const SkrovWorld *swept; /* the world, if it has that model */
} SkrovHeuristic;

typedef struct {
    float distance; /* from where the ship is */
    float score; /* which also weighs its motion, its tilt, and the shield and fuel it has used */
} SkrovEstimate;

SkrovEstimate skrov_heuristic_estimate(const SkrovHeuristic *heuristic, const SkrovFlight *flight);
