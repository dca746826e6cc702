/* A paint program's own red, green and blue are far from the pure ones. In a level that lacks a
 * marker, a patch of that hue and of the right shape was probably meant as one. */
#pragma once

#include "analysis/analysis.h"
#include "common.h"

/* The pixels that were probably meant to be SKROV_RED, SKROV_GREEN or SKROV_BLUE; they belong to
 * the analysis. May be NULL for none. */
const SkrovStencil *skrov_find_lookalikes(const SkrovAnalysis *analysis, SkrovPixel marker,
                                          const SkrovProgress *progress);

/* The marker whose hue a pixel has, or SKROV_CLEAR. */
SkrovPixel skrov_pixel_find_marker_hue(SkrovPixel pixel);
