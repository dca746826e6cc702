/* What makes the edge of a shape rough: a gentle warp, which tears nothing off and so leaves no
 * loose specks to snag a ship. Saved levels depend on its exact values. */
#pragma once

#include <stdint.h>

typedef struct {
    double x, y;
} SkrovOffset;

/* Moves a point by at most `depth` pixels. */
SkrovOffset skrov_grain_displace(SkrovOffset point, int32_t depth, int32_t seed);
