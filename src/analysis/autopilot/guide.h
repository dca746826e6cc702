/* Judges how well a flight is placed, in pixels of the way that is left. */
#pragma once

#include "field.h"

typedef struct {
    const SkrovRules *rules;
    const SkrovChart *chart;
    const SkrovStyle *style;
    const float *field;
} SkrovGuide;

typedef struct {
    float distance; /* from where the ship is */
    float score; /* which also weighs its motion, its tilt, and the shield and fuel it has used */
} SkrovOutlook;

SkrovOutlook skrov_guide_judge(const SkrovGuide *guide, const SkrovFlight *flight);
